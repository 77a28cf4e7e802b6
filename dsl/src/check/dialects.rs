//! Checks what describes a dialect: its own item, its enums, records and types, and formats.

use super::Checker;
use crate::ast::{self, Member, Name, Parameter};
use crate::names::{Definition, Namespace};
use crate::program::*;
use crate::{Span, Ty};

/// The first flag past these would need more bits than an integer of the language has.
const MAX_FLAGS: u64 = 1 << 62;

impl Checker<'_> {
    pub(super) fn dialect(
        &mut self,
        name: &Name,
        traits: &[Name],
        roles: &[(Name, Name)],
        ignored: &[Name],
    ) {
        let roles = roles.iter().filter_map(|(role, op)| {
            let role = self.option(role, &Role::NAMED, "a role of an op in its dialect")?;
            match role {
                Role::Entry => Some((role, op.text.to_string())),
                _ => Some((role, self.op_name(op)?)),
            }
        });
        let dialect = Dialect {
            roles: roles.collect(),
            name: name.text.to_string(),
            span: name.span,
            traits: self.traits(traits),
            ignored: ignored.iter().map(|name| name.text.to_string()).collect(),
        };
        self.program.dialects.push(dialect);
    }

    /// The full name of a defined op.
    pub(super) fn op_name(&mut self, name: &Name) -> Option<String> {
        match self.resolve(Namespace::Op, name, "op")? {
            Definition::Op(op) => Some(self.program[op].name.clone()),
            _ => None,
        }
    }

    /// A case without a number follows the one before it. Among flags, it takes the next bit, and `none` has no bit.
    pub(super) fn number_cases(
        &mut self,
        cases: &[(Name, Option<i64>)],
        are_flags: bool,
    ) -> Vec<u64> {
        let mut next = u64::from(are_flags);
        let numbers = cases.iter().map(|(name, stated)| {
            let is_empty = are_flags && name.text.eq_ignore_ascii_case("none");
            let number = stated.map_or(if is_empty { 0 } else { next }, |number| number as u64);
            if are_flags && stated.is_none() && number > MAX_FLAGS {
                self.error(
                    name.span,
                    "there is no bit left for this flag",
                    "declare fewer flags",
                );
            }
            next = if are_flags {
                next.max((number.min(MAX_FLAGS) + 1).next_power_of_two())
            } else {
                number + 1
            };
            number
        });
        numbers.collect()
    }

    pub(super) fn record_body(&mut self, fields: &[Parameter], members: &[Member], id: RecordId) {
        let types = Vec::from_iter(self.program[id].fields.iter().map(|field| field.ty.clone()));
        self.declare_parameters(fields, types);
        *self.program[id].checks =
            self.checks(members, |member| matches!(member, Member::Format(_)));
        for member in members {
            if let Member::Format(format) = member {
                if format.condition.is_some() || !format.implied.is_empty() {
                    self.error(
                        format.text.span,
                        "only an op's format takes `where` and `with`",
                        "remove that part",
                    );
                }
                let checked = Format {
                    alias: format.alias.as_ref().map(|alias| alias.text.to_string()),
                    ..plain(format)
                };
                self.program[id].formats.push(checked);
            }
        }
        self.program[id].frame = self.scope.frame;
    }

    /// The `format` and `names` members of an op, or of a class.
    pub(super) fn syntax(&mut self, members: &[Member], op: Option<OpId>) -> Syntax {
        let mut syntax = Syntax::default();
        for member in members {
            match member {
                Member::Format(format) => {
                    if let Some(alias) = &format.alias {
                        self.error(
                            alias.span,
                            "only a record's format takes another name",
                            "remove `as`",
                        );
                    }
                    let implied = format.implied.iter().filter_map(|(name, value)| {
                        let (index, ty) = self.own_attribute(op, name)?;
                        Some((index, self.typed(value, &ty)))
                    });
                    let implied = implied.collect();
                    let condition = format
                        .condition
                        .as_ref()
                        .map(|condition| self.typed(condition, &Ty::Bool));
                    syntax.formats.push(Format {
                        condition,
                        implied,
                        ..plain(format)
                    });
                }
                Member::Names(region, names) => {
                    let region = region
                        .as_ref()
                        .and_then(|name| self.own_attribute(op, name));
                    syntax.names.push((
                        region.map(|found| found.0),
                        self.typed(names, &Ty::String.list()),
                    ));
                }
                _ => {}
            }
        }
        syntax
    }

    fn own_attribute(&mut self, op: Option<OpId>, name: &Name) -> Option<(usize, Ty)> {
        let Some(op) = op else {
            self.error(
                name.span,
                "a class has no attributes or regions",
                "move this line to the op",
            );
            return None;
        };
        let index = self.attribute_index(op, name)?;
        Some((index, self.program[op].attributes[index].ty.clone()))
    }

    /// `!dialect.name<...>`.
    pub(super) fn parameterized_type(
        &mut self,
        name: &str,
        given: &[ast::Expr],
        span: Span,
    ) -> (Expr, Ty) {
        let Some(id) = self.declared_type(name, given.len(), span) else {
            return Default::default();
        };
        let elements = (0..self.program[id].fields.len()).map(|index| {
            let (ty, default) = (
                self.program[id].fields[index].ty.clone(),
                self.program[id].fields[index].default.clone(),
            );
            let expr = given
                .get(index)
                .map(|value| self.typed(value, &ty))
                .or(default)
                .unwrap_or_default();
            Element {
                expr,
                spread: false,
            }
        });
        (
            Expr::Encode(Box::new((Ty::Record(id), Expr::List(elements.collect())))),
            Ty::Type,
        )
    }

    /// The same as a pattern: a sub-pattern whose one parameter is the list of the type's parameters.
    pub(super) fn type_pattern(&mut self, name: &str, given: &[ast::Expr], span: Span) -> Pattern {
        let Some(id) = self.declared_type(name, given.len(), span) else {
            given
                .iter()
                .for_each(|pattern| _ = self.pattern(pattern, &Ty::Any));
            return Pattern::invalid();
        };
        let (first_slot, whole, parameters) = (self.scope.frame, self.new_slot(), self.new_slot());
        let items = (0..self.program[id].fields.len()).map(|index| {
            let Attribute { ty, default, .. } = &self.program[id].fields[index];
            let (ty, default) = (
                ty.clone(),
                Pattern::Equal(default.clone().unwrap_or_default()),
            );
            Item::One(
                given
                    .get(index)
                    .map_or(default, |pattern| self.pattern(pattern, &ty)),
            )
        });
        let clauses = vec![Clause::Let(
            parameters,
            Expr::Parameters(id, Box::new(Expr::Local(whole))),
        )];
        Pattern::Choice {
            arguments: vec![(parameters, Pattern::List(items.collect()))],
            alternatives: vec![Guarded {
                pattern: Pattern::Variable(whole),
                clauses,
                first_slot,
                span,
            }],
        }
    }

    /// The `type` item of this name, if it can take `count` parameters.
    fn declared_type(&mut self, name: &str, count: usize, span: Span) -> Option<RecordId> {
        let found = match self.names.find(self.file, Namespace::Type, &name[1..]) {
            Some(Definition::Kind(kind)) => self.program[kind].record,
            Some(Definition::Broken) => return None,
            _ => None,
        };
        let Some(id) = found else {
            self.error(
                span,
                format!("unknown type `{name}`"),
                format!(
                    "declare its parameters, as in `type {}<$size: int>;`",
                    &name[1..]
                ),
            );
            return None;
        };
        let fields = &self.program[id].fields;
        if fields
            .get(count..)
            .is_none_or(|rest| !rest.iter().all(Attribute::is_optional))
        {
            let names =
                Vec::from_iter(fields.iter().map(|field| format!("${}", field.name))).join(", ");
            let message = format!(
                "`{name}` takes {}, not {count}",
                super::count(fields.len(), "parameter")
            );
            self.error(span, message, format!("write `{name}<{names}>`"));
            return None;
        }
        Some(id)
    }

    /// Whether one type has the values of the other, though its enum or record is that of another dialect.
    pub(super) fn is_twin(&self, ty: &Ty, wanted: &Ty, depth: usize) -> bool {
        match (ty, wanted) {
            _ if ty == wanted => true,
            _ if depth > 8 => false,
            (Ty::List(a), Ty::List(b)) | (Ty::Optional(a), Ty::Optional(b)) => {
                self.is_twin(a, b, depth)
            }
            (_, Ty::Optional(inner)) => self.is_twin(ty, inner, depth),
            (&Ty::Enum(a), &Ty::Enum(b)) => self.program[a].cases == self.program[b].cases,
            (&Ty::Record(a), &Ty::Record(b)) => {
                let (a, b) = (&self.program[a].fields, &self.program[b].fields);
                a.len() == b.len()
                    && a.iter()
                        .zip(b)
                        .all(|(a, b)| a.name == b.name && self.is_twin(&a.ty, &b.ty, depth + 1))
            }
            _ => false,
        }
    }
}

fn plain(format: &ast::Format) -> Format {
    Format {
        text: format.text.text.to_string(),
        span: format.text.span,
        alias: None,
        condition: None,
        implied: Vec::new(),
    }
}
