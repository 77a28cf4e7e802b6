//! Compiles calls of functions and primitives.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;
use satura_dsl::program::{Conversion, Expr, FunctionId};
use satura_dsl::{Span, Ty};
use smallvec::SmallVec;

use super::{Compiler, Operand, blame_call, computed, unary};
use crate::fault::{Fault, Outcome, fault};
use crate::primitives::{Primitive, shape};
use crate::{Evaluator, Value, structure};

/// A function that evaluates fewer expressions is quicker to run than to look up.
const LEAST_MEMOIZED_WORK: u32 = 12;

/// How many results one function keeps.
const MAX_MEMOIZED_CALLS: usize = 1 << 14;

/// A function with a body, which is compiled at its first call.
pub(crate) struct Function {
    id: FunctionId,
    frame: usize,
    body: OnceCell<Operand>,
    /// Present if it is worth keeping its results, by their arguments.
    memo: Option<RefCell<FxHashMap<Box<[Value]>, Value>>>,
}

impl Function {
    pub fn forget_calls(&self) {
        self.memo.iter().for_each(|memo| memo.borrow_mut().clear());
    }

    /// The `count` arguments are on the stack.
    pub fn call(&self, evaluator: &mut Evaluator, count: usize) -> Outcome {
        let (workspace, arguments) = (&*evaluator.workspace, evaluator.pushed(count));
        let is_exact = workspace.is_plain || workspace.branches.is_some();
        let Some(memo) = self
            .memo
            .as_ref()
            .filter(|_| !is_exact && arguments.iter().all(Value::is_memo_key))
        else {
            return self.run(evaluator, count);
        };
        if let Some(known) = memo.borrow().get(arguments) {
            evaluator.pop(count);
            return Ok(known.clone());
        }
        let arguments = arguments.into();
        let result = self.run(evaluator, count)?;
        let memo = &mut *memo.borrow_mut();
        if memo.len() >= MAX_MEMOIZED_CALLS {
            memo.clear();
        }
        if !result.holds_code() {
            memo.insert(arguments, result.clone());
        }
        Ok(result)
    }

    #[inline(always)]
    fn run(&self, evaluator: &mut Evaluator, count: usize) -> Outcome {
        let body = self.body.get_or_init(|| {
            let library = evaluator.library;
            let body = library.program[self.id]
                .body
                .as_ref()
                .expect("it is no primitive");
            evaluator.workspace.compiled.compiler(library).value(body)
        });
        evaluator.in_frame(count, self.frame, |evaluator| body.get(evaluator))
    }
}

