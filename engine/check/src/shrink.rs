//! Makes a match from a real program small enough to be run many times.
//!
//! First the ops that make no difference to the rule become arguments. Then sizes shrink, along with the attributes
//! and constants that repeat them. A step stands only if the rule still builds the same ops.

use std::collections::BTreeSet;

use egg::Id;
use rustc_hash::FxHashSet;
use satura_dsl::program::{OpId, RuleId};
use satura_interp::Semantics;
use satura_ir::{Dim, Elements, Type};
use satura_ops::{HeadId, Node, Operator, Value};

use super::application::apply;
use super::excerpt::{Copier, place_of};
use super::instance::Instance;
use super::numbers;

/// Sizes stop shrinking once no value has more elements.
const SMALL: i64 = 128;

/// The ops that a rule builds at each match, without their attributes and types.
type Outline = Vec<Vec<OpId>>;

/// `None` if the rule does not fire on it, or if but for its sizes it is among the `known` ones, which it joins.
pub fn shrink(
    semantics: &Semantics,
    rule: RuleId,
    mut instance: Instance,
    known: &mut FxHashSet<Vec<(OpId, Type, usize)>>,
) -> Option<Instance> {
    instance.derive_facts(semantics);
    let built = built_by(semantics, rule, &instance, |operator| operator);
    if built.is_empty() {
        return None;
    }
    let pruned = prune(semantics, instance, |other| {
        built_by(semantics, rule, other, |operator| operator) == built
    });
    let kinds = pruned.nodes.iter().filter_map(|node| {
        Some((
            op_of(node.operator)?,
            node.ty.element(),
            node.ty.shape().map_or(0, <[_]>::len),
        ))
    });
    if !known.insert(kinds.collect()) {
        return None;
    }
    let outline = |instance: &Instance| -> Outline {
        let built = built_by(semantics, rule, instance, op_of).into_iter();
        built
            .map(|ops| ops.into_iter().flatten().collect())
            .collect()
    };
    let wanted = outline(&pruned);
    Some(resize(semantics, pruned, |other| outline(other) == wanted))
}

fn op_of(operator: Operator) -> Option<OpId> {
    match operator {
        Operator::Op(op, _) => Some(op),
        _ => None,
    }
}

fn built_by<T>(
    semantics: &Semantics,
    rule: RuleId,
    instance: &Instance,
    part: impl Fn(Operator) -> T,
) -> Vec<Vec<T>> {
    let applications = apply(semantics, rule, instance, instance.root).unwrap_or_default();
    let built = applications.iter().map(|application| {
        let [_, built] = application.removed_and_built();
        built
            .iter()
            .map(|&at| part(application.graph.nodes[at].operator))
            .collect()
    });
    built.collect()
}

/// Goes from the root down, since an argument in one place takes all below it along.
fn prune(semantics: &Semantics, whole: Instance, is_alike: impl Fn(&Instance) -> bool) -> Instance {
    let without = |cut: &BTreeSet<usize>| {
        let pick =
            |id: Id| Some(&whole.nodes[usize::from(id)]).filter(|_| !cut.contains(&id.into()));
        let workspace = semantics.workspace.borrow();
        let mut copier = Copier::new(&workspace, &whole, &pick);
        let root = copier.node(&whole.nodes[whole.root]);
        let mut instance = copier.instance.rooted_at(root.into());
        drop(workspace);
        instance.derive_facts(semantics);
        instance
    };
    let (mut cut, mut is_needed) = (BTreeSet::new(), vec![false; whole.nodes.len()]);
    is_needed[whole.root] = true;
    for (at, node) in whole.nodes.iter().enumerate().rev() {
        if !is_needed[at] {
            continue;
        }
        if at != whole.root && node.ty.is_tensor() && cut.insert(at) && is_alike(&without(&cut)) {
            continue;
        }
        cut.remove(&at);
        node.children
            .iter()
            .for_each(|&child| is_needed[usize::from(child)] = true);
    }
    without(&cut)
}

fn resize(
    semantics: &Semantics,
    mut instance: Instance,
    is_alike: impl Fn(&Instance) -> bool,
) -> Instance {
    let mut failed = FxHashSet::default();
    loop {
        let large = instance
            .nodes
            .iter()
            .filter(|node| node.ty.element_count().is_some_and(|count| count > SMALL));
        let sizes = |ty: Type| {
            ty.shape()
                .unwrap_or_default()
                .iter()
                .filter_map(|dim| dim.size())
        };
        let all = BTreeSet::from_iter(instance.nodes.iter().flat_map(|node| sizes(node.ty)));
        let wanted = BTreeSet::from_iter(large.flat_map(|node| sizes(node.ty)));
        let candidates = wanted.iter().rev().flat_map(|&size| scalings(size, &all));
        let smaller = candidates
            .filter(|scaling| failed.insert((scaling.clone(), all.clone())))
            .find_map(|scaling| {
                let variants = [true, false].into_iter();
                variants
                    .filter_map(|follows| scaling.apply(semantics, &instance, follows))
                    .find(&is_alike)
            });
        match smaller {
            Some(smaller) => instance = smaller,
            None => return instance,
        }
    }
}

