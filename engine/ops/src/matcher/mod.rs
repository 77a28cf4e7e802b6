//! Matches patterns by backtracking.
//!
//! Each function binds what it can, calls `next` for the rest of the match, and undoes its bindings.
//! `next` returns true to end the search.

mod sequences;

use egg::Id;
use satura_dsl::program::*;
use satura_ir::Type;
use smallvec::SmallVec;

use crate::build::{Drafted, draft_index};
use crate::eval::Outcome;
use crate::{Evaluator, Features, Head, HeadId, Node, Operator, Value, operators};

/// How many steps the search at one op may take. Runs of operands can match in very many ways.
pub(crate) const MAX_SEARCH_STEPS: u64 = 200_000;

/// How far back a fact is derived in a graph that stores none.
const MAX_FACT_DEPTH: usize = 100;

pub(crate) type Next<'n, 'a> = &'n mut dyn FnMut(&mut Evaluator<'a>) -> Outcome<bool>;

/// The one node that the top of a pattern must match, and its class.
pub(crate) type Root<'r> = Option<(Id, &'r Node)>;

/// A match of a rule, with its result built.
pub struct Found<'f> {
    pub results: &'f [Value],
    /// The heads of the ops that matched.
    pub matched: &'f [HeadId],
    /// What the results may refer to.
    pub draft: &'f [Drafted],
    pub workspace: &'f crate::Workspace,
}

impl<'a> Evaluator<'a> {
    /// Reports the matches of `rule` at `node`. For a node that was searched before, those are
    /// the matches that touch a changed class.
    pub fn search(
        &mut self,
        id: RuleId,
        class: Id,
        node: &Node,
        is_new: bool,
        found: &mut dyn FnMut(Found),
    ) -> Outcome<()> {
        (self.steps, self.changes) = (0, is_new.into());
        self.workspace.draft.clear();
        let rule = &self.library.program[id];
        let guarded = &rule.arm.guarded;
        let subject = self.root_subject(&guarded.pattern, class, node);
        self.in_frame(0, rule.frame, |this| {
            if let Some(structure) = this.structure {
                *this.slot(ROOT_SLOT) = structure.root();
            }
            this.pattern(
                &guarded.pattern,
                &subject,
                Some((class, node)),
                &mut |this| {
                    if this.changes == 0 {
                        this.workspace.glimpses.is_particular = true;
                        return Ok(false);
                    }
                    *this.slot(RESULTS_SLOT) = match node.operator {
                        Operator::Op(_, head) if this.workspace.head(head).results.len() != 1 => {
                            Value::list(this.workspace.head(head).results.iter().copied())
                        }
                        _ => Value::Type(node.ty),
                    };
                    let (covered, drafted) =
                        (this.workspace.trail.len(), this.workspace.draft.len());
                    let branches = this.branch_count();
                    let results = this.conclude(id, class)?;
                    // Past the limit, a `match` may have missed its arm.
                    if results.is_known() && this.steps <= MAX_SEARCH_STEPS {
                        let workspace = &*this.workspace;
                        found(Found {
                            results: results.one_or_many(),
                            matched: &workspace.trail[..covered],
                            draft: &workspace.draft,
                            workspace,
                        });
                    }
                    this.workspace.draft.truncate(drafted);
                    this.forget_branches(branches);
                    Ok(this.steps > MAX_SEARCH_STEPS)
                },
            )
        })
        .map(|_| ())
    }

    /// What a rule's pattern is matched against: the node's value, or the list of its results.
    pub(crate) fn root_subject(&mut self, pattern: &Pattern, class: Id, node: &Node) -> Value {
        match (pattern, node.operator) {
            (Pattern::Named(_, inner), Operator::Op(_, head)) if matches!(&**inner, Pattern::Op(op) if op.subject == Subject::All) => {
                self.results_of(class, head)
            }
            _ => Value::Ssa(class, node.ty),
        }
    }

    /// What `node` shows of its value, by fact. The unknown ones at the end are left off.
    pub fn derive_facts(&mut self, class: Id, node: &Node) -> Outcome<Vec<Value>> {
        self.derive(class, node, None)
    }

