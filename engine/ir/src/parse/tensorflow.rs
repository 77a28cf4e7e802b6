//! The custom forms of TensorFlow's executor and device dialects.

use super::ops::{Argument, Draft};
use super::scopes::Uses;
use super::{Parsed, Parser, fail_at};
use crate::formats::Signature;
use crate::formats::tensorflow::{MAX_IMPLIED_RESULTS, Node, PARALLEL_ITERATIONS, TfForm, control};
use crate::{Attribute, Block, Location, Op, Region, Symbol, Type, symbol};

impl<'a> Parser<'a> {
    pub(super) fn tensorflow(&mut self, form: TfForm, draft: &mut Draft<'a>) -> Parsed<()> {
        match form {
            TfForm::Graph => {
                let fetched = self.ended_region(&[], symbol!("tf_executor.fetch"), draft)?;
                draft
                    .results
                    .extend(fetched.into_iter().take_while(|&ty| ty != control()));
            }
            TfForm::Island => self.island(draft)?,
            TfForm::End => {
                self.operands(&mut draft.uses)?;
                self.types_of_op(Signature::Operands, draft)?;
            }
            TfForm::Replicate => return self.replicate(draft),
            TfForm::Node(node) => self.node(node, draft)?,
        }
        self.optional_attributes(draft)
    }

