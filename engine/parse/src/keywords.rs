//! The directives that spell attributes.

use std::sync::Arc;

use smallvec::SmallVec;

use crate::attributes::Entries;
use crate::draft::Draft;
use crate::formats::Subject;
use crate::type_forms::extents;
use crate::{Parsed, Parser, fail_at};
use satura_ir::assembly::{
    Custom, Directive, Field, LAYOUTS, RecordSyntax, Spelling, Stored, WINDOW_KEYWORDS,
};
use satura_ir::{Attribute, Dim, Elements, Type};

type Fields<'s> = SmallVec<[&'s Field; 9]>;

impl<'a> Parser<'a> {
    pub(crate) fn keyword_form(
        &mut self,
        custom: &Custom,
        subject: Subject,
        draft: &mut Draft<'a>,
    ) -> Parsed<()> {
        use Directive::*;
        let fields: Fields = custom
            .variables
            .iter()
            .map(|one| subject.field(one.position()))
            .collect();
        let (start, entries) = (self.position, &mut draft.properties);
        let value = match (
            custom.directive,
            fields.first().map(|field| &field.spelling),
        ) {
            (Drop, _) => return Ok(()),
            (Traits, _) => return self.traits(&fields, &mut draft.attributes),
            (Window, _) => return self.window(&fields, entries),
            (SliceRanges, _) => return self.ranges(&fields, entries),
            (ExponentMantissa, _) => return self.float_format(&fields, entries),
            (ConvolutionDimensions, _) if fields.len() > 1 => {
                return self.layouts(&fields, entries);
            }
            (ConvolutionDimensions, Some(Spelling::Record(syntax))) => {
                self.in_record(syntax, Self::layouts)?
            }
            (DotDimensions, Some(Spelling::Record(syntax))) => {
                self.in_record(syntax, Self::dot_dimensions)?
            }
            (SymbolName, _) => self.spelled(&Spelling::Name)?,
            (Extents, _) => extents(&self.integers()?, custom.extent_type()),
            (BareAffineMap, _) => self.affine_map()?,
            (Sizes, _) => self.sizes()?,
            (Keyword, _) => match custom
                .texts
                .iter()
                .position(|word| !word.is_empty() && self.eat_token(word))
            {
                Some(position) => Attribute::Bool(position == 1),
                None => return self.fail(format!("expected '{}'", custom.texts.join("' or '"))),
            },
            (Stripped, _) if self.peek() != b'#' => {
                let (prefix, open, suffix) = custom.stripped();
                Attribute::opaque(self.opaque(prefix, open)? + suffix, None)
            }
            (Cases, _) if fields[0].spelling.listed_enum().is_some() => {
                let (syntax, stored) = fields[0].spelling.listed_enum().expect("the guard saw it");
                let mut cases = SmallVec::<[_; 2]>::new();
                self.expect("[")?;
                self.list_until("]", |parser| {
                    parser
                        .bare_case(syntax)
                        .map(|case| cases.push(syntax.attribute(case, stored)))
                })?;
                Attribute::Array(cases[..].into())
            }
            (Stripped, _) => self.attribute()?,
            _ => {
                return fail_at(
                    self.since(start),
                    "the format's directive does not suit this attribute",
                );
            }
        };
        entries.push((fields[0].name, value));
        Ok(())
    }

    fn in_record(
        &mut self,
        syntax: &Arc<RecordSyntax>,
        read: fn(&mut Self, &[&Field], &mut Entries) -> Parsed<()>,
    ) -> Parsed<Attribute> {
        let (fields, mut entries) = (
            Fields::from_iter(&syntax.signature.attributes),
            Entries::new(),
        );
        read(self, &fields, &mut entries)?;
        Ok(syntax.attribute(syntax.fields(entries)))
    }

