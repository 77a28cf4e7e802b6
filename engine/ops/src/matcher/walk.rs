//! Runs a decision tree against a graph, backtracking over the nodes of each class.

use egg::Id;
use satura_dsl::program::{Slot, Subject};
use satura_ir::Type;

use super::MAX_SEARCH_STEPS;
use super::needs::Need;
use super::tree::*;
use crate::definition::operand_ranges;
use crate::fault::Outcome;
use crate::{Drafted, Evaluator, Head, HeadId, Node, Operator, Value, operators};

/// What the matches in progress have covered. One inside a condition stacks its own on top.
#[derive(Default)]
pub(crate) struct Registers {
    /// The root, and then the operands of each node.
    pub operands: Vec<(Id, Type)>,
    pub ops: Vec<HeadId>,
    /// Those of the nodes, projections too.
    pub serials: Vec<u32>,
    computed: Vec<Value>,
}

/// Where one match's registers start.
#[derive(Clone, Copy)]
pub(super) struct Walk<'r> {
    root: Option<&'r Node>,
    pub operands: usize,
    pub ops: usize,
    pub serials: usize,
    computed: usize,
    /// It enters only trees with one of these tags.
    tags: u32,
}

/// What a walk reports to. A method returns true to end the walk.
pub(super) trait Visitor<'a> {
    /// The pattern's variables are in their slots.
    fn accept(
        &mut self,
        evaluator: &mut Evaluator<'a>,
        walk: Walk,
        accept: &Accept,
    ) -> Outcome<bool>;

    fn tail(&mut self, _: &mut Evaluator<'a>, _: Walk, _: &Tail) -> Outcome<bool> {
        unreachable!("only a shared tree has tails")
    }

    /// A step has failed, or a probe is about to be made.
    #[inline(always)]
    fn miss(&mut self, _: &mut Evaluator<'a>, _: Walk, _: &Label, _: Option<&Step>) -> Outcome<()> {
        Ok(())
    }
}

impl<'r> Walk<'r> {
    fn above(registers: &Registers, root: Option<&'r Node>) -> Self {
        Walk {
            root,
            tags: u32::MAX,
            operands: registers.operands.len(),
            ops: registers.ops.len(),
            serials: registers.serials.len(),
            computed: registers.computed.len(),
        }
    }

    /// Matches the tree's patterns at one node of a class.
    pub fn from_node<'a>(
        evaluator: &mut Evaluator<'a>,
        tree: &Tree,
        root: (Id, &'r Node),
        visitor: &mut impl Visitor<'a>,
    ) -> Outcome<bool> {
        Walk::tagged(evaluator, tree, root, u32::MAX, visitor)
    }

    /// The same, for the patterns that have one of these tags.
    pub fn tagged<'a>(
        evaluator: &mut Evaluator<'a>,
        tree: &Tree,
        (class, node): (Id, &'r Node),
        tags: u32,
        visitor: &mut impl Visitor<'a>,
    ) -> Outcome<bool> {
        let walk = Walk {
            tags,
            ..Walk::above(&evaluator.workspace.registers, Some(node))
        };
        evaluator
            .workspace
            .registers
            .operands
            .push((class, node.ty));
        let outcome = walk.tree(evaluator, tree, visitor);
        evaluator.workspace.registers.operands.pop();
        outcome
    }

