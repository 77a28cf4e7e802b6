//! Compiles expressions to closures, each when it is first needed.
//!
//! A condition becomes a [`Test`], which makes no value. Variables and constants are read in place.

mod calls;
mod data;
mod lists;
mod new_ops;

use std::rc::Rc;

use rustc_hash::FxHashMap;
use satura_dsl::Span;
use satura_dsl::program::{Arm, BinaryOp, Clause, Conversion, Expr, Loop, Slot, UnaryOp};

pub(crate) use self::calls::Function;
pub(crate) use self::lists::{LoopCode, each};
use crate::fault::{Outcome, fault};
use crate::matcher::{ArmTrees, first_match, tree_of_arm};
use crate::operators::{self, MAX_LIST};
use crate::{Evaluator, Library, Value};

pub(crate) type Code<T = Value> = Box<dyn Fn(&mut Evaluator) -> Outcome<T>>;

/// Gives `None` for an unknown answer.
pub(crate) type Test = Code<Option<bool>>;

/// A compiled expression.
pub(crate) enum Operand {
    Slot(Slot),
    Constant(Value),
    Computed(Code),
}

/// The code of one library. An expression is known by its address, which is fixed while the library lives.
#[derive(Default)]
pub(crate) struct Compiled {
    values: FxHashMap<*const Expr, Rc<Operand>>,
    tests: FxHashMap<*const Expr, Rc<Test>>,
    loops: FxHashMap<*const Loop, Rc<LoopCode>>,
    /// By function.
    functions: Vec<Option<Rc<Function>>>,
    pub trees: ArmTrees,
}

pub(crate) struct Compiler<'a> {
    pub library: &'a Library,
    compiled: &'a mut Compiled,
    /// The slots that the code compiled so far reads.
    pub reads: Vec<Slot>,
}

impl Compiled {
    pub fn compiler<'a>(&'a mut self, library: &'a Library) -> Compiler<'a> {
        Compiler {
            library,
            compiled: self,
            reads: Vec::new(),
        }
    }

    #[inline]
    pub fn value(&mut self, library: &Library, expr: &Expr) -> Rc<Operand> {
        self.once(
            |own| &mut own.values,
            expr,
            |own| own.compiler(library).value(expr),
        )
    }

    #[inline]
    pub fn test(&mut self, library: &Library, expr: &Expr) -> Rc<Test> {
        self.once(
            |own| &mut own.tests,
            expr,
            |own| own.compiler(library).test(expr),
        )
    }

    pub fn header(&mut self, library: &Library, each: &Loop) -> Rc<LoopCode> {
        self.once(
            |own| &mut own.loops,
            each,
            |own| own.compiler(library).header(each),
        )
    }

    #[inline(always)]
    fn once<K, T>(
        &mut self,
        table: impl Fn(&mut Self) -> &mut FxHashMap<*const K, Rc<T>>,
        key: *const K,
        compile: impl FnOnce(&mut Self) -> T,
    ) -> Rc<T> {
        if let Some(known) = table(self).get(&key) {
            return known.clone();
        }
        let code = Rc::new(compile(self));
        table(self).insert(key, code.clone());
        code
    }

    /// Empties the memo tables of all functions.
    pub fn forget_calls(&self) {
        self.functions
            .iter()
            .flatten()
            .for_each(|function| function.forget_calls());
    }
}

impl Operand {
    #[inline(always)]
    pub fn get(&self, evaluator: &mut Evaluator) -> Outcome {
        match self {
            Operand::Slot(slot) => Ok(evaluator.slot(*slot).clone()),
            Operand::Constant(value) => Ok(value.clone()),
            Operand::Computed(code) => code(evaluator),
        }
    }

    /// The first half of reading it without a copy: [`Operand::view`] takes the result.
    #[inline(always)]
    fn prepare(&self, evaluator: &mut Evaluator) -> Outcome {
        match self {
            Operand::Computed(code) => code(evaluator),
            _ => Ok(Value::Unbound),
        }
    }

    #[inline(always)]
    fn view<'v>(&'v self, prepared: &'v Value, evaluator: &'v Evaluator) -> &'v Value {
        match self {
            Operand::Slot(slot) => evaluator.slot(*slot),
            Operand::Constant(value) => value,
            Operand::Computed(_) => prepared,
        }
    }
}

fn computed(code: impl Fn(&mut Evaluator) -> Outcome + 'static) -> Operand {
    Operand::Computed(Box::new(code))
}

/// Code that applies `function` to one operand.
fn unary<T>(operand: Operand, function: impl Fn(&Value) -> T + 'static) -> Code<T> {
    match operand {
        Operand::Slot(slot) => Box::new(move |evaluator| Ok(function(evaluator.slot(slot)))),
        _ => Box::new(move |evaluator| {
            let value = operand.get(evaluator)?;
            let result = function(&value);
            value.discard();
            Ok(result)
        }),
    }
}

