//! Ops, their generic form, and the regions and blocks in them.

use smallvec::SmallVec;

use super::attributes::Entries;
use super::scopes::{Use, Uses};
use super::types::Types;
use super::{Parsed, Parser, fail_at};
use crate::formats::{Form, Format};
use crate::{
    Block, Diagnostic, Dictionary, Location, LocationAttr, Op, Region, Span, Symbol, Type, Value,
    symbol,
};

/// An op that is still being read.
#[derive(Default)]
pub(super) struct Draft<'a> {
    /// The op's name.
    pub span: Span,
    pub uses: Uses<'a>,
    pub operands: SmallVec<[Value; 2]>,
    pub results: Types,
    pub properties: Entries,
    pub attributes: Entries,
    pub regions: Vec<Region>,
    pub successors: Vec<u32>,
    /// The form only implies the region, which so takes the op's own location.
    pub has_implied_body: bool,
    /// That of an op inside it, where the form has one `loc(...)` for both.
    pub location_attr: Option<LocationAttr>,
}

/// `%name: type loc(...)`.
#[derive(Clone)]
pub(super) struct Argument<'a> {
    pub name: Use<'a>,
    pub ty: Type,
    pub location_attr: Option<LocationAttr>,
}

impl<'a> Parser<'a> {
    /// Reads an op onto the end of `ops`.
    pub(super) fn op(&mut self, ops: &mut Vec<Op>) -> Parsed<()> {
        let mut names = SmallVec::new();
        self.result_names(&mut names)?;
        let (start, mut draft) = (self.position, Draft::default());
        let (name, format) = if self.peek() == b'"' {
            let name = self.quoted_name()?;
            draft.span = self.since(start);
            if name.as_str().is_empty() {
                return fail_at(draft.span, "empty operation name is invalid");
            }
            self.generic_form(&mut draft)?;
            (name, Format::of(name))
        } else {
            let format = self.custom_name()?;
            draft.span = self.since(start);
            self.custom_form(format, &mut draft)?;
            (format.name, Some(format))
        };
        if let Some(format) = format {
            draft.move_inherent_attributes(format);
        }
        self.finish_op(name, &names, &mut draft, ops)
    }

    /// `%a, %b:2 =`, as names with their counts.
    pub(super) fn result_names(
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

    fn finish_op(
        &mut self,
        name: Symbol,
        names: &[(Use<'a>, usize)],
        draft: &mut Draft<'a>,
        ops: &mut Vec<Op>,
    ) -> Parsed<()> {
        let location = Location {
            span: draft.span,
            location_attr: self
                .trailing_location_attr()?
                .or(draft.location_attr.take()),
        };
        let (defined, bound) = (
            draft.results.len(),
            names.iter().map(|(_, count)| count).sum(),
        );
        let mut results = SmallVec::new();
        match names.first() {
            None => results.extend(draft.results.iter().map(|&ty| self.new_value(ty))),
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
                    let types = &draft.results[results.len()..][..count];
                    results.extend_from_slice(self.define(name, types));
                }
            }
        }
        if draft.has_implied_body {
            for block in draft
                .regions
                .iter_mut()
                .flat_map(|region| &mut region.blocks)
            {
                block.argument_locations = vec![location.clone(); block.arguments.len()];
                block
                    .ops
                    .iter_mut()
                    .for_each(|op| op.location = location.clone());
            }
        }
        ops.push(Op {
            name,
            operands: std::mem::take(&mut draft.operands),
            results,
            properties: Dictionary::take(&mut draft.properties),
            attributes: Dictionary::take(&mut draft.attributes),
            regions: std::mem::take(&mut draft.regions).into(),
            successors: std::mem::take(&mut draft.successors).into(),
            location,
        });
        Ok(())
    }

    fn custom_name(&mut self) -> Parsed<&'static Format> {
        let start = self.position;
        let Some(name) = self.identifier() else {
            return self.fail("expected operation name in quotes");
        };
        if let Some(format) = self.formats.get(name) {
            return Ok(format);
        }
        let full_name = match name {
            "return" if self.default_dialect == "func." => symbol!("func.return"),
            "call" if self.default_dialect == "func." => symbol!("func.call"),
            "module" | "unrealized_conversion_cast" => Symbol::new(&format!("builtin.{name}")),
            _ => self.symbol(name),
        };
        let Some(format) = Format::of(full_name) else {
            let error =
                Diagnostic::new(self.since(start), format!("custom op '{name}' is unknown"));
            let note = "any op can be read in the generic form: print the program with \
                `mlir-opt --mlir-print-op-generic` or `get_asm(print_generic_op_form=True)`";
            return Err(error.with_note(None, note).into());
        };
        if full_name.as_str() == name {
            self.formats.insert(name, format);
        }
        Ok(format)
    }

