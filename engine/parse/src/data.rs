//! The attributes and types of dialects: by their definition if they have one, and else by their spelling.

use std::sync::Arc;

use smallvec::SmallVec;

use crate::draft::Draft;
use crate::formats::Subject;
use crate::{Parsed, Parser, fail_at};
use satura_ir::assembly::{Data, EnumSyntax, RecordSyntax, Spelling, Stored};
use satura_ir::{Attribute, Dictionary, Type, TypeKind};

impl<'a> Parser<'a> {
    /// An attribute that begins with `#`.
    pub(crate) fn dialect_attribute(&mut self) -> Parsed<Attribute> {
        let start = self.position;
        let name = self.sigil_name()?;
        if !self.has_body() && !name.contains('.') {
            return self.alias(name, self.since(start));
        }
        let body = (self.position, self.previous_end);
        match self.defined_attribute(name) {
            Ok(Some(known)) => return Ok(known),
            Err(error) if self.dialects.is_complete(dialect_of(name)) => return Err(error),
            // Releases of a dialect spell its attributes differently, and the op's definition may know another way.
            _ => (self.position, self.previous_end) = body,
        }
        let spelling = if self.has_body() {
            self.opaque(name, b'<')?
        } else {
            name.into()
        };
        Ok(Attribute::opaque(spelling, self.trailing_type()?))
    }

    /// What follows `#dialect.mnemonic`, or follows `#dialect` as `<mnemonic ...>`.
    fn defined_attribute(&mut self, name: &str) -> Parsed<Option<Attribute>> {
        let is_wrapped = !name.contains('.');
        let data = match is_wrapped {
            true => {
                self.advance(1);
                self.identifier()
                    .and_then(|mnemonic| self.dialects.data(&[name, mnemonic].join(".")))
            }
            false => self.dialects.data(name),
        };
        let attribute = match data {
            None => return Ok(None),
            Some(Data::Enum(syntax)) => self.case(syntax, Stored::Attribute)?,
            Some(Data::Record(syntax, formats)) => self.record(syntax, formats)?,
        };
        if is_wrapped {
            self.expect(">")?;
        }
        Ok(Some(attribute))
    }

    /// A type that begins with `!`.
    pub(crate) fn dialect_type(&mut self) -> Parsed<Type> {
        let start = self.position;
        match self.sigil_name()? {
            "!quant.uniform" => self.quantized(start),
            name if name.contains('.') || self.has_body() => match self.dialects.data(name) {
                None if self.dialects.is_complete(dialect_of(name)) && name.contains('.') => {
                    fail_at(
                        self.since(start),
                        format!("unknown {}", name[1..].replacen('.', " type: ", 1)),
                    )
                }
                None if !self.has_body() => Ok(Type::new(TypeKind::Opaque(name.into()))),
                _ => self.type_body(name, start),
            },
            name => self.type_alias(name, self.since(start)),
        }
    }

    /// What follows the name of a dialect's type, which begins at `start`.
    pub(crate) fn type_body(&mut self, name: &str, start: usize) -> Parsed<Type> {
        let Some(Data::Record(syntax, formats)) = self.dialects.data(name) else {
            return Ok(Type::new(TypeKind::Opaque(self.opaque(name, b'<')?.into())));
        };
        match self.record(syntax, formats)? {
            Attribute::Type(ty) => Ok(ty),
            _ => fail_at(self.since(start), "expected a type"),
        }
    }

    /// An attribute in a format. A dialect's attribute may always be written in full.
    pub(crate) fn spelled(&mut self, spelling: &Spelling) -> Parsed<Attribute> {
        Ok(match spelling {
            Spelling::Case(_, Stored::Attribute)
            | Spelling::Record(_)
            | Spelling::Numbers(_)
            | Spelling::Number(_)
                if self.peek() == b'#' =>
            {
                self.attribute()?
            }
            Spelling::Any | Spelling::Unit | Spelling::Array(_) => self.attribute()?,
            Spelling::Bool => Attribute::Bool(self.bool()?),
            &Spelling::Number(ty) => match ty.kind() {
                TypeKind::Float(_) => Attribute::Float(self.word(ty)? as u64, ty),
                _ if ty == Type::i64() => Attribute::i64(self.integer()?),
                _ => Attribute::Integer(self.word(ty)?, ty),
            },
            &Spelling::Numbers(ty) if ty == Type::i64() => Attribute::integers(&self.integers()?),
            &Spelling::Numbers(ty) => {
                let mut words = SmallVec::<[i64; 8]>::new();
                self.expect("[")?;
                self.list_until("]", |parser| parser.word(ty).map(|word| words.push(word)))?;
                Attribute::DenseArray(ty, words[..].into())
            }
            Spelling::String => Attribute::String(self.string()?.into()),
            Spelling::Name => Attribute::string(self.symbol_name()?.as_str()),
            Spelling::Symbol => self.symbol_reference()?,
            Spelling::Type => Attribute::Type(self.ty()?),
            Spelling::Case(syntax, stored) => self.case(syntax, *stored)?,
            Spelling::Record(syntax) => {
                self.record(syntax, &Vec::from_iter(0..syntax.formats.len()))?
            }
            Spelling::List(item) => {
                let mut items = Vec::new();
                while items.is_empty() && !b">)]".contains(&self.peek()) || self.eat(b',') {
                    items.push(self.spelled(item)?);
                }
                Attribute::Array(items.into())
            }
        })
    }

