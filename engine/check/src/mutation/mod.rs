//! Makes a program that differs a little from a given one.
//!
//! A choice sequence reaches only what guessing can, and an example has none. One changed number next to a
//! program on which the rule fires is where a missing condition shows. Like the generator, this
//! knows no op: each is inferred anew, and its definition says whether the change is valid.

mod axes;
mod retyping;
mod values;

use std::mem::discriminant;

use satura_dsl::program::OpId;
use satura_interp::Generator;
use satura_ir::{Dim, Type, TypeKind};
use satura_ops::{HeadId, Node, Operator, Value};

use self::retyping::Retyping;
use super::generate::settings::{any_of, quantized_along, quantized_elements, weighted_elements};
use super::instance::Instance;
use super::numbers;
use super::vocabulary::Vocabulary;
use satura_interp::Semantics;

pub struct Mutator<'a> {
    pub semantics: &'a Semantics<'a>,
    pub vocabulary: &'a Vocabulary,
    pub random: &'a mut Generator,
    /// The types that the rule speaks of.
    pub named: &'a [Type],
    /// How many ops have been tried.
    pub guesses: u64,
    /// The most elements that a value may have.
    pub room: i64,
}

/// The sort of change to make.
#[derive(Clone, Copy)]
pub enum Mutation {
    Any,
    /// One element type becomes this one.
    Element(Type),
    /// One size becomes this one.
    Size(i64),
    /// Ops work along other axes. On a square shape no type tells that apart.
    Axes,
    /// The constant at this node holds only the special value of this number.
    Fill(usize, usize),
}

/// What is to change at one op.
#[derive(Clone, Copy)]
struct Changes {
    count: usize,
    are_of_axes: bool,
    /// The number of the special value that its elements become.
    fill: Option<usize>,
}

impl Changes {
    const NONE: Self = Changes {
        count: 0,
        are_of_axes: false,
        fill: None,
    };
    const ONE: Self = Changes {
        count: 1,
        ..Self::NONE
    };
}

/// How many second changes are tried at an op whose results have changed.
const MENDING_TRIES: usize = 8;

/// An op to infer. Its results fill in what its definition leaves open.
#[derive(Clone)]
struct Draft {
    op: OpId,
    attributes: Vec<Value>,
    operands: Vec<Value>,
    results: Vec<Type>,
}

