//! `satura rules`: the sets, targets and rules that there are.

mod entry;
mod overview;

use std::path::{Path, PathBuf};

use satura_dsl::program::{RuleId, StructureCheck, TargetId};
use satura_dsl::{FileId, Program, Scope};
use satura_ops::Library;

use crate::cli::failure::Failure;
use crate::cli::{arguments, output};
use crate::{rule_files, wording};

pub fn run(arguments: &arguments::ListRules) -> Result<(), Failure> {
    let catalog = Catalog::load(&arguments.sets)?;
    let text = match &arguments.name {
        Some(name) => entry::text(&catalog, name)?,
        None if arguments.markdown => overview::markdown(&catalog),
        None => overview::text(&catalog),
    };
    output::write(None, text.as_bytes())
}

/// The flags that would make the rule of this name run, if there is such a rule.
pub fn flags_for(sets: &[PathBuf], name: &str) -> Result<Option<Vec<String>>, Failure> {
    let catalog = Catalog::load(sets)?;
    let position = catalog
        .program()
        .rules
        .iter()
        .position(|rule| rule.name == name);
    Ok(position.map(|position| catalog.flags(RuleId(position as u32))))
}

struct Catalog {
    library: Library,
    /// Every built-in module, and the user's files.
    modules: Vec<Set>,
    /// Whether `--rules` narrowed the listing to some sets.
    is_narrowed: bool,
}

/// What `--rules` takes.
struct Set {
    name: String,
    /// The comment that opens its file.
    doc: String,
    files: Vec<FileId>,
    rules: Vec<RuleId>,
    is_listed: bool,
}

impl Catalog {
    fn load(sets: &[PathBuf]) -> Result<Catalog, Failure> {
        let built_in = satura_rules::modules().map(PathBuf::from);
        let mut names: Vec<_> = built_in.collect();
        names.extend(sets.iter().filter(|set| rule_files::is_path(set)).cloned());
        let (library, scopes) = rule_files::load_with_scopes(&names)?;
        let modules = names.iter().filter_map(|name| {
            let is_listed = sets.is_empty() || sets.contains(name);
            Set::new(&library.program, &scopes, name, is_listed)
        });
        Ok(Catalog {
            modules: modules.collect(),
            library,
            is_narrowed: !sets.is_empty(),
        })
    }

    fn program(&self) -> &Program {
        &self.library.program
    }

    /// Those that have rules, and are to be listed.
    fn sets(&self) -> impl Iterator<Item = &Set> {
        let modules = self.modules.iter();
        modules.filter(|set| set.is_listed && !set.rules.is_empty())
    }

    /// Those that are to be listed, by name.
    fn targets(&self) -> Vec<TargetId> {
        let program = self.program();
        let is_listed = |&id: &TargetId| {
            let mut sets = self.modules.iter().filter(|set| set.is_listed);
            !self.is_narrowed || sets.any(|set| set.files.contains(&program[id].span.file))
        };
        let all = (0..program.targets.len() as u32).map(TargetId);
        let mut listed: Vec<_> = all.filter(is_listed).collect();
        listed.sort_by_key(|&id| &program[id].name);
        listed
    }

    /// The target, and those that it includes at any depth.
    fn with_included(&self, target: TargetId) -> Vec<TargetId> {
        let (mut all, mut next) = (vec![target], 0);
        while let Some(&target) = all.get(next) {
            for included in &self.program()[target].includes {
                if !all.contains(included) {
                    all.push(*included);
                }
            }
            next += 1;
        }
        all
    }

    fn lowerings(&self, target: TargetId) -> Vec<RuleId> {
        let targets = self.with_included(target).into_iter();
        let mut rules: Vec<_> = targets
            .flat_map(|id| self.program()[id].rules.clone())
            .collect();
        rules.sort_unstable();
        rules.dedup();
        rules
    }

    /// Those that bring the rule.
    fn targets_with(&self, rule: RuleId) -> impl Iterator<Item = TargetId> {
        let all = (0..self.program().targets.len() as u32).map(TargetId);
        all.filter(move |&target| self.lowerings(target).contains(&rule))
    }

    /// Each of them makes the rule run.
    fn flags(&self, rule: RuleId) -> Vec<String> {
        let targets = self.targets_with(rule);
        let targets = targets.map(|target| format!("--target {}", self.program()[target].name));
        let sets = self.modules.iter().filter(|set| set.rules.contains(&rule));
        targets
            .chain(sets.map(|set| format!("--rules {}", set.name)))
            .collect()
    }

    fn checks(&self, target: TargetId) -> Vec<&StructureCheck> {
        let (targets, checks) = (self.with_included(target), self.program().checks.iter());
        let own = checks.filter(|check| check.targets.iter().any(|id| targets.contains(id)));
        own.collect()
    }

    /// A target may be named after a pass, and must not seem to perform it.
    fn action(&self, target: TargetId) -> String {
        match self.lowerings(target).len() {
            0 => "only checks".into(),
            count => format!("lowers with {}", wording::counted(count, "rule")),
        }
    }
}

impl Set {
    fn new(program: &Program, scopes: &[Scope], name: &Path, is_listed: bool) -> Option<Set> {
        let (name, built_in) = (name.display().to_string(), !rule_files::is_path(name));
        let path = if built_in {
            format!("rules/{name}.rules")
        } else {
            name.clone()
        };
        let mut sources = program.sources.iter();
        let file = sources.position(|source| source.built_in == built_in && source.name == path)?;
        let lines = program.sources[file]
            .text
            .trim_start_matches('\u{feff}')
            .lines();
        let lines = lines.map_while(|line| {
            line.strip_prefix("//")
                .filter(|rest| !rest.starts_with('/'))
        });
        let files = scopes[file].included.clone();
        let rules = (0..program.rules.len() as u32).map(RuleId);
        let mut rules: Vec<_> = rules
            .filter(|&id| files.contains(&program[id].span.file))
            .collect();
        rules.sort_by_key(|&id| (&program.sources[program[id].span.file.index()].name, id));
        Some(Set {
            name,
            doc: lines.map(str::trim).collect::<Vec<_>>().join("\n"),
            files,
            rules,
            is_listed,
        })
    }
}

/// On one line.
fn first_paragraph(doc: &str) -> String {
    let lines = doc.lines().take_while(|line| !line.trim().is_empty());
    lines.collect::<Vec<_>>().join(" ")
}

fn first_sentence(doc: &str) -> String {
    let paragraph = first_paragraph(doc);
    paragraph
        .split_inclusive(". ")
        .next()
        .unwrap_or("")
        .trim_end()
        .into()
}
