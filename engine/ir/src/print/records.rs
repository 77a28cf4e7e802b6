//! The spelling of a dialect's enums, records and types, and of any attribute inside a format.

use smallvec::SmallVec;

use super::attributes::{write_attribute, write_terse, write_untyped};
use super::buffer::Buffer;
use super::elements::write_word;
use super::form::require;
use super::keywords::{Given, write_keyword_form};
use crate::assembly::{EnumSyntax, Piece, RecordSyntax, Spelling, Stored, Variable, bit};
use crate::{Attribute, Dictionary, Elements};

/// `#dialect.name<...>` or `!dialect.name<...>`. Any other body stands as in `#dialect<name ...>`.
pub(crate) fn spell_record(syntax: &RecordSyntax, fields: &Dictionary) -> String {
    let (body, sigil) = (body(syntax, fields), if syntax.is_type { "!" } else { "#" });
    match body.is_empty() || body.starts_with('<') && body.ends_with('>') {
        true => format!("{sigil}{}{body}", syntax.name),
        false => format!(
            "{sigil}{}{body}>",
            syntax.name.as_str().replacen('.', "<", 1)
        ),
    }
}

pub(super) fn write_enum(out: &mut String, syntax: &EnumSyntax, number: u64) {
    if write_cases(out.put(&syntax.around[0]), syntax, number).is_none() {
        out.integer(number);
    }
    out.put(&syntax.around[1]);
}

/// The case or the flags that make up the number.
pub(super) fn write_cases(out: &mut String, syntax: &EnumSyntax, number: u64) -> Option<()> {
    for (index, case) in syntax.cases_in(number)?.into_iter().enumerate() {
        out.put(
            syntax
                .separator
                .as_deref()
                .filter(|_| index > 0)
                .unwrap_or(""),
        )
        .name(case.as_str());
    }
    Some(())
}

/// `None` if the attribute is not of the kind that the spelling is for.
pub(super) fn write_spelled(
    out: &mut String,
    spelling: &Spelling,
    value: &Attribute,
) -> Option<()> {
    match (spelling, value) {
        (Spelling::Any | Spelling::Unit | Spelling::Array(_), _)
        | (Spelling::Bool, Attribute::Bool(_))
        | (Spelling::String, Attribute::String(_))
        | (Spelling::Symbol, Attribute::SymbolRef(_))
        | (Spelling::Type, Attribute::Type(_)) => write_attribute(out, value),
        (Spelling::Number(wanted), Attribute::Integer(_, ty) | Attribute::Float(_, ty))
            if ty == wanted =>
        {
            _ = write_untyped(out, value)
        }
        (Spelling::Numbers(wanted), Attribute::DenseArray(ty, words)) if ty == wanted => {
            out.put("[")
                .list(words.iter(), |out, &word| {
                    write_word(out, *ty, word as u64 & Elements::word_mask(*ty))
                })
                .put("]");
        }
        (Spelling::Name, _) => _ = out.put("@").name(value.as_str()?),
        (Spelling::Case(syntax, stored), _) => {
            let [open, close] = syntax.brackets.each_ref().map(|own| {
                if *stored == Stored::Attribute {
                    &own[..]
                } else {
                    ""
                }
            });
            write_cases(out.put(open), syntax, syntax.number_in(value, *stored)?)?;
            out.put(close);
        }
        (Spelling::Record(wanted), Attribute::Record { syntax, fields }) if wanted == syntax => {
            match body(syntax, fields).trim_start() {
                "" => write_attribute(out, value),
                body => out.push_str(body),
            }
        }
        (Spelling::List(spelling), Attribute::Array(items)) => {
            for (index, item) in items.iter().enumerate() {
                write_spelled(out.put(if index > 0 { ", " } else { "" }), spelling, item)?;
            }
        }
        _ => return None,
    }
    Some(())
}

/// What follows the record's name, by the first format that holds all its fields, or else as in a dictionary.
fn body(syntax: &RecordSyntax, fields: &Dictionary) -> String {
    let declared = syntax.signature.attributes.iter();
    let given = SmallVec::<[Given; 9]>::from_iter(
        declared.map(|own| (own, fields.get(own.name).or(own.default.as_ref()))),
    );
    let by_format = syntax.formats.iter().find_map(|format| {
        let mut writer = Writer {
            out: String::new(),
            given: &given,
            written: 0,
        };
        writer.pieces(&format.pieces)?;
        (0..given.len() as u8)
            .all(|at| writer.written & bit(at) != 0 || !writer.states(at))
            .then_some(writer.out)
    });
    by_format.unwrap_or_else(|| {
        let mut out = String::new();
        out.put("<").list(fields.entries(), |out, (name, value)| {
            match value.as_integers() {
                Some(list) => _ = out.put(name.as_str()).put(" = ").integers(list),
                None => write_terse(out.put(name.as_str()).put(" = "), value),
            }
        });
        out + ">"
    })
}

struct Writer<'a> {
    out: String,
    given: &'a [Given<'a>],
    written: u64,
}

impl<'a> Writer<'a> {
    fn pieces(&mut self, pieces: &[Piece]) -> Option<()> {
        for piece in pieces {
            match piece {
                Piece::Space | Piece::Newline => self.out.push(' '),
                Piece::Token(token) => self.out.push_str(token),
                &Piece::Variable(variable, is_qualified) => {
                    self.field(variable.position(), is_qualified)?
                }
                &Piece::Flag(at) => _ = self.take(at),
                Piece::Custom(custom) => {
                    let given = SmallVec::<[Given; 9]>::from_iter(
                        custom.variables.iter().map(|one| self.take(one.position())),
                    );
                    write_keyword_form(&mut self.out, custom, &given)?;
                }
                Piece::Optional(then, anchor, otherwise) => {
                    self.pieces(if self.is_present(&then[*anchor]) {
                        then
                    } else {
                        otherwise
                    })?
                }
                Piece::Struct(fields) => {
                    let stated = Vec::from_iter(fields.iter().filter(|field| self.states(field.0)));
                    for (index, &(at, is_qualified)) in stated.into_iter().enumerate() {
                        self.out
                            .put(if index > 0 { ", " } else { "" })
                            .put(self.given[usize::from(at)].0.name.as_str())
                            .put(" = ");
                        self.field(at, is_qualified)?;
                    }
                }
                _ => unreachable!("only an op's format has such a piece"),
            }
        }
        Some(())
    }

    fn field(&mut self, at: u8, is_qualified: bool) -> Option<()> {
        let (field, value) = self.take(at);
        require(value.is_some() || field.is_optional)?;
        value.map_or(Some(()), |value| {
            write_spelled(
                &mut self.out,
                if is_qualified {
                    &Spelling::Any
                } else {
                    &field.spelling
                },
                value,
            )
        })
    }

    fn take(&mut self, at: u8) -> Given<'a> {
        self.written |= bit(at);
        self.given[usize::from(at)]
    }

    fn states(&self, at: u8) -> bool {
        let (field, value) = self.given[usize::from(at)];
        value != field.default.as_ref()
    }

    fn is_present(&self, anchor: &Piece) -> bool {
        match anchor {
            &(Piece::Variable(Variable::Attribute(at), _) | Piece::Flag(at)) => self.states(at),
            Piece::Custom(custom) => custom
                .variables
                .iter()
                .any(|one| self.states(one.position())),
            Piece::Struct(fields) => fields.iter().any(|field| self.states(field.0)),
            _ => false,
        }
    }
}
