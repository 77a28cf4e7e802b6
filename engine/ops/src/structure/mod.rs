//! An index of a whole module, for checks and for rules that are applied in place.

mod in_place;
mod questions;
mod traces;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

pub(crate) use questions::{Question, find_question, of};
use rustc_hash::{FxHashMap, FxHashSet};
use satura_ir::{Attribute, Module, Op, Symbol, Uses, symbol};
pub(crate) use traces::trace;

use crate::{Signature, Value};

/// Ops are known by their position in the order of the text, so those inside an op follow it.
pub struct Structure<'a> {
    ops: Vec<Placed<'a>>,
    /// By value.
    sites: Vec<Site>,
    uses: Uses,
    /// By the position of their module, and their name.
    symbols: FxHashMap<(u32, Symbol), u32>,
    referrers: OnceCell<FxHashMap<u32, Value>>,
    /// Gives the module that a string holds, or its first error.
    read_module: &'a dyn Fn(&str) -> Result<Module, String>,
    /// The op that a rule is being tried at.
    root: Cell<u32>,
    outlines: RefCell<in_place::Outlines>,
    traces: RefCell<traces::Traces>,
}

struct Placed<'a> {
    op: &'a Op,
    parent: Option<u32>,
    /// The position after the last op inside it.
    end: u32,
    /// Kept so that a loop over an op's parts may ask for them in each iteration.
    lists: OnceCell<Box<Lists>>,
}

struct Lists {
    signature: Rc<Signature>,
    operands: Value,
    results: Value,
    regions: Value,
    arguments: Value,
}

/// Where a value is defined and used.
#[derive(Clone, Default)]
struct Site {
    op: u32,
    position: u32,
    is_argument: bool,
}

impl<'a> Structure<'a> {
    pub fn new(
        module: &'a Module,
        read_module: &'a dyn Fn(&str) -> Result<Module, String>,
    ) -> Self {
        let mut structure = Structure {
            ops: Vec::new(),
            sites: vec![Site::default(); module.value_count as usize],
            uses: Uses::of(module),
            symbols: FxHashMap::default(),
            referrers: OnceCell::new(),
            read_module,
            root: Cell::new(0),
            outlines: RefCell::default(),
            traces: RefCell::default(),
        };
        structure.add(&module.root, None);
        structure
    }

    fn add(&mut self, op: &'a Op, parent: Option<u32>) {
        let own = self.ops.len() as u32;
        let (end, lists) = Default::default();
        self.ops.push(Placed {
            op,
            parent,
            end,
            lists,
        });

        self.define(&op.results, own, false);
        let name = op.attribute(symbol!("sym_name"));
        if let Some((parent, name)) = parent.zip(name.and_then(Attribute::as_str)) {
            let key = (parent, Symbol::new(name));
            self.symbols.entry(key).or_insert(own);
        }
        for block in op.blocks() {
            self.define(&block.arguments, own, true);
            for inner in &block.ops {
                self.add(inner, Some(own));
            }
        }
        self.ops[own as usize].end = self.ops.len() as u32;
    }

    fn define(&mut self, values: &[satura_ir::Value], op: u32, is_argument: bool) {
        for (position, value) in (0..).zip(values) {
            let site = &mut self.sites[value.id.index()];
            (site.op, site.position, site.is_argument) = (op, position, is_argument);
        }
    }

    /// One evaluation may look at every op, so its limit grows with the program.
    pub(crate) fn extra_steps(&self) -> u64 {
        1000 * self.ops.len() as u64
    }

    /// Each op with its position.
    pub fn ops(&self) -> impl Iterator<Item = (u32, &'a Op)> {
        let placed = self.ops.iter().enumerate();
        placed.map(|(position, placed)| (position as u32, placed.op))
    }

