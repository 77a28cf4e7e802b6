//! Regions in a format, and the directives that name their arguments or stand for them.

use crate::attributes::Entries;
use crate::draft::{Argument, Draft, Pending};
use crate::formats::Subject;
use crate::{Parsed, Parser, fail_at};
use satura_ir::assembly::{Arity, Custom, Directive, OpSyntax, Variable, syntax_of};
use satura_ir::{Attribute, Block, Dictionary, Location, Op, Region, Symbol, Type, Value};

/// A region of one op, which the text gives by that op's name.
pub(crate) struct Applied {
    name: Symbol,
    region: u8,
    /// The groups of operands whose elements are the arguments. Without any, there are two tensors of rank 0.
    groups: Vec<u8>,
    properties: Dictionary,
    attributes: Dictionary,
}

impl<'a> Parser<'a> {
    pub(crate) fn region_form(
        &mut self,
        custom: &Custom,
        subject: Subject,
        draft: &mut Draft<'a>,
    ) -> Parsed<()> {
        let first = custom.at(0);
        match custom.directive {
            Directive::Argument => draft
                .arguments
                .push((first, Pending::Like(self.value_name()?, custom.at(1), 0))),
            Directive::Arguments => {
                self.expect("(")?;
                self.list_until(")", |parser| {
                    let (name, ty, location_attr) = (parser.value_name()?, Type::index(), None);
                    draft.arguments.push((
                        first,
                        Pending::Typed(Argument {
                            name,
                            ty,
                            location_attr,
                        }),
                    ));
                    Ok(())
                })?;
            }
            Directive::Assignments | Directive::Labels => {
                let bound = custom.variables[1..]
                    .iter()
                    .filter(|_| custom.directive == Directive::Assignments);
                let mut position = 0;
                self.expect("(")?;
                self.list_until(")", |parser| {
                    let name = parser.value_name()?;
                    parser.expect("=")?;
                    draft.uses.push((first, parser.operand()?));
                    draft.arguments.extend(
                        bound.clone().map(|region| {
                            (region.position(), Pending::Like(name, first, position))
                        }),
                    );
                    position += 1;
                    Ok(())
                })?;
            }
            Directive::TypedArguments => {
                draft.arguments.extend(
                    self.arguments()?
                        .into_iter()
                        .map(|one| (first, Pending::Typed(one))),
                );
            }
            Directive::PairedArguments => self.paired_arguments(first, draft)?,
            Directive::Replicas => self.replicas(custom, draft)?,
            Directive::WithTerminator => {
                let subject = Subject {
                    implies_terminators: true,
                    ..subject
                };
                self.region_of(first, subject, draft)?
            }
            Directive::SwitchRegions => {
                let mut cases = Vec::new();
                while self.eat_token("case") {
                    cases.push(self.integer()?);
                    self.region_of(custom.at(1), subject, draft)?;
                }
                draft
                    .properties
                    .push((subject.field(first).name, Attribute::integers(&cases)));
            }
            Directive::WrappedOp => self.wrapped_op(first, subject, draft)?,
            _ => draft.applied = Some(Box::new(self.applied(custom, subject)?)),
        }
        Ok(())
    }

    /// A region of this group, with the arguments that the format has named for it.
    pub(crate) fn region_of(
        &mut self,
        group: u8,
        subject: Subject,
        draft: &mut Draft<'a>,
    ) -> Parsed<()> {
        let mut arguments = Vec::new();
        for (_, pending) in draft
            .arguments
            .iter()
            .filter(|argument| argument.0 == group)
        {
            arguments.push(match *pending {
                Pending::Typed(ref argument) => argument.clone(),
                // A carried value that is defined further down has the type of its result.
                Pending::Like(name, operands, position) => Argument {
                    name,
                    ty: (self.operand_type(draft, operands, position))
                        .or(draft.results.get(position).map(|result| result.1))
                        .map_or_else(
                            || fail_at(name.span, "the type of this argument is not known"),
                            Ok,
                        )?,
                    location_attr: None,
                },
            });
        }
        draft.is_committed |= self.peek() == b'{';
        let mut region = self.region(&arguments)?;
        if let Some(declared) = subject.signature.regions.get(usize::from(group)) {
            if declared.is_single_block && region.blocks.is_empty() {
                region.blocks.push(Block::default());
            }
            if let Some((name, block)) = declared
                .terminator
                .filter(|_| subject.implies_terminators)
                .zip(region.blocks.last_mut())
            {
                self.terminate(block, name, draft);
            }
        }
        draft.regions.push((group, region));
        Ok(())
    }

    /// Adds a terminator without operands, unless the block has one.
    fn terminate(&self, block: &mut Block, name: Symbol, draft: &Draft) {
        let syntax = |name| syntax_of(self.dialects, name);
        let is_terminator = |op: &Op| {
            op.name == name || syntax(op.name).is_some_and(|own| own.traits.is_terminator)
        };
        if !block.ops.last().is_some_and(is_terminator) {
            let mut terminator = Op::new(
                name,
                Location {
                    span: draft.span,
                    location_attr: None,
                },
            );
            let groups = syntax(name)
                .into_iter()
                .flat_map(|own| &own.signature.regions);
            let empty = |_| Region {
                blocks: vec![Block::default()],
            };
            terminator.regions = groups
                .filter(|group| group.arity == Arity::One)
                .map(empty)
                .collect();
            block.ops.push(terminator);
        }
    }