    /// `1, ?, 3`.
    fn sizes(&mut self) -> Parsed<Attribute> {
        let mut sizes = Vec::new();
        while sizes.is_empty() && !b">)]".contains(&self.peek()) || self.eat(b',') {
            sizes.push(if self.eat(b'?') {
                i64::MIN
            } else {
                self.integer()?
            });
        }
        Ok(Attribute::integers(&sizes))
    }

    /// A dictionary or its alias, in which the cases of an enum may be strings.
    fn traits(&mut self, fields: &[&Field], entries: &mut Entries) -> Parsed<()> {
        let start = self.position;
        let Attribute::Dictionary(traits) = self.attribute()? else {
            return fail_at(self.since(start), "expected a dictionary of attributes");
        };
        for (name, value) in traits.entries() {
            let field = fields.iter().find(|field| field.name == *name);
            entries.push(
                match (field.and_then(|field| field.spelling.listed_enum()), value) {
                    (Some((syntax, stored)), Attribute::Array(items)) => {
                        let case = |item: &Attribute| match syntax.number_in(item, Stored::String) {
                            Some(number) => syntax.attribute(number, stored),
                            None => item.clone(),
                        };
                        (*name, Attribute::Array(items.iter().map(case).collect()))
                    }
                    _ => (*name, value.clone()),
                },
            );
        }
        Ok(())
    }

    /// `batching_dims = [0] x [0], contracting_dims = [2] x [1]`, for a record of these four lists.
    fn dot_dimensions(&mut self, fields: &[&Field], entries: &mut Entries) -> Parsed<()> {
        for (keyword, pair) in ["batching_dims", "contracting_dims"]
            .into_iter()
            .zip(fields.chunks_exact(2))
        {
            match keyword {
                "batching_dims" if !self.eat_token(keyword) => continue,
                "batching_dims" => {}
                _ => self.expect(keyword)?,
            }
            for (mark, field) in ["=", "x"].into_iter().zip(pair) {
                self.expect(mark)?;
                entries.push((field.name, Attribute::integers(&self.integers()?)));
            }
            if keyword == "batching_dims" {
                self.expect(",")?;
            }
        }
        Ok(())
    }

    /// `[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]`. Each bracket is three fields: two positions, and a list of them.
    fn layouts(&mut self, fields: &[&Field], entries: &mut Entries) -> Parsed<()> {
        for ((separator, letters), fields) in LAYOUTS.into_iter().zip(fields.chunks_exact(3)) {
            if !separator.is_empty() {
                self.expect(separator)?;
            }
            let values = self.layout(letters)?;
            entries.extend(fields.iter().map(|field| field.name).zip(values));
        }
        Ok(())
    }

    fn layout(&mut self, [first, second]: [&str; 2]) -> Parsed<[Attribute; 3]> {
        let (start, mut letters, mut numbers, mut position) =
            (self.position, [None; 2], Vec::new(), 0);
        self.expect("[")?;
        self.list_until("]", |parser| {
            let start = parser.position;
            if let Some(word) = parser.identifier() {
                let letter = [first, second].iter().position(|letter| *letter == word);
                if letter.is_none_or(|letter| letters[letter].replace(position).is_some()) {
                    let message =
                        format!("Unexpected dimension {word}, expecting {first}, {second}");
                    return fail_at(parser.since(start), message);
                }
            } else {
                numbers.push((parser.integer()?, position));
            }
            position += 1;
            Ok(())
        })?;
        numbers.sort_unstable();
        let message = match (
            letters,
            (0..)
                .zip(&numbers)
                .find(|(wanted, (found, _))| wanted != found),
        ) {
            ([None, _], _) => format!("Expected dimensions {first} not specified"),
            ([_, None], _) => format!("Expected dimensions {second} not specified"),
            (_, Some((_, (found @ ..0, _)))) => format!("Unexpected dimension {found}"),
            (_, Some((wanted, (found, _)))) if *found < wanted => {
                format!("Duplicate entries for spatial dimension {found}")
            }
            (_, Some((wanted, _))) => format!("Expected spatial dimensions {wanted} not specified"),
            ([Some(first), Some(second)], None) => {
                let positions = Vec::from_iter(numbers.iter().map(|&(_, position)| position));
                return Ok([
                    Attribute::i64(first),
                    Attribute::i64(second),
                    Attribute::integers(&positions),
                ]);
            }
        };
        fail_at(self.since(start), message)
    }

