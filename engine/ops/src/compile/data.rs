//! Compiles the expressions that make attributes and a dialect's types, and that take such types apart.

use satura_dsl::Ty;
use satura_dsl::program::{Arity, Expr, OpId, RESULTS_SLOT, RecordId, Storage};
use satura_ir::{Attribute, Dialects, Symbol};
use satura_parse::parse_parameters;

use super::{Compiler, Operand, computed};
use crate::definition::result_ranges;
use crate::fault::fault;
use crate::{Context, Value};

impl Compiler<'_> {
    /// A list becomes `[...]`, whatever it holds.
    pub(super) fn encode(&mut self, ty: &Ty, value: &Expr) -> Operand {
        let (ty, value) = (ty.clone(), self.value(value));
        let declared = match ty {
            Ty::Record(id) if self.library.program[id].is_type => Some(id),
            _ => None,
        };
        computed(move |evaluator| {
            let (library, value) = (evaluator.library, value.get(evaluator)?);
            if !value.is_known() {
                return Ok(Value::Unknown);
            }
            Ok(
                match (
                    library.encode(&value, &ty, Storage::Array),
                    declared.map(|id| library.record_syntax(id)),
                ) {
                    (Some(Attribute::Type(built)), Some(syntax)) => {
                        let context = Context::new(library);
                        let fields = syntax
                            .is_checked
                            .then(|| parse_parameters(built, syntax, &context))
                            .flatten();
                        match fields.and_then(|fields| context.objection(syntax, &fields)) {
                            Some(objection) => {
                                return fault(
                                    None,
                                    format!("'{built}' is no valid type: {objection}"),
                                );
                            }
                            None => Value::Type(built),
                        }
                    }
                    (Some(attribute), _) => Value::from(&attribute),
                    (None, _) => Value::None,
                },
            )
        })
    }

    pub(super) fn parameters(&mut self, id: RecordId, ty: &Expr) -> Operand {
        let ty = self.value(ty);
        computed(move |evaluator| {
            let (library, ty) = (evaluator.library, ty.get(evaluator)?.as_type());
            let fields = ty.and_then(|ty| {
                parse_parameters(ty, library.record_syntax(id), &Context::new(library))
            });
            Ok(fields
                .and_then(|fields| evaluator.decode_record(id, &fields))
                .into())
        })
    }

    pub(super) fn dictionary(&mut self, entries: &[(String, Expr)]) -> Operand {
        let entries = Vec::from_iter(
            entries
                .iter()
                .map(|(name, value)| (Symbol::new(name), self.value(value))),
        );
        computed(move |evaluator| {
            let mut given = Vec::new();
            for (name, value) in &entries {
                match value.get(evaluator)? {
                    Value::Attribute(attribute) => given.push((*name, (*attribute).clone())),
                    Value::None => {}
                    _ => return Ok(Value::Unknown),
                }
            }
            Ok(Value::from(&Attribute::Dictionary(
                given.into_iter().collect(),
            )))
        })
    }

    pub(super) fn result_group(&mut self, op: OpId, index: usize) -> Operand {
        computed(move |evaluator| {
            let (definition, results) = (
                &evaluator.library.program[op],
                evaluator.slot(RESULTS_SLOT).as_list(),
            );
            let own = results
                .and_then(|all| Some(&all[result_ranges(definition, all.len())?[index].clone()]));
            Ok(own
                .map(|own| {
                    if definition.result_groups[index].arity == Arity::One {
                        own[0].clone()
                    } else {
                        Value::List(own.into())
                    }
                })
                .into())
        })
    }
}
