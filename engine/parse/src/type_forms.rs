//! The directives that spell types.

use smallvec::smallvec;

use crate::draft::Draft;
use crate::formats::Subject;
use crate::types::Types;
use crate::{Parsed, Parser, fail_at};
use satura_ir::assembly::{Custom, Directive};
use satura_ir::{Attribute, Dim, Elements, Type, TypeKind};

impl<'a> Parser<'a> {
    pub(crate) fn type_form(
        &mut self,
        custom: &Custom,
        subject: Subject,
        draft: &mut Draft<'a>,
    ) -> Parsed<()> {
        use Directive::*;
        let (start, name) = (self.position, |position| {
            subject.field(custom.at(position)).name
        });
        match custom.directive {
            SameTypes | ComplexTypes | SelectTypes if self.peek() == b'(' => {
                draft.state_all(self.signature()?)
            }
            SameTypes | ComplexTypes | TupleTypes => {
                draft.state_all(self.types_by_result(custom.directive, draft.uses.len())?)
            }
            SelectTypes => match self.types()?[..] {
                [predicate, ty] => draft.state_all((smallvec![predicate, ty, ty], smallvec![ty])),
                _ => {
                    return fail_at(
                        self.since(start),
                        "expected functional type or list of two types",
                    );
                }
            },
            PairwiseTypes => self
                .types()
                .map(|types| draft.state_all((types.clone(), types)))?,
            TypeList | ParenthesizedTypes => draft.state(custom.variables[0], self.result_types()?),
            TypeUnlessIndex => draft.state(
                custom.variables[0],
                [self.trailing_type()?.unwrap_or(Type::index())],
            ),
            TypedValue => {
                let value = self.attribute()?;
                let Some(ty) = value.ty() else {
                    return fail_at(self.since(start), "invalid kind of attribute specified");
                };
                draft.state(custom.variables[1], [ty]);
                draft.properties.push((name(0), value));
            }
            TypeAndInitialValue => {
                let ty = self.ty()?;
                draft.properties.push((name(0), Attribute::Type(ty)));
                if self.eat(b'=') {
                    draft.properties.push((name(1), self.initial_value(ty)?));
                }
            }
            _ => {
                let value = self.eat(b'=').then(|| self.attribute()).transpose()?;
                let ty = match &value {
                    Some(value) => value.ty(),
                    None => self.trailing_type()?,
                };
                let Some((shape, ty)) = ty.and_then(Type::shape).zip(ty) else {
                    return fail_at(
                        self.since(start),
                        "expected a ranked type or an initial value",
                    );
                };
                let sizes = shape.iter().map(|dim| dim.size().unwrap_or(-1));
                draft
                    .properties
                    .push((name(0), extents(&Vec::from_iter(sizes), Type::index())));
                draft
                    .properties
                    .push((name(1), Attribute::Type(ty.element())));
                draft.properties.extend(value.map(|value| (name(2), value)));
            }
        }
        Ok(())
    }

    /// The types of `count` operands and of the result, from that of the result.
    fn types_by_result(&mut self, directive: Directive, count: usize) -> Parsed<(Types, Types)> {
        let (start, ty) = (self.position, self.ty()?);
        let fail = |message| fail_at(self.since(start), message);
        Ok(match (directive, ty.kind()) {
            (Directive::TupleTypes, TypeKind::Tuple(parts)) => (parts[..].into(), smallvec![ty]),
            (Directive::TupleTypes, _) => return fail("expected tuple type"),
            (_, TypeKind::Function { inputs, results }) => (inputs[..].into(), results[..].into()),
            (Directive::ComplexTypes, _) => match ty.complex_parts() {
                Some(part) => (smallvec![part; count], smallvec![ty]),
                None => return fail("expected tensor with complex element type"),
            },
            _ => (smallvec![ty; count], smallvec![ty]),
        })
    }

    /// The elements of a buffer of this type, which does not follow them again.
    fn initial_value(&mut self, buffer: Type) -> Parsed<Attribute> {
        let (start, ty) = (
            self.position,
            Type::tensor(
                buffer.shape().unwrap_or_default().iter().copied(),
                buffer.element(),
            ),
        );
        match self.keyword()? {
            "uninitialized" => Ok(Attribute::Unit),
            "dense" => self.dense(start, Some(ty)),
            word @ ("dense_resource" | "sparse") => {
                Ok(Attribute::opaque(self.opaque(word, b'<')?, Some(ty)))
            }
            _ => fail_at(
                self.since(start),
                "initial value should be a unit or elements attribute",
            ),
        }
    }
}

/// `dense<[1, 2]> : tensor<2xindex>`.
pub(crate) fn extents(sizes: &[i64], element: Type) -> Attribute {
    let ty = Type::tensor([Dim::Static(sizes.len() as i64)], element);
    Attribute::Elements(Elements::from_words(
        ty,
        sizes.iter().map(|&size| size as u64),
    ))
}