/// Some sizes, each of which is multiplied by `to / from`.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Scaling {
    sizes: Vec<i64>,
    from: i64,
    to: i64,
}

/// The ways to shrink one size, the boldest first. Its multiples go along, all or one, where a reshape ties them to it.
fn scalings(from: i64, all: &BTreeSet<i64>) -> Vec<Scaling> {
    let multiples = Vec::from_iter(
        all.iter()
            .copied()
            .filter(|&size| size > from && size % from == 0),
    );
    let mut groups = vec![vec![from]];
    groups.extend((multiples.len() > 1).then(|| [&[from], &multiples[..]].concat()));
    groups.extend(multiples.iter().map(|&multiple| vec![from, multiple]));
    // A size that no other has keeps the dimensions apart.
    let fresh = (2..8).filter(|size| !all.contains(size)).take(2);
    let mut targets = Vec::from_iter(fresh.chain([2]).chain((from % 2 == 0).then_some(from / 2)));
    targets.retain(|&to| 1 < to && to < from);
    let each = targets.into_iter().flat_map(|to| {
        groups.iter().map(move |sizes| Scaling {
            sizes: sizes.clone(),
            from,
            to,
        })
    });
    each.collect()
}

impl Scaling {
    fn size(&self, size: i64) -> i64 {
        match self.sizes.contains(&size) {
            true => size / self.from * self.to,
            false => size,
        }
    }

    fn ty(&self, ty: Type) -> Type {
        let Some(dims) = ty.shape().filter(|_| ty.is_tensor()) else {
            return ty;
        };
        let dims = dims
            .iter()
            .map(|&dim| dim.size().map_or(dim, |size| Dim::Static(self.size(size))));
        Type::tensor(dims, ty.element())
    }

    /// If `follows`, a splat that is a size or its reciprocal, as in a mean, changes with that size.
    fn apply(&self, semantics: &Semantics, old: &Instance, follows: bool) -> Option<Instance> {
        let (mut instance, mut values) = (Instance::default(), Vec::<Value>::new());
        for node in &old.nodes {
            let operands = Vec::from_iter(
                node.children
                    .iter()
                    .map(|&id| values[usize::from(id)].clone()),
            );
            values.push(match node.operator {
                Operator::Op(_, head) => {
                    let head = self.head(semantics, &instance, head, &operands, follows)?;
                    instance.add_op(&semantics.workspace.borrow(), head, &operands)
                }
                Operator::Project(_) => instance.add(Node::new(
                    node.operator,
                    [place_of(&operands[0]).into()],
                    self.ty(node.ty),
                )),
                Operator::Input(_) | Operator::Opaque(_) => {
                    super::examples::add_argument(&mut instance, self.ty(node.ty))
                }
            });
        }
        instance.derive_facts(semantics);
        Some(instance.rooted_at(place_of(&values[old.root]).into()))
    }

    /// Its integers stay as they are if the op is then valid, since a size and an axis look alike.
    fn head(
        &self,
        semantics: &Semantics,
        instance: &Instance,
        old: HeadId,
        operands: &[Value],
        follows: bool,
    ) -> Option<HeadId> {
        let old = semantics.workspace.borrow().head(old).clone();
        let results = Vec::from_iter(old.results.iter().map(|&ty| self.ty(ty)));
        [false, true].into_iter().find_map(|are_sizes| {
            let attributes = old
                .attributes
                .iter()
                .map(|value| self.attribute(value, are_sizes, follows));
            let attributes = Vec::from_iter(attributes);
            let verified = semantics.evaluate(instance, |evaluator| {
                evaluator.verify_op(old.op, &attributes, operands, &results)
            });
            verified.ok()
        })
    }

    fn attribute(&self, value: &Value, are_sizes: bool, follows: bool) -> Value {
        match value {
            // The limits of a slice may be any multiple of a size.
            Value::Int(size) if are_sizes && size % self.from == 0 => {
                Value::Int(size / self.from * self.to)
            }
            Value::List(items) => Value::list(
                items
                    .iter()
                    .map(|item| self.attribute(item, are_sizes, follows)),
            ),
            Value::Elements(old)
                if old.is_splat() && !numbers::is_complex(old.ty()) && !old.ty().is_quantized() =>
            {
                let (ty, word) = (self.ty(old.ty()), old.words().next().unwrap_or_default());
                let word = self.counted(ty, word).filter(|_| follows).unwrap_or(word);
                Elements::from_words(ty, [word]).into()
            }
            Value::Elements(old) if self.ty(old.ty()) != old.ty() => {
                let ty = self.ty(old.ty());
                Elements::from_words(ty, old.words().cycle().take(numbers::word_count(ty))).into()
            }
            _ => value.clone(),
        }
    }

    fn counted(&self, ty: Type, word: u64) -> Option<u64> {
        let forms: [fn(f64) -> f64; 2] = [|size| size, f64::recip];
        let mut pairs = self
            .sizes
            .iter()
            .flat_map(|&size| forms.map(|form| (size, form)));
        let (size, form) = pairs
            .find(|&(size, form)| word != 0 && numbers::word(ty, form(size as f64)) == word)?;
        Some(numbers::word(ty, form(self.size(size) as f64)))
    }
}
