//! Checked expressions.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Arm, FactId, FunctionId, OpId, RecordId, Slot};
use crate::{Span, Ty};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
// A plain tag is quicker to dispatch on than one hidden in a field.
#[repr(u8)]
pub enum Expr {
    #[default]
    Unknown,
    None,
    Bool(bool),
    Int(i64),
    Float(f64),
    /// A string, or a case of an enum.
    Text(Arc<str>),
    /// The parts, printed and joined.
    Format(Vec<Expr>),
    /// A position in [`Program::type_literals`](super::Program::type_literals).
    Type(usize),
    Local(Slot),
    /// A list, or a record's fields in order.
    List(Vec<Element>),
    Comprehension(Box<Expr>, Vec<Loop>),
    /// `any(...)` if `decisive` is true, `all(...)` if it is false, stopping once decided.
    Quantify {
        decisive: bool,
        condition: Box<Expr>,
        loops: Vec<Loop>,
    },
    Field(Box<Expr>, usize),
    /// An attribute of the op in the slot.
    Attribute(Slot, usize),
    Index(Box<[Expr; 2]>, Span),
    Call(FunctionId, Vec<Expr>, Span),
    Fact(FactId, Box<Expr>),
    Convert(Conversion, Box<Expr>),
    Unary(UnaryOp, Box<Expr>),
    Binary(BinaryOp, Box<[Expr; 2]>, Span),
    /// With the places of its two branches.
    If(Box<[Expr; 3]>, [Span; 2]),
    Let(Slot, Box<[Expr; 2]>),
    /// The first arm that matches and has a known result; unknown if there is none.
    Match(Box<Expr>, Vec<Arm>),
    Build(Box<Build>),
    Body(Box<NewBody>),
    /// The slot of the total, then its start and the step that gives the next.
    Fold(Slot, Box<[Expr; 2]>, Vec<Loop>),
    /// The attribute that stands for a value of this type. For the record of a `type` item, that type.
    Encode(Box<(Ty, Expr)>),
    /// The parameters of a type, if it is this one.
    Parameters(RecordId, Box<Expr>),
    /// A dictionary attribute. An entry that is `none` is left out.
    Dictionary(Vec<(String, Expr)>),
    /// The types of the results in a group of this op, by its position.
    ResultGroup(OpId, usize),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NewBody {
    /// Each argument's expression gives its type, or a list of types.
    pub arguments: Vec<(Slot, Expr)>,
    pub results: Expr,
    /// Whether `f32` stands for itself, and not for a tensor of rank 0.
    pub has_exact_types: bool,
    pub span: Span,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Element {
    pub expr: Expr,
    /// Whether it is a list whose elements stand here.
    pub spread: bool,
}

/// Walks lists of one length together.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Loop {
    pub lists: Vec<(Slot, Expr)>,
    pub filter: Option<Expr>,
    pub span: Span,
}

/// Applies inside lists and optionals too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Conversion {
    TypeOf,
    Float,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum UnaryOp {
    Negate,
    Not,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BinaryOp {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    In,
    Fallback,
    Add,
    Subtract,
    Join,
    Multiply,
    Divide,
    Remainder,
}

impl BinaryOp {
    /// `in` counts as one.
    pub fn is_comparison(self) -> bool {
        use BinaryOp::*;
        matches!(
            self,
            Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual | In
        )
    }
}

/// A new op.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Build {
    pub head: BuildHead,
    pub operands: Vec<Element>,
    pub result: ResultHint,
    /// Whether it yields a list of results rather than its only one.
    pub many: bool,
    /// The values whose locations it takes; the rule's root's if there are none.
    pub location: Vec<Element>,
    pub span: Span,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum BuildHead {
    /// With each attribute that is given.
    Op(OpId, Vec<Option<Expr>>),
    /// A copy of the op in the slot.
    Copy(Slot),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ResultHint {
    None,
    /// A type or a list of types, which the op must have.
    Stated(Expr),
    /// The op replaces the rule's root, whose types fill in what inference leaves open.
    Root,
}