    fn custom_form(&mut self, format: &'static Format, draft: &mut Draft<'a>) -> Parsed<()> {
        let outer = std::mem::replace(&mut self.default_dialect, format.default_dialect());
        match &format.form {
            // A constant whose type is not that of its value is generic but for its name.
            _ if self.peek() == b'(' && format.name == symbol!("stablehlo.constant") => {
                self.generic_form(draft)
            }
            Form::Template(pieces, signature) => self.template(pieces, *signature, draft),
            Form::Module => self.module(draft),
            Form::Function => self.function(draft),
            Form::Reduce => self.reduce(draft),
            Form::While => self.while_loop(draft),
            Form::Scan => self.scan(draft),
            Form::TensorFlow(form) => self.tensorflow(*form, draft),
            Form::Generic => fail_at(
                draft.span,
                format!("custom op '{}' has no custom assembly form", format.name),
            ),
        }?;
        self.default_dialect = outer;
        let is_property = |name| draft.properties.iter().any(|(key, _)| *key == name);
        match draft.attributes.iter().find(|(name, _)| is_property(*name)) {
            Some((name, _)) => fail_at(
                draft.span,
                format!("attribute '{name}' occurs more than once in the attribute list"),
            ),
            None => Ok(()),
        }
    }

    /// `(operands) [successors] <{properties}> (regions) {attributes} : type`.
    fn generic_form(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
        self.expect_in("(", "to start operand list")?;
        self.operands(&mut draft.uses)?;
        self.expect_in(")", "to end operand list")?;
        if self.eat(b'[') {
            self.list_until("]", |parser| {
                parser.label().map(|label| draft.successors.push(label))
            })?;
        }
        if self.eat(b'<') {
            self.entries(&mut draft.properties)?;
            self.expect_in(">", "to close properties")?;
        }
        self.optional_regions(draft)?;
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
        draft.results = results;
        self.resolve_operands(draft, &inputs)
    }

    pub(super) fn optional_regions(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
        if self.eat(b'(') {
            while draft.regions.is_empty() || self.eat(b',') {
                draft.regions.push(self.region(&[])?);
            }
            self.expect_in(")", "to end region list")?;
        }
        Ok(())
    }

    pub(super) fn optional_attributes(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
        if self.peek() == b'{' && self.peek_at(1) != b'-' {
            self.entries(&mut draft.attributes)?;
        }
        Ok(())
    }

    pub(super) fn resolve_operands(&mut self, draft: &mut Draft<'a>, types: &[Type]) -> Parsed<()> {
        if types.len() != draft.uses.len() {
            return fail_at(
                draft.span,
                format!(
                    "number of operands and types do not match: got {} operands and {} types",
                    draft.uses.len(),
                    types.len()
                ),
            );
        }
        for (&operand, &ty) in draft.uses.iter().zip(types) {
            draft.operands.push(self.resolve(operand, ty));
        }
        Ok(())
    }

    /// `{ blocks }`. `arguments` are those of the entry block, where the op's form names them.
    pub(super) fn region(&mut self, arguments: &[Argument<'a>]) -> Parsed<Region> {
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
    pub(super) fn arguments(&mut self) -> Parsed<Vec<Argument<'a>>> {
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

impl Draft<'_> {
    /// Makes properties of the attributes that belong to the op itself, as MLIR does.
    fn move_inherent_attributes(&mut self, format: &Format) {
        if self.attributes.is_empty() {
            return;
        }
        for name in &format.inherent {
            if let Some(index) = self.attributes.iter().position(|(key, _)| key == name)
                && self.properties.iter().all(|(key, _)| key != name)
            {
                self.properties.push(self.attributes.swap_remove(index));
            }
        }
    }
}
