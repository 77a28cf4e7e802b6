//! Loads the rule sets that `--rules` names: built-in ones, and users' files.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use satura_check::FactArm;
use satura_dsl::program::{Assumption, Program, RuleId, TargetId};
use satura_dsl::{Import, Loader, Rejected, Scope, Source, Span, Survey, nearest};
use satura_ops::Library;
use satura_rules::{ASSUMPTIONS, BuiltIn, DIALECTS, REFINE, SIMPLIFY, STABLEHLO_FAMILY, TARGETS};

use crate::check::arms_to_check;
use crate::error::Error;
use crate::render::File;
use crate::{files, render};

/// The set that turns rewriting off.
const NONE: &str = "none";

/// Whether `sets` asks for the program to be left as it is.
pub fn is_none(sets: &[PathBuf]) -> bool {
    !sets.is_empty() && sets.iter().all(|set| set == NONE)
}

/// Whether `set` is a path, and not the name of a built-in set.
pub fn is_path(set: &Path) -> bool {
    let name = set.to_string_lossy();
    set != NONE && (name.contains('/') || BuiltIn.resolve(Import::BuiltIn(&name)).is_err())
}

/// Which built-in rules a command needs. Each file that it leaves out starts it sooner.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Needs {
    pub rewrites: bool,
    pub targets: bool,
}

impl Needs {
    pub fn definitions(targets: &[String]) -> Self {
        Needs {
            rewrites: false,
            targets: !targets.is_empty(),
        }
    }
}

/// The targets with these names. A user's own win over built-in ones.
pub fn targets(library: &Library, names: &[String]) -> Result<Vec<TargetId>, Error> {
    let program = &library.program;
    let all = (0..program.targets.len() as u32).map(TargetId);
    let find = |name: &String| {
        let named = all.clone().filter(|&id| program[id].name == *name);
        named
            .min_by_key(|&id| program.sources[program[id].span.file.index()].built_in)
            .ok_or_else(|| unknown_target(program, name))
    };
    names.iter().map(find).collect()
}

/// Names the near targets: a likely slip, and those that have every word of `name`.
fn unknown_target(program: &Program, name: &str) -> Error {
    let mut known: Vec<_> = program.targets.iter().map(|target| &*target.name).collect();
    known.sort_unstable();
    let has_words = |known: &&str| {
        let has = |word| known.split(['-', '_']).any(|own| own == word);
        name.split(['-', '_']).all(has)
    };
    let mut near = Vec::from_iter(nearest(name, known.iter().copied()));
    let others = known.iter().copied().filter(has_words);
    near.extend(Vec::from_iter(others.filter(|other| !near.contains(other))));
    Error::usage(match near.is_empty() {
        true => format!(
            "unknown target `{name}`; the targets are: {}",
            known.join(", ")
        ),
        false => format!(
            "unknown target `{name}`; did you mean `{}`?",
            near.join("`, `")
        ),
    })
}

/// `sets` with every built-in dialect and target.
pub fn load(sets: &[PathBuf], needs: Needs) -> Result<Library, Error> {
    let (loader, mut roots) = roots(sets, &[], needs)?;
    // A user's target may include a built-in one, and this makes it a list that is compiled already.
    roots.push(TARGETS.into());
    link(satura_rules::compile(&loader, &roots))
}

/// `sets` with StableHLO's family of dialects alone, unless they need more.
pub fn load_family(sets: &[PathBuf], needs: Needs) -> Result<Option<Library>, Error> {
    let (loader, mut roots) = roots(sets, &[], needs)?;
    roots[0] = STABLEHLO_FAMILY.into();
    roots.retain(|root| root != ASSUMPTIONS);
    // The targets' files add arms to facts, on which a user's rules may rely where `simplify` is not loaded.
    let is_usual = |root: &String| [STABLEHLO_FAMILY, REFINE, SIMPLIFY].contains(&root.as_str());
    let suffices = roots.iter().all(|root| {
        is_usual(root) || loader.has(root) && roots.iter().any(|other| other == SIMPLIFY)
    });
    let program = suffices
        .then(|| satura_rules::compile(&WithinFamily(&loader), &roots).ok())
        .flatten();
    Ok(program.and_then(|program| Library::link(program).ok()))
}

