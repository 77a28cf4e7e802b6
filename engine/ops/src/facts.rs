//! Derives facts from their arms, and joins what is claimed of one value.

use std::rc::Rc;

use egg::Id;
use rustc_hash::FxHashMap;
use satura_dsl::program::FactId;
use satura_ir::Elements;
use smallvec::SmallVec;

use crate::fault::Outcome;
use crate::matcher::match_facts;
use crate::{Drafted, Evaluator, Node, Value};

/// How far back a fact is derived through the ops that a rule has just built.
const MAX_DRAFT_DEPTH: usize = 100;

/// What one question about a drafted value has found out so far.
pub(crate) struct DraftFacts {
    /// That of the draft when the question was asked. What an arm adds after it may be dropped again.
    length: usize,
    facts: FxHashMap<(Id, FactId), Value>,
}

impl Evaluator<'_> {
    /// What `node` shows of its value, by fact. The unknown ones at the end are left off.
    pub fn derive_facts(&mut self, class: Id, node: &Node) -> Outcome<Vec<Value>> {
        self.derive(class, node, None)
    }

    /// The same, for one fact alone if it is given.
    fn derive(&mut self, class: Id, node: &Node, only: Option<FactId>) -> Outcome<Vec<Value>> {
        let program = &self.library.program;
        let mut claims = SmallVec::<[(FactId, bool, usize, Rc<[u32]>, Value); 4]>::new();
        let mut claim = |fact: FactId, arm, choices: &Rc<[u32]>, value: Value| {
            claims.push((fact, !value.is_known(), arm, choices.clone(), value));
            false
        };
        let wanted = |fact| only.is_none_or(|only| only == fact);
        let mut faults =
            self.without_branches(|this| match_facts(this, (class, node), wanted, &mut claim));
        // Without a join, an arm may rely on those before it to have taken the cases that it cannot.
        faults.retain(|(fact, arm, _)| {
            program[*fact].join.is_some()
                || !claims
                    .iter()
                    .any(|claim| (claim.0, claim.1) == (*fact, false) && claim.2 <= *arm)
        });
        if let Some((.., fault)) = faults.into_iter().min_by_key(|fault| (fault.0, fault.1)) {
            return Err(fault);
        }
        // A claim that is known in full comes first, and then the order is that of the text.
        claims.sort_by(|a, b| (a.0, a.1, a.2, &a.3).cmp(&(b.0, b.1, b.2, &b.3)));
        let mut facts = Vec::new();
        for (fact, .., value) in claims {
            facts.resize(fact.index() + 1, Value::Unknown);
            if facts[fact.index()].is_unknown() {
                facts[fact.index()] = value;
            } else if program[fact].join.is_some() {
                facts[fact.index()] = self.join(fact, &facts[fact.index()], &value)?;
            }
        }
        Ok(facts)
    }

    /// What two true claims about one value come to. Without a declared join, that is the first.
    pub fn join(&mut self, fact: FactId, first: &Value, second: &Value) -> Outcome {
        let join = self.library.program[fact].join.filter(|_| first != second);
        let Some(join) = join.filter(|&join| self.library.program[join].body.is_some()) else {
            return Ok(first.clone());
        };
        let function = self
            .workspace
            .compiled
            .compiler(self.library)
            .function(join);
        self.push(first.clone());
        self.push(second.clone());
        let joined = function.call(self, 2)?;
        Ok(if joined.is_unknown() {
            first.clone()
        } else {
            joined
        })
    }

    #[inline]
    pub(crate) fn fact(&mut self, id: Id, fact: FactId) -> Outcome {
        match Drafted::position(id) {
            None => Ok(self.stored_facts(id).get(fact.index()).cloned().into()),
            Some(position) if self.depth < MAX_DRAFT_DEPTH => self.drafted_fact(id, position, fact),
            Some(_) => Ok(Value::Unknown),
        }
    }

    /// Several arms may ask about one operand, so without a table a chain of ops would take exponential time.
    fn drafted_fact(&mut self, id: Id, position: usize, fact: FactId) -> Outcome {
        if let Some(known) = self
            .draft_facts
            .as_ref()
            .and_then(|table| table.facts.get(&(id, fact)))
        {
            return Ok(known.clone());
        }
        let (is_first, length) = (self.draft_facts.is_none(), self.workspace.draft.len());
        self.draft_facts.get_or_insert_with(|| DraftFacts {
            length,
            facts: FxHashMap::default(),
        });
        let node = self.workspace.draft[position].node.clone();
        let derived = self
            .derive(id, &node, Some(fact))
            .map(|facts| Value::from(facts.get(fact.index()).cloned()));
        match (&mut self.draft_facts, &derived) {
            _ if is_first => self.draft_facts = None,
            (Some(table), Ok(value)) if position < table.length => {
                _ = table.facts.insert((id, fact), value.clone())
            }
            _ => {}
        }
        derived
    }

    #[inline]
    pub(crate) fn has_fact(&mut self, id: Id, fact: FactId) -> Outcome<bool> {
        Ok(match Drafted::position(id) {
            None => self
                .stored_facts(id)
                .get(fact.index())
                .is_some_and(|value| !value.is_unknown()),
            Some(_) => !self.fact(id, fact)?.is_unknown(),
        })
    }

    /// Whether `claim` is true of a value with these elements. `None` if the fact has no `means`,
    /// or if that is unknown.
    pub fn fact_holds(
        &mut self,
        fact: FactId,
        claim: &Value,
        elements: Elements,
    ) -> Outcome<Option<bool>> {
        let Some((condition, frame)) = self.library.program[fact].means.as_deref() else {
            return Ok(None);
        };
        self.push(claim.clone());
        self.push(elements.into());
        self.in_frame(2, *frame, |this| this.test(condition))
    }
}

impl<'a> Evaluator<'a> {
    #[inline(always)]
    fn stored_facts(&mut self, id: Id) -> &'a [Value] {
        self.graph
            .class(id)
            .facts
            .unwrap_or_else(|| self.store_facts(id))
    }

    /// Derives the facts of a value of plain IR, after those of all that it is computed from.
    /// An arm that faults says nothing here.
    #[cold]
    fn store_facts(&mut self, wanted: Id) -> &'a [Value] {
        let (graph, steps) = (self.graph, self.steps);
        let mut pending = vec![wanted];
        while let Some(&id) = pending.last() {
            let class = graph.class(id);
            let node = class.nodes.first().filter(|_| class.facts.is_none());
            let mut operands = node.into_iter().flat_map(|node| &node.children);
            match operands.find(|&&operand| graph.class(operand).facts.is_none()) {
                Some(&operand) => pending.push(operand),
                None => {
                    self.steps = 0;
                    let facts = node.and_then(|node| self.derive_facts(id, node).ok());
                    graph.store_facts(id, facts.unwrap_or_default());
                    pending.pop();
                }
            }
        }
        self.steps = steps;
        graph.class(wanted).facts.unwrap_or_default()
    }
}
