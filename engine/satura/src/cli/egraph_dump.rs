//! `opt --dump-egraph`: the e-graphs of a run, side by side in one file.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use egraph_serialize::{ClassData, Cost, EGraph, Node};
use satura_dsl::Program;
use satura_explain::{DumpedNode, EGraphDump, Trace};

use crate::wording::stage_name;

/// JSON has no infinity. No legal program costs this much.
const ILLEGAL_COST: f64 = 1e18;

/// For clap: the name must tell the format.
pub fn path(name: &str) -> Result<PathBuf, &'static str> {
    match Path::new(name).extension().and_then(|end| end.to_str()) {
        Some("dot" | "gv" | "json") => Ok(name.into()),
        _ => Err("end it in .dot or .gv for Graphviz, or in .json for egraph-serialize"),
    }
}

pub fn text(path: &Path, program: &Program, trace: &Trace) -> String {
    let rounds = trace.rounds.iter();
    let dumps = rounds.filter_map(|round| Some((stage_name(round.stage), round.dump.as_ref()?)));
    let dumps: Vec<_> = dumps.collect();
    match path.extension().is_some_and(|end| end == "json") {
        true => json(&dumps),
        false => dot(program, &dumps),
    }
}

/// Each e-graph has a root of its own.
fn json(dumps: &[(&str, &EGraphDump)]) -> String {
    let mut all = EGraph::default();
    for (number, (stage, dump)) in (1..).zip(dumps) {
        let name = |class: u32| format!("{stage}{number}-{class}");
        all.root_eclasses.push(name(dump.root).into());
        for (class, members) in (0..).zip(&dump.classes) {
            let data = ClassData {
                typ: Some(members.ty.to_string()),
                extra: Default::default(),
            };
            all.class_data.insert(name(class).into(), data);
            for (position, node) in members.nodes.iter().enumerate() {
                let children = node
                    .children
                    .iter()
                    .map(|&child| format!("{}.0", name(child)).into());
                let cost = node.cost.map_or(ILLEGAL_COST, |cost| cost as f64);
                let node = Node {
                    op: node.label.replace('\n', " "),
                    children: children.collect(),
                    eclass: name(class).into(),
                    cost: Cost::new(cost).expect("a cost is a number"),
                    subsumed: false,
                };
                all.add_node(format!("{}.{position}", name(class)), node);
            }
        }
    }
    serde_json::to_string(&all).expect("an e-graph is plain data") + "\n"
}

fn dot(program: &Program, dumps: &[(&str, &EGraphDump)]) -> String {
    let mut text = String::from(
        "digraph egraphs {\n  compound = true\n  node [shape = box, style = filled]\n",
    );
    for (number, (stage, dump)) in (1..).zip(dumps) {
        let _ = writeln!(
            text,
            "  subgraph cluster_{number} {{\n    label = \"e-graph {number}: {stage}\""
        );
        let mut edges = String::new();
        for (class, members) in (0..).zip(&dump.classes) {
            let label = quoted(&members.ty.to_string());
            let _ = writeln!(
                text,
                "    subgraph cluster_{number}_{class} {{\n      label = {label}\n      style = dashed"
            );
            for (position, node) in members.nodes.iter().enumerate() {
                let name = format!("n{number}_{class}_{position}");
                let _ = writeln!(text, "      {name} [{}]", look(program, node));
                for child in &node.children {
                    let _ = writeln!(
                        edges,
                        "    {name} -> n{number}_{child}_0 [lhead = cluster_{number}_{child}]"
                    );
                }
            }
            text += "    }\n";
        }
        text += &edges;
        text += "  }\n";
    }
    text + "}\n"
}

fn look(program: &Program, node: &DumpedNode) -> String {
    let cost = node
        .cost
        .map_or("illegal".into(), |cost| format!("cost {cost}"));
    let maker = node
        .made_by
        .map(|rule| format!(", by {}", program[rule].name));
    let label = quoted(&format!(
        "{}\n{cost}{}",
        node.label,
        maker.unwrap_or_default()
    ));
    format!(
        "label = {label}, fillcolor = {}",
        if node.is_chosen { "palegreen" } else { "white" }
    )
}

/// Graphviz reads escapes and HTML's entities in a label.
fn quoted(text: &str) -> String {
    let text = text
        .replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace('&', "&amp;");
    format!("\"{}\"", text.replace('\n', "\\n"))
}