/// The whole of `sets`, and what each file sees and includes.
pub fn load_with_scopes(sets: &[PathBuf]) -> Result<(Library, Vec<Scope>), Error> {
    let (loader, mut roots) = roots(sets, &[], Needs::definitions(&[]))?;
    roots.push(TARGETS.into());
    let Survey {
        program,
        errors,
        scopes,
    } = satura_dsl::survey(&loader, &roots);
    let program = match errors.is_empty() {
        true => Ok(program),
        false => Err(Rejected {
            sources: program.sources,
            errors,
        }),
    };
    Ok((link(program)?, scopes))
}

fn link(program: Result<Program, Rejected>) -> Result<Library, Error> {
    program
        .and_then(Library::link)
        .map_err(|rejected| render::rule_errors(&rejected))
}

/// The keys of the files to start from, and a loader that knows them. `texts` are files that need no reading.
pub fn roots(
    sets: &[PathBuf],
    texts: &[File],
    needs: Needs,
) -> Result<(Files, Vec<String>), Error> {
    let loader = Files::default();
    let mut roots = vec![DIALECTS.to_string()];
    let is_default = sets.is_empty() && texts.is_empty();
    roots.extend(
        [REFINE, ASSUMPTIONS]
            .map(String::from)
            .into_iter()
            .filter(|_| needs.rewrites),
    );
    roots.extend((needs.rewrites && is_default).then(|| SIMPLIFY.to_string()));
    for set in sets.iter().filter(|set| *set != NONE) {
        let name = set.to_string_lossy();
        roots.push(match BuiltIn.resolve(Import::BuiltIn(&name)) {
            Ok(key) if !name.contains('/') => key,
            _ if set.extension().is_none() && !set.exists() => {
                return Err(Error::usage(format!(
                    "`{name}` is neither a file nor a built-in rule set; `satura rules` lists those"
                )));
            }
            _ => loader.open(set)?,
        });
    }
    for (number, text) in texts.iter().enumerate() {
        roots.push(loader.add(format!("text {number}"), text.clone()));
    }
    roots.extend(needs.targets.then(|| TARGETS.to_string()));
    Ok((loader, roots))
}

/// The assumptions with these names, and those of `--fast-math` if it is given.
pub fn granted(
    program: &Program,
    names: &[String],
    is_fast_math: bool,
) -> Result<Vec<Assumption>, Error> {
    let known = program.named_assumptions();
    let find = |name: &String| {
        let found = known.clone().find(|own| own.0 == name).map(|own| own.1);
        found.ok_or_else(|| {
            let names = Vec::from_iter(known.clone().map(|own| own.0)).join(", ");
            Error::usage(format!(
                "unknown assumption `{name}`; the assumptions are: {names}"
            ))
        })
    };
    let fast_math = [
        Assumption::NoSignedZeros,
        Assumption::Reassociate,
        Assumption::Reciprocal,
    ];
    names
        .iter()
        .map(find)
        .chain(fast_math.into_iter().filter(|_| is_fast_math).map(Ok))
        .collect()
}

/// The rules that run, and those that a user's targets bring from users' files.
pub fn named_rules(program: &Program) -> Vec<RuleId> {
    let is_users = |span: Span| !program.sources[span.file.index()].built_in;
    let targets = (program.targets.iter()).filter(|target| is_users(target.span));
    let lowerings = targets.flat_map(|target| &target.rules);
    let lowerings = lowerings.filter(|&&rule| is_users(program[rule].span));
    let rules: BTreeSet<_> = program.active.iter().chain(lowerings).copied().collect();
    rules.into_iter().collect()
}

