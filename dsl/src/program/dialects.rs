//! Dialects, their enums, records and types, and how their ops are written.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Attribute, Check, Expr, KindId, Lazy, Slot, TraitId};
use crate::Span;

/// One `dialect` item. Several may speak of one dialect.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Dialect {
    pub name: String,
    pub span: Span,
    /// The classes that each of its ops is in.
    pub traits: Vec<TraitId>,
    /// Ops by their names, so that a user's definition of one takes the role too.
    pub roles: Vec<(Role, String)>,
    /// The attributes that rules look past on its ops.
    pub ignored: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// Makes a value of given elements.
    Constant,
    /// Changes a type and keeps the value.
    Cast,
    /// Ends a region whose definition names no other op for that.
    Terminator,
    /// No op, but the attribute that marks a function as one that a program exports.
    Entry,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Enum {
    pub name: String,
    pub span: Span,
    pub cases: Vec<Arc<str>>,
    /// By case. Those of flags are bits.
    pub numbers: Vec<u64>,
    /// Whether an attribute holds any number of cases, which rules see as a list.
    pub are_flags: bool,
    /// As in `#dialect.name<{}>`.
    pub spelled: Option<String>,
}

/// An attribute with fields, or a type with parameters.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Record {
    pub name: String,
    pub span: Span,
    pub is_type: bool,
    /// Their defaults are literals, and need no frame.
    pub fields: Vec<Attribute>,
    pub formats: Vec<Format>,
    /// The fields are in the first slots.
    pub checks: Lazy<Vec<Check>>,
    pub frame: usize,
}

/// How the ops of a definition or a class are written.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Syntax {
    pub formats: Vec<Format>,
    /// What to call the results, or the arguments of the regions in the attribute at a position.
    pub names: Vec<(Option<usize>, Expr)>,
}

/// An assembly format, in MLIR's declarative syntax.
#[derive(Debug, Serialize, Deserialize)]
pub struct Format {
    pub text: String,
    pub span: Span,
    /// Another name under which a record is read by this format.
    pub alias: Option<String>,
    /// Unless this is true of an op, the format is only read.
    pub condition: Option<Expr>,
    /// The attributes that it leaves unsaid, by position.
    pub implied: Vec<(usize, Expr)>,
}

/// Some of an op's results, under one name.
#[derive(Debug, Serialize, Deserialize)]
pub struct ResultGroup {
    pub name: String,
    pub kind: Option<KindId>,
    pub arity: Arity,
    /// Whether the definition gives their types.
    pub is_implied: bool,
    pub slot: Slot,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arity {
    #[default]
    One,
    Optional,
    Many,
}

impl Role {
    pub const NAMED: [(&str, Role); 4] = [
        ("entry", Role::Entry),
        ("constant", Role::Constant),
        ("cast", Role::Cast),
        ("terminator", Role::Terminator),
    ];
}

impl Enum {
    /// The single flags among these bits, in the order of their declaration.
    pub fn flags_in(&self, bits: u64) -> impl Iterator<Item = &Arc<str>> {
        let cases = self.cases.iter().zip(&self.numbers);
        cases
            .filter(move |(_, own)| own.is_power_of_two() && bits & **own != 0)
            .map(|case| case.0)
    }
}
