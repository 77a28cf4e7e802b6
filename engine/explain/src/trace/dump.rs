//! An e-graph as plain data, to be drawn or written out.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use satura_dsl::program::RuleId;
use satura_ir::{Attribute, Location, Span, Type};
use satura_ops::{HeadId, Operator};

use super::Finished;
use satura_extract::{ClassIndex, Problem};
use satura_saturate::Maker;

/// A label spells no constant with more bytes than this.
const MAX_CONSTANT_BYTES: usize = 64;

pub struct EGraphDump {
    pub classes: Vec<DumpedClass>,
    /// The class of the block's terminator.
    pub root: ClassIndex,
    /// Each op of the block, with the class of its first result.
    pub ops: Vec<(Span, ClassIndex)>,
}

pub struct DumpedClass {
    pub ty: Type,
    pub nodes: Vec<DumpedNode>,
}

pub struct DumpedNode {
    /// The op's name, and on a second line its attributes.
    pub label: Rc<str>,
    pub children: Vec<ClassIndex>,
    /// Absent if the target does not allow the op.
    pub cost: Option<u64>,
    pub made_by: Option<RuleId>,
    pub is_chosen: bool,
}

impl EGraphDump {
    /// It leaves out the nodes that are their own operand, which can never be chosen.
    pub(super) fn of(round: &Finished, names: &crate::SourceNames) -> Self {
        let (extraction, problem) = (round.extraction, round.extraction.problem);
        let mut labels = FxHashMap::default();
        let mut node = |index| {
            let node = extraction.nodes[index as usize];
            let label = labels.entry(node.operator).or_insert_with(|| {
                Rc::from(match node.operator {
                    Operator::Op(_, head) => label(round, head),
                    Operator::Opaque(source) => round.input[source as usize].name.to_string(),
                    Operator::Input(number) => names
                        .short_name(round.egraph.analysis.inputs[number as usize].id)
                        .into(),
                    Operator::Project(result) => format!("result {result}"),
                })
            });
            DumpedNode {
                label: Rc::clone(label),
                children: problem.children(index).to_vec(),
                cost: Some(problem.cost(index)).filter(|&cost| cost < Problem::ILLEGAL),
                made_by: match round.egraph.analysis.records[node.serial as usize].maker {
                    Maker::Rule(rule) => Some(rule),
                    Maker::Input | Maker::Outer => None,
                },
                is_chosen: extraction.choices[problem.class_of(index) as usize] == Some(index),
            }
        };
        let classes = round.egraph.classes().map(|class| {
            let index = (extraction.class_of)(class.id);
            let nodes = problem.nodes_of(index).map(&mut node).collect();
            let ty = class.data.ty;
            (index, DumpedClass { ty, nodes })
        });
        let mut classes: Vec<_> = classes.collect();
        classes.sort_by_key(|&(index, _)| index);
        let ops = round.input.iter().filter_map(|op| {
            let node = round.loaded.values.get(&op.results.first()?.id)?;
            Some((op.span, (extraction.class_of)(*node)))
        });
        EGraphDump {
            classes: classes.into_iter().map(|(_, class)| class).collect(),
            root: (extraction.class_of)(round.loaded.root),
            ops: ops.collect(),
        }
    }
}

fn label(round: &Finished, head: HeadId) -> String {
    let optimizer = round.egraph.analysis.optimizer;
    let workspace = optimizer.workspace.borrow();
    let op = (optimizer.library).write(&workspace, head, &Location::default(), &mut 0);
    let attributes = op.properties.entries().iter();
    let attributes = attributes.map(|(name, value)| match value {
        Attribute::Elements(elements) if elements.bytes().len() > MAX_CONSTANT_BYTES => {
            format!("{name} = dense<...>")
        }
        _ => format!("{name} = {value}"),
    });
    match attributes.collect::<Vec<_>>().join(", ") {
        attributes if attributes.is_empty() => op.name.to_string(),
        attributes => format!("{}\n{attributes}", op.name),
    }
}
