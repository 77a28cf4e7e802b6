//! Regions in a format, and the directives that name their arguments or stand for them.

use super::Printer;
use super::buffer::Buffer;
use super::form::{Form, region_bit, require, types};
use super::ops::{Entry, implied_entry};
use super::types::write_type;
use crate::assembly::{Arity, Custom, Directive, syntax_of};
use crate::{Attribute, Block, LocationAttr, Op, Region, Type, Value};

impl Printer<'_> {
    pub(super) fn region_form(&mut self, form: &mut Form, custom: &Custom) -> Option<()> {
        let first = custom.at(0);
        match custom.directive {
            Directive::Argument => {
                let (argument, like) = (
                    self.untyped_arguments(form, first, 1)?[0],
                    form.operands(custom.at(1)).first()?,
                );
                self.names.write(
                    &mut self.out,
                    Some(argument).filter(|own| own.ty == like.ty)?,
                );
            }
            Directive::Arguments => {
                let count = match custom.variables.get(1) {
                    Some(list) => form
                        .op
                        .attribute(form.field(list.position()).name)?
                        .as_integers()?
                        .len(),
                    None => entry(form, first)?.arguments.len(),
                };
                let arguments = self.untyped_arguments(form, first, count)?;
                require(types(arguments).all(|ty| ty == Type::index()))?;
                self.names.write_all(self.out.put("("), arguments);
                self.out.put(")");
            }
            Directive::Assignments | Directive::Labels => self.assignments(form, custom)?,
            Directive::TypedArguments | Directive::PairedArguments => {
                let block = entry(form, first)?;
                let (count, half) = (block.arguments.len(), block.arguments.len() / 2);
                self.named_arguments(form, first, count)?;
                if custom.directive == Directive::TypedArguments {
                    self.arguments(block, 0..count);
                    return Some(());
                }
                require(count == 2 * half)?;
                for index in 0..half {
                    self.arguments(block, [index, index + half]);
                    self.out.put(" ");
                }
            }
            Directive::Replicas => self.replicas(form, custom)?,
            Directive::WithTerminator => {
                let position = form.take_regions(first).next()?;
                self.region_of(form, first, position, true)?;
            }
            Directive::SwitchRegions => {
                let (cases, regions) = (
                    form.take_attribute(first)?.as_integers()?,
                    form.take_regions(custom.at(1)),
                );
                require(cases.len() == regions.len())?;
                for (&case, position) in cases.iter().zip(regions) {
                    self.new_line();
                    self.out.put("case ").integer(case).put(" ");
                    self.region_of(form, custom.at(1), position, false)?;
                }
            }
            Directive::AppliedOp => self.applied_op(form, first)?,
            Directive::WrappedOp => self.wrapped_op(form, first)?,
            // A payload's short form is only read. The long one says the same.
            _ => return None,
        }
        Some(())
    }

    /// The region at this position, which is one of `group`.
    pub(super) fn region_of(
        &mut self,
        form: &mut Form,
        group: u8,
        position: usize,
        implies_terminator: bool,
    ) -> Option<()> {
        let (region, declared) = (
            &form.op.regions[position],
            form.syntax.signature.regions.get(usize::from(group)),
        );
        let is_single_block = declared.is_some_and(|own| own.is_single_block);
        require(!is_single_block || !region.blocks.is_empty())?;
        let entry = match form.named_arguments(position) {
            0 => Entry::Labelled,
            count => implied_entry(region)
                .filter(|entry| entry.arguments.len() == count)
                .map(|_| Entry::Implied)?,
        };
        let implied = declared
            .and_then(|own| own.terminator)
            .filter(|_| implies_terminator && is_single_block);
        // A reader gives the terminator an empty block in each region that it declares.
        let is_idle = |end: &Op| {
            let declared = syntax_of(self.dialects, end.name)
                .into_iter()
                .flat_map(|own| &own.signature.regions);
            let is_empty = |region: &Region| matches!(&region.blocks[..], [only] if only.ops.is_empty() && only.arguments.is_empty());
            Some(end.name) == implied
                && end.operands.is_empty()
                && end.results.is_empty()
                && is_bare(end)
                && end.regions.len() == declared.filter(|group| group.arity == Arity::One).count()
                && end.regions.iter().all(is_empty)
        };
        let hides_end =
            matches!(&region.blocks[..], [only] if only.ops.last().is_some_and(is_idle));
        form.hidden.terminators |= if hides_end { region_bit(position) } else { 0 };
        if !form.is_dry {
            let scope = self.names.enter(form.op, position);
            self.blocks(region, entry, "", hides_end);
            self.names.leave(scope);
        }
        Some(())
    }

    /// The next arguments of a group's region, which have their names from here on.
    fn named_arguments<'o>(
        &mut self,
        form: &mut Form<'o>,
        group: u8,
        count: usize,
    ) -> Option<&'o [Value]> {
        let position = form.region(group)?.0;
        self.names.name_ahead(form.op, position);
        form.take_arguments(position, count)
    }

    /// The same, for arguments that are written without a type and a location.
    fn untyped_arguments<'o>(
        &mut self,
        form: &mut Form<'o>,
        group: u8,
        count: usize,
    ) -> Option<&'o [Value]> {
        form.hidden.arguments |= region_bit(form.region(group)?.0);
        self.named_arguments(form, group, count)
    }

    /// `(%argument = %operand, ...)`. A label names the arguments again, and an assignment does not.
    fn assignments(&mut self, form: &mut Form, custom: &Custom) -> Option<()> {
        let (operands, mut shown) = (form.take_operands(custom.at(0)), None::<&[Value]>);
        for group in custom.variables[1..].iter().map(|region| region.position()) {
            let arguments = match custom.directive {
                Directive::Labels => self
                    .named_arguments(form, group, 0)
                    .and(entry(form, group))
                    .map(|block| &block.arguments[..])?,
                _ => self.untyped_arguments(form, group, operands.len())?,
            };
            let first = *shown.get_or_insert(arguments);
            require(
                types(arguments).eq(types(operands)) && self.names.are_alike(first, arguments),
            )?;
        }
        self.out
            .put("(")
            .list(shown?.iter().zip(operands), |out, (&argument, &operand)| {
                self.names.write(out, argument);
                self.names.write(out.put(" = "), operand);
            });
        self.out.put(")");
        Some(())
    }

    fn replicas(&mut self, form: &mut Form, custom: &Custom) -> Option<()> {
        let &Attribute::Integer(count @ 2.., _) =
            form.op.attribute(form.field(custom.at(3)).name)?
        else {
            return None;
        };
        let (replicated, packed) = (
            form.take_operands(custom.at(0)),
            form.take_operands(custom.at(1)),
        );
        require(replicated.len().is_multiple_of(count as usize))?;
        let groups = Vec::from_iter(replicated.chunks(count as usize).chain(packed.chunks(1)));
        let arguments = self.untyped_arguments(form, custom.at(2), groups.len())?;
        require(
            groups
                .iter()
                .zip(arguments)
                .all(|(group, argument)| types(group).all(|ty| ty == argument.ty)),
        )?;
        self.out
            .put("(")
            .list(groups.iter().zip(arguments), |out, (group, &argument)| {
                let (open, close) = if group.len() > 1 {
                    ("[", "]")
                } else {
                    ("", "")
                };
                self.names.write_all(out.put(open), group);
                self.names.write(out.put(close).put(" as "), argument);
                write_type(out.put(": "), argument.ty);
            });
        self.out.put(")");
        Some(())
    }

    /// The name of a region's one op, if it commutes and combines two elements of the op's first operand.
    fn applied_op(&mut self, form: &mut Form, group: u8) -> Option<()> {
        let (block, inner) = only_op(form, group)?;
        let [input, _] = form.op.operands[..] else {
            return None;
        };
        let scalar = Type::tensor([], input.ty.element());
        let commutes =
            syntax_of(self.dialects, inner.name).is_some_and(|own| own.traits.is_commutative);
        require(
            commutes
                && inner.name.dialect() == form.op.name.dialect()
                && is_bare(inner)
                && inner.regions.is_empty(),
        )?;
        require(
            inner.operands[..] == block.arguments[..]
                && types(&inner.operands)
                    .chain(types(&inner.results))
                    .eq([scalar; 3])
                && inner.results.len() == 1,
        )?;
        form.hidden.regions |= region_bit(form.take_regions(group).start);
        self.out.put(inner.name.as_str());
        Some(())
    }

    /// The form has room for one location, and for no attributes but those of the inner op.
    fn wrapped_op(&mut self, form: &mut Form, group: u8) -> Option<()> {
        let (block, inner) = only_op(form, group)?;
        let location = |op: &Op| {
            op.location
                .location_attr
                .as_ref()
                .map(LocationAttr::address)
        };
        require(
            block.arguments.is_empty()
                && is_bare(form.op)
                && block.ops.iter().all(|op| location(op) == location(form.op)),
        )?;
        let position = form.take_regions(group).start;
        if !form.is_dry {
            let scope = self.names.enter(form.op, position);
            self.generic_form(inner);
            self.names.leave(scope);
        }
        Some(())
    }
}

fn entry<'o>(form: &Form<'o>, group: u8) -> Option<&'o Block> {
    form.region(group)?.1.blocks.first()
}

fn is_bare(op: &Op) -> bool {
    op.entries().next().is_none() && op.successors.is_empty()
}

/// The block and its op, if the region is one op and a terminator that hands on that op's results.
fn only_op<'o>(form: &Form<'o>, group: u8) -> Option<(&'o Block, &'o Op)> {
    let [block] = &form.region(group)?.1.blocks[..] else {
        return None;
    };
    let [inner, end] = &block.ops[..] else {
        return None;
    };
    let is_plain = is_bare(end)
        && end.regions.is_empty()
        && end.results.is_empty()
        && inner.successors.is_empty();
    let is_usual = Some(end.name) == form.syntax.signature.regions[usize::from(group)].terminator;
    (is_plain && is_usual && end.operands[..] == inner.results[..]).then_some((block, inner))
}