impl Mutator<'_> {
    /// What the root needs of `model`, with a few changes. `None` if that is no valid program.
    pub fn vary(&mut self, model: &Instance, edit: Mutation) -> Option<Instance> {
        let is_needed = model.needed_by(&[model.root]);
        let needed: Vec<_> = (0..model.nodes.len()).filter(|&at| is_needed[at]).collect();
        let like = model.nodes[any_of(self.random, &needed)].ty;
        let retyping = match edit {
            Mutation::Any => self.retyping(like),
            Mutation::Element(element) => Retyping::Element(like.element(), element),
            Mutation::Size(size) => Retyping::Size(self.any_size(like)?, size),
            Mutation::Axes => self.square_or_turned(like)?,
            Mutation::Fill(..) => Retyping::None,
        };
        let are_of_axes = matches!(edit, Mutation::Axes);
        let count = match retyping {
            _ if matches!(edit, Mutation::Fill(..)) => 0,
            Retyping::Square(_) => any_of(self.random, &[1, 1, 1, 2]),
            Retyping::None => any_of(self.random, &[1, 1, 2, 3]),
            _ => any_of(self.random, &[0, 0, 1]),
        };
        // A node has as many chances as there are parts of it to change.
        let workspace = self.semantics.workspace.borrow();
        let chances = |&at: &usize| match model.nodes[at].operator {
            Operator::Op(_, head) if are_of_axes => {
                let attributes = workspace.head(head).attributes.iter();
                vec![at; attributes.filter(|one| axes::may_name_axes(one)).count()]
            }
            _ if are_of_axes => Vec::new(),
            Operator::Op(_, head) => vec![at; 1 + workspace.head(head).attributes.len()],
            _ => vec![at],
        };
        let chances: Vec<_> = needed.iter().flat_map(chances).collect();
        drop(workspace);
        let count = if chances.is_empty() { 0 } else { count };
        let chosen: Vec<_> = (0..count).map(|_| any_of(self.random, &chances)).collect();

        let (mut instance, mut values) =
            (Instance::default(), vec![Value::Unbound; is_needed.len()]);
        for at in needed {
            let changes = chosen.iter().filter(|&&other| other == at).count();
            let node = &model.nodes[at];
            let operands: Vec<_> = node
                .children
                .iter()
                .map(|&child| values[usize::from(child)].clone())
                .collect();
            values[at] = match node.operator {
                Operator::Input(index) => {
                    let argument = &model.arguments[index as usize];
                    let mut types = [node.ty, argument.ty].map(|ty| retyping.of(ty));
                    if changes > 0 {
                        types = match self.random.below(8) {
                            0 => [self.with_size(types[0], |_, _| Dim::Dynamic)?, types[1]],
                            _ => [self.type_near(types[1])?; 2],
                        };
                    }
                    let numbers = argument.numbers.clone().filter(|_| types[1] == argument.ty);
                    is_usable(types[1], self.room)
                        .then(|| instance.add_argument(types[0], types[1], numbers))?
                }
                Operator::Project(index) => {
                    let (id, whole) = operands[0].as_ssa()?;
                    let TypeKind::Tuple(parts) = whole.kind() else {
                        return None;
                    };
                    instance.add(Node::new(node.operator, [id], *parts.get(index as usize)?))
                }
                // Whatever the rule asks of this value, it now cannot know.
                _ if changes > 0
                    && !are_of_axes
                    && at != model.root
                    && self.random.below(8) == 0 =>
                {
                    let ty = Some(retyping.of(node.ty)).filter(|&ty| is_usable(ty, self.room))?;
                    instance.add_argument(ty, ty, None)
                }
                _ => {
                    let changes = Changes {
                        count: changes,
                        are_of_axes,
                        fill: match edit {
                            Mutation::Fill(node, special) if node == at => Some(special),
                            _ => None,
                        },
                    };
                    self.op(&mut instance, node, &operands, retyping, changes)?
                }
            };
        }
        Some(instance.rooted_at(values[model.root].as_ssa()?.0))
    }

    fn retyping(&mut self, like: Type) -> Retyping {
        match self.random.below(8) {
            0 => Retyping::Element(like.element(), self.element_near(like)),
            1 => match self.any_size(like) {
                Some(size) => Retyping::Size(size, self.size_near(size)),
                None => Retyping::None,
            },
            _ => Retyping::None,
        }
    }

    fn any_size(&mut self, ty: Type) -> Option<i64> {
        let sizes: Vec<_> = ty.shape()?.iter().filter_map(|dim| dim.size()).collect();
        (!sizes.is_empty()).then(|| any_of(self.random, &sizes))
    }

    fn element_near(&mut self, ty: Type) -> Type {
        // A type that only some ops take, such as a qint, has its kin among those that the rule names.
        let is_kin = |other: &Type| discriminant(other.kind()) == discriminant(ty.element().kind());
        let kin: Vec<_> = self.named.iter().copied().filter(is_kin).collect();
        if !kin.is_empty() && self.random.below(2) == 0 {
            return any_of(self.random, &kin);
        }
        let quantized = any_of(self.random, quantized_elements());
        let is_apt = tells_levels_apart(quantized) || self.named.contains(&quantized);
        match is_apt && self.random.below(8) < if ty.is_quantized() { 6 } else { 2 } {
            true => quantized,
            false => any_of(self.random, weighted_elements()),
        }
    }

    fn type_near(&mut self, ty: Type) -> Option<Type> {
        match self.random.below(5) {
            0 | 1 => self.with_other_element(ty),
            _ => self.with_size(ty, |this, size| Dim::Static(this.size_near(size))),
        }
    }

    /// One operand of another type makes a hybrid op, or ties that operand to its layout.
    fn with_other_element(&mut self, ty: Type) -> Option<Type> {
        let (dims, mut element) = (ty.shape()?, self.element_near(ty));
        if ty.is_quantized() && self.random.below(2) == 0 {
            element = ty.element();
        }
        if let TypeKind::Quantized(like) = element.kind()
            && (like.axis.is_some() || self.random.below(2) == 0)
        {
            let axis = self.random.below(dims.len() as u64) as usize;
            element = quantized_along(like, axis, dims.get(axis).and_then(|dim| dim.size()));
        }
        Some(Type::tensor(dims.iter().copied(), element))
    }

    fn size_near(&mut self, size: i64) -> i64 {
        any_of(
            self.random,
            &[size + 1, size + 1, (size - 1).max(0), 2 * size, 1, 0],
        )
    }

    /// The type with one of its sizes changed.
    fn with_size(&mut self, ty: Type, change: fn(&mut Self, i64) -> Dim) -> Option<Type> {
        let mut dims = ty.shape()?.to_vec();
        let axis = self.random.below(dims.len() as u64) as usize;
        let dim = dims.get_mut(axis)?;
        *dim = change(self, dim.size()?);
        Some(Type::tensor(dims, ty.element()))
    }

    fn op(
        &mut self,
        instance: &mut Instance,
        node: &Node,
        operands: &[Value],
        retyping: Retyping,
        changes: Changes,
    ) -> Option<Value> {
        let Operator::Op(op, head) = node.operator else {
            return None;
        };
        let old = self.semantics.workspace.borrow().head(head).clone();
        let sizes = old.operands.first().and_then(|ty| ty.shape());
        let attributes = (old.attributes.iter())
            .map(|value| self.retyped(value, retyping, sizes.unwrap_or_default()));
        let mut draft = Draft {
            op,
            attributes: attributes.collect::<Option<_>>()?,
            operands: operands.to_vec(),
            results: old.results.iter().map(|&ty| retyping.of(ty)).collect(),
        };
        if let Some(special) = changes.fill {
            self.fill(draft.attributes.first_mut()?, special)?;
        }
        for _ in 0..changes.count {
            match changes.are_of_axes {
                true => self.change_axis(&mut draft)?,
                false => self.change(&mut draft)?,
            }
        }
        let mut head = self.infer(instance, &draft);
        if !self.has_results(head, &draft) && self.random.below(3) == 0 {
            head = self.mend(instance, &draft).or(head);
        }
        Some(instance.add_op(&self.semantics.workspace.borrow(), head?, &draft.operands))
    }

    fn change(&mut self, draft: &mut Draft) -> Option<()> {
        let count = draft.operands.len() as u64;
        if count > 1 && self.random.below(6) == 0 {
            let at = self.random.below(count - 1) as usize;
            draft.operands.swap(at, at + 1);
            return Some(());
        }
        let at = self.random.below(draft.attributes.len() as u64 + 1) as usize;
        if at < draft.attributes.len() {
            return self.change_attribute(draft, at);
        }
        let first = draft.results.first_mut()?;
        *first = self.type_near(*first)?;
        Some(())
    }

    fn change_attribute(&mut self, draft: &mut Draft, at: usize) -> Option<()> {
        let declared = self.semantics.library.program[draft.op]
            .attributes
            .get(at)?;
        draft.attributes[at] =
            self.changed(&draft.attributes[at], &declared.ty, &draft.operands)?;
        Some(())
    }

    /// Looks for a second change that gives the op its results back, so that its users stay valid.
    fn mend(&mut self, instance: &Instance, draft: &Draft) -> Option<HeadId> {
        (0..MENDING_TRIES).find_map(|_| {
            let mut other = draft.clone();
            let at = self.random.below(other.attributes.len() as u64) as usize;
            self.change_attribute(&mut other, at)?;
            let head = self.infer(instance, &other);
            head.filter(|_| self.has_results(head, draft))
        })
    }

    fn has_results(&self, head: Option<HeadId>, draft: &Draft) -> bool {
        let workspace = self.semantics.workspace.borrow();
        head.is_some_and(|head| workspace.head(head).results[..] == draft.results[..])
    }

    fn infer(&mut self, instance: &Instance, draft: &Draft) -> Option<HeadId> {
        self.guesses += 1;
        let head = self.semantics.evaluate(instance, |evaluator| {
            evaluator.infer_op(draft.op, &draft.attributes, &draft.operands, &draft.results)
        });
        let workspace = self.semantics.workspace.borrow();
        let is_small = |ty: &Type| ty.element_count().is_none_or(|count| count <= self.room);
        (head.ok()).filter(|&head| workspace.head(head).results.iter().all(is_small))
    }
}

/// Otherwise even `select` changes a level, on its way through floats.
fn tells_levels_apart(element: Type) -> bool {
    matches!(element.kind(), TypeKind::Quantized(quantized)
        if numbers::width(quantized.storage) <= 16 && numbers::width(quantized.expressed) >= 32)
}

/// Whether an argument or a constant can have this type. Scales must fit their axis.
fn is_usable(ty: Type, room: i64) -> bool {
    let fits_scales = match ty.element().kind() {
        TypeKind::Quantized(quantized) => quantized.axis.is_none_or(|axis| {
            let size = ty
                .shape()
                .and_then(|shape| shape.get(axis as usize)?.size());
            size == Some(quantized.scales.len() as i64)
        }),
        _ => true,
    };
    fits_scales && ty.is_tensor() && ty.element_count().is_some_and(|count| count <= room)
}
