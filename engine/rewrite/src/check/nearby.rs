//! Makes a program that differs a little from a given one.
//!
//! A recipe reaches only what guessing can, and an example has none. One changed number next to a
//! program on which the rule fires is where a missing condition shows. Like the generator, this
//! knows no op: each is inferred anew, and its definition says whether the change is valid.

use std::mem::discriminant;
use std::rc::Rc;

use egg::Id;
use satura_dsl::Ty;
use satura_dsl::program::OpId;
use satura_interp::Generator;
use satura_ir::{Dim, Elements, Type, TypeKind};
use satura_ops::{Body, HeadId, Node, Operator, Value};

use super::generate::MAX_ELEMENTS;
use super::generate::theme::{any_of, quantized_along, quantized_elements, weighted_elements};
use super::instance::Instance;
use super::numbers;
use super::vocabulary::Vocabulary;
use crate::Session;

pub struct Editor<'a> {
    pub session: &'a Session<'a>,
    pub vocabulary: &'a Vocabulary,
    pub random: &'a mut Generator,
    /// The types that the rule speaks of.
    pub named: &'a [Type],
    /// How many ops have been tried.
    pub guesses: u64,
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

/// A change to every type of a program.
#[derive(Clone, Copy)]
enum Retyping {
    None,
    Size(i64, i64),
    Element(Type, Type),
}

impl Retyping {
    fn of(self, ty: Type) -> Type {
        let Some(dims) = ty.shape().map(|shape| shape.iter().copied()) else {
            return ty;
        };
        match self {
            Retyping::Size(old, new) => {
                let resized = |dim| {
                    if dim == Dim::Static(old) {
                        Dim::Static(new)
                    } else {
                        dim
                    }
                };
                Type::tensor(dims.map(resized), ty.element())
            }
            Retyping::Element(old, new) if ty.element() == old => Type::tensor(dims, new),
            _ => ty,
        }
    }
}

