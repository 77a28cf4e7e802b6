//! Loaded rules, and what they do to a program.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Instant;

use satura_dsl::program::RuleId;
use satura_explain::Wanted;
use satura_ops::{Context, Library, Natives};
use satura_rules::REFINE;
use satura_saturate::{Optimizer, Stats};

use super::{Data, Optimized, Options, Program, Statistics, primitive};
use crate::error::Error;
use crate::explain::{self, Account};
use crate::offers::{Offer, Offers};
use crate::render::{self, File};
use crate::rule_files::{self, Needs};
use crate::stack::with_room;
use crate::stored::{self, Stored};
use crate::{check, files, pipeline};

/// Rule sets, loaded and type-checked, with all the built-in op definitions and targets.
///
/// Load them once: any number of threads can use them at a time.
pub struct Rules {
    library: Library,
    /// Whether nothing but `none` was named.
    is_none: bool,
    /// Those that [`Rules::check`] tests.
    named: Vec<RuleId>,
}

/// Names the rules to load, as `--rules` does. If it names none, they are the set `simplify`.
///
/// ```
/// use satura::{Options, Program, Rules};
///
/// let rules = Rules::builder()
///     .add("simplify")
///     .add_text("mine.rules", "use stablehlo; rule abs_twice { (abs (abs $x)) => (abs $x) }")
///     .load()?;
/// let program = Program::parse("model.mlir", "
///     func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
///       %0 = stablehlo.abs %x : tensor<4xf32>
///       %1 = stablehlo.abs %0 : tensor<4xf32>
///       return %1 : tensor<4xf32>
///     }")?;
/// let optimized = rules.optimize(&program, &Options::new().explain())?;
/// assert_eq!(optimized.program.as_str().matches("stablehlo.abs").count(), 1);
/// assert!(optimized.explanation.unwrap().contains("model.mlir:4"));
/// # Ok::<(), satura::Error>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct RulesBuilder {
    sets: Vec<PathBuf>,
    texts: Vec<File>,
    natives: Natives,
}

impl RulesBuilder {
    /// Adds a built-in set by its name, such as `simplify` or `none`, or a `.rules` file by its path.
    #[expect(clippy::should_implement_trait, reason = "it is no sum")]
    pub fn add(mut self, set_or_file: impl Into<PathBuf>) -> Self {
        self.sets.push(set_or_file.into());
        self
    }

    /// Adds the text of a rule file. Diagnostics call it `name`, and its imports are relative to that.
    pub fn add_text(mut self, name: impl Into<String>, text: impl Into<String>) -> Self {
        self.texts.push(File::new(name.into(), text.into()));
        self
    }

    /// Supplies a function that a rule file declares with `primitive`.
    ///
    /// It takes and returns `bool`, `int`, `float`, `string` and lists of those. `None` is the unknown,
    /// which is also the result wherever an argument is unknown. Results may be cached, so it must be pure.
    ///
    /// ```
    /// use satura::{Data, Program, Rules};
    ///
    /// let rules = Rules::builder()
    ///     .add_text("dsp.rules", r#"
    ///         primitive is_power_of_two($n: int) -> bool;
    ///         op dsp.fft($x: tensor) -> type($x) : Pure {
    ///           require is_power_of_two(size($x)) else "cannot transform {size($x)} samples";
    ///         }"#)
    ///     .primitive("is_power_of_two", |arguments| match arguments {
    ///         [Data::Int(n)] => Some(Data::Bool(n.count_ones() == 1)),
    ///         _ => None,
    ///     })
    ///     .load()?;
    /// let program = Program::parse("model.mlir", r#"
    ///     func.func @main(%x: tensor<6xf32>) -> tensor<6xf32> {
    ///       %0 = "dsp.fft"(%x) : (tensor<6xf32>) -> tensor<6xf32>
    ///       return %0 : tensor<6xf32>
    ///     }"#)?;
    /// let error = rules.verify(&program, &[]).unwrap_err();
    /// assert_eq!(error.diagnostics()[0].message, "'dsp.fft' op cannot transform 6 samples");
    /// # Ok::<(), satura::Error>(())
    /// ```
    pub fn primitive(
        mut self,
        name: impl Into<String>,
        function: impl Fn(&[Data]) -> Option<Data> + Send + Sync + 'static,
    ) -> Self {
        self.natives
            .insert(name.into(), primitive::native(function));
        self
    }

