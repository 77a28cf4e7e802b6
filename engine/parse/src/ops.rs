//! Ops, their generic form, and the regions and blocks in them.

use smallvec::SmallVec;

use crate::draft::{Argument, Draft};
use crate::scopes::Use;
use crate::types::Types;
use crate::{Parsed, Parser, fail_at};
use satura_ir::assembly::{ALL, OpSyntax, syntax_of};
use satura_ir::{Block, Diagnostic, Location, Op, Region, Symbol, symbol};

impl<'a> Parser<'a> {
    /// Reads an op onto the end of `ops`.
    pub(crate) fn op(&mut self, ops: &mut Vec<Op>) -> Parsed<()> {
        let mut names = SmallVec::new();
        self.result_names(&mut names)?;
        let (start, mut draft) = (self.position, Draft::default());
        let (name, syntax, format) = if self.peek() == b'"' {
            let name = self.quoted_name()?;
            draft.span = self.since(start);
            if name.as_str().is_empty() {
                return fail_at(draft.span, "empty operation name is invalid");
            }
            self.generic_form(&mut draft)?;
            (name, syntax_of(self.dialects, name), None)
        } else {
            let syntax = self.custom_name()?;
            draft.span = self.since(start);
            (
                syntax.name,
                Some(syntax),
                self.custom_form(syntax, &mut draft)?,
            )
        };
        if let Some(syntax) = syntax {
            draft.move_inherent_attributes(syntax);
        }
        let mut op = self.assemble(name, &mut draft)?;
        let mut types: Types = draft.results.iter().map(|result| result.1).collect();
        if let Some((syntax, format)) = syntax.zip(format) {
            self.imply_results(&op, &draft, syntax, format, &mut types)?;
            self.define_results(&mut op, &names, &types)?;
            self.imply_others(&mut op, &mut draft, syntax, format)?;
        } else {
            self.define_results(&mut op, &names, &types)?;
        }
        ops.push(op);
        Ok(())
    }