    /// A case or some flags, in the brackets that the enum's attribute has.
    fn case(&mut self, syntax: &Arc<EnumSyntax>, stored: Stored) -> Parsed<Attribute> {
        let [open, close] = syntax
            .brackets
            .each_ref()
            .map(|own| Some(own).filter(|own| !own.is_empty() && stored == Stored::Attribute));
        open.map_or(Ok(()), |open| self.expect(open))?;
        let mut number = self.bare_case(syntax)?;
        if let Some(separator) = &syntax.separator {
            while self.eat(b'|') || (close.is_some() || separator.contains(',')) && self.eat(b',') {
                number |= self.bare_case(syntax)?;
            }
        }
        close.map_or(Ok(()), |close| self.expect(close))?;
        Ok(syntax.attribute(number, stored))
    }

    pub(crate) fn bare_case(&mut self, syntax: &EnumSyntax) -> Parsed<u64> {
        let start = self.position;
        let case = match self.identifier() {
            Some(word) => word,
            None => self.name("valid keyword or string")?.as_str(),
        };
        syntax.number(case).map_or_else(
            || {
                let cases =
                    Vec::from_iter(syntax.cases.iter().map(|case| case.0.as_str())).join(", ");
                fail_at(
                    self.since(start),
                    format!("expected {} to be one of: {cases}", syntax.name),
                )
            },
            Ok,
        )
    }

    fn record(&mut self, syntax: &Arc<RecordSyntax>, formats: &[usize]) -> Parsed<Attribute> {
        let start = self.position;
        let fields = self.nested(|parser| parser.fields(syntax, formats))?;
        match syntax
            .is_checked
            .then(|| self.dialects.objection(syntax, &fields))
            .flatten()
        {
            Some(objection) => fail_at(self.since(start), objection),
            None => Ok(syntax.attribute(fields)),
        }
    }

    /// The fields of a record by one of its formats, with the defaults of those that the text leaves out.
    pub(crate) fn fields(
        &mut self,
        syntax: &RecordSyntax,
        formats: &[usize],
    ) -> Parsed<Dictionary> {
        let subject = Subject {
            signature: &syntax.signature,
            implies_terminators: false,
            name: syntax.name,
        };
        let (formats, mut draft) = (
            formats.iter().filter_map(|&at| syntax.formats.get(at)),
            Draft::default(),
        );
        self.first_of(
            formats.map(|format| &format.pieces[..]),
            subject,
            &mut draft,
        )?;
        let given = |name| {
            draft
                .properties
                .iter()
                .find(|entry| entry.0 == name)
                .map(|entry| &entry.1)
        };
        let all = syntax.signature.attributes.iter();
        Ok(syntax.fields(all.filter_map(|field| {
            Some((
                field.name,
                given(field.name).or(field.default.as_ref())?.clone(),
            ))
        })))
    }

    /// `a = 1, b = [2]`, in any order.
    pub(crate) fn named_fields(
        &mut self,
        fields: &[(u8, bool)],
        subject: Subject,
        draft: &mut Draft<'a>,
    ) -> Parsed<()> {
        let fields = fields.iter().map(|&(at, _)| subject.field(at));
        let has = |draft: &Draft, name| draft.properties.iter().any(|entry| entry.0 == name);
        while !b">)]}".contains(&self.peek()) {
            let (start, word) = (self.position, self.identifier());
            let Some(field) = fields
                .clone()
                .find(|field| Some(field.name.as_str()) == word)
            else {
                let keys =
                    Vec::from_iter(fields.map(|field| format!("`{}`", field.name))).join(", ");
                return fail_at(self.since(start), format!("expected one of: {keys}"));
            };
            if has(draft, field.name) {
                return fail_at(
                    self.since(start),
                    format!("duplicated `{}` entry", field.name),
                );
            }
            self.expect("=")?;
            draft
                .properties
                .push((field.name, self.spelled(&field.spelling)?));
            if !self.eat(b',') {
                break;
            }
        }
        match { fields }.find(|field| !field.is_optional && !has(draft, field.name)) {
            Some(field) => self.fail(format!("expected '{}'", field.name)),
            None => Ok(()),
        }
    }
}

fn dialect_of(name: &str) -> &str {
    name[1..].split('.').next().unwrap_or_default()
}
