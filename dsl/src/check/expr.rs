//! Checks expressions.

use super::Checker;
use super::parameters::is_storable;
use crate::ast::{self, ExprKind, Field, Name};
use crate::names::{Definition, Namespace};
use crate::program::*;
use crate::{Span, Ty, nearest};

impl Checker<'_> {
    /// An expression that must have the type `wanted`.
    pub(super) fn typed(&mut self, expr: &ast::Expr, wanted: &Ty) -> Expr {
        let (checked, ty) = self.expr(expr, wanted);
        self.convert(checked, &ty, wanted, expr.span)
    }

    pub(super) fn convert(&mut self, expr: Expr, ty: &Ty, wanted: &Ty, span: Span) -> Expr {
        match ty.conversion_to(wanted) {
            Some(None) => expr,
            Some(Some(conversion)) => Expr::Convert(conversion, Box::new(expr)),
            None if self.is_twin(ty, wanted, 0) => expr,
            None if *wanted.required() == Ty::Attribute
                && is_storable(ty)
                && !self.program.may_hold_values(ty)
                && (ty == ty.required() || wanted != wanted.required()) =>
            {
                Expr::Encode(Box::new((ty.clone(), expr)))
            }
            None => {
                self.mismatch(ty, wanted, span);
                Expr::Unknown
            }
        }
    }

    pub(super) fn mismatch(&mut self, ty: &Ty, wanted: &Ty, span: Span) {
        let (found, expected) = (self.spelling(ty), self.spelling(wanted));
        let help = match (ty, wanted) {
            (Ty::Optional(_), _) => "it may be absent; give it a default with `??`".into(),
            (Ty::List(element), _) if **element == *wanted => {
                "splice the list with `...`, or index it".into()
            }
            (_, Ty::List(element)) if **element == *ty => {
                "put it in brackets to make a list".into()
            }
            (Ty::Value | Ty::Type, Ty::List(_)) => "`shape(...)` gives its dimensions".into(),
            (Ty::Int | Ty::Float | Ty::Elements, Ty::Value) => {
                "build a constant, as in `(constant {value = splat(1, type($x))})`".into()
            }
            (Ty::Value, Ty::Elements) => {
                "`constant(...)` gives the elements of a constant value".into()
            }
            _ => format!("write an expression of type `{expected}` here"),
        };
        self.error(
            span,
            format!("expected `{expected}`, found `{found}`"),
            help,
        );
    }

    /// An expression and its type. `hint` only settles what the expression leaves open.
    pub(super) fn expr(&mut self, expr: &ast::Expr, hint: &Ty) -> (Expr, Ty) {
        self.nested(expr.span, |checker| {
            checker.expr_kind(expr, hint.required())
        })
    }

    fn expr_kind(&mut self, expr: &ast::Expr, hint: &Ty) -> (Expr, Ty) {
        let span = expr.span;
        match &expr.kind {
            ExprKind::Unknown => (Expr::Unknown, Ty::Any),
            ExprKind::None if self.flags_of(hint).is_some() => {
                (Expr::List(Vec::new()), hint.clone())
            }
            ExprKind::None => (Expr::None, Ty::Optional(Box::default())),
            ExprKind::Bool(value) => (Expr::Bool(*value), Ty::Bool),
            ExprKind::Int(value) => (Expr::Int(*value), Ty::Int),
            ExprKind::Float(value) => (Expr::Float(*value), Ty::Float),
            // A case that is no plain word, or is a keyword, goes in quotes.
            ExprKind::String(text) if matches!(hint, &Ty::Enum(id) if self.program[id].cases.iter().any(|case| **case == **text)) => {
                (Expr::Text((**text).into()), hint.clone())
            }
            ExprKind::String(text) => (self.string(text, span), Ty::String),
            ExprKind::DialectType(text, None) => self.type_literal(text, span),
            ExprKind::DialectType(name, Some(parameters)) => {
                self.parameterized_type(name, parameters, span)
            }
            ExprKind::Fold(names, parts, loops) => self.fold(names, parts, loops, hint),
            ExprKind::Name(name) => self.constant(name, hint),
            ExprKind::Variable(name) => self.read(name),
            ExprKind::Parenthesized(inner) => match &inner.kind {
                ExprKind::Name(name)
                    if self
                        .names
                        .find(self.file, Namespace::Op, &name.text)
                        .is_some() =>
                {
                    self.build(&ast::Dag::bare(name), hint, span)
                }
                _ => self.expr(inner, hint),
            },
            ExprKind::List(elements) => self.list(elements, hint),
            ExprKind::Comprehension(element, loops) => self.scoped(|checker| {
                let loops = loops.iter().map(|each| checker.loop_header(each)).collect();
                let (element, ty) =
                    checker.element(element, hint.element().unwrap_or(&Ty::Any), hint);
                (Expr::Comprehension(Box::new(element), loops), ty.list())
            }),
            ExprKind::Fields(fields) if *hint == Ty::Attribute => {
                (self.dictionary(fields), Ty::Attribute)
            }
            ExprKind::Fields(fields) => self.record(fields, hint, span),
            ExprKind::Field(record, name) => self.field(record, name),
            ExprKind::Index(list, index) => {
                let (list, element) = self.list_expr(list);
                (
                    Expr::Index(Box::new([list, self.typed(index, &Ty::Int)]), span),
                    element,
                )
            }
            ExprKind::Call(name, arguments) => self.call(name, arguments, span),
            ExprKind::Unary(op, operand) => self.unary(*op, operand),
            ExprKind::Binary(op, left, right) => self.binary(*op, left, right, span),
            ExprKind::If(parts) => {
                let condition = self.typed(&parts[0], &Ty::Bool);
                let ([then, otherwise], ty) = self.alike(&parts[1], &parts[2], hint);
                let spans = [parts[1].span, parts[2].span];
                (Expr::If(Box::new([condition, then, otherwise]), spans), ty)
            }
            ExprKind::Let(name, parts) => self.scoped(|checker| {
                let (value, ty) = checker.expr(&parts[0], &Ty::Any);
                let slot = checker.declare(&name.text, ty);
                let (body, ty) = checker.expr(&parts[1], hint);
                (Expr::Let(slot, Box::new([value, body])), ty)
            }),
            ExprKind::Match(subject, arms) => self.match_arms(subject, arms, hint),
            ExprKind::Is(subject, pattern) => {
                let (subject, ty) = self.expr(subject, &Ty::Any);
                let (pattern_span, first_slot) = (pattern.span, self.scope.frame);
                let pattern = self.scoped(|checker| checker.pattern(pattern, &ty));
                let arm = |pattern, result| Arm {
                    guarded: Guarded {
                        pattern,
                        clauses: Vec::new(),
                        first_slot,
                        span: if result { pattern_span } else { span },
                    },
                    result: Expr::Bool(result),
                };
                (
                    Expr::Match(
                        Box::new(subject),
                        vec![arm(pattern, true), arm(Pattern::Any, false)],
                    ),
                    Ty::Bool,
                )
            }
            ExprKind::Named(name, _) => self.invalid(
                span,
                "`@` belongs in a pattern",
                format!("name a result with `let ${} = ...`", name.text),
            ),
            ExprKind::Dag(dag) => self.build(dag, hint, span),
            ExprKind::Body(arguments, result) => self.build_body(arguments, result, span),
        }
    }

    pub(super) fn read(&mut self, name: &Name) -> (Expr, Ty) {
        if let Some(variable) = self.variable(&name.text) {
            let (slot, ty) = (variable.slot, variable.ty.clone());
            self.scope.reads.push((name.span, slot));
            return (Expr::Local(slot), ty);
        }
        let known: Vec<_> = self
            .scope
            .variables
            .iter()
            .map(|variable| &*variable.name)
            .collect();
        let help = match nearest(&name.text, known.iter().copied()) {
            _ if &*name.text == "_" => {
                "`$_` only discards; give the value a name where it is matched".into()
            }
            Some(near) => format!("did you mean `${near}`?"),
            None => "bind it in the pattern, or with `let`".into(),
        };
        self.invalid(
            name.span,
            format!("unknown variable `${}`", name.text),
            help,
        )
    }

    /// A bare name is a case of an enum, or a scalar type.
    fn constant(&mut self, name: &Name, hint: &Ty) -> (Expr, Ty) {
        let text = &*name.text;
        if let Some(own) = self.flags_of(hint).map(|id| &self.program[id])
            && let Some(index) = own.cases.iter().position(|case| **case == *text)
        {
            let flags = own.flags_in(own.numbers[index]).map(|flag| Element {
                expr: Expr::Text(flag.clone()),
                spread: false,
            });
            return (Expr::List(flags.collect()), hint.clone());
        }
        let owner = match (hint, self.names.find(self.file, Namespace::Case, text)) {
            (&Ty::Enum(id), _) | (_, Some(Definition::Enum(id))) => id,
            _ if is_scalar_type(text) => return self.type_literal(text, name.span),
            _ => {
                let help = if self.variable(text).is_some() {
                    format!("did you mean `${text}`?")
                } else if self
                    .names
                    .find(self.file, Namespace::Callable, text)
                    .is_some()
                {
                    format!("to call it, write `{text}(...)` with no space")
                } else {
                    self.help_for_missing(Namespace::Case, text, "enum")
                };
                return self.invalid(name.span, format!("unknown name `{text}`"), help);
            }
        };
        let cases = self.program[owner].cases.clone();
        let noun = format!("a case of `{}`", self.program[owner].name);
        let case = self.choose(name, cases.iter().map(|case| &**case), &noun);
        (
            case.map_or(Expr::Unknown, |index| Expr::Text(cases[index].clone())),
            Ty::Enum(owner),
        )
    }

    /// The enum of which the type is a set of flags.
    fn flags_of(&self, ty: &Ty) -> Option<EnumId> {
        match ty.element() {
            Some(&Ty::Enum(id)) if self.program[id].are_flags => Some(id),
            _ => None,
        }
    }

    /// An element of a list. Where the list is to be an attribute, or a list of them, each element becomes one.
    fn element(&mut self, element: &ast::Expr, hint: &Ty, list: &Ty) -> (Expr, Ty) {
        match *list.element().unwrap_or(list) == Ty::Attribute {
            true => (self.typed(element, &Ty::Attribute), Ty::Attribute),
            false => self.expr(element, hint),
        }
    }

    fn dictionary(&mut self, fields: &[Field]) -> Expr {
        let mut entries = indexmap::IndexMap::new();
        for field in fields {
            match field {
                Field::Named(name, value) => self.give(
                    entries.entry(&*name.text).or_default(),
                    name,
                    value,
                    &Ty::Optional(Box::new(Ty::Attribute)),
                ),
                Field::Rest(dots, _) => self.error(
                    *dots,
                    "a dictionary cannot copy another",
                    "take its entries with `entry(...)`",
                ),
            }
        }
        Expr::Dictionary(
            entries
                .into_iter()
                .map(|(name, value)| (name.into(), value.unwrap_or_default()))
                .collect(),
        )
    }

    /// `fold($total = start, step for ...)`.
    fn fold(
        &mut self,
        [word, total]: &[Name; 2],
        [start, step]: &[ast::Expr; 2],
        loops: &[ast::Loop],
        hint: &Ty,
    ) -> (Expr, Ty) {
        if &*word.text != "fold" {
            self.error(
                word.span,
                "only `fold` names a variable among its arguments",
                "write `fold($total = 0, $total + $x for $x in $xs)`",
            );
        }
        let (first, own) = self.expr(start, hint);
        let ty = if own.has_any() {
            own.join(hint).unwrap_or(own)
        } else {
            own
        };
        self.scoped(|checker| {
            let loops = loops.iter().map(|each| checker.loop_header(each)).collect();
            let slot = checker.declare(&total.text, ty.clone());
            let (next, found) = checker.expr(step, &ty);
            let ty = if ty.has_any() {
                ty.join(&found).unwrap_or(ty)
            } else {
                ty
            };
            let next = checker.convert(next, &found, &ty, step.span);
            (Expr::Fold(slot, Box::new([first, next]), loops), ty)
        })
    }

    fn type_literal(&mut self, text: &str, span: Span) -> (Expr, Ty) {
        let literals = &mut self.program.type_literals;
        let index = literals
            .iter()
            .position(|(known, _)| known == text)
            .unwrap_or_else(|| {
                literals.push((text.into(), span));
                literals.len() - 1
            });
        (Expr::Type(index), Ty::Type)
    }

    /// Two expressions, converted to one type.
    pub(super) fn alike(
        &mut self,
        left: &ast::Expr,
        right: &ast::Expr,
        hint: &Ty,
    ) -> ([Expr; 2], Ty) {
        let (first, first_ty) = self.expr(left, hint);
        let (second, second_ty) = self.expr(right, if *hint == Ty::Any { &first_ty } else { hint });
        let fallback = || {
            if *hint == Ty::Attribute {
                hint.clone()
            } else {
                first_ty.clone()
            }
        };
        let ty = first_ty.join(&second_ty).unwrap_or_else(fallback);
        let first = self.convert(first, &first_ty, &ty, left.span);
        (
            [first, self.convert(second, &second_ty, &ty, right.span)],
            ty,
        )
    }

    /// A list, and the type of its elements.
    pub(super) fn list_expr(&mut self, list: &ast::Expr) -> (Expr, Ty) {
        let (checked, ty) = self.expr(list, &Ty::Any);
        let element = ty.element().cloned().unwrap_or_else(|| {
            self.mismatch(&ty, &Ty::Any.list(), list.span);
            Ty::Any
        });
        (checked, element)
    }

    fn list(&mut self, elements: &[ast::Element], hint: &Ty) -> (Expr, Ty) {
        let mut checked = Vec::new();
        let mut joined = Ty::Any;
        for ast::Element { expr, spread } in elements {
            let own = hint
                .element()
                .filter(|&hint| *hint != Ty::Any)
                .unwrap_or(&joined)
                .clone();
            let (expr, ty) = if *spread {
                self.list_expr(expr)
            } else {
                self.element(expr, &own, hint)
            };
            joined = joined.join(&ty).unwrap_or(joined);
            checked.push((expr, ty));
        }
        let converted = checked
            .into_iter()
            .zip(elements)
            .map(|((expr, ty), element)| Element {
                expr: self.convert(expr, &ty, &joined, element.expr.span),
                spread: element.spread,
            });
        (Expr::List(converted.collect()), joined.list())
    }

    /// Declares the loop's variables in the current scope.
    pub(super) fn loop_header(&mut self, each: &ast::Loop) -> Loop {
        let span = each.lists[0].span;
        if each.variables.len() != each.lists.len() {
            self.error(
                span,
                "a loop needs one list for each variable",
                "write `for $a, $b in $as, $bs`",
            );
        }
        let mut checked: Vec<_> = each.lists.iter().map(|list| self.list_expr(list)).collect();
        checked.resize(each.variables.len(), Default::default());
        let lists = each
            .variables
            .iter()
            .zip(checked)
            .map(|(name, (list, ty))| (self.declare(&name.text, ty), list));
        Loop {
            lists: lists.collect(),
            filter: each
                .filter
                .as_ref()
                .map(|filter| self.typed(filter, &Ty::Bool)),
            span,
        }
    }

    fn match_arms(&mut self, subject: &ast::Expr, arms: &[ast::Arm], hint: &Ty) -> (Expr, Ty) {
        let (subject, subject_ty) = self.expr(subject, &Ty::Any);
        let mut checked = Vec::new();
        let mut joined = Ty::Any;
        for arm in arms {
            let (guarded, (result, ty)) = self.scoped(|checker| {
                (
                    checker.guarded(&arm.guarded, &subject_ty),
                    checker.expr(&arm.result, hint),
                )
            });
            joined = joined.join(&ty).unwrap_or(joined);
            checked.push((guarded, result, ty));
        }
        let arms = checked
            .into_iter()
            .zip(arms)
            .map(|((guarded, result, ty), arm)| Arm {
                guarded,
                result: self.convert(result, &ty, &joined, arm.result.span),
            });
        (Expr::Match(Box::new(subject), arms.collect()), joined)
    }

    fn field(&mut self, record: &ast::Expr, name: &Name) -> (Expr, Ty) {
        match self.expr(record, &Ty::Any) {
            (checked, Ty::Record(id)) => match self.field_index(id, name) {
                Some(index) => (
                    Expr::Field(Box::new(checked), index),
                    self.program[id].fields[index].ty.clone(),
                ),
                None => Default::default(),
            },
            (_, Ty::Any) => Default::default(),
            (_, ty) => {
                let help = format!(
                    "only records do; for a function, write `{}(...)`",
                    name.text
                );
                self.invalid(
                    name.span,
                    format!("`{}` has no fields", self.spelling(&ty)),
                    help,
                )
            }
        }
    }

    fn field_index(&mut self, id: RecordId, name: &Name) -> Option<usize> {
        let record = &self.program[id];
        record
            .fields
            .iter()
            .position(|field| *field.name == *name.text)
            .or_else(|| {
                let record = &self.program[id];
                let names: Vec<_> = record
                    .fields
                    .iter()
                    .map(|field| field.name.clone())
                    .collect();
                self.choose(
                    name,
                    names.iter().map(String::as_str),
                    &format!("a field of `{}`", record.name),
                )
            })
    }

    /// `{a = 1}` where a record is expected, or `{..$base, a = 1}` anywhere.
    fn record(&mut self, fields: &[Field], hint: &Ty, span: Span) -> (Expr, Ty) {
        let base = fields.iter().find_map(|field| match field {
            Field::Rest(_, base) => base.as_ref(),
            Field::Named(..) => None,
        });
        let base = base.map(|base| (self.new_slot(), self.expr(base, hint)));
        let ty = base.as_ref().map_or(hint, |(_, (_, ty))| ty).clone();
        let Ty::Record(id) = ty else {
            let help = "use it where a record is expected, or start it with `..$base`";
            return self.invalid(span, "cannot tell which record this is", help);
        };
        let mut values = vec![None; self.program[id].fields.len()];
        for field in fields {
            if let Field::Named(name, value) = field
                && let Some(index) = self.field_index(id, name)
            {
                let ty = self.program[id].fields[index].ty.clone();
                self.give(&mut values[index], name, value, &ty);
            }
        }
        let mut elements = Vec::new();
        for (index, value) in values.into_iter().enumerate() {
            let field = &self.program[id].fields[index];
            let copied = base
                .as_ref()
                .map(|&(slot, _)| Expr::Field(Box::new(Expr::Local(slot)), index));
            let expr = value.or(copied).or_else(|| field.default.clone());
            if expr.is_none() {
                self.error(
                    span,
                    format!("the field `{}` is missing", field.name),
                    "give it, or copy it with `..$base`",
                );
            }
            elements.push(Element {
                expr: expr.unwrap_or_default(),
                spread: false,
            });
        }
        match base {
            Some((slot, (base, _))) => {
                (Expr::Let(slot, Box::new([base, Expr::List(elements)])), ty)
            }
            None => (Expr::List(elements), ty),
        }
    }

    /// Sets a field or an attribute, once.
    pub(super) fn give(
        &mut self,
        place: &mut Option<Expr>,
        name: &Name,
        value: &ast::Element,
        ty: &Ty,
    ) {
        if value.spread {
            self.error(
                value.expr.span,
                "`...` has nothing to splice into",
                "remove it",
            );
        }
        if place.replace(self.typed(&value.expr, ty)).is_some() {
            self.error(
                name.span,
                format!("`{}` is given twice", name.text),
                "remove one of the two",
            );
        }
    }
}

/// Whether a name looks like `i1`, `ui8`, `bf16` or `f8E4M3FN`. The MLIR parser has the last word.
fn is_scalar_type(name: &str) -> bool {
    let sized = |prefix: &&str| {
        name.strip_prefix(prefix)
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    name == "index" || ["i", "si", "ui", "f", "bf", "tf"].iter().any(sized)
}
