//! Runs a program before and after its optimization, and blames a rule if they differ.

mod allowance;
mod audit;
mod blame;
mod function;

pub(crate) use allowance::Allowance;
use satura_interp::Limits;
use satura_ir::{Diagnostic, Module, Op};

use self::function::{Sides, Verdict};
use satura_ir::functions::{is_function, is_main, is_module, symbol_name, visibility};
use satura_saturate::{Optimizer, Options, Stats};
use satura_verify::OpError;

/// What came of comparing a program's public functions with their optimized forms.
#[derive(Default)]
pub struct Validation {
    /// How many functions kept their values.
    pub agreeing: usize,
    pub differences: Vec<OpError>,
    pub gaps: Vec<Gap>,
}

/// A function of which nothing was compared.
pub struct Gap {
    /// It says "cannot validate", and why.
    pub reason: OpError,
    is_main: bool,
    cause: Cause,
}

/// Why nothing was compared.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    /// The results have no elements.
    Empty,
    /// Both sides ran and agreed, but only on NaN.
    OnlyNan,
    /// A side does not run, or the two differ in a way that proves nothing.
    Inconclusive,
}

impl Validation {
    /// Counts a gap as an error if it is in `@main` or no function at all was compared, unless its
    /// cause is `tolerated`. Returns the errors and the warnings.
    pub fn insist(self, tolerated: &[Cause]) -> (Vec<OpError>, Vec<OpError>) {
        let (mut errors, mut warnings) = (self.differences, Vec::new());
        let is_blind = self.agreeing == 0 && errors.is_empty();
        for gap in self.gaps {
            match !tolerated.contains(&gap.cause) && (gap.is_main || is_blind) {
                true => errors.push(gap.reason),
                false => warnings.push(gap.reason),
            }
        }
        (errors, warnings)
    }
}

/// One optimization of a program, which can be repeated to find the rule at fault.
struct Validator<'v> {
    optimizer: &'v Optimizer<'v>,
    original: &'v Module,
    options: &'v Options,
    allowance: Allowance,
    limits: Limits,
}

/// `optimized` is what `original` became under `options`, and `stats` say which rules were applied.
/// `limits` bound the first run of the original.
pub fn validate(
    optimizer: &Optimizer,
    [original, optimized]: [&Module; 2],
    options: &Options,
    stats: &Stats,
    limits: Limits,
) -> Validation {
    let validator = Validator {
        optimizer,
        original,
        options,
        allowance: Allowance::of(&optimizer.library.program, stats, &options.granted),
        limits,
    };
    let mut validation = Validation::default();
    // The optimization has made the same choice, so this cannot fail.
    let mut entered = original.clone();
    _ = optimizer.choose_entry(&mut entered, options);
    validator.module([&entered, optimized], &mut validation);
    if validation.agreeing + validation.differences.len() + validation.gaps.len() == 0 {
        let message = "cannot validate: there is no public function with a body";
        validation.gaps.push(Gap {
            reason: Diagnostic::new(original.root.location.span, message).into(),
            is_main: true,
            cause: Cause::Inconclusive,
        });
    }
    validation
}

impl Validator<'_> {
    fn module(&self, modules: [&Module; 2], validation: &mut Validation) {
        for function in members(modules[0]).filter(|op| is_entry(op)) {
            let name = symbol_name(function).expect("a verified function has a name");
            let (span, why, cause) = match Sides::compare(self, modules, function, name.as_str()) {
                Verdict::Agrees => {
                    validation.agreeing += 1;
                    continue;
                }
                Verdict::Differs(error) => {
                    // One false application can show in several functions.
                    let is_same = |known: &OpError| known.diagnostic.span == error.diagnostic.span;
                    if !validation.differences.iter().any(is_same) {
                        validation.differences.push(*error);
                    }
                    continue;
                }
                Verdict::Unknown(span, why) => (span, why, Cause::Inconclusive),
                Verdict::OnlyNan => (
                    None,
                    "on every input, its results are NaN or could be anything".into(),
                    Cause::OnlyNan,
                ),
                Verdict::Empty => (None, "its results have no elements".into(), Cause::Empty),
            };
            let span = span.unwrap_or(function.location.span);
            validation.gaps.push(Gap {
                reason: Diagnostic::new(span, format!("cannot validate @{name}: {why}")).into(),
                is_main: is_main(function),
                cause,
            });
        }
        let [before, after] = modules.map(|module| {
            members(module).filter(|op| is_module(op)).map(|op| Module {
                root: op.clone(),
                value_count: module.value_count,
                metadata: String::new(),
            })
        });
        let mut after: Vec<_> = after.collect();
        for inner in before {
            let is_it = |other: &Module| symbol_name(&other.root) == symbol_name(&inner.root);
            if let Some(position) = after.iter().position(is_it) {
                self.module([&inner, &after.remove(position)], validation);
            }
        }
    }
}

fn members(module: &Module) -> impl Iterator<Item = &Op> {
    module.root.blocks().flat_map(|block| &block.ops)
}

fn is_entry(op: &Op) -> bool {
    is_function(op) && op.blocks().next().is_some() && (visibility(op) == "public" || is_main(op))
}
