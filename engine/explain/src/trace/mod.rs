//! Follows an optimization, to tell afterwards which rules changed which ops.
//!
//! Each e-graph keeps a journal of its applications. Once a program is extracted, `attribution` picks
//! those that it rests on, and `lineage` books them to the ops of the input.

mod attribution;
mod dump;
mod lineage;
mod outcome;
mod proof;
mod replacements;
mod support;
mod why_not;

use std::cell::RefCell;
use std::collections::BTreeMap;

pub use dump::{DumpedClass, DumpedNode, EGraphDump};
pub use lineage::Change;
pub use outcome::ExtractionOutcome;
use satura_dsl::program::{Assumption, RuleId, Stage};
use satura_ir::{Module, Op};
use satura_ops::{Context, Library, Node};
use satura_passes::Attempt;
use satura_saturate::{EGraph, Extraction, Finished, Observer};
pub use why_not::{Finding, Findings, Verdict};

use crate::SourceNames;

/// What to keep beside the changes.
#[derive(Default)]
pub struct Wanted {
    pub dumps: bool,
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
    pub dump: Option<EGraphDump>,
}

impl Trace {
    /// The ops that rules changed or that went, as of `output`, in the order of the input text.
    pub fn changes(&self, output: &Module) -> Vec<Change> {
        self.lineage.changes(output, self.rounds.len())
    }
}

/// Writes a [`Trace`] of the optimization that it observes.
pub struct Tracer<'a> {
    library: &'a Library,
    names: &'a SourceNames,
    trace: RefCell<Trace>,
}

impl<'a> Tracer<'a> {
    pub fn new(library: &'a Library, names: &'a SourceNames, wanted: Wanted) -> Self {
        Tracer {
            library,
            names,
            trace: RefCell::new(Trace {
                wanted,
                ..Trace::default()
            }),
        }
    }

    pub fn finish(self) -> Trace {
        self.trace.into_inner()
    }
}

impl Observer for Tracer<'_> {
    fn wants_journal(&self) -> bool {
        true
    }

    fn after(&self, step: &'static str, module: &Module) {
        let trace = &mut *self.trace.borrow_mut();
        if trace.wanted.programs_after.iter().any(|name| name == step) {
            trace
                .programs
                .push((step, Context::new(self.library).print(module)));
        }
    }

    fn in_place(&self, attempt: &mut Attempt) {
        self.trace
            .borrow_mut()
            .add_attempt(&self.library.program, attempt);
    }

    fn ungranted(&self, rule: RuleId, op: &Op, granted: &[Assumption]) {
        let mut trace = self.trace.borrow_mut();
        trace.add_ungranted(&self.library.program, rule, op, granted);
    }

    fn erasure(&self, egraph: &EGraph, op: &Op, node: &Node) {
        self.trace
            .borrow_mut()
            .add_why_not_erased(egraph, self.names, op, node);
    }

    fn extracted(&self, round: &Finished) {
        add_round(&mut self.trace.borrow_mut(), self.names, round);
    }
}

fn add_round(trace: &mut Trace, names: &SourceNames, round: &Finished) {
    let (egraph, analysis) = (round.egraph, &round.egraph.analysis);
    let journal = analysis.journal.as_ref().expect("a tracer wants a journal");
    let mut attribution = attribution::Attribution::assign(round, &journal.applications);
    support::attribute_the_rest(round, &mut attribution);
    let used = attribution.used().map(|(_, application)| application.rule);
    for rule in used.chain(analysis.erasures.iter().copied()) {
        *trace.reached.entry(rule).or_default() += 1;
    }
    trace.lineage.add_round(round, &attribution);
    for rule in trace.wanted.questioned.clone() {
        trace.add_why_not(round, names, &attribution, journal, rule);
    }

    let last = (egraph.total_number_of_nodes(), egraph.number_of_classes());
    trace.rounds.push(Round {
        stage: analysis.rules.stage,
        growth: journal.growth.iter().copied().chain([last]).collect(),
        dump: trace.wanted.dumps.then(|| EGraphDump::of(round, names)),
    });
}
