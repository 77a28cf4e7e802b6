//! Makes the values that a pattern says nothing of: arguments, constants, and ops that conditions ask about.

use satura_dsl::Ty;
use satura_dsl::program::HeadPattern;
use satura_interp::Generator;
use satura_ir::{Elements, Type, TypeKind};
use satura_ops::{Operator, Value};

use super::{Builder, Want};
use crate::numbers::{self, Flavour};

/// How many hinted ops may stand behind one another.
const MAX_HINT_DEPTH: usize = 2;

#[derive(Clone, Copy)]
enum Leaf {
    Argument,
    Splat,
    Dense,
    Earlier,
    Hinted,
}

impl Builder<'_, '_> {
    pub(super) fn leaf(&mut self, want: &Want) -> Option<Value> {
        let ty = want.ty;
        if ty.element_count()? > self.settings.room() {
            return None;
        }
        if let (true, Some(sizes)) = (want.is_dialect_type, &want.numbers) {
            return self.sizes_of_dialect_type(sizes);
        }
        let hinted = if self.hints.producers.is_empty() {
            0
        } else {
            1
        };
        let weights = match (&want.numbers, self.hints.reads_constants) {
            _ if self.is_in_body => [0, 1, 0, 3, 0],
            (Some(_), _) => [1, 0, 6, 0, 0],
            (None, _) if self.hints.needs_facts => [3, 4, 4, 2, 11],
            (None, true) => [10, 10, 2, 1, 4],
            (None, false) => [20, 1, 1, 1, 12 * hinted],
        };
        let kinds = [
            (weights[0], Leaf::Argument),
            (weights[1], Leaf::Splat),
            (weights[2], Leaf::Dense),
            (weights[3], Leaf::Earlier),
            (weights[4], Leaf::Hinted),
        ];
        let made = match self.choices.weighted(&kinds) {
            Leaf::Argument => None,
            Leaf::Splat => self.constant(want, true),
            Leaf::Dense => self.constant(want, false),
            Leaf::Earlier => self.earlier(ty),
            Leaf::Hinted if self.hint_depth >= MAX_HINT_DEPTH => None,
            Leaf::Hinted => {
                // An arm passes on what is known of its operands, so one without operands has to start the chain.
                let starts = self
                    .hints
                    .producers
                    .iter()
                    .filter(|(pattern, _)| is_leaf(pattern));
                let starts: Vec<_> = starts.copied().filter(|_| self.hints.needs_facts).collect();
                let is_start = !starts.is_empty() && !self.choices.one_in(3);
                let (pattern, frame) = self.choices.pick(if is_start {
                    &starts
                } else {
                    &self.hints.producers
                })?;
                self.hint_depth += 1;
                let made = self.in_frame(frame, |this| this.value(pattern, want));
                self.hint_depth -= 1;
                made
            }
        };
        if made.is_some() || self.is_in_body {
            return made.or_else(|| self.earlier(ty));
        }
        let (declared, numbers) = match &want.numbers {
            Some(numbers) => (ty, Some(numbers.clone())),
            None => (self.loosened(ty), None),
        };
        Some(self.instance.add_argument(declared, ty, numbers))
    }

    /// A constant such as `tosa.const_shape`, which gives a list of sizes a type of its dialect.
    fn sizes_of_dialect_type(&mut self, sizes: &[i64]) -> Option<Value> {
        let library = self.library;
        let ty = self.tensor(&[sizes.len() as i64], Type::index());
        let elements = [Elements::from_words(ty, sizes.iter().map(|&n| n as u64)).into()];
        let leaves = library
            .ops_matching(HeadPattern::Trait(library.pure))
            .filter(|&op| {
                let definition = &library.program[op];
                definition.operands.is_empty()
                    && matches!(&definition.attributes[..], [only] if only.ty == Ty::Elements)
            });
        let heads = Vec::from_iter(leaves.filter_map(|op| {
            let head = self.head(op, &elements, &[], &[])?;
            let result = self.workspace.head(head).results.first()?;
            matches!(result.kind(), TypeKind::Opaque(_)).then_some(head)
        }));
        let head = self.choices.pick(&heads)?;
        Some(self.instance.add_op(self.workspace, head, &[]))
    }

    fn earlier(&mut self, ty: Type) -> Option<Value> {
        let nodes = self.instance.nodes.iter().enumerate();
        let alike = nodes.filter(|(_, node)| {
            node.ty == ty && (!self.is_in_body || matches!(node.operator, Operator::Input(_)))
        });
        let alike: Vec<_> = alike.map(|(at, _)| Value::Ssa(at.into(), ty)).collect();
        self.choices.pick(&alike)
    }

    fn constant(&mut self, want: &Want, is_splat: bool) -> Option<Value> {
        let elements = match &want.numbers {
            Some(numbers) => Elements::from_words(want.ty, numbers.iter().map(|&n| n as u64)),
            None => self.elements(want.ty, is_splat),
        };
        self.constant_of(elements, want.ty)
    }

    pub(super) fn constant_of(&mut self, elements: Elements, ty: Type) -> Option<Value> {
        let own = self.hints.constant.filter(|_| !self.is_in_body);
        let head = own
            .into_iter()
            .chain(self.vocabulary.constant.filter(|&usual| own != Some(usual)))
            .find_map(|op| {
                let declared = self.library.program[op].attributes.iter();
                let attributes = declared.map(|one| {
                    if one.is_optional() {
                        Value::Unbound
                    } else {
                        elements.clone().into()
                    }
                });
                self.head(op, &Vec::from_iter(attributes), &[], &[ty])
            })?;
        Some(self.instance.add_op(self.workspace, head, &[]))
    }

    /// A quantized tensor's elements are those that it stores.
    pub(super) fn elements(&mut self, ty: Type, is_splat: bool) -> Elements {
        let stored = match ty.element().kind() {
            TypeKind::Quantized(quantized) => Type::integer(numbers::width(quantized.storage)),
            _ => ty.element(),
        };
        let stored = ty.with_element(stored);
        if !is_splat {
            let flavour = self.choices.pick(&Flavour::FOR_CONSTANTS);
            let mut random = Generator::new(self.choices.below(1 << 16) as u64);
            let words = numbers::words(ty, flavour.unwrap_or(Flavour::Counting), &mut random);
            return Elements::from_words(stored, words);
        }
        let element = ty.element();
        let special = numbers::special(element);
        let word = match self.choices.weighted(&[(6, 0), (3, 1), (2, 2), (1, 3)]) {
            0 => special[self.choices.below(numbers::FOREMOST)],
            1 => special[self.choices.below(special.len())],
            2 => {
                let number = self.choices.pick(&self.hints.numbers).unwrap_or(2.0);
                // A step of 1 says nothing of a bound such as 1e-6.
                let [above, below] = match number.fract() == 0.0 {
                    true => [number + 1.0, number - 1.0],
                    false => [number * 2.0, number / 2.0],
                };
                let near = [number, number, -number, above, below];
                numbers::word(element, near[self.choices.below(near.len())])
            }
            _ => Generator::new(self.choices.below(1 << 16) as u64).bits(),
        };
        let imaginary = matches!(element.kind(), TypeKind::Complex(_)).then(|| {
            let at = if self.choices.one_in(3) {
                self.choices.below(special.len())
            } else {
                0
            };
            special[at]
        });
        Elements::from_words(stored, [word].into_iter().chain(imaginary))
    }
}

fn is_leaf(pattern: &satura_dsl::program::Pattern) -> bool {
    let mut is_leaf = true;
    pattern.visit_roots(&mut |root| is_leaf &= root.operands.is_empty()) && is_leaf
}
