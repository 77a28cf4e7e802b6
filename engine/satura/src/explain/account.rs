//! What became of each op of the input, in terms of the two texts.

use rustc_hash::{FxHashMap, FxHashSet};
use satura_dsl::program::RuleId;
use satura_explain::{Change, Trace};
use satura_ir::{Module, Op, Span, ValueId, symbol};
use satura_ops::Context;

use super::listing::{Definition, Listing, all_ops};

pub struct Account {
    pub output: Listing,
    /// In the order of the input.
    pub stories: Vec<Story>,
}

/// The inlined copies of an op share a story if the same happened to them.
pub struct Story {
    pub span: Span,
    pub rules: Vec<RuleId>,
    pub fate: Fate,
    /// For each copy, what stands for it in the output.
    pub copies: Vec<Vec<Definition>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    /// New ops stand for it.
    Rebuilt,
    /// A value that was there anyway stands for it.
    Merged,
    /// It is still there, and what its rules built serves another op.
    Kept,
    /// This rule rewrote the user at this place.
    Absorbed(RuleId, Span),
    Removed,
    Inlined,
    Refined,
}

impl Account {
    pub fn new(context: &Context, input: &Module, output: &Module, trace: &Trace) -> Self {
        let mut account = Account {
            output: Listing::new(context, output),
            stories: Vec::new(),
        };
        // An op without results cannot be followed by its values, but what replaces it has its place.
        let mut effects = FxHashMap::<_, Vec<_>>::default();
        for (position, op) in all_ops(output).into_iter().enumerate() {
            if op.results.is_empty() {
                effects
                    .entry(op.location.span)
                    .or_default()
                    .push(Definition::Result(position));
            }
        }
        for change in trace.changes(output) {
            let is_effect = change.values.is_empty()
                && change.absorbed_by.is_none()
                && !change.rules.is_empty();
            let effects = effects.get(&change.span).filter(|_| is_effect);
            account.add(change, effects.map_or(&[], Vec::as_slice));
        }
        let mut survivors = FxHashMap::<_, Vec<_>>::default();
        for op in all_ops(output) {
            survivors.entry(op.location.span).or_default().push(op);
        }
        let told = account.stories.iter().map(|story| story.span).collect();
        account.add_untraced(&input.root, &survivors, &told);
        account.stories.sort_by_key(|story| story.span);
        account
    }

    fn definitions(&self, values: &[ValueId]) -> Vec<Definition> {
        let mut found = Vec::new();
        for definition in values.iter().filter_map(|id| self.output.values.get(id)) {
            if found.last() != Some(definition) {
                found.push(*definition);
            }
        }
        found
    }

    fn add(&mut self, change: Change, effects: &[Definition]) {
        let (mut shown, values) = (
            self.definitions(&change.built),
            self.definitions(&change.values),
        );
        shown.extend(effects);
        let is_itself = |value: &Definition| matches!(*value, Definition::Result(op) if self.output.ops[op].0 == change.span);
        let fate = match change.absorbed_by {
            _ if !shown.is_empty() => Fate::Rebuilt,
            _ if !change.rules.is_empty() && values.iter().any(is_itself) => Fate::Kept,
            _ if !values.is_empty() => Fate::Merged,
            Some((rule, user)) => Fate::Absorbed(rule, user),
            None => Fate::Removed,
        };
        let others: Vec<_> = values
            .into_iter()
            .filter(|value| !shown.contains(value))
            .collect();
        shown.extend(others);
        let same_op = self.stories.iter_mut().rev();
        let mut same_op = same_op.take_while(|story| story.span == change.span);
        match same_op.find(|story| story.rules == change.rules && story.fate == fate) {
            Some(story) => story.copies.push(shown),
            None => self.stories.push(Story {
                span: change.span,
                rules: change.rules,
                fate,
                copies: vec![shown],
            }),
        }
    }

    /// Adds what happened outside any e-graph to the ops in `parent`.
    fn add_untraced(
        &mut self,
        parent: &Op,
        survivors: &FxHashMap<Span, Vec<&Op>>,
        told: &FxHashSet<Span>,
    ) {
        for op in parent.blocks().flat_map(|block| &block.ops) {
            let span = op.location.span;
            let is_function = op.name == symbol!("func.func");
            // What a rewritten op's body became is part of that op's story.
            if is_function || survivors.contains_key(&span) && !told.contains(&span) {
                self.add_untraced(op, survivors, told);
            }
            if told.contains(&span) || op.results.is_empty() && op.name != symbol!("func.call") {
                continue;
            }
            let types = |op: &Op| op.results.iter().map(|value| value.ty).collect::<Vec<_>>();
            let (fate, copies) = match survivors.get(&span) {
                None if op.name == symbol!("func.call") => (Fate::Inlined, vec![Vec::new()]),
                None => (Fate::Removed, vec![Vec::new()]),
                Some(copies) => {
                    let refined = copies
                        .iter()
                        .filter(|copy| copy.name == op.name && types(copy) != types(op));
                    let first_results = refined.filter_map(|copy| copy.results.first());
                    let shown = first_results.map(|result| self.definitions(&[result.id]));
                    (Fate::Refined, shown.collect())
                }
            };
            if !copies.is_empty() {
                self.stories.push(Story {
                    span,
                    rules: Vec::new(),
                    fate,
                    copies,
                });
            }
        }
    }
}

impl Fate {
    /// What happened, for a count of such ops.
    pub fn summary(self) -> &'static str {
        match self {
            Fate::Rebuilt => "rebuilt",
            Fate::Merged => "replaced by an equal value",
            Fate::Kept => "kept",
            Fate::Absorbed(..) => "absorbed into another op",
            Fate::Removed => "removed",
            Fate::Inlined => "inlined",
            Fate::Refined => "given a more exact shape",
        }
    }
}
