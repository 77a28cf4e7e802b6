//! Reads an op, a record or a type by its format.

use crate::draft::Draft;
use crate::types::Types;
use crate::{Parsed, Parser, fail_at};
use satura_ir::assembly::{
    Arity, Custom, Family, Group, OpSyntax, Piece, Signature, Variable, bit,
};
use satura_ir::{Attribute, Op, Type};

/// What a format is of.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'s> {
    pub signature: &'s Signature,
    pub implies_terminators: bool,

    pub name: satura_ir::Symbol,
}

impl<'a> Parser<'a> {
    /// Returns the position of the first format that the text follows.
    pub(crate) fn any_format(&mut self, syntax: &OpSyntax, draft: &mut Draft<'a>) -> Parsed<usize> {
        let subject = Subject {
            signature: &syntax.signature,
            implies_terminators: syntax.traits.implies_terminators,
            name: syntax.name,
        };
        let pieces = syntax.formats.iter().map(|format| &format.pieces[..]);
        let format = self.first_of(pieces, subject, draft)?;
        draft.complete(syntax, format);
        Ok(format)
    }

    /// If the text follows none of the formats, the error is that of the one that it followed furthest.
    pub(crate) fn first_of<'p>(
        &mut self,
        formats: impl Iterator<Item = &'p [Piece]>,
        subject: Subject,
        draft: &mut Draft<'a>,
    ) -> Parsed<usize> {
        let (start, mut furthest) = ((self.position, self.previous_end), None);
        for (position, pieces) in formats.enumerate() {
            let Err(error) = self.pieces(pieces, subject, draft) else {
                return Ok(position);
            };
            if draft.is_committed {
                return Err(error);
            }
            let reached = self.position;
            furthest = furthest
                .filter(|(most, _)| *most >= reached)
                .or(Some((reached, error)));
            (self.position, self.previous_end) = start;
            *draft = Draft {
                span: draft.span,
                ..Draft::default()
            };
        }
        furthest.map_or(Ok(0), |(_, error)| Err(error))
    }

    fn pieces(&mut self, pieces: &[Piece], subject: Subject, draft: &mut Draft<'a>) -> Parsed<()> {
        for piece in pieces {
            match piece {
                Piece::Space | Piece::Newline => {}
                Piece::Token(token) => self.expect(token)?,
                &Piece::Variable(variable, _) => self.variable(variable, subject, draft)?,
                &Piece::Flag(at) => draft
                    .properties
                    .push((subject.field(at).name, Attribute::Unit)),
                Piece::Dictionary(" ") => self.optional_attributes(draft)?,
                Piece::Dictionary(_) => self.attributes_after_keyword(draft)?,
                Piece::Properties => self.optional_properties(draft)?,
                &Piece::Functional([inputs, results]) => {
                    let types = self.signature()?;
                    draft.state(inputs, types.0);
                    draft.state(results, types.1);
                }
                Piece::Custom(custom) => self.directive(custom, subject, draft)?,
                Piece::Optional(then, _, otherwise) => {
                    let rest = self.opening(then, subject, draft)?;
                    self.pieces(rest.unwrap_or(otherwise), subject, draft)?;
                }
                Piece::Clauses(clauses) => self.clauses(clauses, subject, draft)?,
                Piece::Struct(fields) => self.named_fields(fields, subject, draft)?,
            }
        }
        Ok(())
    }

    /// Reads the start of an optional group: its leading literals, or else its first piece. If that is
    /// there, the result is the rest of the group.
    fn opening<'p>(
        &mut self,
        group: &'p [Piece],
        subject: Subject,
        draft: &mut Draft<'a>,
    ) -> Parsed<Option<&'p [Piece]>> {
        let is_literal =
            |piece: &&Piece| matches!(piece, Piece::Space | Piece::Newline | Piece::Token(_));
        let (literals, rest) = group.split_at(group.iter().take_while(is_literal).count());
        let tokens = literals.iter().filter_map(|piece| match piece {
            Piece::Token(token) => Some(token),
            _ => None,
        });
        if tokens.clone().next().is_some() {
            return Ok(self
                .attempt(|parser| { tokens }.all(|token| parser.eat_token(token)))
                .then_some(rest));
        }
        let start = (self.position, self.previous_end);
        let is_possible = match rest[0] {
            Piece::Variable(Variable::Operands(_), _) => self.has_operand(),
            Piece::Variable(Variable::Regions(_), _) => self.peek() == b'{',
            _ => true,
        };
        match is_possible.then(|| self.pieces(&rest[..1], subject, draft)) {
            Some(Ok(())) if self.position > start.0 => Ok(Some(&rest[1..])),
            Some(Err(error)) if error.span.start as usize > start.0 || draft.is_committed => {
                Err(error)
            }
            _ => {
                (self.position, self.previous_end) = start;
                Ok(None)
            }
        }
    }

    /// Each clause may stand once, in any order.
    fn clauses(
        &mut self,
        clauses: &[Vec<Piece>],
        subject: Subject,
        draft: &mut Draft<'a>,
    ) -> Parsed<()> {
        let (mut left, mut next) = (Vec::from_iter(clauses), 0);
        while let Some(clause) = left.get(next) {
            next += 1;
            if let Some(rest) = self.opening(clause, subject, draft)? {
                self.pieces(rest, subject, draft)?;
                left.remove(std::mem::take(&mut next) - 1);
            }
        }
        Ok(())
    }

    fn variable(
        &mut self,
        variable: Variable,
        subject: Subject,
        draft: &mut Draft<'a>,
    ) -> Parsed<()> {
        let signature = subject.signature;
        match variable {
            Variable::Operands(group) => match arity(&signature.operands, group) {
                Arity::Many => self.operands(|operand| draft.uses.push((group, operand)))?,
                Arity::Optional if !self.has_operand() => {}
                _ => draft.uses.push((group, self.operand()?)),
            },
            Variable::Attribute(at) => {
                let field = subject.field(at);
                draft
                    .properties
                    .push((field.name, self.spelled(&field.spelling)?));
            }
            Variable::Regions(group) => {
                let is_many = arity(&signature.regions, group) == Arity::Many;
                self.separated(is_many, b'{', |parser| {
                    parser.region_of(group, subject, draft)
                })?;
            }
            Variable::Successors(group) => {
                let is_many = arity(&signature.successors, group) == Arity::Many;
                self.separated(is_many, b'^', |parser| {
                    parser
                        .label()
                        .map(|label| draft.successors.push((group, label)))
                })?;
            }
            Variable::OperandTypes(group) => {
                let is_empty = draft.count(group) == 0;
                let types = self.group_types(&signature.operands, group, is_empty)?;
                draft.state(variable, types);
            }
            Variable::ResultTypes(group) => {
                let types = self.group_types(&signature.results, group, true)?;
                draft.state(variable, types);
            }
        }
        Ok(())
    }

    /// One item, or if there may be many, any number that start with `first`.
    fn separated(
        &mut self,
        is_many: bool,
        first: u8,
        mut item: impl FnMut(&mut Self) -> Parsed<()>,
    ) -> Parsed<()> {
        if !is_many || self.peek() == first {
            item(self)?;
            while is_many && self.attempt(|parser| parser.eat(b',') && parser.peek() == first) {
                item(self)?;
            }
        }
        Ok(())
    }

    /// The types of a group. One that is open has none if it `may_be_empty` and no type comes next.
    fn group_types(&mut self, groups: &[Group], group: u8, may_be_empty: bool) -> Parsed<Types> {
        let (arity, start) = (arity(groups, group), (self.position, self.previous_end));
        let name = groups
            .get(usize::from(group))
            .and_then(|group| group.type_name.as_deref());
        let types = match name.filter(|_| self.peek() == b'<') {
            Some(name) => self.type_body(name, start.0).map(|ty| [ty][..].into()),
            None if arity == Arity::Many => self.types(),
            None => self.ty().map(|ty| smallvec::smallvec![ty]),
        };
        match types {
            Err(error)
                if arity != Arity::One && may_be_empty && error.span.start as usize <= start.0 =>
            {
                (self.position, self.previous_end) = start;
                Ok(Types::new())
            }
            types => types,
        }
    }

    fn directive(
        &mut self,
        custom: &Custom,
        subject: Subject,
        draft: &mut Draft<'a>,
    ) -> Parsed<()> {
        match custom.directive.family() {
            Family::Types => self.type_form(custom, subject, draft),
            Family::Operands => self.operand_list(custom, subject, draft),
            Family::Regions => self.region_form(custom, subject, draft),
            Family::Attributes => self.keyword_form(custom, subject, draft),
        }
    }

    /// Asks the definition for the result types, unless the format states them all.
    #[inline]
    pub(crate) fn imply_results(
        &self,
        op: &Op,
        draft: &Draft,
        syntax: &OpSyntax,
        format: usize,
        types: &mut Types,
    ) -> Parsed<()> {
        let (groups, spelled) = (&syntax.signature.results, syntax.formats[format].results);
        if (0..)
            .zip(groups)
            .any(|(at, group)| group.is_implied && spelled & bit(at) == 0)
        {
            let implied: Option<Vec<Type>> = self
                .dialects
                .implied_results(op, &draft.stated_results(groups.len(), spelled));
            let message = || format!("'{}' op failed to infer returned types", op.name);
            *types = implied
                .map_or_else(|| fail_at(draft.span, message()), Ok)?
                .into();
        }
        Ok(())
    }

    /// Adds the attributes and regions that the format leaves unsaid.
    #[inline]
    pub(crate) fn imply_others(
        &mut self,
        op: &mut Op,
        draft: &mut Draft,
        syntax: &OpSyntax,
        position: usize,
    ) -> Parsed<()> {
        let format = &syntax.formats[position];
        let fail = |why: &str| fail_at(draft.span, format!("'{}' op {why}", syntax.name));
        if !format.implied.is_empty() {
            let Some(implied) = self.dialects.implied_attributes(op, position) else {
                return fail("failed to infer the attributes that its form leaves out");
            };
            let given = op
                .properties
                .entries()
                .iter()
                .filter(|entry| !format.implied.contains(&entry.0));
            op.properties = given.chain(implied.entries()).cloned().collect();
        }
        if let Some(applied) = draft.applied.take() {
            self.apply(op, *applied, syntax).or_else(fail)?;
        } else if (0..)
            .zip(&syntax.signature.regions)
            .any(|(at, group)| group.is_implied && format.regions & bit(at) == 0)
        {
            (self
                .dialects
                .add_implied_regions(op, &mut self.scopes.value_count))
            .or_else(|why| fail(&why))?;
        }
        Ok(())
    }
}

impl<'s> Subject<'s> {
    pub fn field(self, at: u8) -> &'s satura_ir::assembly::Field {
        &self.signature.attributes[usize::from(at)]
    }
}

fn arity(groups: &[Group], group: u8) -> Arity {
    groups
        .get(usize::from(group))
        .map_or(Arity::Many, |group| group.arity)
}
