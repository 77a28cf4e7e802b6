//! Takes instances from the matches of rules in a real program.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};

use egg::Id;
use rustc_hash::{FxHashMap, FxHashSet};
use satura_dsl::program::RuleId;
use satura_interp::Semantics;
use satura_ops::{Graph, Library, Node, Operator, Workspace};
use satura_passes::Attempt;
use satura_saturate::{EGraph, Observer, View};

use super::counterexample::text;
use super::excerpt::Copier;
use super::instance::Instance;
use super::shrink::shrink;

/// How many matches of a rule are copied, and how many of them become instances.
const MAX_COPIES: usize = 48;
const MAX_INSTANCES: usize = 8;

/// How many values below its root a copy has at most.
const MAX_VALUES: usize = 160;

/// Copies what lies under the matches of some rules.
pub struct Matches<'m> {
    library: &'m Library,
    found: RefCell<BTreeMap<RuleId, Copies>>,
}

#[derive(Default)]
struct Copies {
    /// The ops that each match has covered. A model repeats its layers.
    seen: FxHashSet<Vec<Operator>>,
    instances: Vec<Instance>,
}

impl<'m> Matches<'m> {
    pub fn new(library: &'m Library, rules: &[RuleId]) -> Self {
        let found = rules.iter().map(|&rule| (rule, Copies::default()));
        Matches {
            library,
            found: RefCell::new(found.collect()),
        }
    }

    /// For each rule that matched, small programs on which it does the same. `semantics` is that of the run.
    pub fn finish(self, semantics: &Semantics) -> impl Iterator<Item = (RuleId, Vec<String>)> {
        let matched = self.found.into_inner().into_iter();
        matched
            .filter(|(_, copies)| !copies.instances.is_empty())
            .map(|(rule, copies)| {
                let (mut kinds, mut texts) = (FxHashSet::default(), Vec::new());
                for instance in copies.instances {
                    if texts.len() < MAX_INSTANCES
                        && let Some(small) = shrink(semantics, rule, instance, &mut kinds)
                    {
                        let roots = match semantics.library.program[rule].siblings.is_empty() {
                            true => vec![small.root],
                            false => small.nodes[small.root]
                                .children
                                .iter()
                                .map(|&id| id.into())
                                .collect(),
                        };
                        texts.push(text(semantics, &small, &roots));
                    }
                }
                (rule, texts)
            })
    }

    fn wants(&self, rule: RuleId) -> bool {
        let found = self.found.borrow();
        found
            .get(&rule)
            .is_some_and(|copies| copies.instances.len() < MAX_COPIES)
    }

    /// A class that the pattern did not cover may still have been read by a `match`. Its oldest node and its
    /// newest each give a copy, and `shrink` keeps those on which the rule fires.
    fn copy(
        &self,
        workspace: &Workspace,
        graph: &dyn Graph,
        rule: RuleId,
        root: &Node,
        matched: &[u32],
    ) {
        let depth = self.library.program[rule].read_set.depth;
        for prefers_oldest in [true, false] {
            let (mut picked, mut kinds) = (FxHashMap::default(), vec![root.operator]);
            let mut pending = VecDeque::from_iter(root.children.iter().map(|&id| (id, 1)));
            while let Some((id, level)) = pending.pop_front().filter(|_| picked.len() < MAX_VALUES)
            {
                let class = graph.class(id);
                let rank = |node: &&Node| {
                    let age = if prefers_oldest {
                        node.serial
                    } else {
                        !node.serial
                    };
                    (
                        !matched.contains(&node.serial),
                        !node.children.is_empty(),
                        age,
                    )
                };
                let usable = class.nodes.iter().filter(|node| match node.operator {
                    Operator::Op(op, _) => {
                        self.library.is_in(op, self.library.pure) && !node.is_loop(class.id)
                    }
                    operator => matches!(operator, Operator::Project(_)),
                });
                // A fact comes from below what the rule's own text reaches.
                if let Some(node) = usable
                    .min_by_key(rank)
                    .filter(|_| level < depth.saturating_add(4))
                    && picked.insert(class.id, node).is_none()
                {
                    kinds.extend((level <= depth).then_some(node.operator));
                    pending.extend(node.children.iter().map(|&id| (id, level + 1)));
                }
            }
            kinds.truncate(MAX_VALUES / 4);
            let mut found = self.found.borrow_mut();
            let copies = found.entry(rule).or_default();
            if copies.seen.insert(kinds) {
                let pick = |id| picked.get(&id).copied();
                let mut copier = Copier::new(workspace, graph, &pick);
                let root = copier.node(root);
                copies
                    .instances
                    .push(copier.instance.rooted_at(root.into()));
            }
        }
    }
}

impl Observer for Matches<'_> {
    fn wants_journal(&self) -> bool {
        true
    }

    fn in_place(&self, attempt: &mut Attempt) {
        let (evaluator, (_, root)) = (&*attempt.evaluator, attempt.root);
        if attempt.plan.is_some()
            && self.wants(attempt.rule)
            && super::in_place::is_local(self.library, attempt.rule)
        {
            self.copy(
                evaluator.workspace(),
                evaluator.graph(),
                attempt.rule,
                root,
                &[],
            );
        }
    }

    fn union(&self, egraph: &EGraph, rule: RuleId, _: u32, _: Id, _: Id) {
        let journal = egraph.analysis.journal.as_ref();
        let Some(application) = journal
            .and_then(|journal| journal.applications.last())
            .filter(|_| self.wants(rule))
        else {
            return;
        };
        let nodes = egraph.nodes();
        if let Ok(root) = nodes.binary_search_by_key(&application.root, |node| node.serial) {
            let workspace = egraph.analysis.optimizer.workspace.borrow();
            self.copy(
                &workspace,
                &View(egraph),
                rule,
                &nodes[root],
                &application.matched,
            );
        }
    }
}