impl Editor<'_> {
    /// What the root needs of `model`, with a few changes. `None` if that is no valid program.
    /// With `element`, the change is to that type.
    pub fn vary(&mut self, model: &Instance, element: Option<Type>) -> Option<Instance> {
        let is_needed = model.needed_by(&[model.root]);
        let needed: Vec<_> = (0..model.nodes.len()).filter(|&at| is_needed[at]).collect();
        let like = model.nodes[any_of(self.random, &needed)].ty;
        let retyping = match element {
            Some(element) => Retyping::Element(like.element(), element),
            None => self.retyping(like),
        };
        let count = match retyping {
            Retyping::None => any_of(self.random, &[1, 1, 2, 3]),
            _ => any_of(self.random, &[0, 0, 1]),
        };
        // A node has as many chances as there are parts of it to change.
        let workspace = self.session.workspace.borrow();
        let chances = |&at: &usize| match model.nodes[at].operator {
            Operator::Op(_, head) => vec![at; 1 + workspace.head(head).attributes.len()],
            _ => vec![at],
        };
        let chances: Vec<_> = needed.iter().flat_map(chances).collect();
        drop(workspace);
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
                    is_usable(types[1])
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
                _ if changes > 0 && at != model.root && self.random.below(8) == 0 => {
                    let ty = Some(retyping.of(node.ty)).filter(|&ty| is_usable(ty))?;
                    instance.add_argument(ty, ty, None)
                }
                _ => self.op(&mut instance, node, &operands, retyping, changes)?,
            };
        }
        Some(instance.rooted_at(values[model.root].as_ssa()?.0))
    }

    fn retyping(&mut self, like: Type) -> Retyping {
        let sizes = like
            .shape()
            .unwrap_or_default()
            .iter()
            .filter_map(|dim| dim.size());
        let sizes: Vec<_> = sizes.collect();
        match self.random.below(8) {
            0 => Retyping::Element(like.element(), self.element_near(like)),
            1 if !sizes.is_empty() => {
                let size = any_of(self.random, &sizes);
                Retyping::Size(size, self.size_near(size))
            }
            _ => Retyping::None,
        }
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
        changes: usize,
    ) -> Option<Value> {
        let Operator::Op(op, head) = node.operator else {
            return None;
        };
        let old = self.session.workspace.borrow().head(head).clone();
        let attributes = old
            .attributes
            .iter()
            .map(|value| self.retyped(value, retyping));
        let mut draft = Draft {
            op,
            attributes: attributes.collect::<Option<_>>()?,
            operands: operands.to_vec(),
            results: old.results.iter().map(|&ty| retyping.of(ty)).collect(),
        };
        for _ in 0..changes {
            self.change(&mut draft)?;
        }
        let mut head = self.infer(instance, &draft);
        if !self.has_results(head, &draft) && self.random.below(3) == 0 {
            head = self.mend(instance, &draft).or(head);
        }
        Some(instance.add_op(&self.session.workspace.borrow(), head?, &draft.operands))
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
        let declared = self.session.library.program[draft.op].attributes.get(at)?;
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
        let workspace = self.session.workspace.borrow();
        head.is_some_and(|head| workspace.head(head).results[..] == draft.results[..])
    }

    fn infer(&mut self, instance: &Instance, draft: &Draft) -> Option<HeadId> {
        self.guesses += 1;
        let head = self.session.evaluate(instance, |evaluator| {
            evaluator.infer_op(draft.op, &draft.attributes, &draft.operands, &draft.results)
        });
        let workspace = self.session.workspace.borrow();
        let is_small = |ty: &Type| ty.element_count().is_none_or(|count| count <= MAX_ELEMENTS);
        (head.ok()).filter(|&head| workspace.head(head).results.iter().all(is_small))
    }

    /// An attribute as it must be among the new types.
    fn retyped(&mut self, value: &Value, retyping: Retyping) -> Option<Value> {
        Some(match (value, retyping) {
            (Value::Elements(old), _) if retyping.of(old.ty()) != old.ty() => {
                let ty = Some(retyping.of(old.ty())).filter(|&ty| is_usable(ty))?;
                let is_plain = !ty.is_quantized();
                let mut words: Vec<_> = old
                    .words()
                    .map(|word| numbers::converted(word, old.ty(), ty))
                    .collect();
                if numbers::is_complex(ty) && !numbers::is_complex(old.ty()) {
                    words = words.into_iter().flat_map(|real| [real, 0]).collect();
                }
                // The greatest integer and infinity play one part, though neither converts to the other.
                if is_plain
                    && matches!(retyping, Retyping::Element(..))
                    && self.random.below(2) == 0
                {
                    words = vec![any_of(
                        self.random,
                        &numbers::special(ty)[..numbers::FOREMOST],
                    )];
                }
                let count = numbers::word_count(ty);
                let words: Vec<_> = words.into_iter().cycle().take(count).collect();
                (is_plain && words.len() == count)
                    .then(|| Elements::from_words(ty, words))?
                    .into()
            }
            (Value::Body(body), Retyping::Element(..)) => self.body(body, retyping, None)?,
            (Value::List(items), Retyping::Size(..)) if self.random.below(2) == 0 => {
                let items = items.iter().map(|item| match (item, retyping) {
                    (Value::Int(number), Retyping::Size(old, new)) if *number == old => new.into(),
                    _ => item.clone(),
                });
                Value::List(items.collect())
            }
            _ => value.clone(),
        })
    }

    /// Another value of the type `ty`, close to this one.
    fn changed(&mut self, value: &Value, ty: &Ty, operands: &[Value]) -> Option<Value> {
        let program = &self.session.library.program;
        Some(match (value, ty.required()) {
            (Value::Bool(truth), _) => (!truth).into(),
            (Value::Int(number), _) => self.number_near(*number).into(),
            (Value::Elements(elements), _) => self.elements_near(elements)?.into(),
            (Value::Body(body), _) => {
                let at = self.random.below(body.nodes().len() as u64 + 1) as usize;
                self.body(body, Retyping::None, Some(at))?
            }
            (_, Ty::Float) => any_of(self.random, &[0.0, 1.0, 0.5, -1.0]).into(),
            (_, Ty::Enum(id)) => {
                let cases = &program[*id].cases;
                Value::Text(
                    cases
                        .get(self.random.below(cases.len() as u64) as usize)?
                        .clone(),
                )
            }
            (Value::List(fields), Ty::Record(id)) => {
                let (mut fields, declared) = (fields.to_vec(), &program[*id].fields);
                let [at, other] = [(); 2].map(|()| self.random.below(fields.len() as u64) as usize);
                if at != other && declared[at].ty == declared[other].ty {
                    fields.swap(at, other);
                } else {
                    fields[at] = self.changed(fields.get(at)?, &declared[at].ty, operands)?;
                }
                Value::list(fields)
            }
            (Value::List(items), Ty::List(item)) => {
                self.list_near(items.to_vec(), item, operands)?
            }
            _ => return None,
        })
    }

    fn number_near(&mut self, number: i64) -> i64 {
        match self.random.below(8) {
            0 => number.saturating_neg(),
            1 => 0,
            _ => number.saturating_add(any_of(self.random, &[1, 1, 1, -1, -1, 2])),
        }
    }

    fn list_near(&mut self, mut items: Vec<Value>, ty: &Ty, operands: &[Value]) -> Option<Value> {
        let [at, other] = [(); 2].map(|()| self.random.below(items.len() as u64) as usize);
        match (self.random.below(8), ty) {
            // An absent list would have an item for each dimension, or for all but two.
            (_, Ty::Int | Ty::List(_)) if items.is_empty() => {
                let rank = operands.first()?.as_type()?.shape()?.len();
                let length = any_of(self.random, &[rank, rank.saturating_sub(2), 1]);
                let mut item = || any_of(self.random, &[0, 1, 1, 1, 2]);
                items.extend((0..length).map(|_| match ty {
                    Ty::Int => Value::Int(item()),
                    _ => Value::list([item(), item()]),
                }));
            }
            _ if items.is_empty() => return None,
            (0, _) => _ = items.remove(at),
            (1, _) if at != other => items.swap(at, other),
            (1, _) => items.clear(),
            _ => items[at] = self.changed(&items[at], ty, operands)?,
        }
        Some(Value::list(items))
    }

    fn elements_near(&mut self, elements: &Elements) -> Option<Elements> {
        let ty = Some(elements.ty()).filter(|&ty| is_usable(ty))?;
        let mut words: Vec<_> = elements
            .words()
            .cycle()
            .take(numbers::word_count(ty))
            .collect();
        let at = self.random.below(words.len() as u64) as usize;
        let special = any_of(self.random, &numbers::special(ty)[..numbers::FOREMOST]);
        let step = any_of(self.random, &[1.0, -1.0, 2.0, -2.0]);
        let moved = |word: u64| numbers::word(ty, numbers::number(ty, word) + step);
        match self.random.below(8) {
            0 => *words.get_mut(at)? = special,
            1 => *words.get_mut(at)? = moved(*words.get(at)?),
            2 => words.reverse(),
            3 => words
                .iter_mut()
                .skip(at)
                .for_each(|word| *word = moved(*word)),
            4 | 5 => words.fill(special),
            _ => words.iter_mut().for_each(|word| *word = moved(*word)),
        }
        Some(Elements::from_words(ty, words))
    }

    /// The body in the new types, with a change at the node `changed`, or past those at a result.
    fn body(&mut self, body: &Body, retyping: Retyping, changed: Option<usize>) -> Option<Value> {
        let (mut instance, mut values) = (Instance::default(), Vec::<Value>::new());
        for (at, node) in body.nodes().iter().enumerate() {
            let mut operands: Vec<_> = node
                .children
                .iter()
                .map(|&child| values[usize::from(child)].clone())
                .collect();
            let ty = retyping.of(node.ty);
            values.push(match node.operator {
                Operator::Input(_) => instance.add_argument(ty, ty, None),
                _ if changed != Some(at) => self.op(&mut instance, node, &operands, retyping, 0)?,
                _ => match self.random.below(3) {
                    0 => self.op(&mut instance, node, &operands, retyping, 1)?,
                    1 if !operands.is_empty() => {
                        let slot = self.random.below(operands.len() as u64) as usize;
                        operands[slot] = self.alike(&values, &operands[slot])?;
                        self.op(&mut instance, node, &operands, retyping, 0)?
                    }
                    _ => {
                        let mut ops = self.vocabulary.elementwise.clone();
                        ops.retain(|&op| {
                            self.session.library.program[op].operands.len() == operands.len()
                        });
                        let op = *ops.get(self.random.below(ops.len() as u64) as usize)?;
                        let count = self.session.library.program[op].attributes.len();
                        let draft = Draft {
                            op,
                            attributes: vec![Value::Unbound; count],
                            operands,
                            results: vec![ty],
                        };
                        let head = self.infer(&instance, &draft)?;
                        instance.add_op(&self.session.workspace.borrow(), head, &draft.operands)
                    }
                },
            });
        }
        let mut results: Vec<_> = body
            .results()
            .iter()
            .map(|&id| values[usize::from(id)].clone())
            .collect();
        if changed == Some(values.len()) {
            let at = self.random.below(results.len() as u64) as usize;
            results[at] = self.alike(&values, results.get(at)?)?;
        }
        let ids = results.iter().map(|value| Some(value.as_ssa()?.0));
        let ids: Vec<Id> = ids.collect::<Option<_>>()?;
        (!ids.is_empty()).then(|| Value::Body(Rc::new(Body::new(instance.nodes, ids))))
    }

    /// One of `values` that has the type of `like`.
    fn alike(&mut self, values: &[Value], like: &Value) -> Option<Value> {
        let alike: Vec<_> = values
            .iter()
            .filter(|value| value.as_type() == like.as_type())
            .collect();
        alike
            .get(self.random.below(alike.len() as u64) as usize)
            .copied()
            .cloned()
    }
}

/// Otherwise even `select` changes a level, on its way through floats.
fn tells_levels_apart(element: Type) -> bool {
    matches!(element.kind(), TypeKind::Quantized(quantized)
        if numbers::width(quantized.storage) <= 16 && numbers::width(quantized.expressed) >= 32)
}

/// Whether an argument or a constant can have this type. Scales must fit their axis.
fn is_usable(ty: Type) -> bool {
    let fits_scales = match ty.element().kind() {
        TypeKind::Quantized(quantized) => quantized.axis.is_none_or(|axis| {
            let size = ty
                .shape()
                .and_then(|shape| shape.get(axis as usize)?.size());
            size == Some(quantized.scales.len() as i64)
        }),
        _ => true,
    };
    fits_scales
        && ty.is_tensor()
        && ty
            .element_count()
            .is_some_and(|count| count <= MAX_ELEMENTS)
}
