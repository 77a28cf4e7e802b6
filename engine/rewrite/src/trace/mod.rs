//! Follows an optimization, to tell afterwards which rules changed which ops.
//!
//! Each e-graph keeps a journal of its applications. Once a program is extracted, `credit` picks
//! those that it rests on, and `lineage` books them to the ops of the input.

mod contest;
mod credit;
mod inquiry;
mod lineage;
mod picture;
mod proof;
mod replacements;
mod support;

use std::collections::BTreeMap;

pub use contest::Ending;
use egg::Id;
pub(crate) use inquiry::inquire_erasure;
pub use inquiry::{Finding, Findings, Verdict};
pub use lineage::Change;
pub use picture::{Picture, PictureClass, PictureNode};
pub(crate) use replacements::{note_miss, note_replacement};
use satura_dsl::program::{RuleId, Stage};
use satura_ir::{Module, Op, Span, Symbol, Value};
use satura_ops::Node;
use smallvec::SmallVec;

use crate::Session;
use crate::egraph::{EGraph, Loaded};
use crate::extract::{ClassIndex, NodeIndex, Problem};

/// What to keep beside the changes.
#[derive(Default)]
pub struct Wanted {
    pub pictures: bool,
    /// `inline`, or the names of stages.
    pub programs_after: Vec<String>,
    /// The rules of which to find out how near they came to changing each op.
    pub questioned: Vec<RuleId>,
}

#[derive(Default)]
pub struct Trace {
    wanted: Wanted,
    lineage: lineage::Lineage,
    /// How many applications of each rule an extracted program rests on.
    pub reached: BTreeMap<RuleId, usize>,
    pub rounds: Vec<Round>,
    pub programs: Vec<(&'static str, String)>,
    pub findings: Findings,
}

/// One e-graph: there is one for each stage, block and round.
pub struct Round {
    pub stage: Stage,
    /// Its nodes and classes before each iteration, and at the end.
    pub growth: Vec<(usize, usize)>,
    pub picture: Option<Picture>,
}

impl Trace {
    /// Traces the optimization that `work` runs in `session`.
    pub fn record<T>(session: &Session, wanted: Wanted, work: impl FnOnce() -> T) -> (T, Trace) {
        session.trace.replace(Some(Trace {
            wanted,
            ..Trace::default()
        }));
        let result = work();
        (result, session.trace.take().unwrap_or_default())
    }

    /// The ops that rules changed or that went, as of `output`, in the order of the input text.
    pub fn changes(&self, output: &Module) -> Vec<Change> {
        self.lineage.changes(output, self.rounds.len())
    }
}

pub(crate) fn keep_program(session: &Session, after: &'static str, module: &Module) {
    if let Some(trace) = &mut *session.trace.borrow_mut()
        && trace.wanted.programs_after.iter().any(|name| name == after)
    {
        trace.programs.push((after, satura_ir::print(module)));
    }
}

/// An op of a block, as it was when its e-graph was loaded.
pub(crate) struct InputOp {
    name: Symbol,
    span: Span,
    results: SmallVec<[Value; 1]>,
}

impl InputOp {
    pub fn all_if_traced(egraph: &EGraph, ops: &[Op]) -> Option<Vec<InputOp>> {
        let copy = |op: &Op| InputOp {
            name: op.name,
            span: op.location.span,
            results: op.results.clone(),
        };
        let journal = egraph.analysis.journal.as_ref();
        journal.map(|_| ops.iter().map(copy).collect())
    }
}

/// What was taken from an e-graph.
pub(crate) struct Extraction<'e> {
    pub problem: &'e Problem,
    /// By index in the problem.
    pub nodes: &'e [&'e Node],
    pub class_of: &'e dyn Fn(Id) -> ClassIndex,
    /// By class: its node and the values that it became, if the program needs it.
    pub choices: &'e [Option<NodeIndex>],
    pub values: &'e [Option<SmallVec<[Value; 1]>>],
}

/// An e-graph whose program has just been extracted.
struct Finished<'f, 'a> {
    egraph: &'f EGraph<'a>,
    loaded: &'f Loaded,
    input: &'f [InputOp],
    extraction: &'f Extraction<'f>,
}

impl Finished<'_, '_> {
    /// The op that the node with this serial is, or descends from.
    fn source(&self, serial: u32) -> &InputOp {
        &self.input[self.egraph.analysis.records[serial as usize].source as usize]
    }

    fn chosen(&self) -> impl Iterator<Item = (ClassIndex, &Node)> {
        let choices = (0..).zip(self.extraction.choices);
        choices.filter_map(|(class, node)| Some((class, self.extraction.nodes[(*node)? as usize])))
    }
}

pub(crate) fn record_round(
    egraph: &EGraph,
    loaded: &Loaded,
    input: &[InputOp],
    extraction: &Extraction,
) {
    let context = &egraph.analysis;
    let mut trace = context.session.trace.borrow_mut();
    let (Some(trace), Some(journal)) = (&mut *trace, &context.journal) else {
        return;
    };
    let round = Finished {
        egraph,
        loaded,
        input,
        extraction,
    };
    let credit = credit::Credit::assign(&round, &journal.applications);
    let used = credit.used().map(|(_, application)| application.rule);
    for rule in used.chain(context.erasures.iter().copied()) {
        *trace.reached.entry(rule).or_default() += 1;
    }
    trace.lineage.add_round(&round, &credit);
    for rule in trace.wanted.questioned.clone() {
        trace.inquire(&round, &credit, journal, rule);
    }

    let last = (egraph.total_number_of_nodes(), egraph.number_of_classes());
    trace.rounds.push(Round {
        stage: context.rules.stage,
        growth: journal.growth.iter().copied().chain([last]).collect(),
        picture: trace.wanted.pictures.then(|| Picture::of(&round)),
    });
}