    /// `stride = [1], pad = [[0, 0]]`. A list becomes a dense array if it is declared as one, and else a tensor.
    fn window(&mut self, fields: &[&Field], entries: &mut Entries) -> Parsed<()> {
        while self.peek() != b'}' {
            let (start, word) = (self.position, self.keyword()?);
            let field = WINDOW_KEYWORDS
                .iter()
                .position(|keyword| *keyword == word)
                .map(|index| fields[index]);
            let Some(field) =
                field.filter(|field| entries.iter().all(|(seen, _)| *seen != field.name))
            else {
                return fail_at(self.since(start), format!("Unexpected keyword {word}"));
            };
            self.expect("=")?;
            self.expect("[")?;
            let mut words = Vec::new();
            self.list_until("]", |parser| match word {
                "pad" => parser.pair().map(|pair| words.extend(pair)),
                "reverse" => parser.bool().map(|flag| words.push(flag.into())),
                _ => parser.integer().map(|number| words.push(number)),
            })?;
            let (count, element) = (
                words.len() as i64,
                if word == "reverse" {
                    Type::integer(1)
                } else {
                    Type::i64()
                },
            );
            let shape = if word == "pad" {
                &[count / 2, 2][..]
            } else {
                &[count]
            };
            entries.push((
                field.name,
                match field.spelling {
                    Spelling::Numbers(_) => Attribute::DenseArray(element, words.into()),
                    _ => {
                        let ty = Type::tensor(shape.iter().copied().map(Dim::Static), element);
                        Attribute::Elements(Elements::from_words(
                            ty,
                            words.iter().map(|&word| word as u64),
                        ))
                    }
                },
            ));
            if !self.eat(b',') {
                break;
            }
        }
        Ok(())
    }

    fn pair(&mut self) -> Parsed<[i64; 2]> {
        let start = self.position;
        match &self.integers()?[..] {
            &[low, high] => Ok([low, high]),
            other => fail_at(
                self.since(start),
                format!(
                    "Expected array with 2 elements, got {} elements instead",
                    other.len()
                ),
            ),
        }
    }

    /// `[0:4, 1:9:2]`, for starts, limits and strides.
    fn ranges(&mut self, fields: &[&Field], entries: &mut Entries) -> Parsed<()> {
        let mut lists: [SmallVec<[i64; 8]>; 3] = Default::default();
        self.expect("[")?;
        self.list_until("]", |parser| {
            lists[0].push(parser.integer()?);
            parser.expect(":")?;
            lists[1].push(parser.integer()?);
            lists[2].push(if parser.eat(b':') {
                parser.integer()?
            } else {
                1
            });
            Ok(())
        })?;
        entries.extend(
            fields
                .iter()
                .zip(&lists)
                .map(|(field, list)| (field.name, Attribute::integers(list))),
        );
        Ok(())
    }

    /// `e8m23`, for two widths.
    fn float_format(&mut self, fields: &[&Field], entries: &mut Entries) -> Parsed<()> {
        let (start, word) = (self.position, self.keyword()?);
        let widths = word.strip_prefix('e').and_then(|rest| rest.split_once('m'));
        let Some((Ok(exponent), Ok(mantissa))) =
            widths.map(|(left, right)| (left.parse::<i32>(), right.parse()))
        else {
            return fail_at(
                self.since(start),
                format!("expected exponent mantissa in format e#m#, saw {word}"),
            );
        };
        let values =
            [exponent, mantissa].map(|width| Attribute::Integer(width.into(), Type::integer(32)));
        entries.extend(fields.iter().map(|field| field.name).zip(values));
        Ok(())
    }
}