impl Compiler<'_> {
    pub fn function(&mut self, id: FunctionId) -> Rc<Function> {
        let (program, functions) = (&self.library.program, &mut self.compiled.functions);
        functions.resize(program.functions.len(), None);
        let function = functions[id.index()].get_or_insert_with(|| {
            let definition = &program[id];
            let summary = definition
                .summary
                .expect("a checked function has a summary");
            let is_generic =
                |ty: &Ty| matches!(ty.element().unwrap_or(ty).required(), Ty::Generic(_));
            // What it builds is in the draft, and gone with that.
            let gives_values =
                program.may_hold_values(&definition.result) && !is_generic(&definition.result);
            let takes_values = definition
                .parameters
                .iter()
                .any(|ty| matches!(ty, Ty::Value | Ty::Elements));
            let is_memoized = summary.work >= LEAST_MEMOIZED_WORK && !gives_values && !takes_values;
            Rc::new(Function {
                id,
                frame: definition.frame,
                body: OnceCell::new(),
                memo: is_memoized.then(RefCell::default),
            })
        });
        function.clone()
    }

    pub(super) fn call(&mut self, id: FunctionId, arguments: &[Expr], span: Span) -> Operand {
        let definition = &self.library.program[id];
        if let Some(primitive) = &self.library.primitives[id.index()] {
            return self.primitive(id, primitive.clone(), arguments, span);
        }
        let arguments: Vec<_> = arguments.iter().map(|one| self.value(one)).collect();
        let function = self.function(id);
        if definition.is_trace {
            return computed(move |evaluator| {
                let argument = arguments[0].get(evaluator)?;
                blame_call(
                    evaluator.library,
                    span,
                    structure::trace(evaluator, id, argument),
                )
            });
        }
        computed(move |evaluator| {
            evaluator.push_all(&arguments, |evaluator, one| one.get(evaluator))?;
            blame_call(
                evaluator.library,
                span,
                function.call(evaluator, arguments.len()),
            )
        })
    }

    fn primitive(
        &mut self,
        id: FunctionId,
        primitive: Primitive,
        arguments: &[Expr],
        span: Span,
    ) -> Operand {
        let definition = &self.library.program[id];
        let typed = arguments.iter().zip(&definition.parameters);
        let mut arguments: Vec<_> = typed
            .map(|argument| match argument {
                // A primitive finds the type of a value by itself.
                (Expr::Convert(Conversion::TypeOf, inner), Ty::Type) => self.value(inner),
                (other, _) => self.value(other),
            })
            .collect();
        let walks = definition
            .parameters
            .first()
            .is_some_and(|ty| matches!(ty, Ty::List(_) | Ty::Generic(_)))
            && !["len", "take", "drop", "permute"].contains(&definition.name.as_str());
        let gives_list = matches!(definition.result, Ty::List(_));
        match (&primitive, arguments.len()) {
            (&Primitive::Total(function), 1) if !walks && !gives_list => {
                let apply = move |value: &Value| function(std::slice::from_ref(value)).into();
                Operand::Computed(unary(arguments.remove(0), apply))
            }
            (Primitive::Shape, _) => {
                let ty = unary(arguments.remove(0), Value::as_type);
                computed(move |evaluator| {
                    let (ty, shapes) = (ty(evaluator)?, &mut evaluator.workspace.shapes);
                    Ok(ty
                        .map(|ty| shapes.entry(ty).or_insert_with(|| shape(ty)).clone())
                        .into())
                })
            }
            _ => computed(move |evaluator| {
                evaluator.push_all(&arguments, |evaluator, one| one.get(evaluator))?;
                let steps = if walks {
                    evaluator.pushed(arguments.len())[0].steps()
                } else {
                    0
                };
                let outcome =
                    apply(evaluator, id, &primitive, arguments.len()).and_then(|result| {
                        evaluator
                            .spend(steps + result.as_list().map_or(0, |items| items.len() / 8))?;
                        Ok(result)
                    });
                evaluator.pop(arguments.len());
                blame_call(evaluator.library, span, outcome)
            }),
        }
    }
}

/// The `count` arguments are on the stack, and stay there.
fn apply(
    evaluator: &mut Evaluator,
    id: FunctionId,
    primitive: &Primitive,
    count: usize,
) -> Outcome {
    let (definition, arguments) = (&evaluator.library.program[id], evaluator.pushed(count));
    let result = match primitive {
        Primitive::Total(function) => return Ok(function(arguments).into()),
        Primitive::Partial(function) => function(arguments).unwrap_or(Ok(Value::Unknown)),
        Primitive::Native(function) => function(arguments, &definition.result),
        Primitive::Shape => return Ok(arguments[0].as_type().map(shape).into()),
        Primitive::OnOp(ask) => return Ok(evaluator.ask_signature(&arguments[0], *ask).into()),
        Primitive::OnStructure(ask) => {
            return Ok(ask(structure::of(evaluator, id)?, arguments).into());
        }
        Primitive::Builds(function) => {
            let arguments: SmallVec<[Value; 2]> = arguments.into();
            return function(evaluator, &arguments);
        }
        Primitive::Raise => match &arguments[0] {
            Value::Text(message) => {
                return Err(Box::new(Fault {
                    is_raised: true,
                    ..Fault::new(None, &**message)
                }));
            }
            _ => Ok(Value::Unknown),
        },
    };
    result.or_else(|message| fault(None, format!("`{}`: {message}", definition.name)))
}
