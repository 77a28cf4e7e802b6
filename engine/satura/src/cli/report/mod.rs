//! `opt --report`: one page that needs no other file.
//!
//! All that comes from the user's files is in one block of JSON. The scripts put it on the page as text.

mod graphs;

use std::collections::{BTreeMap, BTreeSet};

use satura_dsl::Program;
use satura_dsl::program::RuleId;
use satura_explain::Trace;
use satura_ir::Module;
use satura_saturate::Stats;
use satura_verify::OpError;
use serde_json::{Value, json};

use crate::cli::stats::reason;
use crate::explain::{Account, ending};
use crate::pipeline::visit_code;
use crate::render::{self, File};
use crate::wording::{assumptions, place};

const PAGE: &str = include_str!("page.html");
const STYLE: &str = include_str!("page.css");
const SCRIPTS: [&str; 5] = [
    include_str!("elements.js"),
    include_str!("listing.js"),
    include_str!("plots.js"),
    include_str!("egraph.js"),
    include_str!("page.js"),
];

/// A line is shown up to this many characters. A constant may take megabytes.
const LINE_WIDTH: usize = 2_000;

/// One optimization, and all that was recorded of it.
pub struct Run<'r> {
    pub program: &'r Program,
    pub file: &'r File,
    /// Before and after.
    pub modules: [&'r Module; 2],
    pub account: &'r Account,
    pub trace: &'r Trace,
    pub stats: &'r Stats,
    pub errors: &'r [OpError],
}

pub fn page(run: &Run) -> String {
    let (input, output) = (run.file, &run.account.output);
    let location_attrs = output
        .ops
        .iter()
        .map(|&(span, offset)| [output.file.line(offset).0, run.line(span)]);
    let stops = run
        .stats
        .unfinished
        .iter()
        .map(|&stop| reason(run.program, stop));
    let data = json!({
        "name": input.name,
        "before": lines(input),
        "after": lines(&output.file),
        "origins": Vec::from_iter(location_attrs),
        "changes": changes(run),
        "rules": rules(run),
        "kinds": kinds(run),
        "stops": Vec::from_iter(stops),
        "errors": errors(run),
    });
    // Without a `<`, nothing in it can end its element or open a comment.
    let data = format!("[{data},{}]", graphs::json(run)).replace('<', "\\u003c");
    let page = PAGE
        .replace("/* style */", STYLE)
        .replace("/* scripts */", &SCRIPTS.join("\n"));
    page.replace("/* data */", &data)
}

impl Run<'_> {
    fn line(&self, span: satura_ir::Span) -> usize {
        self.file.line(span.start as usize).0
    }
}

fn lines(file: &File) -> Vec<String> {
    let lines = file
        .text
        .lines()
        .map(|line| match line.char_indices().nth(LINE_WIDTH) {
            Some((end, _)) => format!("{}...", &line[..end]),
            None => line.into(),
        });
    lines.collect()
}

fn changes(run: &Run) -> Value {
    let output = &run.account.output;
    let changes = run.account.stories.iter().map(|story| {
        let results = story.copies.iter().flatten();
        let results = results.map(|&definition| output.file.line(output.offset(definition)).0);
        json!({
            "line": run.line(story.span),
            "rules": Vec::from_iter(story.rules.iter().map(|rule| rule.0)),
            "ending": ending(run.program, run.file, story),
            "copies": story.copies.len(),
            "results": BTreeSet::from_iter(results),
        })
    });
    changes.collect()
}

/// Those that were tried, by id.
fn rules(run: &Run) -> Value {
    let rules = run.stats.rules.iter().map(|(&id, usage): (&RuleId, _)| {
        let rule = &run.program[id];
        let facts = json!({
            "name": rule.name,
            "place": place(run.program, rule.span),
            "doc": rule.doc,
            "assumes": assumptions(run.program, &rule.assumptions),
            "matches": usage.matches,
            "applied": usage.applications,
            "nodes": usage.nodes,
            "reached": run.trace.reached.get(&id).unwrap_or(&0),
            "ms": usage.time.as_micros() as f64 / 1e3,
        });
        (id.0.to_string(), facts)
    });
    rules.collect()
}

/// Each op's name, with its counts before and after.
fn kinds(run: &Run) -> Value {
    let mut counts = BTreeMap::<_, [usize; 2]>::new();
    for (side, module) in run.modules.into_iter().enumerate() {
        visit_code(module, |op| {
            counts.entry(op.name.as_str()).or_default()[side] += 1
        });
    }
    let kinds = counts.into_iter();
    kinds
        .map(|(name, [before, after])| json!({ "name": name, "before": before, "after": after }))
        .collect()
}

/// Leftovers that share a reason are one entry with several lines.
fn errors(run: &Run) -> Value {
    let errors = run.errors.iter().map(|error| {
        let repeats = error.leftover.iter().flat_map(|leftover| &leftover.repeats);
        let spans = [&error.diagnostic.span].into_iter().chain(repeats);
        json!({
            "lines": Vec::from_iter(spans.map(|&span| run.line(span))),
            "text": render::op_message(run.file, &run.program.sources, "error", error),
        })
    });
    errors.collect()
}
