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

    /// The id that all of a class's ids stand for.
    fn find(&self, id: Id) -> Id {
        self.class(id).id
    }

    /// Whether each child of its nodes is known to be the id that [`Graph::find`] gives.
    fn has_canonical_children(&self) -> bool {
        false
    }

    /// Takes the facts of a class that had none stored. A graph that has such classes must keep them.
    fn store_facts(&self, _: Id, _: Vec<Value>) {}
}

/// Ids from here on are positions in the draft.
const FIRST_DRAFT_ID: usize = 1 << 31;

/// A node that a rule has built, and that is not in the program yet.
pub struct Drafted {
    pub node: Node,
    /// The values whose locations it should take.
    pub places: SmallVec<[Id; 4]>,
    /// The new region of code that it stands in, by [`Built::scope`]. Outside any, it is 0.
    pub scope: u32,
}

impl Drafted {
    /// What a match gives as the serial of a drafted node.
    pub const SERIAL: u32 = u32::MAX;

    /// The id of the node at this position in the draft.
    pub fn id(position: usize) -> Id {
        Id::from(FIRST_DRAFT_ID + position)
    }

    /// The position in the draft that `id` names, unless it names a class.
    #[inline(always)]
    pub fn position(id: Id) -> Option<usize> {
        usize::from(id).checked_sub(FIRST_DRAFT_ID)
    }
}

#[derive(Clone, Copy)]
pub struct Class<'a> {
    /// The same for every id of the class.
    pub id: Id,
    pub nodes: &'a [Node],
    /// By fact, with the unknown ones at the end left off. If absent, they are derived and then stored.
    pub facts: Option<&'a [Value]>,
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
    /// An op that rules do not see, and that equals no other. In a draft, it stands for the ops of the region at this
    /// position in the op that is being rewritten, and its children for that region's arguments.
    Opaque(u32),
    /// One result of an op with several.
    Project(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HeadId(pub u32);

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
    pub code: Option<Code>,
    /// Where its ops are otherwise.
    pub source: Option<Source>,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// The region at this position in the op that is being rewritten. No other op with such a region is visible.
    Region(u32),
    Draft(Built),
}

/// A region of code that a rule has built. Its ops are in the draft.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Built {
    pub scope: u32,
    pub arguments: Vec<Id>,
    pub results: Vec<Id>,
}

/// Children are positions in `nodes`, which starts with the arguments.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Code {
    pub nodes: Vec<Node>,
    pub results: Vec<Id>,
    /// The op that ended it in the input, unless that is the first terminator of its dialect.
    pub terminator: Option<Symbol>,
}

impl Body {
    /// `nodes` starts with the arguments, and children and `results` are positions in it.
    pub fn new(nodes: Vec<Node>, results: Vec<Id>) -> Self {
        let is_argument = |node: &&Node| matches!(node.operator, Operator::Input(_));
        let arguments = nodes.iter().take_while(is_argument);
        let type_of = |&id: &Id| nodes[usize::from(id)].ty;
        Body {
            arguments: arguments.map(|node| node.ty).collect(),
            result_types: results.iter().map(type_of).collect(),
            code: Some(Code {
                nodes,
                results,
                terminator: None,
            }),
            source: None,
        }
    }

    /// Positions in [`Body::nodes`].
    pub fn results(&self) -> &[Id] {
        self.code.as_ref().map_or(&[], |code| &code.results)
    }

    /// The arguments and then the ops. Empty unless rules may see the body.
    pub fn nodes(&self) -> &[Node] {
        self.code.as_ref().map_or(&[], |code| &code.nodes)
    }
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

impl Head {
    /// Whether it has a region that is no small body.
    pub fn holds_code(&self) -> bool {
        self.attributes.iter().any(Value::holds_code)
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
fn copied(ids: &[Id]) -> SmallVec<[Id; 4]> {
    match *ids {
        [] => SmallVec::new(),
        [a] => SmallVec::from_buf_and_len([a; 4], 1),
        [a, b] => SmallVec::from_buf_and_len([a, b, b, b], 2),
        _ => SmallVec::from_slice(ids),
    }
}

/// Values of which only the types are known.
pub struct Unknowns;

impl Graph for Unknowns {
    fn class(&self, id: Id) -> Class<'_> {
        Class {
            id,
            nodes: &[],
            facts: Some(&[]),
        }
    }
}
