//! Which of a module's ops name which.

use crate::{Attribute, Dictionary, Op, Span, Symbol};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::functions::{is_function, symbol_name, visibility};

/// Ops are known by their position in the module.
pub struct References {
    names: Vec<Option<Symbol>>,
    targets: Vec<Vec<usize>>,
}

/// Drops the private functions that nothing needs, among those in `candidates`.
/// One that was never used is not ours to drop.
pub fn drop_unused_functions(ops: &mut Vec<Op>, candidates: &FxHashSet<Symbol>) {
    let may_go = |op: &Op| {
        is_function(op)
            && visibility(op) == "private"
            && symbol_name(op).is_some_and(|name| candidates.contains(&name))
    };
    let roots = (0..ops.len()).filter(|&position| !may_go(&ops[position]));
    let used: FxHashSet<_> = References::of(ops).postorder(roots).into_iter().collect();
    let mut positions = 0..;
    ops.retain(|_| {
        positions
            .next()
            .is_some_and(|position| used.contains(&position))
    });
}

impl References {
    pub fn of(ops: &[Op]) -> Self {
        let names: Vec<_> = ops.iter().map(symbol_name).collect();
        let positions = names
            .iter()
            .enumerate()
            .filter_map(|(position, name)| Some(((*name)?, position)))
            .collect();
        References {
            targets: ops.iter().map(|op| referenced(op, &positions)).collect(),
            names,
        }
    }

    /// The symbols that some op names.
    pub fn named(&self) -> FxHashSet<Symbol> {
        self.targets
            .iter()
            .flatten()
            .filter_map(|&position| self.names[position])
            .collect()
    }

    /// Whether the op names any symbol.
    pub fn refers(&self, position: usize) -> bool {
        !self.targets[position].is_empty()
    }

    /// All that `roots` reach, each after what it refers to, except within a cycle.
    pub fn postorder(&self, roots: impl Iterator<Item = usize>) -> Vec<usize> {
        let references = &self.targets;
        let (mut order, mut is_seen) = (Vec::new(), vec![false; references.len()]);
        for root in roots {
            let mut path = Vec::new();
            let mut next = Some(root).filter(|&root| !is_seen[root]);
            loop {
                if let Some(entered) = next {
                    is_seen[entered] = true;
                    path.push((entered, references[entered].iter()));
                }
                let Some((current, rest)) = path.last_mut() else {
                    break;
                };
                next = rest.copied().find(|&next| !is_seen[next]);
                if next.is_none() {
                    order.push(*current);
                    path.pop();
                }
            }
        }
        order
    }
}

/// The positions of the symbols that the op or those inside it name.
fn referenced(op: &Op, positions: &FxHashMap<Symbol, usize>) -> Vec<usize> {
    let mut found = Vec::new();
    let mut visit = |attribute: &Attribute| match attribute {
        Attribute::SymbolRef(path) => {
            found.extend(path.first().and_then(|name| positions.get(name)))
        }
        // A dialect's own attribute may name a symbol too.
        Attribute::Opaque(text, _) => found.extend(text.split('@').skip(1).filter_map(|rest| {
            let is_in_name = |c: char| c.is_alphanumeric() || "_.$-".contains(c);
            let name = match rest.strip_prefix('"') {
                Some(quoted) => quoted.split('"').next(),
                None => rest.split(|c| !is_in_name(c)).next(),
            };
            positions.get(&Symbol::new(name?))
        })),
        _ => {}
    };
    op.walk(&mut |inner| {
        let entries = inner
            .properties
            .entries()
            .iter()
            .chain(inner.attributes.entries());
        entries.for_each(|(_, attribute)| visit_attribute(attribute, &mut visit));
    });
    found
}

pub fn visit_attribute(attribute: &Attribute, visit: &mut impl FnMut(&Attribute)) {
    visit(attribute);
    match attribute {
        Attribute::Array(items) => items.iter().for_each(|item| visit_attribute(item, visit)),
        Attribute::Dictionary(fields) | Attribute::Record { fields, .. } => fields
            .entries()
            .iter()
            .for_each(|(_, value)| visit_attribute(value, visit)),
        _ => {}
    }
}

/// Offers `replace` each attribute of each op with the op's place, and those inside arrays and dictionaries.
pub fn replace_attributes(
    root: &mut Op,
    replace: &mut dyn FnMut(Span, &Attribute) -> Option<Attribute>,
) {
    root.walk_mut(&mut |op| {
        let span = op.location.span;
        for entries in [&mut op.properties, &mut op.attributes] {
            if let Some(new) = replaced_entries(entries, &mut |old| replace(span, old)) {
                *entries = new;
            }
        }
    });
}

/// It gives `None` for an attribute that stays.
type Replace<'r> = &'r mut dyn FnMut(&Attribute) -> Option<Attribute>;

fn replaced_entries(old: &Dictionary, replace: Replace) -> Option<Dictionary> {
    let (names, values) = (
        old.entries().iter().map(|entry| entry.0),
        old.entries().iter().map(|entry| &entry.1),
    );
    Some(names.zip(replaced_items(values, replace)?).collect())
}

fn replaced_items<'a>(
    old: impl Iterator<Item = &'a Attribute> + Clone,
    replace: Replace,
) -> Option<Vec<Attribute>> {
    let mut all = None;
    for (position, item) in old.clone().enumerate() {
        let new = match item {
            Attribute::Array(items) => {
                replaced_items(items.iter(), replace).map(|new| Attribute::Array(new.into()))
            }
            Attribute::Dictionary(entries) => {
                replaced_entries(entries, replace).map(Attribute::Dictionary)
            }
            _ => replace(item),
        };
        if let Some(new) = new {
            all.get_or_insert_with(|| Vec::from_iter(old.clone().cloned()))[position] = new;
        }
    }
    all
}
