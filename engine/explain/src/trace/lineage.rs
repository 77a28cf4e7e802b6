//! Follows each op of the input through all stages and rounds, by the values that stand for it.

use rustc_hash::{FxHashMap, FxHashSet};
use satura_dsl::program::RuleId;
use satura_ir::{Module, Op, Span, Symbol, Value, ValueId};
use satura_ops::Operator;

use super::Finished;
use super::attribution::Attribution;
use satura_saturate::Maker;

/// What happened to one op. Each inlined copy of an op has its own.
#[derive(Clone, Debug)]
pub struct Change {
    pub name: Symbol,
    pub span: Span,
    /// In the order in which they were applied, to it or to an op built for it.
    pub rules: Vec<RuleId>,
    /// The values of the output that stand for its results.
    pub values: Vec<ValueId>,
    /// The first result of each op of the output that was built for it.
    pub built: Vec<ValueId>,
    /// The rule that made it needless by rewriting a user, and that user.
    pub absorbed_by: Option<(RuleId, Span)>,
}

#[derive(Default)]
pub struct Lineage {
    /// Their values are still those of the round in which the op first changed.
    changes: Vec<Change>,
    /// By an op's first result: the change that the op belongs to.
    owners: FxHashMap<ValueId, usize>,
    /// What took the place of each value.
    successors: FxHashMap<ValueId, ValueId>,
    /// How many values the stage `structure` has moved.
    forwarded: usize,
}

impl Lineage {
    pub(super) fn add_round(&mut self, round: &Finished, attribution: &Attribution) {
        let (analysis, extraction) = (&round.egraph.analysis, round.extraction);
        let record = |serial| analysis.records[attribution.twin(serial) as usize];
        let mut entries = vec![None; round.input.len()];
        let mut is_kept = vec![false; round.input.len()];
        for (class, node) in round.chosen() {
            let (record, values) = (record(node.serial), &extraction.values[class as usize]);
            let owner = match (node.operator, record.maker) {
                (Operator::Input(_) | Operator::Project(_), _) | (_, Maker::Outer) => continue,
                (_, Maker::Rule(_)) => Some(self.entry(round, &mut entries, record.source)),
                (_, Maker::Input) => {
                    is_kept[record.source as usize] = true;
                    self.owner(round, record.source)
                }
            };
            let first = values.iter().flatten().next().map(|value| value.id);
            self.owners.extend(first.zip(owner));
        }

        for (owners, application) in attribution.used() {
            for &owner in owners {
                let entry = self.entry(round, &mut entries, owner);
                self.changes[entry].rules.push(application.rule);
            }
            let user = round.source(application.root).span;
            for covered in application.matched.iter().map(|&serial| record(serial)) {
                if covered.maker == Maker::Input && !is_kept[covered.source as usize] {
                    let entry = self.entry(round, &mut entries, covered.source);
                    let absorbed_by = &mut self.changes[entry].absorbed_by;
                    absorbed_by.get_or_insert((application.rule, user));
                }
            }
        }

        // An op whose erasure was tried has a record, but no node.
        let tried =
            (0..analysis.records.len() as u32).filter(|&serial| attribution.id(serial).is_none());
        let tried = tried.map(|serial| record(serial).source);
        let erased = tried.filter(|source| !round.loaded.opaque.contains_key(source));
        for (source, &rule) in erased.zip(&analysis.erasures) {
            let entry = self.entry(round, &mut entries, source);
            self.changes[entry].rules.push(rule);
        }

        for (source, op) in (0..).zip(round.input) {
            if !is_kept[source as usize] {
                self.entry(round, &mut entries, source);
            }
            for result in &op.results {
                let node = round.loaded.values.get(&result.id);
                let class = node.map(|&node| (extraction.class_of)(node));
                let values = class.and_then(|class| extraction.values[class as usize].as_ref());
                let successor = values.and_then(|values| values.first());
                if let Some(successor) = successor.filter(|successor| successor.id != result.id) {
                    self.successors.insert(result.id, successor.id);
                }
            }
        }
    }

    pub(super) fn add_replacement(
        &mut self,
        rule: RuleId,
        op: &Op,
        built: &[Op],
        forwarded: &[(ValueId, Value)],
    ) {
        let known = op
            .results
            .first()
            .and_then(|first| self.owners.get(&first.id).copied());
        let entry = known.unwrap_or_else(|| self.start(op.name, op.location.span, &op.results));
        self.changes[entry].rules.push(rule);
        let firsts = built.iter().filter_map(|op| op.results.first());
        self.owners.extend(firsts.map(|first| (first.id, entry)));
        self.successors
            .extend(forwarded.iter().map(|&(old, new)| (old, new.id)));
        self.forwarded += forwarded.len();
    }

    fn start(&mut self, name: Symbol, span: Span, results: &[Value]) -> usize {
        self.changes.push(Change {
            name,
            span,
            rules: Vec::new(),
            values: results.iter().map(|result| result.id).collect(),
            built: Vec::new(),
            absorbed_by: None,
        });
        self.changes.len() - 1
    }

    fn owner(&self, round: &Finished, source: u32) -> Option<usize> {
        let first = round.input[source as usize].results.first()?;
        self.owners.get(&first.id).copied()
    }

    /// The change to which the op at `source` belongs. It starts one if there is none.
    fn entry(&mut self, round: &Finished, entries: &mut [Option<usize>], source: u32) -> usize {
        let op = &round.input[source as usize];
        let known = entries[source as usize].or_else(|| self.owner(round, source));
        let entry = known.unwrap_or_else(|| self.start(op.name, op.span, &op.results));
        self.owners
            .extend(op.results.first().map(|first| (first.id, entry)));
        *entries[source as usize].insert(entry)
    }

    /// A value moves at most once in each of the `rounds`.
    pub fn changes(&self, output: &Module, rounds: usize) -> Vec<Change> {
        let (mut changes, mut defined) = (self.changes.clone(), FxHashSet::default());
        output.root.walk(&mut |op| {
            let arguments = op.blocks().flat_map(|block| &block.arguments);
            defined.extend(op.results.iter().chain(arguments).map(|value| value.id));
            if let Some(first) = op.results.first()
                && let Some(&owner) = self.owners.get(&first.id)
            {
                changes[owner].built.push(first.id);
            }
        });
        for change in &mut changes {
            let latest = change.values.iter().filter_map(|&value| {
                std::iter::successors(Some(value), |value| self.successors.get(value).copied())
                    .take(rounds + self.forwarded + 1)
                    .last()
            });
            change.values = latest.filter(|value| defined.contains(value)).collect();
        }
        changes.sort_by_key(|change| change.span);
        changes
    }
}
