//! Builds what an op's `means` or a body computes, on given values.

use std::rc::Rc;

use egg::Id;
use satura_dsl::Ty;
use satura_dsl::program::{Expr, FIRST_PARAMETER_SLOT, HeadPattern, Role};
use satura_ir::{Block, Elements, Op, Type};

use crate::definition::{Intent, Request};
use crate::fault::{Fault, Outcome, fault};
use crate::graph::Source;
use crate::{
    Body, DraftWriter, Evaluator, HeadId, Node, Operator, Value, are_compatible, new_value,
};

impl<'a> Evaluator<'a> {
    /// What the op computes, in other ops, if its definition says. It may ask for the operands' facts.
    pub fn meaning(&mut self, id: HeadId, operands: &[Id]) -> Outcome<Option<Rc<Body>>> {
        let head = self.workspace.head(id).clone();
        let typed = operands.iter().zip(&head.operands);
        let operands: Vec<_> = typed.map(|(&id, &ty)| Value::Ssa(id, ty)).collect();
        let (outputs, span) = (
            self.expand(id, &operands)?,
            self.library.program[head.op].span,
        );
        let closed =
            (!head.holds_code()).then(|| self.workspace.close_body(&operands, &outputs, span));
        let Some(Value::Body(body)) = closed.transpose()? else {
            return Ok(None);
        };
        let mut pairs = body.result_types.iter().zip(&head.results);
        if body.result_types.len() != head.results.len()
            || !pairs.all(|(&a, &b)| are_compatible(a, b))
        {
            return fault(span, "its `means` does not have its result types");
        }
        Ok(Some(body))
    }

    /// The same as a block, whose arguments stand for the operands of `op`. It may use what that op's regions use.
    /// Its values are numbered from `value_count` on. An error says which part of the `means` is unknown.
    pub fn meaning_as_block(
        &mut self,
        id: HeadId,
        op: &Op,
        value_count: &mut u32,
    ) -> Result<Block, String> {
        let (library, head) = (self.library, self.workspace.head(id).clone());
        let operands = Vec::from_iter(
            head.operands
                .iter()
                .enumerate()
                .map(|(at, &ty)| Value::Ssa(at.into(), ty)),
        );
        (self.builds_code, self.unknowns) = (true, (None, None));
        let outputs = self
            .expand(id, &operands)
            .map_err(|fault| format!("its `means` fails here: {}", fault.message))?;
        if !outputs.is_known() {
            let fact = self.unknowns.0.map(|fact| {
                format!(
                    ", since the fact `{}` is; a run knows only `constant`",
                    library.program[fact].name
                )
            });
            let part = self.unknowns.1.map_or("its `means`".into(), |op| {
                format!("a part of the '{}' in its `means`", library.name(op))
            });
            return Err(format!(
                "{part} is unknown here{}",
                fact.unwrap_or_default()
            ));
        }
        let types = Vec::from_iter(outputs.one_or_many().iter().filter_map(Value::as_type));
        if types.len() != head.results.len()
            || !types
                .iter()
                .zip(&head.results)
                .all(|(&a, &b)| are_compatible(a, b))
        {
            return Err("its `means` does not have its result types".into());
        }
        let arguments = Vec::from_iter(head.operands.iter().map(|&ty| new_value(ty, value_count)));
        let outer = |id: Id, _| Ok(arguments[usize::from(id)]);
        let (mut ops, results) = DraftWriter::new(library, self.workspace, op, &outer, value_count)
            .write(outputs.one_or_many())?;
        ops.push(library.end_of_block(None, results.into(), &op.location));
        Ok(Block {
            arguments,
            argument_locations: Vec::new(),
            ops,
        })
    }

