//! `satura rules NAME`: all that is known of a set, a target, a rule or another item.

use std::fmt::Write;

use satura_check::illustrate;
use satura_dsl::program::{Assumption, RuleId, Stage, TargetId, Tolerance};
use satura_dsl::{FileId, Outline, Span, nearest, outline};

use super::overview::{rule_section, section};
use super::{Catalog, Set, first_sentence};
use crate::cli::failure::Failure;
use crate::wording::{assumptions, place, row, stage_name};

/// Every item of that name, since files may share one.
pub fn text(catalog: &Catalog, name: &str) -> Result<String, Failure> {
    let sets = catalog.modules.iter().filter(|set| set.name == name);
    let mut entries: Vec<_> = sets.map(|found| set(catalog, found)).collect();
    let mut names: Vec<_> = catalog
        .modules
        .iter()
        .map(|set| set.name.as_str())
        .collect();
    for (file, source) in (0..).map(FileId).zip(&catalog.program().sources) {
        let items = outline(&source.text).into_iter();
        for found in items.filter(|item| !["use", "include"].contains(&item.keyword)) {
            let short = found
                .name
                .split_once('.')
                .map_or(found.name, |(_, short)| short);
            names.extend([found.name, short]);
            if name == found.name || name == short {
                entries.push(item(catalog, file, &found));
            }
        }
    }
    if entries.is_empty() {
        let hint = nearest(name, names).map(|near| format!("did you mean `{near}`?"));
        let hint =
            hint.unwrap_or("`satura rules` lists them, and `--rules FILE` adds yours".into());
        return Err(Failure::Usage(format!(
            "there is no rule, set or target `{name}`; {hint}"
        )));
    }
    Ok(entries.join("\n").trim_end().to_string() + "\n")
}

fn set(catalog: &Catalog, set: &Set) -> String {
    let program = catalog.program();
    let path = &program.sources[set.files[0].index()].name;
    let ops = program
        .ops
        .iter()
        .filter(|op| set.files.contains(&op.span.file));
    let mut ops: Vec<_> = ops
        .map(|op| row![op.name, first_sentence(&op.doc)])
        .collect();
    ops.sort();
    format!("set {} ({path})\n\n{}", set.name, paragraph(&set.doc))
        + &rule_section(program, "Rules", &set.rules)
        + &section("Ops", "<<", ops)
}

fn item(catalog: &Catalog, file: FileId, item: &Outline) -> String {
    let (program, start) = (catalog.program(), item.range.start as u32);
    let is_it = |span: Span| span.file == file && item.range.contains(&(span.start as usize));
    let place = place(
        program,
        Span {
            file,
            start,
            end: start,
        },
    );
    let source = &program.sources[file.index()].text[item.range.clone()];
    let mut text = format!(
        "{} {} ({place})\n\n{}",
        item.keyword,
        item.name,
        paragraph(&item.doc)
    );
    text += &indented(source);
    if let Some(position) = program.rules.iter().position(|rule| is_it(rule.span)) {
        text += &rule(catalog, RuleId(position as u32));
    }
    if let Some(position) = program.targets.iter().position(|target| is_it(target.span)) {
        text += &target(catalog, TargetId(position as u32));
    }
    text
}

fn rule(catalog: &Catalog, id: RuleId) -> String {
    let (program, rule) = (catalog.program(), &catalog.program()[id]);
    let assumed = match &rule.assumptions[..] {
        [] => "nothing".into(),
        assumed if assumed.iter().any(|own| own.is_own()) => format!(
            "{}, which only `--assume` grants",
            assumptions(program, assumed)
        ),
        assumed if assumed.contains(&Assumption::Finite) => {
            format!(
                "{}; only `--assume` grants `finite`",
                assumptions(program, assumed)
            )
        }
        assumed => format!(
            "{}, which `--fast-math` or `--assume` grants",
            assumptions(program, assumed)
        ),
    };
    let flags = catalog.flags(id);
    let mut text = format!("Assumes: {assumed}\nStage: {}", stage_name(rule.stage));
    let tolerated = Vec::from_iter(rule.tolerances.iter().map(Tolerance::to_string)).join(", ");
    if rule.stage == Stage::Simplify && catalog.targets_with(id).next().is_some() {
        text += ", or lower when a target brings it";
    }
    if !tolerated.is_empty() {
        text += &format!("\nRight to within: {tolerated}");
    }
    let _ = writeln!(
        text,
        "\nBenefit: {}\nRuns with: {}\n",
        rule.benefit,
        flags.join(", ")
    );
    // A rule's own examples stand in its source.
    if !rule.examples.is_empty() {
        return text;
    }
    let Some([before, after]) = illustrate(&catalog.library, id) else {
        return text + "Example: the rule has none, and none could be generated.\n";
    };
    let (before, after) = (indented(function(&before)), indented(function(&after)));
    text + &format!("Example:\n\n{before}becomes\n\n{after}")
}

fn target(catalog: &Catalog, id: TargetId) -> String {
    let lowerings = catalog.lowerings(id);
    let checks = catalog.checks(id).into_iter();
    let checks = checks.map(|check| row![check.name, first_sentence(&check.doc)]);
    let action = match lowerings.is_empty() {
        true => "It only checks: it does not perform a pass, and changes nothing.\n\n",
        false => "",
    };
    action.to_string()
        + &section("Checks", "<<", checks.collect())
        + &rule_section(catalog.program(), "It lowers with", &lowerings)
}

/// What stands inside `module { ... }`.
fn function(module: &str) -> &str {
    let inside = module.strip_prefix("module {\n");
    inside
        .and_then(|inside| inside.strip_suffix("}\n"))
        .unwrap_or(module)
}

fn paragraph(doc: &str) -> String {
    if doc.is_empty() {
        String::new()
    } else {
        format!("{doc}\n\n")
    }
}

/// Its first line comes to stand four columns in.
fn indented(text: &str) -> String {
    let margin = " ".repeat(4usize.saturating_sub(text.len() - text.trim_start().len()));
    let lines = text
        .lines()
        .map(|line| format!("{margin}{line}").trim_end().to_string() + "\n");
    lines.collect::<String>() + "\n"
}
