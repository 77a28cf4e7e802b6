//! The ops that apply one function to each element.

use super::Place;
use crate::language::Val;
use crate::stop::{Step, unsupported};
use crate::terms::{Function, Term, ZERO, types};
use crate::walker::Walker;
use satura_dsl::Ty;
use satura_dsl::program::OpId;

impl Walker<'_> {
    /// Whether the interpreter applies one function to each element.
    pub fn is_pointwise(&self, op: OpId) -> bool {
        let name = self.library.name(op);
        self.library.is_in(op, self.library.elementwise)
            && self.program[op].means.is_none()
            && ["stablehlo", "chlo"].contains(&name.dialect())
    }

    pub(super) fn pointwise(&mut self, place: Place) -> Step<Term> {
        let (head, definition) = (place.head, &self.program[place.head.op]);
        let last = self.type_of(head.operands[head.operands.len() - 1]);
        let mut arguments = vec![head.results[0].element, last.element];
        for (at, (declared, value)) in definition
            .attributes
            .iter()
            .zip(&head.attributes)
            .enumerate()
        {
            arguments.push(match (value, declared.ty.required()) {
                _ if definition.terms.iter().any(|term| term.attribute == at) => continue,
                (Val::Int(term) | Val::Case(_, term), _) => *term,
                (Val::Text(name), Ty::Enum(id)) => self.terms.int(
                    self.program[*id]
                        .cases
                        .iter()
                        .take_while(|&case| case != name)
                        .count() as i128,
                ),
                (Val::None, _) => ZERO,
                _ => return unsupported(format!("the attributes of `{}`", definition.name)),
            });
        }
        arguments.extend(
            head.is_representative
                .then(|| self.terms.int(head.op.0.into())),
        );
        let name = self
            .library
            .name(head.op)
            .as_str()
            .split_once('.')
            .map_or("", |parts| parts.1);
        let function = Function {
            attributes: arguments.len() - 2,
            ..Function::named(if head.is_representative {
                "@class"
            } else {
                name
            })
        };
        // A fold of converted items counts them, if those are truth values.
        self.tally.counts |= name == "convert" && !self.state.guards.is_empty();
        for &operand in &head.operands {
            let rank = self.node(operand).ty.sizes().len();
            arguments.push(self.element(operand, &place.index[..rank])?);
        }
        self.defined(place, function, &arguments)
    }

    /// A function of elements. The original program is taken to stay inside its domain.
    pub(super) fn defined(
        &mut self,
        place: Place,
        function: Function,
        arguments: &[Term],
    ) -> Step<Term> {
        let arguments = Vec::from_iter(arguments.iter().map(|&own| self.resolve(own)));
        if !place.is_built {
            let is_defined = self.terms.elementwise(
                Function {
                    is_domain: true,
                    ..function
                },
                &arguments,
            );
            self.assume_here(is_defined)?;
        }
        Ok(self.terms.elementwise(function, &arguments))
    }

    /// The result of `convert`, and where it is defined.
    pub fn conversion(&mut self, element: Term, from: Term, to: Term) -> (Term, Term) {
        let [value, domain] = [false, true].map(|is_domain| Function {
            is_domain,
            ..Function::named("convert")
        });
        (
            self.terms.elementwise(value, &[to, from, element]),
            self.terms.elementwise(domain, &[to, from, element]),
        )
    }

    /// An index or a size as an element of the result.
    pub(super) fn counted(&mut self, place: Place, count: Term) -> Step<Term> {
        self.tally.counts = true;
        let counter = self.terms.int(types::I64);
        self.defined(
            place,
            Function::named("convert"),
            &[place.head.results[0].element, counter, count],
        )
    }
}
