//! The directives that mix operands with other things.

use crate::draft::Draft;
use crate::formats::Subject;
use crate::{Parsed, Parser, fail_at};
use satura_ir::assembly::{Custom, Directive, Variable};
use satura_ir::{Attribute, Elements, Type};

impl<'a> Parser<'a> {
    pub(crate) fn operand_list(
        &mut self,
        custom: &Custom,
        subject: Subject,
        draft: &mut Draft<'a>,
    ) -> Parsed<()> {
        let group = custom.at(0);
        match custom.directive {
            Directive::OperandsWithCommas => {
                while self.peek() == b'%' {
                    draft.uses.push((group, self.operand()?));
                    self.expect(",")?;
                }
            }
            Directive::InitPairs => {
                while self.eat(b'(') {
                    draft.uses.push((group, self.operand()?));
                    self.expect("init")?;
                    self.expect(":")?;
                    draft.uses.push((custom.at(1), self.operand()?));
                    self.expect(")")?;
                    self.eat(b',');
                }
            }
            Directive::TwoSegments => {
                let first = self.segment(group, draft)?;
                self.expect(&custom.texts[0])?;
                let sizes = [first, self.segment(group, draft)?];
                let sizes = Attribute::DenseArray(Type::integer(32), sizes.into());
                draft
                    .properties
                    .push((subject.field(custom.at(1)).name, sizes));
            }
            Directive::IndexList => {
                let (mut numbers, [open, close]) = (Vec::new(), custom.brackets());
                self.expect(open)?;
                self.list_until(close, |parser| match parser.peek() {
                    b'%' => parser.operand().map(|operand| {
                        draft.uses.push((group, operand));
                        numbers.push(i64::MIN);
                    }),
                    _ => parser.integer().map(|number| numbers.push(number)),
                })?;
                draft.properties.push((
                    subject.field(custom.at(1)).name,
                    Attribute::integers(&numbers),
                ));
            }
            Directive::IndexedOperands => self.indexed_operands(group, draft)?,
            _ => self.switch_successors(custom, subject, draft)?,
        }
        Ok(())
    }

    /// `(%a, %b)`. Returns how many operands it has.
    fn segment(&mut self, group: u8, draft: &mut Draft<'a>) -> Parsed<i64> {
        let before = draft.uses.len();
        self.expect("(")?;
        self.operands(|operand| draft.uses.push((group, operand)))?;
        self.expect(")")?;
        Ok((draft.uses.len() - before) as i64)
    }

    /// `%a[%i], %n : type`, with a type for each operand that has brackets. The others are indices.
    fn indexed_operands(&mut self, group: u8, draft: &mut Draft<'a>) -> Parsed<()> {
        let mut has_type = Vec::new();
        while has_type.is_empty() || self.eat(b',') {
            draft.uses.push((group, self.operand()?));
            has_type.push(self.peek() == b'[');
            if self.eat(b'[') {
                self.operands(|index| draft.uses.push((group, index)))?;
                has_type.resize(draft.count(group), false);
                self.expect("]")?;
            }
        }
        self.expect(":")?;
        let mut stated = self.types()?.into_iter();
        let types = has_type.iter().filter_map(|&has_type| {
            if has_type {
                stated.next()
            } else {
                Some(Type::index())
            }
        });
        draft.state(Variable::OperandTypes(group), types);
        draft.state(Variable::OperandTypes(group), stated);
        Ok(())
    }

    /// `default: ^a(%x : type), 1: ^b`. The numbers have the type of the op's first operand.
    fn switch_successors(
        &mut self,
        custom: &Custom,
        subject: Subject,
        draft: &mut Draft<'a>,
    ) -> Parsed<()> {
        let Some(ty) = self.operand_type(draft, 0, 0).filter(|ty| ty.is_scalar()) else {
            return fail_at(draft.span, "expected an integer to switch on");
        };
        self.expect("default")?;
        self.destination(&custom.variables[..3], draft)?;
        let (mut values, mut counts) = (Vec::new(), Vec::new());
        while self.eat(b',') {
            values.push(self.word(ty)? as u64);
            counts.push(self.destination(&custom.variables[4..7], draft)?);
        }
        if !values.is_empty() {
            let values = Elements::from_words(Type::vector(&[values.len() as i64], ty), values);
            draft.properties.push((
                subject.field(custom.at(3)).name,
                Attribute::Elements(values),
            ));
        }
        let counts = Attribute::DenseArray(Type::integer(32), counts.into());
        draft
            .properties
            .push((subject.field(custom.at(7)).name, counts));
        Ok(())
    }

    /// `: ^block(%x : type)`, for a successor, its operands and their types. Returns how many operands it has.
    fn destination(&mut self, variables: &[Variable], draft: &mut Draft<'a>) -> Parsed<i64> {
        let before = draft.uses.len();
        self.expect(":")?;
        draft
            .successors
            .push((variables[0].position(), self.label()?));
        if self.eat(b'(') {
            self.operands(|operand| draft.uses.push((variables[1].position(), operand)))?;
            if self.eat(b':') {
                draft.state(variables[2], self.types()?);
            }
            self.expect(")")?;
        }
        Ok((draft.uses.len() - before) as i64)
    }
}