    /// `%a, %b:2 =`, as names with their counts.
    pub(crate) fn result_names(
        &mut self,
        names: &mut SmallVec<[(Use<'a>, usize); 1]>,
    ) -> Parsed<()> {
        if self.peek() != b'%' {
            return Ok(());
        }
        while names.is_empty() || self.eat(b',') {
            let name = self.value_name()?;
            let count = if self.eat(b':') { self.integer()? } else { 1 };
            if count < 1 {
                return fail_at(
                    name.span,
                    "expected named operation to have at least 1 result",
                );
            }
            names.push((name, count.min(u32::MAX.into()) as usize));
        }
        self.expect_in("=", "after SSA name")
    }

    fn define_results(
        &mut self,
        op: &mut Op,
        names: &[(Use<'a>, usize)],
        types: &Types,
    ) -> Parsed<()> {
        let (defined, bound) = (types.len(), names.iter().map(|(_, count)| count).sum());
        match names.first() {
            None => op
                .results
                .extend(types.iter().map(|&ty| self.new_value(ty))),
            Some((first, _)) if defined == 0 => {
                return fail_at(first.span, "cannot name an operation with no results");
            }
            Some((first, _)) if defined != bound => {
                let message =
                    format!("operation defines {defined} results but was provided {bound} to bind");
                return fail_at(first.span, message);
            }
            Some(_) => {
                for &(name, count) in names {
                    let own = &types[op.results.len()..][..count];
                    op.results.extend_from_slice(self.define(name, own));
                }
            }
        }
        Ok(())
    }

    fn custom_name(&mut self) -> Parsed<&'a OpSyntax> {
        let start = self.position;
        let Some(name) = self.identifier() else {
            return self.fail("expected operation name in quotes");
        };
        if let Some(syntax) = self.ops.get(name) {
            return Ok(syntax);
        }
        let full_name = match name {
            "module" | "unrealized_conversion_cast" => Symbol::new(&format!("builtin.{name}")),
            _ if self.default_dialect == "func." && !name.contains('.') => {
                Symbol::new(&format!("func.{name}"))
            }
            _ => self.symbol(name),
        };
        let Some(syntax) = syntax_of(self.dialects, full_name) else {
            let error =
                Diagnostic::new(self.since(start), format!("custom op '{name}' is unknown"));
            let note = "any op can be read in the generic form: print the program with \
                        `mlir-opt --mlir-print-op-generic` or `get_asm(print_generic_op_form=True)`";
            let help =
                "or define the op with a `format`, as `satura import` does from its `.td` file";
            let error = error.with_note(None, note).with_note(None, help);
            return Err(match self.usual_definition() {
                Some(definition) => error.with_note(None, format!(
                    "this definition reads it; put it in `new.rules`, and add `--rules simplify --rules new.rules`:\n      \
                     op {full_name}($operands: value...){definition}"
                )),
                None => error,
            }.into());
        };
        if full_name.as_str() == name {
            self.ops.insert(name, syntax);
        }
        Ok(syntax)
    }

    /// What follows the operands in a definition for `operands {attributes} : types`, if that is the text ahead.
    fn usual_definition(&mut self) -> Option<String> {
        let mut operands = 0;
        self.operands(|_| operands += 1).ok()?;
        self.optional_attributes(&mut Draft::default()).ok()?;
        self.expect(":").ok()?;
        let (results, types) = if self.peek() == b'(' {
            (" -> $results", "functional-type(operands, results)")
        } else {
            let mut count = 0;
            while count == 0 || self.eat(b',') {
                count += self.ty().ok().map(|_| 1)?;
            }
            let goes_on = !self.text[self.previous_end..self.position].contains('\n')
                && self.peek().is_ascii_alphabetic()
                && !self.text[self.position..].starts_with("loc(");
            match (self.eat_token("->"), count) {
                _ if goes_on => return None,
                (true, _) => (" -> $results", "type(operands) `->` type(results)"),
                (false, 1) => (" -> $result", "custom<SameOperandsAndResultType>()"),
                (false, _) if count == operands => (" -> $operands", "type(operands)"),
                _ => return None,
            }
        };
        Some(format!(
            "{results} {{ format \"operands attr-dict `:` {types}\"; }}"
        ))
    }

    /// Returns the position of the format that the text follows, unless it is a module or a function.
    fn custom_form(
        &mut self,
        syntax: &'a OpSyntax,
        draft: &mut Draft<'a>,
    ) -> Parsed<Option<usize>> {
        let outer = std::mem::take(&mut self.default_dialect);
        let format = if !syntax.formats.is_empty() {
            Some(self.any_format(syntax, draft)?)
        } else if syntax.name == symbol!("builtin.module") {
            self.default_dialect = "builtin.";
            self.module(draft).map(|()| None)?
        } else if syntax.name == symbol!("func.func") {
            self.default_dialect = "func.";
            self.function(draft).map(|()| None)?
        } else {
            let message = format!("custom op '{}' has no custom assembly form", syntax.name);
            return fail_at(draft.span, message);
        };
        self.default_dialect = outer;
        let is_property = |name| draft.properties.iter().any(|(key, _)| *key == name);
        match draft.attributes.iter().find(|(name, _)| is_property(*name)) {
            Some((name, _)) => fail_at(
                draft.span,
                format!("attribute '{name}' occurs more than once in the attribute list"),
            ),
            None => Ok(format),
        }
    }

    /// `(operands) [successors] <{properties}> (regions) {attributes} : type`.
    fn generic_form(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
        self.expect_in("(", "to start operand list")?;
        self.operands(|operand| draft.uses.push((ALL, operand)))?;
        self.expect_in(")", "to end operand list")?;
        if self.eat(b'[') {
            self.list_until("]", |parser| {
                parser
                    .label()
                    .map(|label| draft.successors.push((ALL, label)))
            })?;
        }
        self.optional_properties(draft)?;
        if self.eat(b'(') {
            while draft.regions.is_empty() || self.eat(b',') {
                draft.regions.push((ALL, self.region(&[])?));
            }
            self.expect_in(")", "to end region list")?;
        }
        self.optional_attributes(draft)?;
        self.expect_in(":", "followed by operation type")?;
        let start = self.position;
        let (inputs, results) = self.signature()?;
        if inputs.len() != draft.uses.len() {
            let (wanted, found) = (draft.uses.len(), inputs.len());
            let plural = if wanted == 1 { "" } else { "s" };
            return fail_at(
                self.since(start),
                format!("expected {wanted} operand type{plural} but had {found}"),
            );
        }
        draft.state_all((inputs, results));
        Ok(())
    }

    pub(crate) fn optional_properties(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
        if !self.eat(b'<') {
            return Ok(());
        }
        if self.peek() == b'{' {
            self.entries(&mut draft.properties)?;
        } else {
            match self.attribute()? {
                satura_ir::Attribute::Dictionary(entries) => {
                    draft.properties.extend(entries.entries().iter().cloned())
                }
                other => draft.properties.push((symbol!(""), other)),
            }
        }
        self.expect_in(">", "to close properties")
    }

    #[inline]
    pub(crate) fn optional_attributes(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
        if self.peek() == b'{' && self.peek_at(1) != b'-' {
            self.entries(&mut draft.attributes)?;
        }
        Ok(())
    }

    /// `{ blocks }`. `arguments` are those of the entry block, where the op's form names them.
    pub(crate) fn region(&mut self, arguments: &[Argument<'a>]) -> Parsed<Region> {
        self.expect_in("{", "to begin a region")?;
        let blocks = self.scoped(|parser| {
            let mut blocks = Vec::with_capacity(1);
            if !arguments.is_empty() && parser.peek() == b'^' {
                return parser.fail("invalid block name in region with named arguments");
            }
            if !arguments.is_empty() || !b"^}".contains(&parser.peek()) {
                blocks.push(parser.block(arguments)?);
            }
            while !parser.eat(b'}') {
                parser.define_label(blocks.len())?;
                let arguments = if parser.peek() == b'(' {
                    parser.arguments()?
                } else {
                    Vec::new()
                };
                parser.expect_in(":", "after block name")?;
                blocks.push(parser.block(&arguments)?);
            }
            Ok(blocks)
        })?;
        Ok(Region { blocks })
    }

    fn block(&mut self, arguments: &[Argument<'a>]) -> Parsed<Block> {
        let mut block = Block::default();
        for Argument {
            name,
            ty,
            location_attr,
        } in arguments.iter().cloned()
        {
            block.arguments.extend(self.define(name, &[ty]));
            block.argument_locations.push(Location {
                span: name.span,
                location_attr,
            });
        }
        while !matches!(self.peek(), b'^' | b'}') {
            self.op(&mut block.ops)?;
        }
        block.ops.shrink_to_fit();
        Ok(block)
    }

    /// `(%a: type, %b: type)`.
    pub(crate) fn arguments(&mut self) -> Parsed<Vec<Argument<'a>>> {
        let mut arguments = Vec::new();
        self.expect("(")?;
        self.list_until(")", |parser| {
            let name = parser.value_name()?;
            parser.expect_in(":", "and type for SSA operand")?;
            let (ty, location_attr) = (parser.ty()?, parser.trailing_location_attr()?);
            arguments.push(Argument {
                name,
                ty,
                location_attr,
            });
            Ok(())
        })?;
        Ok(arguments)
    }
}