    /// Makes these the functions that `function_body` knows, as far as rules may see their ops.
    pub fn know_functions<'b>(&mut self, functions: impl Iterator<Item = (&'b str, &'b Block)>) {
        self.workspace.functions.clear();
        self.workspace.compiled.forget_calls();
        for (name, block) in functions {
            let body = self.read_body(block, Some(None));
            if body.code.is_some() {
                self.workspace.functions.insert(name.into(), Rc::new(body));
            }
        }
    }

    /// Builds the constant that the dialect of `like` names, or else its first op that turns out to have these elements.
    pub(crate) fn dialect_constant(&mut self, like: HeadId, elements: &Elements) -> Option<Value> {
        let library = self.library;
        let dialect = library.name(self.workspace.head(like).op).dialect();
        let pure = library.ops_matching(HeadPattern::Trait(library.pure));
        let leaves = pure.filter(|&op| {
            library.program[op].operands.is_empty() && library.name(op).dialect() == dialect
        });
        let mut leaves = library
            .role(dialect, Role::Constant)
            .into_iter()
            .chain(leaves);
        let wanted = Value::from(elements.clone());
        leaves.find_map(|op| {
            let attributes = library.program[op].attributes.iter().map(|declared| {
                match (declared.is_optional(), &declared.ty) {
                    (true, _) => Some(Value::Unbound),
                    (false, Ty::Elements) => Some(wanted.clone()),
                    (false, Ty::Attribute) if library.role(dialect, Role::Constant) == Some(op) => {
                        Some(Value::from(&satura_ir::Attribute::constant(elements)))
                    }
                    (false, _) => None,
                }
            });
            let request = Request {
                op,
                attributes: attributes.collect::<Option<_>>()?,
                operands: Default::default(),
                results: [elements.ty()].into(),
                intent: Intent::Verify,
            };
            let head = self.instantiate(request, &[]).ok()?;
            let node = Node::new(Operator::Op(op, head), [], elements.ty());
            let id = self.workspace.add_draft(node, Default::default());
            let meant = self.expand(head, &[]).ok()?.as_ssa().map(|(id, _)| id);
            let mut spellings = [id].into_iter().chain(meant);
            spellings
                .any(|id| {
                    self.fact(id, library.constant)
                        .is_ok_and(|fact| fact == wanted)
                })
                .then_some(Value::Ssa(id, elements.ty()))
        })
    }

    /// The list of an op's results by its `means`. Unknown unless the operands have the op's types.
    pub(crate) fn replacement(&mut self, id: HeadId, operands: &[Value]) -> Outcome {
        let wanted = self.workspace.head(id).operands.iter().copied().map(Some);
        if !operands.iter().map(Value::as_type).eq(wanted) {
            return Ok(Value::Unknown);
        }
        // A definition that must suit several versions checks little, and leaves it to its `means` to refuse an op.
        let is_lax = self
            .library
            .is_in(self.workspace.head(id).op, self.library.versioned);
        let expanded = self.expand(id, operands).map_err(|fault| {
            match fault.message.strip_prefix(crate::ILL_TYPED) {
                Some(why) if is_lax => Box::new(Fault {
                    message: format!("is not valid: {why}"),
                    is_raised: true,
                    ..*fault
                }),
                _ => fault,
            }
        });
        Ok(match expanded? {
            single @ Value::Ssa(..) => Value::list([single]),
            several => several,
        })
    }

    fn expand(&mut self, id: HeadId, operands: &[Value]) -> Outcome {
        match &self.library.program[self.workspace.head(id).op].means {
            Some(means) => self.evaluate_on_op(id, operands, means),
            None => Ok(Value::Unknown),
        }
    }

    /// The value of an expression of an op's definition, for this op on these operands.
    pub fn evaluate_on_op(&mut self, id: HeadId, operands: &[Value], expr: &'a Expr) -> Outcome {
        let head = self.workspace.head(id).clone();
        let definition = &self.library.program[head.op];
        self.in_frame(0, definition.frame, |this| {
            this.bind_operands(definition, operands, &head.attributes)?;
            this.bind_results(Some(&head.results));
            for (index, value) in head.attributes.iter().enumerate() {
                this.set(
                    FIRST_PARAMETER_SLOT + definition.operands.len() + index,
                    value.clone(),
                );
            }
            this.bind_lets(definition)?;
            this.eval(expr)
        })
    }

    /// The body's results for these arguments. Each op infers its types anew. `None` if one does not fit.
    pub(crate) fn apply(&mut self, body: &Body, arguments: &[Value]) -> Option<Value> {
        let fits = |(value, &ty): (&Value, _)| {
            value
                .as_ssa()
                .is_some_and(|(_, own)| are_compatible(own, ty))
        };
        if arguments.len() != body.arguments.len()
            || !arguments.iter().zip(&body.arguments).all(fits)
        {
            return None;
        }
        let Some(code) = &body.code else {
            return self.splice(body, arguments);
        };
        let mut values = arguments.to_vec();
        for node in &code.nodes[arguments.len()..] {
            let children = node
                .children
                .iter()
                .map(|&child| values[usize::from(child)].clone());
            let operands: Vec<_> = children.collect();
            values.push(match node.operator {
                Operator::Op(_, head) => self.rebuild(head, &operands, |ty| ty)?,
                Operator::Project(index) => operands[0].as_list()?.get(index as usize)?.clone(),
                Operator::Input(_) | Operator::Opaque(_) => return None,
            });
        }
        let results = code.results.iter();
        Some(Value::list(
            results.map(|&id| values[usize::from(id)].clone()),
        ))
    }

    /// The results of a body on tensors of rank 0, for tensors of one other shape. Its constants become splats.
    pub(crate) fn apply_each(&mut self, body: &Body, arguments: &[Value]) -> Option<Value> {
        let (code, library) = (body.code.as_ref()?, self.library);
        let like = arguments.first()?.as_type()?;
        let spread = |ty: Type| like.with_element(ty.element());
        let is_scalar = |ty: Type| ty.is_tensor() && ty.shape().is_some_and(<[_]>::is_empty);
        let wanted = body
            .arguments
            .iter()
            .map(|&ty| is_scalar(ty).then(|| spread(ty)));
        if !arguments.iter().map(Value::as_type).eq(wanted) {
            return None;
        }
        let mut values = arguments.to_vec();
        for node in &code.nodes[arguments.len()..] {
            let operands = Vec::from_iter(
                node.children
                    .iter()
                    .map(|&child| values[usize::from(child)].clone()),
            );
            values.push(match node.operator {
                _ if !is_scalar(node.ty) => return None,
                Operator::Op(op, head) if library.is_in(op, library.elementwise) => {
                    self.rebuild(head, &operands, spread)?
                }
                Operator::Op(_, head) if operands.is_empty() => {
                    let (scalar, _) = self.rebuild(head, &[], |ty| ty)?.as_ssa()?;
                    let splat = self
                        .fact(scalar, library.constant)
                        .ok()?
                        .as_elements()?
                        .reshaped(spread(node.ty))?;
                    self.dialect_constant(head, &splat)?
                }
                _ => return None,
            });
        }
        Some(Value::list(
            code.results
                .iter()
                .map(|&id| values[usize::from(id)].clone()),
        ))
    }

    /// The results of a region of code, whose ops are copied as they are.
    fn splice(&mut self, body: &Body, arguments: &[Value]) -> Option<Value> {
        let (&Some(Source::Region(position)), true) = (&body.source, self.builds_code) else {
            return None;
        };
        let children = arguments.iter().filter_map(|value| Some(value.as_ssa()?.0));
        let whole = Node::new(
            Operator::Opaque(position),
            children,
            Node::type_for(&body.result_types),
        );
        let whole = self.workspace.add_draft(whole, Default::default());
        Some(Value::list((0..).zip(&body.result_types).map(
            |(index, &ty)| {
                Value::Ssa(
                    self.workspace.add_draft(
                        Node::new(Operator::Project(index), [whole], ty),
                        Default::default(),
                    ),
                    ty,
                )
            },
        )))
    }

    /// The op on other operands, with the types that `retyped` makes of its own: its one result, or a list of several.
    fn rebuild(
        &mut self,
        id: HeadId,
        operands: &[Value],
        retyped: impl Fn(Type) -> Type,
    ) -> Option<Value> {
        let head = self.workspace.head(id);
        let request = Request {
            op: head.op,
            attributes: head.attributes.iter().cloned().collect(),
            operands: operands.iter().filter_map(Value::as_type).collect(),
            results: head.results.iter().copied().map(retyped).collect(),
            intent: Intent::Replace,
        };
        let (op, id) = (head.op, self.instantiate(request, operands).ok()?);
        let results = &self.workspace.head(id).results;
        let (ty, is_single) = (Node::type_for(results), results.len() == 1);
        let children = operands.iter().filter_map(|value| Some(value.as_ssa()?.0));
        let whole = self.workspace.add_draft(
            Node::new(Operator::Op(op, id), children, ty),
            Default::default(),
        );
        Some(if is_single {
            Value::Ssa(whole, ty)
        } else {
            self.workspace.results_of(whole, id)
        })
    }
}
