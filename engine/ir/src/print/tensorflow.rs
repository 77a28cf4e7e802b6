//! The custom forms of TensorFlow's executor and device dialects.

use super::Printer;
use super::buffer::Buffer;
use super::ops::Entry;
use super::types::write_type;
use crate::formats::tensorflow::{Node, PARALLEL_ITERATIONS, TfForm, control};
use crate::{Attribute, Block, LocationAttr, Op, Symbol, Type, Value, symbol};

impl Printer<'_> {
    pub(super) fn tensorflow(&mut self, op: &Op, form: TfForm) -> Option<()> {
        match form {
            TfForm::Graph => {
                let (block, fetched) = body(op, symbol!("tf_executor.fetch"))?;
                let data = types(fetched).take_while(|&ty| ty != control());
                require(op.operands.is_empty() && block.arguments.is_empty())?;
                require(data.eq(types(&op.results)))?;
                self.out.put(" ");
                self.region(op, &op.regions[0], Entry::Implied, |_| {});
            }
            TfForm::Island => self.island(op)?,
            TfForm::End => {
                require(op.results.is_empty() && op.regions.is_empty())?;
                if !op.operands.is_empty() {
                    self.names.write_all(self.out.put(" "), &op.operands);
                    self.out.put(" : ").list(types(&op.operands), write_type);
                }
            }
            TfForm::Replicate => return self.replicate(op),
            TfForm::Node(node) => return self.node(op, node),
        }
        self.other_attributes(op, " ", &[]);
        Some(())
    }

    fn island(&mut self, op: &Op) -> Option<()> {
        let (block, yielded) = body(op, symbol!("tf_executor.yield"))?;
        require(block.arguments.is_empty() && types(&op.operands).all(|ty| ty == control()))?;
        require(types(yielded).chain([control()]).eq(types(&op.results)))?;
        self.parenthesized(&op.operands, "(");
        // The short form has room for one location, and for no attributes but the inner op's.
        let is_bare = |op: &Op| op.properties.is_empty() && op.attributes.is_empty();
        let location_attr = |op: &Op| {
            op.location
                .location_attr
                .as_ref()
                .map(LocationAttr::address)
        };
        match &block.ops[..] {
            [inner, end]
                if inner.results[..] == *yielded
                    && is_bare(op)
                    && is_bare(end)
                    && end.regions.is_empty()
                    && inner.name != symbol!("stablehlo.constant")
                    && [inner, end].map(location_attr) == [location_attr(op); 2] =>
            {
                self.out.put(" wraps ");
                let scope = self.names.enter(op, &op.regions[0]);
                self.generic_form(inner);
                self.names.leave(scope);
            }
            _ => {
                self.out.put(" ");
                self.region(op, &op.regions[0], Entry::Implied, |_| {});
            }
        }
        Some(())
    }

    fn parenthesized(&mut self, values: &[Value], open: &str) {
        if !values.is_empty() {
            self.names.write_all(self.out.put(open), values);
            self.out.put(")");
        }
    }

    fn node(&mut self, op: &Op, node: Node) -> Option<()> {
        let data = match node {
            Node::Sink => op.operands.get(1)?.ty,
            _ => op.results.first()?.ty,
        };
        let outputs = op.results.len().saturating_sub(1);
        let (inputs, results) = node.implied(data, op.operands.len(), outputs);
        let is_short = types(&op.operands).eq(inputs) && types(&op.results).eq(results);
        require(op.regions.is_empty() && (is_short || node.has_long_form()))?;
        let mut spelled = Vec::new();
        match node {
            Node::Source => require(op.operands.is_empty())?,
            Node::Sink => {
                self.names.write(self.out.put("["), op.operands[0]);
                self.names.write_all(self.out.put("] "), &op.operands[1..]);
            }
            Node::SwitchN => {
                spelled.push(symbol!("num_outs"));
                require(outputs > 0 && op.attribute(spelled[0])?.as_i64()? == outputs as i64)?;
                self.names.write_all(self.out.put(" "), &op.operands[..2]);
                self.out.put(" of ").integer(outputs);
                self.parenthesized(&op.operands[2..], " (");
            }
            // MLIR would take the next op's results for its operands.
            _ if op.operands.is_empty() => return None,
            _ => self.names.write_all(self.out.put(" "), &op.operands),
        }
        if node == Node::Enter {
            spelled.extend(self.frame(op)?);
        }
        if !is_short {
            self.functional_type(op);
        } else if node != Node::Trigger {
            write_type(self.out.put(" : "), data);
        }
        self.other_attributes(op, " ", &spelled);
        Some(())
    }

    /// Returns the attributes that it spells.
    fn frame(&mut self, op: &Op) -> Option<[Symbol; 3]> {
        let names = [
            symbol!("frame_name"),
            symbol!("parallel_iterations"),
            symbol!("is_constant"),
        ];
        let [
            Some(Attribute::String(name)),
            Some(iterations),
            Some(Attribute::Bool(is_constant)),
        ] = names.map(|name| op.attribute(name))
        else {
            return None;
        };
        self.out.put(" frame ").quoted(name);
        if iterations.as_i64()? != PARALLEL_ITERATIONS {
            self.out
                .put(" parallel_iterations ")
                .integer(iterations.as_i64()?);
        }
        self.out.put(if *is_constant { " constant " } else { "" });
        Some(names)
    }

    fn replicate(&mut self, op: &Op) -> Option<()> {
        let (block, returned) = body(op, symbol!("tf_device.return"))?;
        let sizes = symbol!("operandSegmentSizes");
        let (&Attribute::Integer(n @ 2.., _), Attribute::DenseArray(_, counts)) =
            (op.attribute(symbol!("n"))?, op.attribute(sizes)?)
        else {
            return None;
        };
        let (replicated, packed) = op.operands.split_at_checked(*counts.first()? as usize)?;
        let n = n as usize;
        require(counts[1..] == [packed.len() as i64] && replicated.len().is_multiple_of(n))?;
        let groups: Vec<_> = replicated.chunks(n).chain(packed.chunks(1)).collect();
        let fits =
            |(group, argument): (&&[Value], &Value)| types(group).all(|ty| ty == argument.ty);
        require(
            groups.len() == block.arguments.len() && groups.iter().zip(&block.arguments).all(fits),
        )?;
        require(
            types(returned)
                .flat_map(|ty| std::iter::repeat_n(ty, n))
                .eq(types(&op.results)),
        )?;
        self.region(op, &op.regions[0], Entry::Implied, |printer| {
            let Printer { out, names, .. } = printer;
            for (index, (group, &argument)) in groups.iter().zip(&block.arguments).enumerate() {
                let (open, close) = if group.len() > 1 {
                    ("[", "]")
                } else {
                    ("", "")
                };
                names.write_all(
                    out.put(if index == 0 { "(" } else { ", " }).put(open),
                    group,
                );
                names.write(out.put(close).put(" as "), argument);
                write_type(out.put(": "), argument.ty);
            }
            out.put(if groups.is_empty() { "" } else { ")" });
            printer.other_attributes(op, " ", &[sizes]);
            printer.out.put(" ");
        });
        Some(())
    }
}

fn require(holds: bool) -> Option<()> {
    holds.then_some(())
}

fn types(values: &[Value]) -> impl Iterator<Item = Type> {
    values.iter().map(|value| value.ty)
}

/// The op's one block and the values that it ends with, if its terminator is `end`.
fn body(op: &Op, end: Symbol) -> Option<(&Block, &[Value])> {
    let ([region], Some(block)) = (&op.regions[..], op.blocks().next()) else {
        return None;
    };
    let last = block.ops.last()?;
    let is_plain = region.blocks.len() == 1 && block.ops.iter().all(|op| op.successors.is_empty());
    (is_plain && last.name == end && last.results.is_empty()).then_some((block, &last.operands))
}