    /// The same, for one fact alone if it is given.
    fn derive(&mut self, class: Id, node: &Node, only: Option<FactId>) -> Outcome<Vec<Value>> {
        let mut facts = Vec::new();
        let Operator::Op(op, _) = node.operator else {
            return Ok(facts);
        };
        let operands = node.children.iter().map(|&child| match draft_index(child) {
            Some(_) => Features::ALL,
            None => Features::of(&self.graph.class(child)),
        });
        let operands = operands.collect();
        for &(fact, index, gate) in self.library.fact_arms(op) {
            if !gate.admits(operands)
                || only.is_some_and(|only| only != fact)
                || facts.get(fact.index()).is_some_and(Value::is_known)
            {
                continue;
            }
            let (arm, frame) = &self.library.program[fact].arms[index];
            let subject = Value::Ssa(class, node.ty);
            let value = self.in_frame(0, *frame, |this| {
                this.first_arm(std::slice::from_ref(arm), &subject, Some((class, node)))
            })?;
            if !value.is_unknown() {
                facts.resize(facts.len().max(fact.index() + 1), Value::Unknown);
                facts[fact.index()] = value;
            }
        }
        Ok(facts)
    }

    #[inline(never)]
    pub(crate) fn fact(&mut self, id: Id, fact: FactId) -> Outcome {
        self.read_graph = true;
        let node = match draft_index(id) {
            Some(index) => Some(self.workspace.draft[index].node.clone()),
            None => match self.graph.class(id) {
                crate::Class {
                    facts: Some(facts), ..
                } => return Ok(facts.get(fact.index()).cloned().into()),
                class => class.nodes.first().cloned(),
            },
        };
        match node {
            Some(node) if self.depth < MAX_FACT_DEPTH => Ok(self
                .without_branches(|this| this.derive(id, &node, Some(fact)))?
                .get(fact.index())
                .cloned()
                .into()),
            _ => Ok(Value::Unknown),
        }
    }

    /// The first known result of an arm that matches.
    #[inline(never)]
    pub(crate) fn first_arm(&mut self, arms: &'a [Arm], subject: &Value, root: Root) -> Outcome {
        let (mut value, openings) = (Value::Unknown, self.workspace.glimpses.openings);
        for arm in arms.iter().filter(|_| !subject.is_unknown()) {
            let is_done = self.guarded(&arm.guarded, subject, root, &mut |this| {
                value = this.eval(&arm.result)?;
                Ok(!value.is_unknown())
            })?;
            if is_done {
                break;
            }
        }
        self.workspace.glimpses.has_dug |= self.workspace.glimpses.openings != openings;
        Ok(value)
    }

    fn guarded(
        &mut self,
        guarded: &'a Guarded,
        subject: &Value,
        root: Root,
        next: Next<'_, 'a>,
    ) -> Outcome<bool> {
        let branches = self.branch_count();
        self.take_branch(guarded.span);
        let is_done = self.pattern(&guarded.pattern, subject, root, &mut |this| {
            this.clauses(&guarded.clauses, next)
        })?;
        if !is_done {
            self.forget_branches(branches);
        }
        Ok(is_done)
    }

    pub(crate) fn clauses(&mut self, clauses: &'a [Clause], next: Next<'_, 'a>) -> Outcome<bool> {
        for clause in clauses {
            match clause {
                Clause::Where(condition, _) if self.test(condition)? != Some(true) => {
                    return Ok(false);
                }
                Clause::Where(..) => {}
                Clause::Let(slot, value) => {
                    let value = self.eval(value)?;
                    self.set(*slot, value);
                }
            }
        }
        next(self)
    }