    /// Matches the tree's pattern against any value.
    pub fn from_value<'a>(
        evaluator: &mut Evaluator<'a>,
        tree: &Tree,
        subject: Value,
        visitor: &mut impl Visitor<'a>,
    ) -> Outcome<bool> {
        let walk = Walk::above(&evaluator.workspace.registers, None);
        walk.keeping(evaluator, subject, tree, visitor)
    }

    /// The same walk, for a caller that has the registers of a search from the bottom up.
    pub fn outermost(root: &'r Node) -> Self {
        Walk::above(&Registers::default(), Some(root))
    }

    pub fn root(self) -> &'r Node {
        self.root.expect("a rule or a fact's arm starts at a node")
    }

    pub fn tree<'a>(
        self,
        evaluator: &mut Evaluator<'a>,
        tree: &Tree,
        visitor: &mut impl Visitor<'a>,
    ) -> Outcome<bool> {
        for edge in tree.edges() {
            let is_done = match edge {
                Edge::Switch(switch) => {
                    visitor.miss(evaluator, self, &switch.label, None)?;
                    self.switch(evaluator, switch, visitor)?
                }
                Edge::Step(_, _, next) if next.tags & self.tags == 0 => false,
                Edge::Tail(tail) if tail.tree.tags & self.tags == 0 => false,
                Edge::Step(Step::Require(constraint), _, next)
                    if self.holds(evaluator, *constraint)? =>
                {
                    self.tree(evaluator, next, visitor)?
                }
                Edge::Step(step @ (Step::Require(_) | Step::Fail), label, _) => visitor
                    .miss(evaluator, self, label, Some(step))
                    .map(|()| false)?,
                Edge::Step(step, label, next) => evaluator
                    .backtracking(|evaluator| self.step(evaluator, step, label, next, visitor))?,
                Edge::Tail(tail) => visitor.tail(evaluator, self, tail)?,
                Edge::Accept(accept) => evaluator.backtracking(|evaluator| {
                    accept
                        .branches
                        .iter()
                        .for_each(|&span| evaluator.take_branch(span));
                    self.bind(evaluator, &accept.bindings);
                    visitor.accept(evaluator, self, accept)
                })?,
            };
            if is_done {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn switch<'a>(
        self,
        evaluator: &mut Evaluator<'a>,
        switch: &Switch,
        visitor: &mut impl Visitor<'a>,
    ) -> Outcome<bool> {
        let (library, mark) = (
            evaluator.library,
            evaluator.workspace.registers.operands.len(),
        );
        let case = match &switch.probe {
            Probe::Nodes(Place::Root) => return self.node(evaluator, switch, self.root(), visitor),
            Probe::Nodes(place) => {
                let id = match *place {
                    Place::Operand(register) => Some(self.operand(evaluator, register)),
                    _ => self.fetch(evaluator, place).as_ssa(),
                };
                return id.map_or(Ok(false), |(id, _)| {
                    self.class(evaluator, switch, id, visitor)
                });
            }
            Probe::Length(place) => self
                .fetch(evaluator, place)
                .as_list()
                .map(|items| Case::Counts(items.len() as u32, 0)),
            Probe::Body(place) => match self.fetch(evaluator, place) {
                Value::Body(body) if body.code.is_some() => {
                    let values = evaluator.workspace.open_body(&body);
                    evaluator.workspace.registers.operands.extend(values);
                    Some(Case::Counts(
                        body.arguments.len() as u32,
                        body.results().len() as u32,
                    ))
                }
                _ => None,
            },
        };
        let next = case.and_then(|case| switch.case(library, case));
        let outcome = next.map_or(Ok(false), |next| self.tree(evaluator, next, visitor));
        evaluator.workspace.registers.operands.truncate(mark);
        outcome
    }

    fn class<'a>(
        self,
        evaluator: &mut Evaluator<'a>,
        switch: &Switch,
        id: Id,
        visitor: &mut impl Visitor<'a>,
    ) -> Outcome<bool> {
        if let Some(position) = Drafted::position(id) {
            let node = Node {
                serial: Drafted::SERIAL,
                ..evaluator.workspace.draft[position].node.clone()
            };
            return self.node(evaluator, switch, &node, visitor);
        }
        let class = evaluator.graph.class(id);
        for node in class.nodes.iter().filter(|node| !node.is_loop(class.id)) {
            evaluator.steps += 1;
            if evaluator.steps > MAX_SEARCH_STEPS && evaluator.structure.is_none() {
                break;
            }
            if self.node(evaluator, switch, node, visitor)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline(always)]
    fn node<'a>(
        self,
        evaluator: &mut Evaluator<'a>,
        switch: &Switch,
        node: &Node,
        visitor: &mut impl Visitor<'a>,
    ) -> Outcome<bool> {
        let case = match node.operator {
            Operator::Op(op, _) => Case::Op(op, node.children.len() as u32),
            Operator::Project(index) => Case::Projection(index),
            Operator::Input(_) | Operator::Opaque(_) => return Ok(false),
        };
        match switch.case(evaluator.library, case) {
            Some(next) if next.tags & self.tags != 0 => self.enter(evaluator, node, next, visitor),
            _ => Ok(false),
        }
    }

    /// Goes on with the node in the next registers.
    fn enter<'a>(
        self,
        evaluator: &mut Evaluator<'a>,
        node: &Node,
        next: &Tree,
        visitor: &mut impl Visitor<'a>,
    ) -> Outcome<bool> {
        let (graph, workspace) = (evaluator.graph, &mut *evaluator.workspace);
        let registers = &mut workspace.registers;
        let marks = (registers.operands.len(), registers.ops.len());
        let types = match node.operator {
            Operator::Op(_, head) => {
                registers.ops.push(head);
                &workspace
                    .heads
                    .get_index(head.index())
                    .expect("the head is interned")
                    .0
                    .operands[..]
            }
            _ => std::slice::from_ref(&node.ty),
        };
        let are_canonical = node.serial != Drafted::SERIAL && graph.has_canonical_children();
        for (&child, &ty) in node.children.iter().zip(types) {
            let id = if are_canonical || Drafted::position(child).is_some() {
                child
            } else {
                graph.find(child)
            };
            registers.operands.push((id, ty));
        }
        registers.serials.push(node.serial);
        let outcome = self.tree(evaluator, next, visitor);
        let registers = &mut evaluator.workspace.registers;
        registers.operands.truncate(marks.0);
        registers.ops.truncate(marks.1);
        registers.serials.pop();
        outcome
    }

    #[inline(always)]
    fn holds(self, evaluator: &mut Evaluator, constraint: Constraint) -> Outcome<bool> {
        Ok(match constraint {
            Constraint::Defaults(op, mask) => self.head(evaluator, op).explicit & mask == 0,
            Constraint::OneResult(op) => self.head(evaluator, op).results.len() == 1,
            Constraint::SameOperand(a, b) => {
                self.operand(evaluator, a) == self.operand(evaluator, b)
            }
            Constraint::Fact(register, need @ (Need::Known(fact) | Need::Unknown(fact))) => {
                let is_known = evaluator.has_fact(self.operand(evaluator, register).0, fact)?;
                is_known == matches!(need, Need::Known(_))
            }
        })
    }

    fn step<'a>(
        self,
        evaluator: &mut Evaluator<'a>,
        step: &Step,
        label: &Label,
        next: &Tree,
        visitor: &mut impl Visitor<'a>,
    ) -> Outcome<bool> {
        let holds = match step {
            Step::Same(a, b) => match (self.fetch(evaluator, a), self.fetch(evaluator, b)) {
                (Value::Op(a), Value::Op(b)) => {
                    is_same_op(evaluator.workspace.head(a), evaluator.workspace.head(b))
                }
                (a, b) => a == b && a.is_known(),
            },
            Step::Evaluate(bindings, formula, usage) => {
                self.bind(evaluator, bindings);
                let value = formula.code.get(evaluator)?;
                match usage {
                    Usage::Condition => value.as_bool() == Some(true),
                    Usage::EqualTo(place) => {
                        operators::equal(&value, &self.fetch(evaluator, place)) == Some(true)
                    }
                    Usage::Keep => return self.keeping(evaluator, value, next, visitor),
                }
            }
            Step::Require(_) | Step::Fail => false,
        };
        match holds {
            true => self.tree(evaluator, next, visitor),
            false => visitor
                .miss(evaluator, self, label, Some(step))
                .map(|()| false),
        }
    }

    fn keeping<'a>(
        self,
        evaluator: &mut Evaluator<'a>,
        value: Value,
        next: &Tree,
        visitor: &mut impl Visitor<'a>,
    ) -> Outcome<bool> {
        evaluator.workspace.registers.computed.push(value);
        let outcome = self.tree(evaluator, next, visitor);
        evaluator.workspace.registers.computed.pop();
        outcome
    }

    fn bind(self, evaluator: &mut Evaluator, bindings: &[(Slot, Place)]) {
        for (slot, place) in bindings {
            let value = self.fetch(evaluator, place);
            evaluator.set(*slot, value);
        }
    }

    #[inline(always)]
    fn operand(self, evaluator: &Evaluator, register: u32) -> (Id, Type) {
        evaluator.workspace.registers.operands[self.operands + register as usize]
    }

    fn op(self, evaluator: &Evaluator, register: u32) -> HeadId {
        evaluator.workspace.registers.ops[self.ops + register as usize]
    }

    pub fn head<'e>(self, evaluator: &'e Evaluator, register: u32) -> &'e Head {
        evaluator.workspace.head(self.op(evaluator, register))
    }

    pub fn fetch(self, evaluator: &mut Evaluator, place: &Place) -> Value {
        match *place {
            Place::Root => self.fetch(evaluator, &Place::Operand(0)),
            Place::Results => {
                let (class, head) = (self.operand(evaluator, 0).0, self.op(evaluator, 0));
                evaluator.workspace.results_of(class, head)
            }
            Place::Operand(register) => {
                let (id, ty) = self.operand(evaluator, register);
                Value::Ssa(id, ty)
            }
            Place::Op(op) => Value::Op(self.op(evaluator, op)),
            Place::Attribute(op, index) => self.head(evaluator, op).attributes[index].clone(),
            Place::ResultType(op, subject) => {
                let results = &self.head(evaluator, op).results;
                match subject {
                    Subject::All => Value::list(results.iter().copied()),
                    Subject::Only => results[0].into(),
                    Subject::Result(index) => results[index].into(),
                }
            }
            Place::Segment(op, first, group) => {
                let (head, group) = (self.head(evaluator, op), group as usize);
                let definition = &evaluator.library.program[head.op];
                let ranges = operand_ranges(definition, head.operands.len(), &head.attributes)
                    .expect("the op is valid");
                let values = ranges[group]
                    .clone()
                    .map(|at| self.operand(evaluator, first + at as u32))
                    .map(|(id, ty)| Value::Ssa(id, ty));
                if definition.operands[group].variadic {
                    Value::list(values)
                } else {
                    { values }.next().into()
                }
            }
            Place::Computed(register) => {
                evaluator.workspace.registers.computed[self.computed + register as usize].clone()
            }
            Place::Slot(slot) => evaluator.slot(slot).clone(),
            Place::Element(ref list, index) => {
                self.fetch(evaluator, list).one_or_many()[index as usize].clone()
            }
            Place::List(ref sequence) => {
                evaluator.steps += u64::from(sequence.len()) / 8;
                Value::list(
                    (0..sequence.len()).map(|index| self.fetch(evaluator, &sequence.at(index))),
                )
            }
        }
    }
}

/// Whether one `$op` can stand for both: they may differ only in their shapes.
fn is_same_op(a: &Head, b: &Head) -> bool {
    let element = |ty: &Type| ty.element();
    a.op == b.op
        && a.attributes == b.attributes
        && a.results
            .iter()
            .map(element)
            .eq(b.results.iter().map(element))
}
