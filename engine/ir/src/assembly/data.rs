//! The syntax of a dialect's enums, records and types, and of any attribute inside a format.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::{Format, Signature};
use crate::{Attribute, Dictionary, Symbol, Type, TypeKind};

#[derive(Clone)]
pub enum Data {
    Enum(Arc<EnumSyntax>),
    /// With the positions of the formats that go by the name which was asked for.
    Record(Arc<RecordSyntax>, Vec<usize>),
}

/// How a format spells an attribute whose kind it knows.
#[derive(Clone, Debug)]
pub enum Spelling {
    /// As it is spelled anywhere.
    Any,
    Unit,
    Bool,
    /// An integer or a float, without this type.
    Number(Type),
    /// `[1, 2]`, for an `array<...>` of this element type.
    Numbers(Type),
    String,
    /// `@name`, for a string.
    Name,
    Symbol,
    Type,
    /// A case of an enum, without the enum's name.
    Case(Arc<EnumSyntax>, Stored),
    /// A record, without its name.
    Record(Arc<RecordSyntax>),
    /// Items with commas between them, for a record's field.
    List(Box<Spelling>),
    /// `[a, b]`, whose items are spelled in full.
    Array(Box<Spelling>),
}

impl Spelling {
    /// The enum of which this is an array of cases, and what holds each.
    pub fn listed_enum(&self) -> Option<(&Arc<EnumSyntax>, Stored)> {
        match self {
            Spelling::Array(item) => match &**item {
                Spelling::Case(syntax, stored) => Some((syntax, *stored)),
                _ => None,
            },
            _ => None,
        }
    }
}

/// What holds the case of an enum.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stored {
    Attribute,
    Integer(Type),
    String,
}

#[derive(Debug, PartialEq, Eq)]
pub struct EnumSyntax {
    pub name: Symbol,
    /// Each with its number. Those of flags are bits.
    pub cases: Vec<(Symbol, u64)>,
    /// What stands between flags. Absent unless it is a set of them.
    pub separator: Option<String>,
    /// The spelling before and after the case.
    pub around: [String; 2],
    /// The parts of those that a format keeps.
    pub brackets: [String; 2],
    /// `#dialect.mnemonic`.
    pub key: String,
}

/// An attribute with fields, or a type with parameters.
#[derive(Debug)]
pub struct RecordSyntax {
    pub name: Symbol,
    pub is_type: bool,
    pub signature: Signature,
    /// Without any, the fields are written as in a dictionary.
    pub formats: Vec<Format>,
    /// Whether [`Dialects::objection`](super::Dialects::objection) has anything to say.
    pub is_checked: bool,
}

impl EnumSyntax {
    /// `spelled` is as in `#dialect.name<{}>` or `#dialect<name {}>`. For flags, the braces may hold their separator.
    pub fn new(
        name: Symbol,
        cases: Vec<(Symbol, u64)>,
        are_flags: bool,
        spelled: &str,
    ) -> Option<Self> {
        let (before, rest) = spelled.split_once('{')?;
        let (separator, after) = rest.split_once('}')?;
        let is_in_name = |c: char| c.is_alphanumeric() || "_.".contains(c);
        let (dialect, rest) = before.strip_prefix('#')?.split_once(['.', '<'])?;
        let open = rest.trim_start_matches(is_in_name);
        let mnemonic = &rest[..rest.len() - open.len()];
        let close = match before[1 + dialect.len()..].starts_with('<') {
            true => after.strip_suffix('>')?,
            false => Some(after).filter(|_| open.starts_with('<') && after.ends_with('>'))?,
        };
        let separator = if separator.is_empty() {
            ", "
        } else {
            separator
        };
        (!mnemonic.is_empty() && !open.is_empty() && [",", "|"].contains(&separator.trim())).then(
            || EnumSyntax {
                name,
                cases,
                separator: are_flags.then(|| separator.into()),
                around: [before.into(), after.into()],
                brackets: [open.trim().into(), close.trim().into()],
                key: format!("#{dialect}.{mnemonic}"),
            },
        )
    }

    pub fn number(&self, case: &str) -> Option<u64> {
        let found = self.cases.iter().find(|known| known.0.as_str() == case);
        found.map(|known| known.1)
    }