    pub(crate) fn pattern(
        &mut self,
        pattern: &'a Pattern,
        subject: &Value,
        root: Root,
        next: Next<'_, 'a>,
    ) -> Outcome<bool> {
        match (pattern, subject) {
            (Pattern::Any, _) => next(self),
            (Pattern::Variable(slot), _) => self.bind(*slot, subject, next),
            (Pattern::Named(slot, inner), _) => self.bind(*slot, subject, &mut |this| {
                this.pattern(inner, subject, root, next)
            }),
            (Pattern::Equal(expected), _) => {
                self.workspace.glimpses.is_particular |= subject.holds_values();
                match operators::equal(&self.eval(expected)?, subject) {
                    Some(true) => next(self),
                    _ => Ok(false),
                }
            }
            (Pattern::Op(op), _) => match (root, subject) {
                (Some((_, node)), _) => self.node(op, node, next),
                (None, Value::Ssa(id, _)) => {
                    self.any_node(*id, &mut |this, node| this.node(op, node, next))
                }
                _ => Ok(false),
            },
            (Pattern::List(items), Value::List(values)) => self.sequence(items, values, next),
            (
                Pattern::Choice {
                    alternatives,
                    arguments,
                },
                _,
            ) => {
                for alternative in alternatives {
                    if self.guarded(alternative, subject, root, &mut |this| {
                        this.arguments(arguments, next)
                    })? {
                        return Ok(true);
                    }
                }
                Ok(false)
            }
            (Pattern::Body { arguments, results }, Value::Body(body)) => match self.open_body(body)
            {
                Some((inputs, outputs)) => self.sequence(arguments, &inputs, &mut |this| {
                    this.sequence(results, &outputs, next)
                }),
                None => Ok(false),
            },
            _ => Ok(false),
        }
    }

    fn arguments(&mut self, arguments: &'a [(Slot, Pattern)], next: Next<'_, 'a>) -> Outcome<bool> {
        self.keyed(arguments, &|this, slot| this.slot(slot).clone(), next)
    }

    /// Matches each pattern against the value that `get` has for its key.
    fn keyed(
        &mut self,
        patterns: &'a [(usize, Pattern)],
        get: &impl Fn(&mut Self, usize) -> Value,
        next: Next<'_, 'a>,
    ) -> Outcome<bool> {
        let free = patterns
            .iter()
            .take_while(|(key, pattern)| self.bind_free(pattern, |this| get(this, *key)));
        let (bound, others) = patterns.split_at(free.count());
        let outcome = match others {
            [] => next(self),
            [(key, pattern), rest @ ..] => {
                let value = get(self, *key);
                self.pattern(pattern, &value, None, &mut |this| {
                    this.keyed(rest, get, next)
                })
            }
        };
        bound.iter().for_each(|(_, pattern)| self.unbind(pattern));
        outcome
    }

    /// Whether the pattern is `$_` or a free variable, which is then bound. Most are, and a run of them
    /// needs no backtracking.
    #[inline(always)]
    fn bind_free(&mut self, pattern: &Pattern, value: impl FnOnce(&mut Self) -> Value) -> bool {
        match *pattern {
            Pattern::Variable(slot) if matches!(self.slot(slot), Value::Unbound) => {
                let value = value(self);
                self.set(slot, value);
                true
            }
            _ => matches!(pattern, Pattern::Any),
        }
    }

    #[inline(always)]
    fn unbind(&mut self, pattern: &Pattern) {
        if let Pattern::Variable(slot) = *pattern {
            self.set(slot, Value::Unbound);
        }
    }

    pub(crate) fn bind(&mut self, slot: Slot, value: &Value, next: Next<'_, 'a>) -> Outcome<bool> {
        let is_same = match (self.slot(slot), value) {
            (Value::Unbound, _) => {
                self.set(slot, value.clone());
                let outcome = next(self);
                self.set(slot, Value::Unbound);
                return outcome;
            }
            (&mut Value::Op(bound), Value::Op(other)) => {
                is_same_op(self.workspace.head(bound), self.workspace.head(*other))
            }
            (bound, _) => bound == value && value.is_known(),
        };
        self.workspace.glimpses.is_particular |= !is_same && value.holds_values();
        if is_same { next(self) } else { Ok(false) }
    }

