//! The table of attributes and types. An entry is decoded when it is first named, and may name others.

use satura_ir::{Attribute, LocationAttr, Symbol, Type};
use satura_parse::{MAX_NESTING, parse_attribute, parse_type};

use super::{Cursor, Decoder, Read};

/// Decoding recurses through so many entries. Locations chain to any length, so a deeper one is decoded first.
const MOST_RECURSION: usize = 48;

#[derive(Default)]
pub struct Entries<'a> {
    /// The attributes, and then the types.
    all: Vec<Entry<'a>>,
    attribute_count: usize,
    /// What each entry that is being decoded has come to so far.
    open: Vec<Measure>,
    /// The entry at which the recursion stopped.
    too_deep: Option<usize>,
}

struct Entry<'a> {
    dialect: &'a str,
    /// Whether it has its dialect's own encoding. If not, it is text.
    is_encoded: bool,
    bytes: Cursor<'a>,
    decoded: Option<(Item, Measure)>,
}

#[derive(Clone)]
pub enum Item {
    Attribute(Attribute),
    Location(LocationAttr),
    Type(Type),
}

/// Where an entry is named.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Type,
    /// As an attribute whose large constants are kept out of the text.
    Holder,
    /// As any other attribute.
    Printed,
}

#[derive(Clone, Copy, Default)]
struct Measure {
    /// About the length of its text.
    bytes: usize,
    /// What its large constants would add to that.
    held: usize,
    depth: usize,
}

impl<'a> Decoder<'a> {
    pub(super) fn index_entries(&mut self, mut sizes: Cursor, mut data: Cursor<'a>) -> Read<()> {
        let (attributes, types) = (sizes.number()?, sizes.number()?);
        while !sizes.is_empty() {
            let dialect = self.dialect(&mut sizes)?;
            for _ in 0..sizes.number()? {
                let (size, is_encoded) = sizes.flagged()?;
                self.spend(size_of::<Entry>(), &sizes)?;
                self.entries.all.push(Entry {
                    dialect,
                    is_encoded,
                    bytes: data.part(size)?,
                    decoded: None,
                });
            }
        }
        if attributes.checked_add(types) != Some(self.entries.all.len() as u64) {
            return Err(sizes.damaged("the count of attributes and types is wrong"));
        }
        self.entries.attribute_count = attributes as usize;
        Ok(())
    }

    pub(super) fn attribute(&mut self, input: &mut Cursor) -> Read<Attribute> {
        let index = input.number()?;
        self.attribute_at(index, Place::Printed, input)
    }

    /// An attribute of an op, or an item of an array or a dictionary.
    pub(super) fn holder(&mut self, input: &mut Cursor) -> Read<Attribute> {
        let index = input.number()?;
        self.attribute_at(index, Place::Holder, input)
    }

    pub(super) fn optional_attribute(&mut self, input: &mut Cursor) -> Read<Option<Attribute>> {
        let (index, is_present) = input.flagged()?;
        (is_present.then(|| self.attribute_at(index, Place::Printed, input))).transpose()
    }

    pub(super) fn attributes(&mut self, input: &mut Cursor) -> Read<Vec<Attribute>> {
        input.list(|input| self.attribute(input))
    }

    fn attribute_at(&mut self, index: u64, place: Place, input: &Cursor) -> Read<Attribute> {
        match self.item(index, place, input)? {
            Item::Attribute(attribute) => Ok(attribute),
            Item::Type(ty) => Ok(Attribute::Type(ty)),
            Item::Location(location) => {
                let spelling = location.to_string();
                self.weigh(spelling.len(), input)?;
                Ok(Attribute::opaque(spelling, None))
            }
        }
    }

    /// A string attribute that names something.
    pub(super) fn name(&mut self, input: &mut Cursor) -> Read<Symbol> {
        let attribute = self.attribute(input)?;
        (attribute.as_str().map(Symbol::new)).ok_or_else(|| input.damaged("expected a name"))
    }

    pub(super) fn location(&mut self, input: &mut Cursor) -> Read<LocationAttr> {
        match self.item(input.number()?, Place::Printed, input)? {
            Item::Location(location) => Ok(location),
            _ => Err(input.damaged("expected a location")),
        }
    }

    pub(super) fn ty(&mut self, input: &mut Cursor) -> Read<Type> {
        let index = input.number()?;
        self.type_at(index, input)
    }

    pub(super) fn types(&mut self, input: &mut Cursor) -> Read<Vec<Type>> {
        input.list(|input| self.ty(input))
    }

    pub(super) fn type_at(&mut self, index: u64, input: &Cursor) -> Read<Type> {
        match self.item(index, Place::Type, input)? {
            Item::Type(ty) => Ok(ty),
            _ => Err(input.damaged("expected a type")),
        }
    }

    /// Counts some text towards the budget, and towards each later use of the entry that is being decoded.
    pub(super) fn weigh(&mut self, bytes: usize, input: &Cursor) -> Read<()> {
        self.spend(bytes, input)?;
        if let Some(measure) = self.entries.open.last_mut() {
            measure.bytes += bytes;
        }
        Ok(())
    }