    /// Reads and checks them. The error holds every mistake in every file.
    pub fn load(&self) -> Result<Rules, Error> {
        with_room(|| {
            let needs = Needs {
                rewrites: true,
                targets: true,
            };
            let (loader, roots) = rule_files::roots(&self.sets, &self.texts, needs)?;
            let library = satura_rules::compile(&loader, &roots)
                .and_then(|program| Library::link_with(program, &self.natives))
                .map_err(|rejected| render::rule_errors(&rejected))?;
            // The rules of shape refinement run whether they are named or not.
            let (program, mut named) =
                (&library.program, rule_files::named_rules(&library.program));
            if !self.sets.iter().any(|set| set == "refine") {
                named.retain(|&rule| {
                    let file = &program.sources[program[rule].span.file.index()].name;
                    !file.starts_with(REFINE.trim_end_matches(".rules"))
                });
            }
            Ok(Rules {
                is_none: self.texts.is_empty() && rule_files::is_none(&self.sets),
                named,
                library,
            })
        })
    }
}

impl Rules {
    /// Starts with no set named.
    pub fn builder() -> RulesBuilder {
        RulesBuilder::default()
    }

    /// As [`Program::parse`], but with the custom forms that these rules define.
    pub fn parse(
        &self,
        name: impl Into<String>,
        text: impl Into<String>,
    ) -> Result<Program, Error> {
        let file = File::new(name.into(), text.into());
        with_room(|| Program::checked(file, &self.library))
    }

    /// As [`Program::read`], but with the custom forms that these rules define.
    pub fn read(&self, path: impl AsRef<Path>) -> Result<Program, Error> {
        let stored = files::read_program(path.as_ref())?;
        with_room(|| Program::decoded(stored, &self.library))
    }

    /// As [`Rules::read`], for what such a file would hold. Large constants stay in these bytes.
    pub fn decode(&self, name: impl Into<String>, bytes: Vec<u8>) -> Result<Program, Error> {
        let stored = Stored::new(name.into(), bytes)?;
        with_room(|| Program::decoded(stored, &self.library))
    }

    /// What `satura opt -o OUT.mlirbc` would write: bytecode of the kind and version that the program came in.
    /// StableHLO that came as text becomes a portable artifact.
    ///
    /// ```
    /// let rules = satura::Rules::builder().load()?;
    /// let program = rules.parse("model.mlir", "
    ///     func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
    ///       %0 = stablehlo.tan %x : tensor<4xf32>
    ///       return %0 : tensor<4xf32>
    ///     }")?;
    /// let artifact = rules.encode(&program)?;
    /// assert!(artifact[5..].starts_with(b"StableHLO_v1.4.0"));
    /// assert!(rules.decode("model.mlirbc", artifact)?.as_str().contains("stablehlo.tan"));
    /// # Ok::<(), satura::Error>(())
    /// ```
    pub fn encode(&self, program: &Program) -> Result<Vec<u8>, Error> {
        with_room(|| {
            let (mut module, context) =
                (program.module(&self.library)?, Context::new(&self.library));
            match stored::encode(&mut module, &program.file, None, &context) {
                Ok(encoded) => Ok(encoded.to_bytes()),
                Err(errors) => Err(render::program_errors(&program.file, &[], &errors)),
            }
        })
    }

    /// The names that [`Options::assume_named`] takes.
    pub fn assumptions(&self) -> impl Iterator<Item = &str> {
        self.library
            .program
            .named_assumptions()
            .map(|named| named.0)
    }

    /// Does what `satura opt` does: verifies, inlines, refines shapes, lowers, simplifies and verifies again.
    pub fn optimize(&self, program: &Program, options: &Options) -> Result<Optimized, Error> {
        with_room(|| {
            let (start, rules) = (Instant::now(), &self.library.program);
            let for_optimizer = options.for_optimizer(rules)?;
            let optimizer = self.optimizer(&options.targets)?;
            let (mut module, mut stats) = (program.module(&self.library)?, Stats::default());
            let ops_before = pipeline::count_ops(&module);
            let original = options.explains.then(|| module.clone());
            let job = pipeline::Job {
                optimizer: &optimizer,
                options: &for_optimizer,
                is_none: self.is_none,
                text: &program.file.text,
                wanted: options.explains.then(Wanted::default),
            };
            let (_, errors, trace) = job.run(&mut module, &mut stats);
            if !errors.is_empty() {
                return Err(render::program_errors(
                    &program.file,
                    &rules.sources,
                    &errors,
                ));
            }

            let mut applications = BTreeMap::new();
            for (&rule, usage) in stats.rules.iter().filter(|pair| pair.1.applications > 0) {
                *applications.entry(rules[rule].name.clone()).or_default() += usage.applications;
            }
            let account =
                original.map(|original| Account::new(&optimizer, &original, &module, &trace));
            let explanation = account.map(|account| explain::text(rules, &program.file, &account));
            let warn = |warning| render::op_message(&program.file, &[], "warning", warning);
            let warnings = pipeline::warnings(&optimizer, &module);
            let warnings = warnings.iter().map(warn).collect();
            let (name, ops_after) = ("<optimized>".into(), pipeline::count_ops(&module));
            Ok(Optimized {
                program: Program::new(match program.file.form {
                    Some(form) => stored::listing(name, module, form, &**optimizer),
                    None => File::new(name, optimizer.print(&module)),
                }),
                explanation,
                warnings,
                statistics: Statistics {
                    ops_before,
                    ops_after,
                    applications,
                    is_saturated: stats.unfinished.is_empty(),
                    time: start.elapsed(),
                },
            })
        })
    }

