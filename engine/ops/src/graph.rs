//! Ops as nodes, and the view of a program that patterns match against.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use egg::Id;
use satura_dsl::program::OpId;
use satura_ir::{Dictionary, Symbol, Type};
use smallvec::SmallVec;

use crate::Value;

/// A program as classes of equal values. In plain IR each value is a class of its own.
pub trait Graph {
    fn class(&self, id: Id) -> Class<'_>;

    /// The same for classes with equal facts, for as long as the workspace lasts. A graph may
    /// answer only while all the ids in it are canonical.
    fn facts_number(&self, _: Id) -> Option<u32> {
        None
    }
}

pub struct Class<'a> {
    /// The same for every id of the class.
    pub id: Id,
    pub nodes: &'a [Node],
    /// By fact, with the unknown ones at the end left off. If absent, they are derived on demand.
    pub facts: Option<&'a [Value]>,
    /// Whether it gained nodes or facts since the last search.
    pub changed: bool,
}

#[derive(Debug)]
pub struct Node {
    pub operator: Operator,
    pub children: SmallVec<[Id; 4]>,
    /// A tuple if there is not exactly one result.
    pub ty: Type,
    /// Indexes the record of where the node came from. It is no part of the node's identity.
    pub serial: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Operator {
    /// A value from outside the block or body.
    Input(u32),
    Op(OpId, HeadId),
    /// An op that rules do not see, and that equals no other.
    Opaque(u32),
    /// One result of an op with several.
    Project(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HeadId(pub(crate) u32);

/// All of an op but its operands' identity. Each was checked against the op's definition.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Head {
    pub op: OpId,
    /// In the order of the definition, with defaults filled in.
    pub attributes: Rc<[Value]>,
    /// The attributes that differ from their default, as bits.
    pub explicit: u64,
    /// The attributes that its definition does not declare. They keep it from merging with its like.
    pub ignored: Dictionary,
    pub operands: SmallVec<[Type; 2]>,
    pub results: SmallVec<[Type; 1]>,
}

/// A region of one block.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Body {
    pub arguments: Vec<Type>,
    pub result_types: Vec<Type>,
    /// Present if the region is small, pure and uses nothing from outside.
    pub(crate) code: Option<Code>,
}

/// Children are positions in `nodes`, which starts with the arguments.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Code {
    pub nodes: Vec<Node>,
    pub results: Vec<Id>,
    /// The op that ended it in the input, unless that is the first terminator of its dialect.
    pub terminator: Option<Symbol>,
}

impl Node {
    pub fn new(operator: Operator, children: impl IntoIterator<Item = Id>, ty: Type) -> Self {
        let mut node = Node {
            operator,
            children: SmallVec::new(),
            ty,
            serial: 0,
        };
        // For so few, this is sooner than `collect`.
        children.into_iter().for_each(|id| node.children.push(id));
        node
    }

    /// Whether it is its own operand, as `x + 0` is in the class of `x`. It can never be extracted,
    /// and matching it would only spin out more of its kind.
    pub fn is_loop(&self, class: Id) -> bool {
        self.children.contains(&class)
    }

    /// The type of a node that stands for these results.
    pub fn type_for(results: &[Type]) -> Type {
        match results {
            [only] => *only,
            several => Type::new(satura_ir::TypeKind::Tuple(several.into())),
        }
    }
}

/// egg clones each node several times, and a `SmallVec`'s own `clone` goes element by element.
impl Clone for Node {
    fn clone(&self) -> Self {
        Node {
            children: copied(&self.children),
            ..*self
        }
    }
}

impl HeadId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.operator == other.operator && self.children == other.children
    }
}

impl Eq for Node {}

impl Hash for Node {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.operator.hash(state);
        self.children.iter().for_each(|child| child.hash(state));
    }
}

impl Ord for Node {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.operator, &self.children).cmp(&(other.operator, &other.children))
    }
}

impl PartialOrd for Node {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl egg::Language for Node {
    /// egg rebuilds an index by this on every iteration. Our search has its own, so keep it tiny.
    type Discriminant = ();

    fn discriminant(&self) {}

    fn matches(&self, other: &Self) -> bool {
        self.operator == other.operator && self.children.len() == other.children.len()
    }

    fn children(&self) -> &[Id] {
        &self.children
    }

    fn children_mut(&mut self) -> &mut [Id] {
        &mut self.children
    }
}

/// A copy that takes neither a call nor a loop for the usual few ids.
pub(crate) fn copied(ids: &[Id]) -> SmallVec<[Id; 4]> {
    match *ids {
        [] => SmallVec::new(),
        [a] => SmallVec::from_buf_and_len([a; 4], 1),
        [a, b] => SmallVec::from_buf_and_len([a, b, b, b], 2),
        _ => SmallVec::from_slice(ids),
    }
}
