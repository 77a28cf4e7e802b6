//! All sets, targets and rules, as text and as the reference page.

use std::fmt::Write;

use satura_dsl::program::RuleId;
use satura_dsl::{Program, Span};

use super::{Catalog, Set, first_paragraph, first_sentence};
use crate::wording::{assumptions, counted, row, table};

pub fn text(catalog: &Catalog) -> String {
    let program = catalog.program();
    let sets = catalog.sets();
    let sets = sets.map(|set| {
        row![
            set.name,
            counted(set.rules.len(), "rule"),
            first_sentence(&set.doc)
        ]
    });
    let mut text = section("Sets, for --rules", "<><", sets.collect());
    let targets = catalog.targets().into_iter().map(|id| {
        row![
            program[id].name,
            catalog.action(id),
            first_sentence(&program[id].doc)
        ]
    });
    text += &section("Targets, for --target", "<<<", targets.collect());
    for (set, rules) in rules_by_set(catalog) {
        let title = set.map_or("Rules that only targets bring".into(), |set| {
            format!("Rules of {}", set.name)
        });
        text += &rule_section(program, &title, &rules);
    }
    text + "`satura rules NAME` shows a set, a target, a rule, an op or a function.\n"
}

/// A title over indented rows, or nothing if there are none.
pub fn section(title: &str, alignments: &str, rows: Vec<Vec<String>>) -> String {
    let lines = table(alignments, &rows);
    let lines: String = lines.lines().map(|line| format!("  {line}\n")).collect();
    if rows.is_empty() {
        lines
    } else {
        format!("{title}:\n{lines}\n")
    }
}

pub fn rule_section(program: &Program, title: &str, rules: &[RuleId]) -> String {
    let rows = rules.iter().map(|&id| {
        let (rule, mut about) = (&program[id], first_sentence(&program[id].doc));
        if !rule.assumptions.is_empty() {
            about += &format!(" [assuming {}]", assumptions(program, &rule.assumptions));
        }
        row![rule.name, about.trim_start()]
    });
    section(title, "<<", rows.collect())
}

/// Each rule once: in the smallest set that has it, or else as one that a target brings.
fn rules_by_set(catalog: &Catalog) -> Vec<(Option<&Set>, Vec<RuleId>)> {
    let home = |rule: &RuleId| {
        let sets = catalog.sets().filter(|set| set.rules.contains(rule));
        sets.min_by_key(|set| set.rules.len()).map(|set| &set.name)
    };
    let groups = catalog.sets().map(|set| {
        let own = set
            .rules
            .iter()
            .filter(|rule| home(rule) == Some(&set.name));
        (Some(set), own.copied().collect())
    });
    let brought = catalog
        .targets()
        .into_iter()
        .flat_map(|id| catalog.program()[id].rules.clone());
    let mut others: Vec<_> = brought.filter(|rule| home(rule).is_none()).collect();
    others.sort_unstable();
    others.dedup();
    let groups = groups.chain([(None, others)]);
    groups.filter(|(_, rules)| !rules.is_empty()).collect()
}

/// Its links lead from a folder beside the rule files' own. It has no line numbers, which would soon be stale.
pub fn markdown(catalog: &Catalog) -> String {
    let program = catalog.program();
    let link = |name: &str, span: Span| {
        let path = program.sources[span.file.index()].name.replace(' ', "%20");
        format!("[`{name}`](../{path})")
    };
    let mut page = String::from(
        "# Rules and targets\n\n\
         `satura rules --markdown` writes this page from the rule files. `satura rules NAME` shows an entry's source,\n\
         and an example of a rule.\n\n\
         ## Sets\n\n| `--rules` | rules | what it does |\n|---|---|---|\n",
    );
    for set in catalog.sets() {
        let _ = writeln!(
            page,
            "| `{}` | {} | {} |",
            set.name,
            set.rules.len(),
            cell(&set.doc)
        );
    }

    page += "\n## Targets\n\nA target that only checks reports what a pass would reject. It does not perform the pass.\n\n";
    page += "| `--target` | it | includes | what it stands for |\n|---|---|---|---|\n";
    for id in catalog.targets() {
        let target = &program[id];
        let includes = target
            .includes
            .iter()
            .map(|&id| format!("`{}`", program[id].name));
        let (name, includes) = (
            link(&target.name, target.span),
            includes.collect::<Vec<_>>().join(", "),
        );
        let _ = writeln!(
            page,
            "| {name} | {} | {includes} | {} |",
            catalog.action(id),
            cell(&target.doc)
        );
    }

    for (set, rules) in rules_by_set(catalog) {
        let title = set.map_or("Rules that only targets bring".into(), |set| {
            format!("Rules of `{}`", set.name)
        });
        let _ = writeln!(
            page,
            "\n## {title}\n\n| rule | assumes | why it holds | [verdict](proofs.md#verdicts) |\n|---|---|---|---|"
        );
        for rule in rules.iter().map(|&id| &program[id]) {
            let (name, assumed) = (
                link(&rule.name, rule.span),
                assumptions(program, &rule.assumptions),
            );
            let source = &program.sources[rule.span.file.index()];
            let verdict =
                satura_rules::verdict(&rule.name, &source.name).filter(|_| source.built_in);
            let _ = writeln!(
                page,
                "| {name} | {assumed} | {} | {} |",
                cell(&rule.doc),
                cell(verdict.unwrap_or_default())
            );
        }
    }

    let is_listed = |span: Span| {
        let mut sets = catalog.modules.iter().filter(|set| set.is_listed);
        !catalog.is_narrowed || sets.any(|set| set.files.contains(&span.file))
    };
    let mut checks: Vec<_> = program
        .checks
        .iter()
        .filter(|check| is_listed(check.span))
        .collect();
    checks.sort_by_key(|check| {
        (
            &program.sources[check.span.file.index()].name,
            check.span.start,
        )
    });
    if !checks.is_empty() {
        page += "\n## Checks\n\n| check | runs for | what it protects |\n|---|---|---|\n";
    }
    for check in checks {
        let targets = check
            .targets
            .iter()
            .map(|&id| format!("`{}`", program[id].name));
        let targets = targets
            .reduce(|all, next| all + ", " + &next)
            .unwrap_or("every program".into());
        let _ = writeln!(
            page,
            "| {} | {targets} | {} |",
            link(&check.name, check.span),
            cell(&check.doc)
        );
    }
    page
}

/// A doc comment is Markdown already, but must neither end its cell nor open a tag.
fn cell(doc: &str) -> String {
    let paragraph = first_paragraph(doc).replace('|', "\\|");
    let pieces = paragraph.split('`').enumerate();
    let pieces = pieces.map(|(at, piece)| {
        if at % 2 == 0 {
            piece.replace('<', "&lt;")
        } else {
            piece.into()
        }
    });
    pieces.collect::<Vec<_>>().join("`")
}