    /// Does what `satura verify` does: checks the ops, the structure, and what these targets ask for.
    pub fn verify(&self, program: &Program, targets: &[&str]) -> Result<(), Error> {
        with_room(|| {
            let targets: Vec<_> = targets.iter().map(|&name| name.into()).collect();
            match &pipeline::verify_all(&self.optimizer(&targets)?, &program.module(&self.library)?)
                [..]
            {
                [] => Ok(()),
                errors => {
                    let rules = &self.library.program.sources;
                    Err(render::program_errors(&program.file, rules, errors))
                }
            }
        })
    }

    /// Does what `satura check` does: looks for a counterexample to each rule that was named.
    ///
    /// The result is the report, with any warnings. This is testing and not proof, and another seed
    /// tries other instances.
    ///
    /// ```
    /// let text = "use stablehlo; rule add_zero { (add $x $zero) where is_zero($zero) => $x }";
    /// let rules = satura::Rules::builder().add_text("mine.rules", text).load()?;
    /// let error = rules.check(0).unwrap_err();
    /// assert!(error.to_string().contains("assuming no_signed_zeros"));
    /// # Ok::<(), satura::Error>(())
    /// ```
    pub fn check(&self, seed: u64) -> Result<String, Error> {
        with_room(|| {
            let (library, named) = (&self.library, &self.named);
            let arms = check::arms_to_check(library, named);
            let request = check::Request {
                rules: named,
                chosen: named,
                arms: &arms,
                matched: &Default::default(),
                seed,
                is_verbose: false,
            };
            let findings = check::findings(library, &request, &());
            match findings.errors.is_empty() {
                true => Ok(findings.text),
                false => Err(Error::new(findings.text, findings.errors)),
            }
        })
    }

    /// Proves the rules with z3, as `satura prove` does, and gives its report. It is an error if one is refuted.
    /// Without a `solver`, it runs the one on the PATH.
    ///
    /// ```no_run
    /// let text = "use stablehlo; rule twice { (negate (negate $x)) where is_float($x) => $x }";
    /// let rules = satura::Rules::builder().add_text("mine.rules", text).load()?;
    /// assert!(rules.prove(None)?.contains("twice: proved"));
    /// # Ok::<(), satura::Error>(())
    /// ```
    pub fn prove(&self, solver: Option<&std::path::Path>) -> Result<String, Error> {
        let solver = crate::prove::solver::find(solver).map_err(Error::usage)?;
        with_room(|| {
            let arms = check::arms_to_check(&self.library, &self.named);
            let found = crate::prove::verdicts(&self.library, &self.named, &arms, &solver, &());
            match found.errors.is_empty() {
                true => Ok(found.text),
                false => {
                    let errors =
                        String::from_iter(found.errors.iter().map(|error| error.text.as_str()));
                    Err(Error::new(errors + &found.text, found.errors))
                }
            }
        })
    }

    /// Each form that the stage `select` offers in the program, once. It serves `satura.jax.tune`.
    #[doc(hidden)]
    pub fn offers(&self, program: &Program, options: &Options) -> Result<Vec<Offer>, Error> {
        with_room(|| {
            let (optimizer, rules) = (self.optimizer(&options.targets)?, &self.library.program);
            let (mut module, options) = (
                program.module(&self.library)?,
                options.for_optimizer(rules)?,
            );
            let offers = Offers::default();
            match &pipeline::observe(&optimizer, &options, &mut module, &offers)[..] {
                [] => Ok(offers.finish()),
                errors => Err(render::program_errors(
                    &program.file,
                    &rules.sources,
                    errors,
                )),
            }
        })
    }

    fn optimizer(&self, targets: &[String]) -> Result<Optimizer<'_>, Error> {
        let targets = rule_files::targets(&self.library, targets)?;
        Ok(Optimizer::new(&self.library, &targets))
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rules").finish_non_exhaustive()
    }
}

impl fmt::Debug for RulesBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("RulesBuilder").field("sets", &self.sets)).finish_non_exhaustive()
    }
}
