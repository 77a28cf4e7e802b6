//! The uses of values: a list of them for each value, and replacing them.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::{Module, Op, Value, ValueId};

/// The use list of each value of a module. A user is known by its position in [`Op::walk`].
pub struct Uses(Vec<SmallVec<[u32; 2]>>);

/// The values that the op's regions use but do not define, in the order of their first use.
pub fn captures(op: &Op) -> Vec<Value> {
    let (mut used, mut seen) = (Vec::new(), FxHashSet::default());
    for block in op.blocks() {
        seen.extend(block.arguments.iter().map(|argument| argument.id));
        for outermost in &block.ops {
            outermost.walk(&mut |inner| {
                used.extend(&inner.operands);
                let arguments = inner.blocks().flat_map(|block| &block.arguments);
                seen.extend(inner.results.iter().chain(arguments).map(|value| value.id));
            });
        }
    }
    used.retain(|value: &Value| seen.insert(value.id));
    used
}

impl Uses {
    pub fn of(module: &Module) -> Self {
        let (mut lists, mut position) = (vec![SmallVec::new(); module.value_count as usize], 0);
        module.root.walk(&mut |op| {
            op.operands
                .iter()
                .for_each(|used| lists[used.id.index()].push(position));
            position += 1;
        });
        Uses(lists)
    }

    /// One for each use, in the order of the text.
    pub fn users(&self, value: ValueId) -> &[u32] {
        &self.0[value.index()]
    }
}

/// Replacements that wait to be made in one walk.
///
/// They chain: after `a` is replaced by `b` and `b` by `c`, in either order, a use of `a` becomes `c`.
#[derive(Default)]
pub struct Substitution(FxHashMap<ValueId, Value>);

impl Substitution {
    pub fn replace_all_uses(&mut self, old: ValueId, new: Value) {
        let new = self.resolve(new);
        if new.id != old {
            self.0.insert(old, new);
        }
    }

    /// The value that stands for this one.
    pub fn resolve(&self, mut value: Value) -> Value {
        while let Some(&next) = self.0.get(&value.id) {
            value = next;
        }
        value
    }

    /// Makes the replacements in the operands of `op`, and of all ops inside it.
    pub fn apply(&self, op: &mut Op) {
        if !self.0.is_empty() {
            op.walk_mut(&mut |inner| {
                for operand in &mut inner.operands {
                    *operand = self.resolve(*operand);
                }
            });
        }
    }
}

impl Extend<(ValueId, Value)> for Substitution {
    fn extend<I: IntoIterator<Item = (ValueId, Value)>>(&mut self, pairs: I) {
        for (old, new) in pairs {
            self.replace_all_uses(old, new);
        }
    }
}