    /// Notes text that counts only where a large constant is printed.
    pub(super) fn hold(&mut self, bytes: usize) {
        if let Some(measure) = self.entries.open.last_mut() {
            measure.held = measure.held.saturating_add(bytes);
        }
    }

    fn item(&mut self, index: u64, place: Place, input: &Cursor) -> Read<Item> {
        let (attributes, types) = self.entries.all.split_at(self.entries.attribute_count);
        let index = match place == Place::Type {
            true => {
                (input.pick(types, index, "type")).map(|_| attributes.len() + index as usize)?
            }
            false => (input.pick(attributes, index, "attribute")).map(|_| index as usize)?,
        };
        if self.entries.all[index].decoded.is_none() {
            match self.entries.open.len() {
                0 => self.decode_deepest_first(index)?,
                MOST_RECURSION.. => {
                    self.entries.too_deep = Some(index);
                    return Err(input.error(""));
                }
                _ => self.decode_entry(index)?,
            }
        }
        let (item, measure) = (self.entries.all[index].decoded.clone()).expect("it was decoded");
        self.weigh(measure.bytes, input)?;
        match place {
            Place::Holder => self.hold(measure.held),
            _ => self.weigh(measure.held, input)?,
        }
        if let Some(outer) = self.entries.open.last_mut() {
            outer.depth = outer.depth.max(measure.depth + 1);
        }
        Ok(item)
    }

    fn decode_deepest_first(&mut self, index: usize) -> Read<()> {
        let mut waiting = vec![index];
        while let Some(&next) = waiting.last() {
            match (self.decode_entry(next), self.entries.too_deep.take()) {
                (Ok(()), _) => _ = waiting.pop(),
                (Err(error), None) => return Err(error),
                (Err(_), Some(deeper)) => waiting.push(deeper),
            }
            if waiting.len() > self.entries.all.len() / MOST_RECURSION + 1 {
                let input = self.entries.all[next].bytes;
                return Err(input.damaged("an attribute or a type holds itself"));
            }
        }
        Ok(())
    }

    fn decode_entry(&mut self, index: usize) -> Read<()> {
        let input = self.entries.all[index].bytes;
        self.entries.open.push(Measure::default());
        let item = self.weigh(16, &input).and_then(|()| self.contents(index));
        let measure = self.entries.open.pop().expect("it was pushed");
        let decoded = match item? {
            // The printer gives each location an alias.
            item @ Item::Location(_) => (
                item,
                Measure {
                    bytes: 8,
                    ..Measure::default()
                },
            ),
            _ if measure.depth > MAX_NESTING => {
                let message =
                    format!("attributes and types nest deeper than the limit of {MAX_NESTING}");
                return Err(input.error(message));
            }
            item => (item, measure),
        };
        self.entries.all[index].decoded = Some(decoded);
        Ok(())
    }

    fn contents(&mut self, index: usize) -> Read<Item> {
        let entry = &self.entries.all[index];
        let (dialect, input) = (entry.dialect, &mut entry.bytes.clone());
        let is_type = index >= self.entries.attribute_count;
        if !entry.is_encoded {
            return self.spelled(is_type, input);
        }
        let (start, code) = (*input, input.number()?);
        let item = match (dialect, is_type) {
            ("builtin", false) => match self.location_entry(code, input)? {
                Some(location) => Some(Item::Location(location)),
                None => (self.builtin_attribute(code, index, input)?).map(Item::Attribute),
            },
            ("builtin", true) => self.builtin_type(code, input)?.map(Item::Type),
            ("quant", true) => self.quantized_type(code, input)?.map(Item::Type),
            ("sdy", false) => self.shardy_attribute(code, input)?.map(Item::Attribute),
            ("vhlo", false) => self.vhlo_attribute(code, input)?.map(Item::Attribute),
            ("vhlo", true) => self.vhlo_type(code, input)?.map(Item::Type),
            _ => None,
        };
        let item = match item {
            None => self.listed(dialect, code, is_type, input)?,
            known => known,
        };
        let noun = if is_type { "type" } else { "attribute" };
        let Some(item) = item else {
            let message = format!("{noun} encoding {code} of the dialect '{dialect}' is unknown");
            return Err(start.error(message));
        };
        if !input.is_empty() {
            input.finish(&format!(
                "{noun} encoding {code} of the dialect '{dialect}'"
            ))?;
        }
        Ok(item)
    }

    fn spelled(&mut self, is_type: bool, input: &mut Cursor) -> Read<Item> {
        let (start, text) = (*input, input.terminated_text()?);
        self.weigh(text.len(), input)?;
        match is_type {
            true => parse_type(text).map(Item::Type),
            false => parse_attribute(text, self.dialects).map(Item::Attribute),
        }
        .map_err(|error| start.error(format!("in an attribute or a type: {}", error.message)))
    }
}
