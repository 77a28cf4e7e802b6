//! What a rule of the stage `structure` has beyond other rules: `$root` and outlining.

use rustc_hash::FxHashSet;

use satura_ir::Symbol;

use super::Structure;
use crate::Value;

#[derive(Default)]
pub(super) struct Outlines {
    /// The function that the root's region is to become.
    wanted: Option<Symbol>,
    /// The names that were given out, by module.
    taken: FxHashSet<(u32, Symbol)>,
    /// The next number to try after a name that is taken.
    number: u32,
}

impl Structure<'_> {
    /// Makes the op at `position` the `$root` of the next search.
    pub fn start_at(&self, position: u32) {
        self.root.set(position);
        self.outlines.borrow_mut().wanted = None;
    }

    /// The name of the function that the rule made of the root's region, if it did.
    pub fn outlined(&self) -> Option<Symbol> {
        self.outlines.borrow().wanted
    }

    pub(crate) fn root(&self) -> Value {
        self.value(self.root.get())
    }

    /// Unknown for any op but the root, since only that one's region is free to move.
    pub(super) fn outline(&self, position: u32, stem: &str) -> Option<Value> {
        let has_one_block =
            matches!(&self.op(position).regions[..], [region] if region.blocks.len() == 1);
        if position != self.root.get() || !has_one_block {
            return None;
        }
        let (module, stem) = (self.module(position), Symbol::new(stem));
        let outlines = &mut *self.outlines.borrow_mut();
        let name = outlines.wanted.get_or_insert_with(|| {
            let (mut name, number) = (stem, &mut outlines.number);
            while self.symbols.contains_key(&(module, name))
                || !outlines.taken.insert((module, name))
            {
                name = Symbol::new(&format!("{stem}_{number}"));
                *number += 1;
            }
            name
        });
        Some(Value::Text(name.as_str().into()))
    }
}
