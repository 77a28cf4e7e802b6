//! The directives that spell types.

use super::Printer;
use super::attributes::{write_attribute, write_untyped};
use super::buffer::Buffer;
use super::form::{Form, require, types};
use super::keywords::extents;
use super::types::{write_results, write_signature, write_type};
use crate::assembly::{ALL, Custom, Directive, Variable};
use crate::{Attribute, Dim, Type, TypeKind, Value};

impl Printer<'_> {
    pub(super) fn type_form(&mut self, form: &mut Form, custom: &Custom) -> Option<()> {
        use Directive::*;
        let out = &mut self.out;
        match custom.directive {
            TypeList => write_results(out, types(form.take_typed(custom.variables[0]))),
            ParenthesizedTypes => {
                _ = out
                    .put("(")
                    .list(types(form.take_typed(custom.variables[0])), write_type)
                    .put(")")
            }
            TypeUnlessIndex => match form.take_typed(custom.variables[0]) {
                [value] if value.ty == Type::index() => {}
                [value] => write_type(out.put(" : "), value.ty),
                _ => return None,
            },
            TypedValue => {
                let value = form.take_attribute(custom.at(0))?;
                require(types(form.take_typed(custom.variables[1])).eq([value.ty()?]))?;
                write_attribute(out, value);
            }
            TypeAndInitialValue => {
                let &Attribute::Type(ty) = form.take_attribute(custom.at(0))? else {
                    return None;
                };
                write_type(out, ty);
                match form.take_attribute(custom.at(1)) {
                    None => {}
                    Some(Attribute::Unit) => out.push_str(" = uninitialized"),
                    Some(value) => require(
                        write_untyped(out.put(" = "), value)?
                            == Type::tensor(ty.shape()?.iter().copied(), ty.element()),
                    )?,
                }
            }
            ShapeOrInitialValue => {
                let sizes = extents(form.take_attribute(custom.at(0))?, Type::index())?.into_iter();
                let &Attribute::Type(element) = form.take_attribute(custom.at(1))? else {
                    return None;
                };
                let ty = Type::tensor(
                    sizes.map(|size| {
                        if size < 0 {
                            Dim::Dynamic
                        } else {
                            Dim::Static(size)
                        }
                    }),
                    element,
                );
                match form.take_attribute(custom.at(2)) {
                    Some(value) => write_attribute(
                        out.put("= "),
                        Some(value).filter(|value| value.ty() == Some(ty))?,
                    ),
                    None => write_type(out.put(": "), ty),
                }
            }
            directive => write_all_types(
                out,
                directive,
                &form.op.operands,
                form.take_typed(Variable::ResultTypes(ALL)),
            )?,
        }
        Some(())
    }
}

/// The fewest types from which a reader can work out those of all operands and results.
fn write_all_types(
    out: &mut String,
    directive: Directive,
    operands: &[Value],
    results: &[Value],
) -> Option<()> {
    use Directive::*;
    let result = match results {
        [only] if !matches!(only.ty.kind(), TypeKind::Function { .. }) => Some(only.ty),
        _ => None,
    };
    let are_all =
        |wanted: Option<Type>| wanted.is_some() && types(operands).all(|ty| Some(ty) == wanted);
    match (directive, operands) {
        (SameTypes, _) if are_all(result) => write_type(out, result?),
        (ComplexTypes, _) if are_all(result.and_then(Type::complex_parts)) => {
            write_type(out, result?)
        }
        (SelectTypes, [predicate, a, b])
            if [Some(a.ty), Some(b.ty)] == [result; 2] && predicate.ty.is_tensor() =>
        {
            out.list([predicate.ty, a.ty], write_type);
        }
        (TupleTypes, _) => match result?.kind() {
            TypeKind::Tuple(parts) if types(operands).eq(parts.iter().copied()) => {
                write_type(out, result?)
            }
            _ => return None,
        },
        (PairwiseTypes, _) => {
            require(!operands.is_empty() && types(operands).eq(types(results)))?;
            out.list(types(operands), write_type);
        }
        _ => write_signature(out, types(operands), types(results)),
    }
    Some(())
}