    pub(crate) fn any_node(
        &mut self,
        id: Id,
        visit: &mut dyn FnMut(&mut Self, &Node) -> Outcome<bool>,
    ) -> Outcome<bool> {
        self.read_graph = true;
        if let Some(index) = draft_index(id) {
            return visit(self, &self.workspace.draft[index].node.clone());
        }
        self.workspace.glimpses.openings += 1;
        let class = self.graph.class(id);
        if let Some(opened) = &mut self.workspace.conclusions.opened {
            opened.push(class.id);
        }
        for node in class.nodes.iter().filter(|node| !node.is_loop(class.id)) {
            self.steps += 1;
            if self.steps > MAX_SEARCH_STEPS {
                break;
            }
            if visit(self, node)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn node(&mut self, pattern: &'a OpPattern, node: &Node, next: Next<'_, 'a>) -> Outcome<bool> {
        match (node.operator, pattern.subject) {
            (Operator::Op(..), Subject::All) => self.op(pattern, node, None, next),
            (Operator::Op(..), Subject::Only | Subject::Result(0)) => {
                self.op(pattern, node, Some(1), next)
            }
            (Operator::Project(index), Subject::Result(wanted)) if index as usize == wanted => self
                .any_node(node.children[0], &mut |this, producer| {
                    this.op(pattern, producer, None, next)
                }),
            _ => Ok(false),
        }
    }

    fn op(
        &mut self,
        pattern: &'a OpPattern,
        node: &Node,
        result_count: Option<usize>,
        next: Next<'_, 'a>,
    ) -> Outcome<bool> {
        let Operator::Op(op, id) = node.operator else {
            return Ok(false);
        };
        match pattern.head {
            HeadPattern::Op(wanted) if wanted != op => return Ok(false),
            HeadPattern::Class(class) if !self.library.is_in(op, class) => return Ok(false),
            _ => {}
        }
        let head = self.workspace.head(id);
        if head.explicit & pattern.defaults != 0
            || result_count.is_some_and(|count| count != head.results.len())
        {
            return Ok(false);
        }
        let (mut operands, mut changes) = (SmallVec::<[Value; 4]>::new(), 0);
        for (&child, &ty) in node.children.iter().zip(&head.operands) {
            let class = draft_index(child)
                .is_none()
                .then(|| self.graph.class(child));
            changes += u32::from(class.as_ref().is_some_and(|class| class.changed));
            operands.push(Value::Ssa(class.map_or(child, |class| class.id), ty));
        }
        if pattern.grouped {
            operands = crate::definition::group(&self.library.program[op], &operands)
                .expect("a head's operands fit its op");
        }
        self.changes += changes;
        self.workspace.trail.push(id);
        let mut rest = |this: &mut Self| {
            this.sequence(&pattern.operands, &operands, &mut |this| {
                let get = |this: &mut Self, index: usize| {
                    this.workspace.head(id).attributes[index].clone()
                };
                this.keyed(&pattern.attributes, &get, &mut |this| {
                    this.result_type(pattern, id, next)
                })
            })
        };
        let outcome = match pattern.binder {
            Some(slot) => self.bind(slot, &Value::Op(id), &mut rest),
            None => rest(self),
        };
        self.workspace.trail.pop();
        self.changes -= changes;
        outcome
    }

    fn result_type(
        &mut self,
        pattern: &'a OpPattern,
        id: HeadId,
        next: Next<'_, 'a>,
    ) -> Outcome<bool> {
        let head = self.workspace.head(id);
        let ty = match (&pattern.result_type, pattern.subject) {
            (Pattern::Any, _) => return next(self),
            (_, Subject::All) => Value::list(head.results.iter().copied()),
            (_, Subject::Only) => head.results[0].into(),
            (_, Subject::Result(index)) => head.results[index].into(),
        };
        self.pattern(&pattern.result_type, &ty, None, next)
    }
}

/// Whether one `$op` can stand for both: they may differ only in their shapes.
fn is_same_op(a: &Head, b: &Head) -> bool {
    let elements = |head: &Head| {
        head.results
            .iter()
            .copied()
            .map(Type::element)
            .collect::<SmallVec<[_; 1]>>()
    };
    a.op == b.op && a.attributes == b.attributes && elements(a) == elements(b)
}