    /// The arguments come in pairs, and the block takes all the first ones before the others.
    fn paired_arguments(&mut self, region: u8, draft: &mut Draft<'a>) -> Parsed<()> {
        let mut seconds = Vec::new();
        while self.peek() == b'(' {
            let start = self.position;
            let Ok([first, second]) = <[_; 2]>::try_from(self.arguments()?) else {
                return fail_at(self.since(start), "expected a pair of reducer arguments");
            };
            draft.arguments.push((region, Pending::Typed(first)));
            seconds.push((region, Pending::Typed(second)));
        }
        draft.arguments.extend(seconds);
        Ok(())
    }

    /// `([%a, %b] as %x: type, %c as %y: type)`. The arguments with a list come first in the block.
    fn replicas(&mut self, custom: &Custom, draft: &mut Draft<'a>) -> Parsed<()> {
        let mut others = Vec::new();
        self.expect("(")?;
        self.list_until(")", |parser| {
            let (before, is_list) = (draft.uses.len(), parser.eat(b'['));
            let group = custom.at(usize::from(!is_list));
            if is_list {
                parser.operands(|operand| draft.uses.push((group, operand)))?;
                parser.expect("]")?;
            } else {
                draft.uses.push((group, parser.operand()?));
            }
            parser.expect("as")?;
            let name = parser.value_name()?;
            parser.expect(":")?;
            let (ty, location_attr) = (parser.ty()?, None);
            draft.state(
                Variable::OperandTypes(group),
                vec![ty; draft.uses.len() - before],
            );
            let argument = (
                custom.at(2),
                Pending::Typed(Argument {
                    name,
                    ty,
                    location_attr,
                }),
            );
            if is_list {
                &mut draft.arguments
            } else {
                &mut others
            }
            .push(argument);
            Ok(())
        })?;
        draft.arguments.extend(others);
        Ok(())
    }

    /// One op in the generic form, whose results the region gives.
    fn wrapped_op(&mut self, group: u8, subject: Subject, draft: &mut Draft<'a>) -> Parsed<()> {
        let (Some(terminator), b'"') = (
            subject.signature.regions[usize::from(group)].terminator,
            self.peek(),
        ) else {
            return self.expected("an op in the generic form");
        };
        draft.is_committed = true;
        let mut blocks = self.scoped(|parser| {
            let mut block = Block::default();
            parser.op(&mut block.ops).map(|()| vec![block])
        })?;
        let ops = &mut blocks[0].ops;
        let mut end = Op::new(terminator, ops[0].location.clone());
        end.operands.extend_from_slice(&ops[0].results);
        draft.location_attr = end.location.location_attr.clone();
        ops.push(end);
        draft.regions.push((group, Region { blocks }));
        Ok(())
    }

    /// The name of an op, and for a payload its attributes.
    fn applied(&mut self, custom: &Custom, subject: Subject) -> Parsed<Applied> {
        let (start, word) = (self.position, self.keyword()?);
        let (name, mut inner) = (self.symbol(word), Draft::default());
        let syntax = syntax_of(self.dialects, name);
        if custom.directive == Directive::PayloadOp {
            self.optional_attributes(&mut inner)?;
            syntax.inspect(|syntax| inner.move_inherent_attributes(syntax));
        } else if name.dialect() != subject.name.dialect()
            || !syntax.is_some_and(|own| own.traits.is_commutative)
        {
            let message = format!(
                "expected the inner-op to be a commutative binary-op from the {} dialect, with zero region, producing single result",
                subject.name.dialect()
            );
            return fail_at(self.since(start), message);
        }
        let [properties, attributes]: [&mut Entries; 2] =
            [&mut inner.properties, &mut inner.attributes];
        Ok(Applied {
            name,
            region: custom.at(0),
            groups: custom.variables[1..]
                .iter()
                .map(|group| group.position())
                .collect(),
            properties: Dictionary::take(properties),
            attributes: Dictionary::take(attributes),
        })
    }

    /// Fills the region that the text gave by the name of its op. All in it has the op's own location.
    pub(crate) fn apply(
        &mut self,
        op: &mut Op,
        applied: Applied,
        syntax: &OpSyntax,
    ) -> Result<(), &'static str> {
        let (first, last) = op
            .operands
            .first()
            .zip(op.operands.last())
            .ok_or("input types list empty")?;
        let (types, result) = match &applied.groups[..] {
            [] => (
                vec![Type::tensor([], first.ty.element()); 2],
                Type::tensor([], first.ty.element()),
            ),
            groups => {
                let ranges = syntax
                    .operand_ranges(op)
                    .ok_or("has the wrong number of operands")?;
                let operands = groups
                    .iter()
                    .flat_map(|&group| &op.operands[ranges[usize::from(group)].clone()]);
                (
                    operands.map(|operand| operand.ty.element()).collect(),
                    last.ty.element(),
                )
            }
        };
        let arguments: Vec<Value> = types.into_iter().map(|ty| self.new_value(ty)).collect();
        let mut inner = Op {
            operands: arguments[..].into(),
            results: [self.new_value(result)].into(),
            properties: applied.properties,
            attributes: applied.attributes,
            ..Op::new(applied.name, op.location.clone())
        };
        inner
            .operands
            .rotate_right(usize::from(applied.groups.len() > 1).min(arguments.len()));
        let terminator = syntax.signature.regions[usize::from(applied.region)].terminator;
        let end = Op {
            operands: inner.results[..].into(),
            ..Op::new(
                terminator.ok_or("names no terminator")?,
                op.location.clone(),
            )
        };
        let block = Block {
            argument_locations: vec![op.location.clone(); arguments.len()],
            arguments,
            ops: vec![inner, end],
        };
        let region = op.regions.get_mut(usize::from(applied.region));
        region.ok_or("lacks a region")?.blocks.push(block);
        Ok(())
    }
}