/// The library, and the rules and fact arms of `sets`. No sets means all that are built in.
pub fn load_to_check(
    sets: &[PathBuf],
    definitions: &[PathBuf],
) -> Result<(Library, Vec<RuleId>, Vec<FactArm>), Error> {
    let needs = Needs::definitions(&[]);
    let every_rule = |program: &Program| (0..program.rules.len() as u32).map(RuleId).collect();
    if sets.is_empty() {
        let built_in = satura_rules::modules().map(PathBuf::from);
        let all: Vec<_> = built_in.chain(definitions.iter().cloned()).collect();
        let library = load(&all, needs)?;
        let (rules, arms) = (
            every_rule(&library.program),
            FactArm::all(&library.program).collect(),
        );
        return Ok((library, rules, arms));
    }
    let alone = load(sets, needs)?;
    let rules = named_rules(&alone.program);
    let arms = arms_to_check(&alone, &rules);
    if arms.is_empty() && definitions.is_empty() {
        return Ok((alone, rules, arms));
    }

    // An arm passes on what is known of its operands, and `simplify` has the arms that tell.
    let others = (!arms.is_empty()).then(|| PathBuf::from("simplify"));
    let library = load(&[sets, definitions, others.as_slice()].concat(), needs)?;
    let (own, program) = (&alone.program, &library.program);
    let place = |program: &Program, span: Span| {
        (program.sources[span.file.index()].name.clone(), span.start)
    };
    let spans = rules.iter().map(|&rule| own[rule].span);
    let spans = spans.chain(arms.iter().map(|arm| arm.span(own)));
    let wanted: HashSet<_> = spans.map(|span| place(own, span)).collect();
    let mut rules: Vec<RuleId> = every_rule(program);
    rules.retain(|&rule| wanted.contains(&place(program, program[rule].span)));
    let arms =
        FactArm::all(program).filter(|arm| wanted.contains(&place(program, arm.span(program))));
    let arms = arms.collect();
    Ok((library, rules, arms))
}

/// Users' files by their absolute path, which no built-in file's key is.
#[derive(Default)]
pub struct Files(RefCell<HashMap<String, Source>>);

/// Refuses the built-in modules that StableHLO programs can do without.
struct WithinFamily<'f>(&'f Files);

impl Loader for WithinFamily<'_> {
    fn resolve(&self, import: Import) -> Result<String, (String, String)> {
        match import {
            Import::BuiltIn(name) if !satura_rules::FAMILY_MODULES.contains(&name) => {
                Err(Default::default())
            }
            _ => self.0.resolve(import),
        }
    }

    fn read(&self, key: &str) -> Source {
        self.0.read(key)
    }
}

impl Files {
    fn has(&self, key: &str) -> bool {
        self.0.borrow().contains_key(key)
    }

    fn open(&self, path: &Path) -> Result<String, Error> {
        let file = files::read(path)?;
        let key = path
            .canonicalize()
            .unwrap_or_else(|_| path.into())
            .display()
            .to_string();
        Ok(self.add(key, file))
    }

    fn add(&self, key: String, file: File) -> String {
        let source = Source {
            name: file.name,
            text: file.text.into(),
            built_in: false,
        };
        self.0.borrow_mut().entry(key.clone()).or_insert(source);
        key
    }
}

impl Loader for Files {
    fn resolve(&self, import: Import) -> Result<String, (String, String)> {
        match import {
            Import::Path { path, from } if !from.built_in => {
                let found = self.open(&Path::new(&from.name).with_file_name("").join(path));
                found.map_err(|error| {
                    let why = error.diagnostics()[0].summary();
                    (
                        format!("cannot import \"{path}\""),
                        format!("a path is relative to this file; {why}"),
                    )
                })
            }
            _ => BuiltIn.resolve(import),
        }
    }

    fn read(&self, key: &str) -> Source {
        self.0
            .borrow()
            .get(key)
            .cloned()
            .unwrap_or_else(|| BuiltIn.read(key))
    }
}
