//! The custom forms of modules and functions.

use crate::draft::{Argument, Draft};
use crate::types::{Types, function_type};
use crate::{Parsed, Parser, fail_at};
use satura_ir::{Attribute, Block, Dictionary, Region, Symbol, Type, symbol};

/// The arguments or the results of a function.
#[derive(Default)]
struct Side {
    types: Types,
    attributes: Vec<Dictionary>,
}

impl Side {
    fn property(self, name: Symbol) -> Option<(Symbol, Attribute)> {
        let is_needed = !self.attributes.iter().all(Dictionary::is_empty);
        let dictionaries = self.attributes.into_iter().map(Attribute::Dictionary);
        is_needed.then(|| (name, Attribute::Array(dictionaries.collect())))
    }
}

impl<'a> Parser<'a> {
    /// `module @name attributes {...} { ... }`.
    pub(crate) fn module(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
        if self.peek() == b'@' {
            self.own_name(draft)?;
        }
        self.attributes_after_keyword(draft)?;
        let mut body = self.region(&[])?;
        if body.blocks.is_empty() {
            body.blocks.push(Block::default());
        }
        draft.regions.push((0, body));
        Ok(())
    }

    /// `func.func private @name(%a: type {...}) -> (type {...}) attributes {...} { ... }`.
    pub(crate) fn function(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
        if let Some(visibility) = ["public", "private", "nested"]
            .into_iter()
            .find(|word| self.eat_token(word))
        {
            draft
                .properties
                .push((symbol!("sym_visibility"), Attribute::string(visibility)));
        }
        self.own_name(draft)?;
        let mut arguments = Vec::new();
        let (inputs, results) = (
            self.function_inputs(&mut arguments)?,
            self.function_results()?,
        );
        let ty = function_type(&inputs.types, &results.types);
        draft
            .properties
            .push((symbol!("function_type"), Attribute::Type(ty)));
        draft
            .properties
            .extend(inputs.property(symbol!("arg_attrs")));
        draft
            .properties
            .extend(results.property(symbol!("res_attrs")));
        self.attributes_after_keyword(draft)?;
        let (start, mut body) = (self.position, Region::default());
        if self.peek() == b'{' && self.peek_at(1) != b'-' {
            body = self.region(&arguments)?;
            if body.blocks.is_empty() {
                return fail_at(
                    self.since(start),
                    "custom op 'func.func' expected non-empty function body",
                );
            }
        }
        draft.regions.push((0, body));
        Ok(())
    }

    fn function_inputs(&mut self, arguments: &mut Vec<Argument<'a>>) -> Parsed<Side> {
        let mut inputs = Side::default();
        self.expect("(")?;
        let are_named = self.peek() == b'%';
        self.list_until(")", |parser| {
            let name = match (are_named, parser.peek() == b'%') {
                (true, true) => Some(parser.value_name()?),
                (true, false) => return parser.fail("expected SSA identifier"),
                (false, true) => return parser.fail("expected type instead of SSA identifier"),
                (false, false) => None,
            };
            if are_named {
                parser.expect(":")?;
            }
            let (ty, location_attr) = (
                parser.type_with_attributes(&mut inputs)?,
                parser.trailing_location_attr()?,
            );
            arguments.extend(name.map(|name| Argument {
                name,
                ty,
                location_attr,
            }));
            Ok(())
        })?;
        Ok(inputs)
    }

    fn function_results(&mut self) -> Parsed<Side> {
        let mut results = Side::default();
        if self.eat_token("->") {
            if self.eat(b'(') {
                self.list_until(")", |parser| {
                    parser.type_with_attributes(&mut results).map(drop)
                })?;
            } else {
                results.types.push(self.ty()?);
            }
        }
        Ok(results)
    }

    fn type_with_attributes(&mut self, side: &mut Side) -> Parsed<Type> {
        let ty = self.ty()?;
        side.types.push(ty);
        side.attributes.push(if self.peek() == b'{' {
            self.dictionary()?
        } else {
            Dictionary::default()
        });
        Ok(ty)
    }

    fn own_name(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
        let name = Attribute::string(self.symbol_name()?.as_str());
        draft.properties.push((symbol!("sym_name"), name));
        Ok(())
    }

    pub(crate) fn attributes_after_keyword(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
        if self.eat_token("attributes") {
            self.entries(&mut draft.attributes)
        } else {
            Ok(())
        }
    }
}