    /// The case with exactly this number.
    pub fn case(&self, number: u64) -> Option<Symbol> {
        let found = self.cases.iter().find(|known| known.1 == number);
        found.map(|known| known.0)
    }

    /// The fewest cases that make up the number, in the order of their declaration. `None` if none do.
    pub fn cases_in(&self, number: u64) -> Option<Vec<Symbol>> {
        if let Some(case) = self.case(number) {
            return Some(vec![case]);
        }
        self.separator.as_ref()?;
        let (mut by_size, mut left) = (Vec::from_iter(&self.cases), number);
        by_size.sort_by_key(|case| case.1.count_zeros());
        by_size.retain(|&&(_, bits)| {
            let is_in = bits != 0 && left & bits == bits;
            left &= if is_in { !bits } else { u64::MAX };
            is_in
        });
        (left == 0).then(|| by_size.iter().map(|case| case.0).collect())
    }

    pub fn attribute(self: &Arc<Self>, number: u64, stored: Stored) -> Attribute {
        match stored {
            Stored::Attribute => Attribute::Enum {
                syntax: self.clone(),
                number,
            },
            Stored::Integer(ty) => Attribute::Integer(number as i64, ty),
            Stored::String => Attribute::string(self.case(number).map_or("", Symbol::as_str)),
        }
    }

    /// The number of the case that an attribute holds. Another definition of the enum may have read it.
    pub fn number_in(&self, attribute: &Attribute, stored: Stored) -> Option<u64> {
        match (attribute, stored) {
            (Attribute::Enum { syntax, number }, Stored::Attribute)
                if std::ptr::eq(&**syntax, self) =>
            {
                Some(*number)
            }
            (Attribute::Enum { .. } | Attribute::Opaque(_, None), Stored::Attribute) => {
                self.number_in_spelling(&attribute.to_string())
            }
            (&Attribute::Integer(number, ty), Stored::Integer(wanted)) if ty == wanted => {
                self.cases_in(number as u64).map(|_| number as u64)
            }
            (Attribute::String(_), Stored::String) => self.number(attribute.as_str()?),
            _ => None,
        }
    }

    /// Takes both of MLIR's usual spellings, whichever was declared.
    fn number_in_spelling(&self, text: &str) -> Option<u64> {
        let (dialect, mnemonic) = self.key.split_once('.')?;
        let body = text
            .strip_prefix(dialect)?
            .get(1..)?
            .strip_prefix(mnemonic)?;
        let body = Some(body).filter(|body| body.starts_with([' ', '<', '(', '[']))?;
        let mut words = body
            .split(|c| " <>()[],|\"".contains(c))
            .filter(|word| !word.is_empty());
        match self.separator {
            Some(_) => words.try_fold(0, |bits, word| Some(bits | self.number(word)?)),
            None => self
                .number(words.next()?)
                .filter(|_| words.next().is_none()),
        }
    }
}

impl RecordSyntax {
    /// A list that is empty by default is left out while it is empty, so that equal records have equal fields.
    pub fn fields(&self, given: impl IntoIterator<Item = (Symbol, Attribute)>) -> Dictionary {
        let is_idle = |(name, value): &(Symbol, Attribute)| {
            let is_empty = match value {
                Attribute::DenseArray(_, items) => items.is_empty(),
                Attribute::Array(items) => items.is_empty(),
                _ => false,
            };
            let mut declared = self.signature.attributes.iter();
            is_empty
                && declared
                    .any(|field| field.name == *name && field.default.as_ref() == Some(value))
        };
        given.into_iter().filter(|entry| !is_idle(entry)).collect()
    }

    pub fn attribute(self: &Arc<Self>, fields: Dictionary) -> Attribute {
        match self.is_type {
            true => Attribute::Type(Type::new(TypeKind::Opaque(
                crate::print::spell_record(self, &fields).into(),
            ))),
            false => Attribute::Record {
                syntax: self.clone(),
                fields,
            },
        }
    }
}

impl Hash for EnumSyntax {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl PartialEq for RecordSyntax {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for RecordSyntax {}

impl Hash for RecordSyntax {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}