    /// A region of one block, whose terminator may be left out. Returns the types that it ends with.
    fn ended_region(
        &mut self,
        arguments: &[Argument<'a>],
        end: Symbol,
        draft: &mut Draft<'a>,
    ) -> Parsed<Vec<Type>> {
        let mut region = self.region(arguments)?;
        region
            .blocks
            .resize_with(region.blocks.len().max(1), Block::default);
        let [block] = &mut region.blocks[..] else {
            return fail_at(draft.span, "expects a single block region");
        };
        if block.ops.last().is_none_or(|last| last.name != end) {
            let (span, location_attr) = (draft.span, None);
            block.ops.push(Op::new(
                end,
                Location {
                    span,
                    location_attr,
                },
            ));
        }
        let values = block.ops.last().into_iter().flat_map(|last| &last.operands);
        let types = values.map(|value| value.ty).collect();
        draft.regions.push(region);
        Ok(types)
    }

    /// `tf_executor.island(%control) { ... }`, or `wraps` and one op in place of the region.
    fn island(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
        self.parenthesized_operands(draft)?;
        self.resolve_operands(draft, &vec![control(); draft.uses.len()])?;
        let end = symbol!("tf_executor.yield");
        let yielded = match self.eat_token("wraps") {
            true => self.wrapped_op(end, draft)?,
            false => self.ended_region(&[], end, draft)?,
        };
        draft.results.extend(yielded.into_iter().chain([control()]));
        Ok(())
    }

    fn wrapped_op(&mut self, end: Symbol, draft: &mut Draft<'a>) -> Parsed<Vec<Type>> {
        if self.peek() != b'"' {
            return self.expected("an op in the generic form");
        }
        let mut blocks = self.scoped(|parser| {
            let mut block = Block::default();
            parser.op(&mut block.ops).map(|()| vec![block])
        })?;
        let ops = &mut blocks[0].ops;
        let mut end = Op::new(end, ops[0].location.clone());
        end.operands.extend_from_slice(&ops[0].results);
        draft.location_attr = end.location.location_attr.clone();
        let types = end.operands.iter().map(|value| value.ty).collect();
        ops.push(end);
        draft.regions.push(Region { blocks });
        Ok(types)
    }

    fn parenthesized_operands(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
        if self.eat(b'(') {
            self.operands(&mut draft.uses)?;
            self.expect(")")?;
        }
        Ok(())
    }

    fn node(&mut self, node: Node, draft: &mut Draft<'a>) -> Parsed<()> {
        if node == Node::Sink {
            self.expect("[")?;
            draft.uses.push(self.operand()?);
            self.expect("]")?;
        }
        // What follows an op without operands may be the results of the next.
        if node != Node::Source && !self.starts_result_names() {
            self.operands(&mut draft.uses)?;
        }
        let mut outputs = 0;
        match node {
            Node::SwitchN => outputs = self.switch_outputs(draft)?,
            Node::Enter => self.frame(draft)?,
            _ => {}
        }
        let mut data = control();
        if node != Node::Trigger {
            self.expect(":")?;
            if node.has_long_form() && self.peek() == b'(' {
                let inputs;
                (inputs, draft.results) = self.signature()?;
                return self.resolve_operands(draft, &inputs);
            }
            data = self.ty()?;
        }
        let (inputs, results) = node.implied(data, draft.uses.len(), outputs);
        draft.results.extend(results);
        self.resolve_operands(draft, &inputs)
    }

    /// Whether `%a, %b:2 =` comes next.
    fn starts_result_names(&mut self) -> bool {
        let mut found = false;
        self.attempt(|parser| {
            let mut names = Default::default();
            found = parser.peek() == b'%' && parser.result_names(&mut names).is_ok();
            false
        });
        found
    }

    /// `of 3 (%control)`.
    fn switch_outputs(&mut self, draft: &mut Draft<'a>) -> Parsed<usize> {
        self.expect("of")?;
        let count = self.integer()?;
        if !(1..=MAX_IMPLIED_RESULTS as i64).contains(&count) {
            let message =
                format!("expects a positive number of outputs, up to {MAX_IMPLIED_RESULTS}");
            return fail_at(draft.span, message);
        }
        draft
            .properties
            .push((symbol!("num_outs"), Attribute::i64(count)));
        self.parenthesized_operands(draft)?;
        Ok(count as usize)
    }

    /// `frame "name" parallel_iterations 4 constant`.
    fn frame(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
        self.expect("frame")?;
        if self.peek() != b'"' {
            return self.expected("the name of the frame, in quotes");
        }
        let name = Attribute::String(self.string()?.into());
        let iterations = match self.eat_token("parallel_iterations") {
            true => self.integer()?,
            false => PARALLEL_ITERATIONS,
        };
        draft.properties.extend([
            (symbol!("frame_name"), name),
            (symbol!("parallel_iterations"), Attribute::i64(iterations)),
            (
                symbol!("is_constant"),
                Attribute::Bool(self.eat_token("constant")),
            ),
        ]);
        Ok(())
    }

    /// `tf_device.replicate([%a, %b] as %x: type, %packed as %y: type) {n = 2 : i32} { ... }`.
    fn replicate(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
        let (mut replicated, mut packed) = (Vec::new(), Vec::new());
        if self.eat(b'(') {
            self.list_until(")", |parser| {
                let (mut inputs, is_replicated) = (Uses::new(), parser.eat(b'['));
                if is_replicated {
                    parser.operands(&mut inputs)?;
                    parser.expect("]")?;
                } else {
                    inputs.push(parser.operand()?);
                }
                parser.expect("as")?;
                let name = parser.value_name()?;
                parser.expect(":")?;
                let (ty, location_attr) = (parser.ty()?, None);
                let side = if is_replicated {
                    &mut replicated
                } else {
                    &mut packed
                };
                side.push((
                    inputs,
                    Argument {
                        name,
                        ty,
                        location_attr,
                    },
                ));
                Ok(())
            })?;
        }
        self.optional_attributes(draft)?;
        let n = replica_count(draft)?;
        if let Some(index) = replicated.iter().position(|(inputs, _)| inputs.len() != n) {
            let found = replicated[index].0.len();
            let message = format!(
                "custom op 'tf_device.replicate' expects number of operands for replicated input \
                {index} to be 'n' ({n}), got {found}"
            );
            return fail_at(draft.span, message);
        }
        let sizes = [(replicated.len() * n) as i64, packed.len() as i64];
        let sizes = Attribute::DenseArray(Type::integer(32), sizes.into());
        draft
            .attributes
            .retain(|(name, _)| *name != symbol!("operandSegmentSizes"));
        draft
            .properties
            .push((symbol!("operandSegmentSizes"), sizes));

        let mut arguments = Vec::new();
        for (inputs, argument) in replicated.into_iter().chain(packed) {
            for input in inputs {
                draft.operands.push(self.resolve(input, argument.ty));
            }
            arguments.push(argument);
        }
        let returned = self.ended_region(&arguments, symbol!("tf_device.return"), draft)?;
        if returned.len().saturating_mul(n) > MAX_IMPLIED_RESULTS {
            let message = format!("has more results than the limit of {MAX_IMPLIED_RESULTS}");
            return fail_at(draft.span, message);
        }
        let results = returned
            .into_iter()
            .flat_map(|ty| std::iter::repeat_n(ty, n));
        draft.results.extend(results);
        Ok(())
    }
}

fn replica_count(draft: &Draft) -> Parsed<usize> {
    let n = match draft
        .attributes
        .iter()
        .find(|(name, _)| *name == symbol!("n"))
    {
        Some(&(_, Attribute::Integer(n, _))) => n,
        _ => 0,
    };
    let message =
        || format!("custom op 'tf_device.replicate' expects 'n' to be at least 2, got {n}");
    let count = usize::try_from(n).ok().filter(|&n| n >= 2);
    count.map_or_else(|| fail_at(draft.span, message()), Ok)
}