/// Code that applies `function` to two operands. Walking a list on the left counts as steps if `walks`.
fn binary<T>(
    [left, right]: [Operand; 2],
    walks: bool,
    function: impl Fn(&Value, &Value) -> Outcome<T> + 'static,
) -> Code<T> {
    Box::new(move |evaluator| {
        let prepared = (left.prepare(evaluator)?, right.prepare(evaluator)?);
        let (a, b) = (
            left.view(&prepared.0, evaluator),
            right.view(&prepared.1, evaluator),
        );
        let result = function(a, b);
        let steps = if walks { a.steps().max(b.steps()) } else { 0 };
        prepared.0.discard();
        prepared.1.discard();
        evaluator.spend(steps)?;
        result
    })
}

impl Compiler<'_> {
    pub fn value(&mut self, expr: &Expr) -> Operand {
        let constant = Operand::Constant;
        match expr {
            Expr::Unknown => constant(Value::Unknown),
            Expr::None => constant(Value::None),
            Expr::Bool(value) => constant(Value::Bool(*value)),
            Expr::Int(value) => constant(Value::Int(*value)),
            Expr::Float(value) => constant(Value::float(*value)),
            Expr::Text(text) => constant(Value::Text(text.clone())),
            Expr::Type(index) => constant(Value::Type(self.library.types[*index])),
            Expr::Local(slot) => {
                self.reads.push(*slot);
                Operand::Slot(*slot)
            }
            Expr::Format(parts) => self.format(parts),
            Expr::List(elements) => self.list(elements),
            Expr::Comprehension(element, loops) => self.comprehension(element, loops),
            &Expr::Field(ref record, index) => self.map(record, move |record| {
                record.as_list().map(|fields| fields[index].clone()).into()
            }),
            &Expr::Attribute(slot, index) => {
                self.reads.push(slot);
                computed(move |evaluator| match *evaluator.slot(slot) {
                    Value::Op(head) => Ok(evaluator.workspace.head(head).attributes[index].clone()),
                    _ => Ok(Value::Unknown),
                })
            }
            &Expr::Index(ref parts, span) => {
                Operand::Computed(binary(self.pair(parts), false, move |list, index| {
                    operators::index(list, index).or_else(|message| fault(span, message))
                }))
            }
            Expr::Call(function, arguments, span) => self.call(*function, arguments, *span),
            &Expr::Fact(fact, ref subject) => {
                let subject = self.value(subject);
                computed(move |evaluator| {
                    let prepared = subject.prepare(evaluator)?;
                    match *subject.view(&prepared, evaluator) {
                        Value::Ssa(id, _) => evaluator.fact(id, fact).inspect(|value| {
                            if value.is_unknown() {
                                evaluator.unknowns.0 = Some(fact);
                            }
                        }),
                        _ => Ok(Value::Unknown),
                    }
                })
            }
            Expr::Convert(Conversion::TypeOf, inner) => self.map(inner, |value| match *value {
                Value::Ssa(_, ty) => Value::Type(ty),
                _ => operators::convert(Conversion::TypeOf, value),
            }),
            &Expr::Convert(conversion, ref inner) => {
                self.map(inner, move |value| operators::convert(conversion, value))
            }
            Expr::Unary(UnaryOp::Negate, inner) => self.map(inner, operators::negate),
            Expr::Binary(BinaryOp::Fallback, sides, _) => {
                let [first, second] = self.pair(sides);
                computed(move |evaluator| match first.get(evaluator)? {
                    Value::None | Value::Unknown => second.get(evaluator),
                    known => Ok(known),
                })
            }
            &Expr::Binary(op, ref sides, span)
                if !op.is_comparison() && !matches!(op, BinaryOp::And | BinaryOp::Or) =>
            {
                Operand::Computed(binary(self.pair(sides), true, move |a, b| {
                    operators::combine(op, a, b).or_else(|message| fault(span, message))
                }))
            }
            Expr::Unary(UnaryOp::Not, _) | Expr::Binary(..) | Expr::Quantify { .. } => {
                let test = self.test(expr);
                computed(move |evaluator| test(evaluator).map(Value::from))
            }
            Expr::If(parts, spans) => {
                let (condition, spans) = (self.test(&parts[0]), *spans);
                let branches = [self.value(&parts[1]), self.value(&parts[2])];
                computed(move |evaluator| match condition(evaluator)? {
                    Some(holds) => {
                        evaluator.take_branch(spans[usize::from(!holds)]);
                        branches[usize::from(!holds)].get(evaluator)
                    }
                    None => Ok(Value::Unknown),
                })
            }
            &Expr::Let(slot, ref parts) => {
                let [value, rest] = self.pair(parts);
                computed(move |evaluator| {
                    let value = value.get(evaluator)?;
                    evaluator.set(slot, value);
                    rest.get(evaluator)
                })
            }
            Expr::Match(subject, arms) => self.first_arm(subject, arms),
            Expr::Build(build) => self.build(build),
            Expr::Body(body) => self.body(body),
            Expr::Fold(total, parts, loops) => self.fold(*total, parts, loops),
            Expr::Encode(typed) => self.encode(&typed.0, &typed.1),
            Expr::Parameters(id, ty) => self.parameters(*id, ty),
            Expr::Dictionary(entries) => self.dictionary(entries),
            Expr::ResultGroup(op, index) => self.result_group(*op, *index),
        }
    }

    pub fn test(&mut self, condition: &Expr) -> Test {
        match condition {
            Expr::Binary(op @ (BinaryOp::And | BinaryOp::Or), sides, _) => {
                let (left, right) = (self.test(&sides[0]), self.test(&sides[1]));
                let decisive = Some(*op == BinaryOp::Or);
                Box::new(move |evaluator| match left(evaluator)? {
                    answer if answer == decisive => Ok(answer),
                    Some(_) => right(evaluator),
                    // The left side may be what keeps the right from faulting, so a fault tells nothing.
                    None => Ok(decisive.filter(|_| right(evaluator).ok() == Some(decisive))),
                })
            }
            &Expr::Binary(op, ref sides, _) if op.is_comparison() => {
                binary(self.pair(sides), true, move |a, b| {
                    Ok(operators::compare(op, a, b))
                })
            }
            Expr::Unary(UnaryOp::Not, inner) => {
                let inner = self.test(inner);
                Box::new(move |evaluator| Ok(inner(evaluator)?.map(|holds| !holds)))
            }
            Expr::Quantify {
                decisive,
                condition,
                loops,
            } => self.quantify(*decisive, condition, loops),
            _ => unary(self.value(condition), Value::as_bool),
        }
    }

    fn pair(&mut self, [left, right]: &[Expr; 2]) -> [Operand; 2] {
        [self.value(left), self.value(right)]
    }

    fn map(&mut self, expr: &Expr, function: impl Fn(&Value) -> Value + 'static) -> Operand {
        match self.value(expr) {
            Operand::Constant(value) => Operand::Constant(function(&value)),
            operand => Operand::Computed(unary(operand, function)),
        }
    }

    fn format(&mut self, parts: &[Expr]) -> Operand {
        let parts: Vec<_> = parts.iter().map(|part| self.value(part)).collect();
        computed(move |evaluator| {
            let mut text = String::new();
            for part in &parts {
                text += &part.get(evaluator)?.to_string();
            }
            evaluator.spend(text.len() / 8)?;
            match text.len() {
                ..=MAX_LIST => Ok(Value::Text(text.into())),
                _ => fault(
                    None,
                    format!("a string grows past the limit of {MAX_LIST} bytes"),
                ),
            }
        })
    }

    /// The first known result of an arm that matches.
    fn first_arm(&mut self, subject: &Expr, arms: &[Arm]) -> Operand {
        let subject = self.value(subject);
        let arms = arms.iter().map(|arm| {
            let tree = tree_of_arm(self, &arm.guarded);
            (tree, self.guarded_result(&arm.guarded.clauses, &arm.result))
        });
        let arms: Vec<_> = arms.collect();
        computed(move |evaluator| {
            let subject = subject.get(evaluator)?;
            for (tree, result) in arms.iter().filter(|_| !subject.is_unknown()) {
                match first_match(evaluator, tree, &subject, result)? {
                    Value::Unknown => {}
                    known => return Ok(known),
                }
            }
            Ok(Value::Unknown)
        })
    }

    /// Unknown unless every condition is true.
    fn guarded_result(&mut self, clauses: &[Clause], result: &Expr) -> Operand {
        match clauses.split_first() {
            None => self.value(result),
            Some((Clause::Where(condition, _), rest)) => {
                let (condition, rest) = (self.test(condition), self.guarded_result(rest, result));
                computed(move |evaluator| match condition(evaluator)? {
                    Some(true) => rest.get(evaluator),
                    _ => Ok(Value::Unknown),
                })
            }
            Some((&Clause::Let(slot, ref value), rest)) => {
                let (value, rest) = (self.value(value), self.guarded_result(rest, result));
                computed(move |evaluator| {
                    let value = value.get(evaluator)?;
                    evaluator.set(slot, value);
                    rest.get(evaluator)
                })
            }
        }
    }
}

/// Puts a fault at a call in a user's file, which helps more than a place inside a built-in function.
fn blame_call<T>(library: &Library, span: Span, outcome: Outcome<T>) -> Outcome<T> {
    outcome.map_err(|mut fault| {
        let is_built_in = |span: Span| library.program.sources[span.file.index()].built_in;
        if fault
            .span
            .is_none_or(|inner| is_built_in(inner) && !is_built_in(span))
        {
            fault.span = Some(span);
        }
        fault
    })
}
