//! The directives that mix operands with other things.

use super::Printer;
use super::buffer::Buffer;
use super::elements::write_word;
use super::form::{Form, require, types};
use super::types::write_type;
use crate::assembly::{Custom, Directive};
use crate::{Attribute, Type, Value};

impl Printer<'_> {
    pub(super) fn operand_list(&mut self, form: &mut Form, custom: &Custom) -> Option<()> {
        if custom.directive == Directive::SwitchSuccessors {
            return self.switch_successors(form, custom);
        }
        let (Printer { out, names, .. }, operands) = (self, form.take_operands(custom.at(0)));
        match custom.directive {
            Directive::OperandsWithCommas => {
                names.write_all(out, operands);
                out.put(if operands.is_empty() { "" } else { "," });
            }
            Directive::InitPairs => {
                let inits = Some(form.take_operands(custom.at(1)))
                    .filter(|inits| inits.len() == operands.len())?;
                out.list(operands.iter().zip(inits), |out, (&input, &init)| {
                    names.write(out.put("("), input);
                    names.write(out.put(" init: "), init);
                    out.put(")");
                });
            }
            Directive::TwoSegments => {
                let Attribute::DenseArray(_, sizes) = form.take_attribute(custom.at(1))? else {
                    return None;
                };
                let (first, second) =
                    operands.split_at_checked(usize::try_from(*sizes.first()?).ok()?)?;
                require(sizes[1..] == [second.len() as i64])?;
                names.write_all(out.put("("), first);
                names.write_all(out.put(") ").put(&custom.texts[0]).put(" ("), second);
                out.put(")");
            }
            Directive::IndexList => {
                let (numbers, [open, close]) = (
                    form.take_attribute(custom.at(1))?.as_integers()?,
                    custom.brackets(),
                );
                require(
                    numbers.iter().filter(|&&number| number == i64::MIN).count() == operands.len(),
                )?;
                let mut operands = operands.iter();
                out.put(open).list(numbers, |out, &number| {
                    match (number == i64::MIN).then(|| operands.next()).flatten() {
                        Some(&operand) => names.write(out, operand),
                        None => _ = out.integer(number),
                    }
                });
                out.put(close);
            }
            _ => {
                let mut rest = operands;
                while let Some(&operand) = rest.split_off_first() {
                    names.write(out, operand);
                    if operand.ty != Type::index() {
                        let indices = rest.split_off(..operand.ty.shape()?.len())?;
                        require(types(indices).all(|ty| ty == Type::index()))?;
                        names.write_all(out.put("["), indices);
                        out.put("]");
                    }
                    out.put(if rest.is_empty() { " : " } else { ", " });
                }
                let stated = types(operands).filter(|&ty| ty != Type::index());
                stated.clone().next()?;
                out.list(stated, write_type);
            }
        }
        Some(())
    }

    fn switch_successors(&mut self, form: &mut Form, custom: &Custom) -> Option<()> {
        let (blocks, mut operands) = (
            form.take_successors(custom.at(4)),
            form.take_operands(custom.at(5)),
        );
        let (ty, count) = (form.op.operands.first()?.ty, blocks.len());
        let values = match form.take_attribute(custom.at(3)) {
            None if count == 0 => Vec::new(),
            Some(Attribute::Elements(values))
                if values.ty() == Type::vector(&[count as i64], ty) =>
            {
                values.words().cycle().take(count).collect()
            }
            _ => return None,
        };
        let Attribute::DenseArray(_, counts) = form.take_attribute(custom.at(7))? else {
            return None;
        };
        require(counts.len() == count)?;
        self.out.put(" default");
        self.destination(
            *form.take_successors(custom.at(0)).first()?,
            form.take_operands(custom.at(1)),
        );
        for ((&block, value), &count) in blocks.iter().zip(values).zip(counts.iter()) {
            self.out.put(",");
            self.new_line();
            write_word(self.out.put("  "), ty, value);
            self.destination(block, operands.split_off(..usize::try_from(count).ok()?)?);
        }
        self.new_line();
        require(operands.is_empty())
    }

    fn destination(&mut self, block: u32, operands: &[Value]) {
        self.out.put(": ^bb").integer(block);
        if !operands.is_empty() {
            self.names.write_all(self.out.put("("), operands);
            self.out
                .put(" : ")
                .list(types(operands), write_type)
                .put(")");
        }
    }
}
