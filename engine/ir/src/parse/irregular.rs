//! The custom forms that no template describes.

use super::ops::{Argument, Draft};
use super::scopes::Uses;
use super::types::{Types, function_type};
use super::{Parsed, Parser, fail_at};
use crate::formats::{Signature, is_commutative};
use crate::{Attribute, Block, Dictionary, Location, Op, Region, Symbol, Type, symbol};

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
    pub(super) fn module(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
        if self.peek() == b'@' {
            self.own_name(draft)?;
        }
        self.attributes_after_keyword(draft)?;
        let mut body = self.region(&[])?;
        if body.blocks.is_empty() {
            body.blocks.push(Block::default());
        }
        draft.regions.push(body);
        Ok(())
    }

    /// `func.func private @name(%a: type {...}) -> (type {...}) attributes {...} { ... }`.
    pub(super) fn function(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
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
        draft.regions.push(body);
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

    fn attributes_after_keyword(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
        if self.eat_token("attributes") {
            self.entries(&mut draft.attributes)
        } else {
            Ok(())
        }
    }

    /// `stablehlo.reduce(%x init: %y) applies op across dimensions = [0] : type`, or without
    /// `applies` and then `reducer(%a: type, %b: type) { ... }`.
    pub(super) fn reduce(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
        let mut inits = Uses::new();
        while self.eat(b'(') {
            draft.uses.push(self.operand()?);
            self.expect("init")?;
            self.expect(":")?;
            inits.push(self.operand()?);
            self.expect(")")?;
            self.eat(b',');
        }
        draft.uses.extend(inits);
        let applied = if self.eat_token("applies") {
            Some(self.applied_op()?)
        } else {
            None
        };
        ["across", "dimensions", "="]
            .iter()
            .try_for_each(|token| self.expect(token))?;
        draft.properties.push((
            symbol!("dimensions"),
            Attribute::integers(&self.integers()?),
        ));
        self.optional_attributes(draft)?;
        self.types_of_op(Signature::Functional, draft)?;
        let body = match (applied, draft.operands.first()) {
            (Some(name), Some(input)) => self.implied_reducer(name, input.ty),
            (Some(_), None) => return fail_at(draft.span, "input types list empty"),
            (None, _) => self.reducer()?,
        };
        draft.has_implied_body = applied.is_some();
        draft.regions.push(body);
        Ok(())
    }

    fn applied_op(&mut self) -> Parsed<Symbol> {
        let start = self.position;
        let name = self.keyword()?;
        if !is_commutative(name) {
            let message = "expected the inner-op to be a commutative binary-op from the \
                stablehlo dialect, with zero region, producing single result";
            return fail_at(self.since(start), message);
        }
        Ok(self.symbol(name))
    }

    fn implied_reducer(&mut self, name: Symbol, input: Type) -> Region {
        let scalar = Type::tensor([], input.element());
        let [left, right, result] = [(); 3].map(|()| self.new_value(scalar));
        let mut combine = Op::new(name, Location::default());
        combine.operands.extend([left, right]);
        combine.results.push(result);
        let mut end = Op::new(symbol!("stablehlo.return"), Location::default());
        end.operands.push(result);
        let block = Block {
            arguments: vec![left, right],
            argument_locations: Vec::new(),
            ops: vec![combine, end],
        };
        Region {
            blocks: vec![block],
        }
    }

    /// The arguments come in pairs, and the block takes all the first ones before the others.
    fn reducer(&mut self) -> Parsed<Region> {
        self.expect("reducer")?;
        let (mut firsts, mut seconds) = (Vec::new(), Vec::new());
        while self.peek() == b'(' {
            let start = self.position;
            let Ok([first, second]) = <[_; 2]>::try_from(self.arguments()?) else {
                return fail_at(self.since(start), "expected a pair of reducer arguments");
            };
            firsts.push(first);
            seconds.push(second);
        }
        firsts.extend(seconds);
        self.region(&firsts)
    }

    /// `stablehlo.while(%a = %x) : type attributes {...} cond { ... } do { ... }`.
    pub(super) fn while_loop(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
        let mut names = Vec::new();
        self.expect("(")?;
        self.list_until(")", |parser| {
            names.push(parser.value_name()?);
            parser.expect("=")?;
            parser.operand().map(|operand| draft.uses.push(operand))
        })?;
        if !names.is_empty() {
            self.types_of_op(Signature::Pairwise, draft)?;
        }
        self.attributes_after_keyword(draft)?;
        let typed = names.into_iter().zip(&draft.results);
        let arguments: Vec<_> = typed
            .map(|(name, &ty)| Argument {
                name,
                ty,
                location_attr: None,
            })
            .collect();
        for keyword in ["cond", "do"] {
            self.expect(keyword)?;
            draft.regions.push(self.region(&arguments)?);
        }
        Ok(())
    }

    /// `chlo.scan(%x) inits (%y) dimension=0 attributes {...} { ... } : type`.
    pub(super) fn scan(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
        self.expect("(")?;
        self.operands(&mut draft.uses)?;
        let inputs = draft.uses.len();
        [")", "inits", "("]
            .iter()
            .try_for_each(|token| self.expect(token))?;
        self.operands(&mut draft.uses)?;
        let inits = draft.uses.len() - inputs;
        [")", "dimension", "="]
            .iter()
            .try_for_each(|token| self.expect(token))?;
        draft
            .properties
            .push((symbol!("dimension"), Attribute::i64(self.integer()?)));
        self.attributes_after_keyword(draft)?;
        draft.regions.push(self.region(&[])?);
        self.types_of_op(Signature::Functional, draft)?;
        let Some(outputs) = draft.results.len().checked_sub(inits) else {
            return fail_at(draft.span, "expected a result for each init");
        };
        for (name, first) in [
            (symbol!("operandSegmentSizes"), inputs),
            (symbol!("resultSegmentSizes"), outputs),
        ] {
            let sizes = [first as i64, inits as i64];
            draft
                .properties
                .push((name, Attribute::DenseArray(Type::integer(32), sizes.into())));
        }
        Ok(())
    }
}