    pub fn op(&self, position: u32) -> &'a Op {
        self.ops[position as usize].op
    }

    /// The positions of the ops inside this one.
    pub fn inside(&self, position: u32) -> std::ops::Range<u32> {
        position + 1..self.ops[position as usize].end
    }

    /// The order in which MLIR walks ops: that of the text, but each after those inside it.
    pub fn innermost_first(&self, positions: impl Iterator<Item = u32>) -> Vec<u32> {
        let mut positions: Vec<_> = positions.collect();
        positions.sort_by_key(|&position| (self.inside(position).end, !position));
        positions
    }

    /// The values from outside that the ops inside this one use, in the order of their first use.
    pub fn captures(&self, position: u32) -> Vec<satura_ir::Value> {
        let (inside, mut seen) = (self.inside(position), FxHashSet::default());
        let users = self.innermost_first(inside.clone()).into_iter();
        let used = users.flat_map(|inner| &self.op(inner).operands);
        let captured = used.filter(|value| {
            let site = &self.sites[value.id.index()];
            let is_own = inside.contains(&site.op) || site.op == position && site.is_argument;
            !is_own && seen.insert(value.id)
        });
        captured.copied().collect()
    }

    /// Whether the op at `position` may use this value: it comes earlier, in a block around the op.
    pub fn is_visible_at(&self, value: satura_ir::ValueId, position: u32) -> bool {
        let site = &self.sites[value.index()];
        let mut outward = [position].into_iter().chain(self.ancestors(position));
        outward.any(|user| {
            let Some(owner) = self.ops[user as usize].parent else {
                return false;
            };
            let holds = |region: &&satura_ir::Region, op: u32| {
                let mut blocks = region.blocks.iter();
                blocks.any(|block| {
                    block
                        .ops
                        .as_ptr_range()
                        .contains(&std::ptr::from_ref(self.op(op)))
                })
            };
            let region = self
                .op(owner)
                .regions
                .iter()
                .find(|region| holds(region, user));
            region.is_some_and(|region| match site.is_argument {
                true => (region.blocks.iter().flat_map(|block| &block.arguments))
                    .any(|argument| argument.id == value),
                false => site.op < user && holds(&region, site.op),
            })
        })
    }

    fn ancestors(&self, position: u32) -> impl Iterator<Item = u32> {
        let parent = |position: u32| self.ops[position as usize].parent;
        std::iter::successors(parent(position), move |&outer| parent(outer))
    }

    /// The op itself if it is a module, or else the nearest module around it.
    fn module(&self, position: u32) -> u32 {
        let mut outward = [position].into_iter().chain(self.ancestors(position));
        let found = outward.find(|&outer| self.op(outer).name == symbol!("builtin.module"));
        found.unwrap_or(0)
    }

    fn resolve(&self, from: u32, path: &[Symbol]) -> Option<u32> {
        path.iter().try_fold(self.module(from), |scope, &name| {
            self.symbols.get(&(scope, name)).copied()
        })
    }

    fn referrers(&self, position: u32) -> Value {
        let all = self.referrers.get_or_init(|| {
            let mut found = FxHashMap::<u32, Vec<u32>>::default();
            for (user, op) in self.ops() {
                let entries = op.properties.entries().iter();
                let entries = entries.chain(op.attributes.entries());
                let mut pending: Vec<_> = entries.map(|(_, value)| value).collect();
                while let Some(attribute) = pending.pop() {
                    match attribute {
                        Attribute::Array(items) => pending.extend(items.iter()),
                        Attribute::Dictionary(inner) => {
                            pending.extend(inner.entries().iter().map(|(_, value)| value))
                        }
                        Attribute::SymbolRef(path) => {
                            let users = self
                                .resolve(user, path)
                                .map(|to| found.entry(to).or_default());
                            if let Some(users) = users.filter(|users| users.last() != Some(&user)) {
                                users.push(user);
                            }
                        }
                        _ => {}
                    }
                }
            }
            let lists = found.into_iter();
            lists.map(|(to, users)| (to, self.list(users))).collect()
        });
        all.get(&position).cloned().unwrap_or_else(|| self.list([]))
    }

    fn lists(&self, position: u32) -> &Lists {
        let Placed { op, lists, .. } = &self.ops[position as usize];
        lists.get_or_init(|| {
            let mut next = position + 1;
            let regions = op.regions.iter().map(|region| {
                let ops = region.blocks.iter().flat_map(|block| &block.ops);
                self.list(ops.map(|_| {
                    let own = next;
                    next = self.inside(own).end;
                    own
                }))
            });
            let entries = op.regions.iter().map(|region| region.blocks.first());
            let arguments =
                entries.map(|entry| values(entry.map_or(&[], |block| &block.arguments)));
            Box::new(Lists {
                signature: Rc::new(Signature::of_op(op)),
                operands: values(&op.operands),
                results: values(&op.results),
                regions: Value::list(regions),
                arguments: Value::list(arguments),
            })
        })
    }

    pub(crate) fn signature(&self, position: u32) -> Rc<Signature> {
        self.lists(position).signature.clone()
    }

    pub(crate) fn value(&self, position: u32) -> Value {
        Value::Placed(position, self.op(position).name)
    }

    fn list(&self, positions: impl IntoIterator<Item = u32>) -> Value {
        Value::list(positions.into_iter().map(|position| self.value(position)))
    }

    /// `None` for a value that a rule has just built.
    fn site(&self, value: &Value) -> Option<&Site> {
        self.sites.get(usize::from(value.as_ssa()?.0))
    }
}

fn values(values: &[satura_ir::Value]) -> Value {
    let values = values.iter();
    Value::list(values.map(|value| Value::Ssa(value.id.index().into(), value.ty)))
}

fn position(op: &Value) -> Option<u32> {
    match op {
        Value::Placed(position, _) => Some(*position),
        _ => None,
    }
}
