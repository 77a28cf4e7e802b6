//! Finds out, for each op of the input, how near a rule came to changing it.

use std::collections::BTreeMap;

use egg::Id;
use rustc_hash::FxHashSet;
use satura_dsl::program::RuleId;
use satura_ir::{Module, Op, Span, Symbol};
use satura_ops::{Node, Operator};

use super::attribution::Attribution;
use super::outcome::{ExtractionOutcome, outcomes};
use super::{Finished, Trace};
use crate::SourceNames;
use crate::why::{Answer, Reason, why};
use satura_ir::functions::{is_function, is_module};
use satura_saturate::EGraph;
use satura_saturate::Journal;
use satura_saturate::{Optimizer, Stop};

/// By rule, and by the place of an op of the input.
pub type Findings = BTreeMap<(RuleId, Span), Finding>;

#[derive(Clone, Debug)]
pub struct Finding {
    /// Of the op that the rule was tried on: the input's own, or one that was built from it.
    pub name: Symbol,
    pub verdict: Verdict,
}

#[derive(Clone, Debug)]
pub enum Verdict {
    /// The rule was not tried, for this reason.
    Untried(String),
    Missed(Reason),
    /// It matches, and its result was known to be equal already.
    Redundant,
    /// It matches, and the saturation stopped first.
    Starved(Stop),
    Fired(ExtractionOutcome),
}

impl Verdict {
    /// Higher for what came nearer to the output.
    pub fn nearness(&self) -> (u8, u32) {
        match self {
            Verdict::Untried(_) => (0, 0),
            Verdict::Missed(reason) => (1 + u8::from(reason.has_matched), reason.progress),
            Verdict::Redundant => (3, 0),
            Verdict::Fired(ExtractionOutcome::Needless) => (4, 0),
            Verdict::Starved(_) => (5, 0),
            Verdict::Fired(ExtractionOutcome::Illegal | ExtractionOutcome::Lost { .. }) => (6, 0),
            Verdict::Fired(ExtractionOutcome::Reached) => (7, 0),
        }
    }
}

impl Trace {
    /// Of two findings that are as near, the earlier one stays.
    pub(super) fn add_finding(&mut self, rule: RuleId, span: Span, name: Symbol, verdict: Verdict) {
        let known = self.findings.get(&(rule, span));
        if known.is_none_or(|known| known.verdict.nearness() < verdict.nearness()) {
            self.findings
                .insert((rule, span), Finding { name, verdict });
        }
    }

    pub(super) fn add_why_not(
        &mut self,
        round: &Finished,
        names: &SourceNames,
        attribution: &Attribution,
        journal: &Journal,
        rule: RuleId,
    ) {
        let (egraph, analysis) = (round.egraph, &round.egraph.analysis);
        let Some(position) = analysis.rules.rules.iter().position(|&own| own == rule) else {
            return;
        };
        let name = |node: &Node| match node.operator {
            Operator::Op(op, _) => analysis.optimizer.library.name(op),
            _ => round.source(node.serial).name,
        };
        for (root, ending) in outcomes(round, attribution, rule) {
            let source = round.source(root);
            let name = attribution
                .id(root)
                .map_or(source.name, |id| name(egraph.id_to_node(id)));
            self.add_finding(rule, source.span, name, Verdict::Fired(ending));
        }

        let stop = journal.cut_short.iter().find(|cut| cut.0 == rule);
        let has_turn = journal.explores || analysis.optimizer.library.program[rule].benefit > 0;
        let classes = egraph.classes();
        let mut nodes = Vec::from_iter(
            classes.flat_map(|class| class.nodes.iter().map(|node| (class.id, node))),
        );
        nodes.sort_by_key(|(_, node)| node.serial);
        for (class, node) in nodes {
            let is_legal = match node.operator {
                Operator::Op(_, head) => !analysis.is_illegal(head),
                Operator::Project(_) => true,
                Operator::Input(_) | Operator::Opaque(_) => continue,
            };
            let verdict = match (why(egraph, names, rule, class, node), stop) {
                (Answer::Elsewhere, _) => continue,
                // A node that has become its own operand is no longer tried, but a false condition was false before too.
                (Answer::Fails(reason), _) if node.is_loop(class) && reason.has_matched => {
                    Verdict::Missed(reason)
                }
                _ if node.is_loop(class) => continue,
                _ if is_legal && position >= analysis.rules.anywhere => {
                    Verdict::Untried("it lowers only ops that the target does not allow".into())
                }
                (Answer::Fails(reason), _) => Verdict::Missed(reason),
                (Answer::Fires, _) if !has_turn => continue,
                (Answer::Fires, Some(&(_, stop))) => Verdict::Starved(stop),
                (Answer::Fires, None) => Verdict::Redundant,
            };
            self.add_finding(rule, round.source(node.serial).span, name(node), verdict);
        }
    }

    /// Adds the ops of `input` that could be the root of a rule in question, and that it never met.
    pub fn add_untried(&mut self, optimizer: &Optimizer, input: &Module) {
        let library = optimizer.library;
        for rule in self.wanted.questioned.clone() {
            let mut roots = FxHashSet::default();
            (library.program[rule].arm.guarded.pattern).visit_roots(&mut |root| {
                roots.extend(library.ops_matching(root.head).map(|op| library.name(op)))
            });
            visit(optimizer, &input.root, None, &mut |op, closed| {
                if !roots.contains(&op.name) {
                    return;
                }
                let why = match (closed, optimizer.opaque_reason(op)) {
                    (Some(owner), _) => format!("rules do not enter this region of '{owner}'"),
                    (_, Some(opaque_reason)) => format!("rules do not see the op, since {opaque_reason}"),
                    _ => "the op was merged with an equal one, rewritten or removed before the rule's turn".into(),
                };
                self.add_finding(rule, op.location.span, op.name, Verdict::Untried(why));
            });
        }
    }

    /// An op without results is in no class, so it is asked about while it is loaded.
    pub(super) fn add_why_not_erased(
        &mut self,
        egraph: &EGraph,
        names: &SourceNames,
        op: &Op,
        node: &Node,
    ) {
        let analysis = &egraph.analysis;
        let tried = &analysis.rules.rules[..analysis.rules.anywhere];
        for rule in self
            .wanted
            .questioned
            .clone()
            .into_iter()
            .filter(|rule| tried.contains(rule))
        {
            let verdict = match why(egraph, names, rule, Id::from(egraph.nodes().len()), node) {
                Answer::Elsewhere => continue,
                Answer::Fires => Verdict::Fired(ExtractionOutcome::Reached),
                Answer::Fails(reason) => Verdict::Missed(reason),
            };
            self.add_finding(rule, op.location.span, op.name, verdict);
        }
    }
}

/// Visits each op with the name of the outermost op around it whose region gets no e-graph.
fn visit(
    optimizer: &Optimizer,
    op: &Op,
    closed: Option<Symbol>,
    visitor: &mut impl FnMut(&Op, Option<Symbol>),
) {
    visitor(op, closed);
    let library = optimizer.library;
    let mut declared = library
        .op(op.name)
        .into_iter()
        .flat_map(|id| &library.program[id].attributes);
    let has_code =
        is_module(op) || is_function(op) || declared.any(|attribute| attribute.is_code());
    for region in &op.regions {
        let closed = closed.or((!has_code || region.blocks.len() > 1).then_some(op.name));
        for inner in region.blocks.iter().flat_map(|block| &block.ops) {
            visit(optimizer, inner, closed, visitor);
        }
    }
}
