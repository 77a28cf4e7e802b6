//! Checks patterns, and declares the variables that they bind.

use super::Checker;
use crate::ast::{self, BodyArgument, Dag, ExprKind, Field, Head, Name};
use crate::names::{Definition, Namespace};
use crate::program::*;
use crate::{Span, Ty};

impl Checker<'_> {
    pub(super) fn guarded(&mut self, guarded: &ast::Guarded, ty: &Ty) -> Guarded {
        Guarded {
            first_slot: self.scope.frame,
            pattern: self.pattern(&guarded.pattern, ty),
            clauses: self.clauses(&guarded.clauses),
            span: guarded.pattern.span,
        }
    }

    pub(super) fn clauses(&mut self, clauses: &[ast::Clause]) -> Vec<Clause> {
        let mut checked = Vec::new();
        for clause in clauses {
            match clause {
                // Each part of `a && b` is a clause of its own, so that a message can point at it.
                ast::Clause::Where(condition) => {
                    for part in condition.conjuncts() {
                        checked.push(Clause::Where(self.typed(part, &Ty::Bool), part.span));
                    }
                }
                ast::Clause::Let(name, value) => {
                    let (value, ty) = self.expr(value, &Ty::Any);
                    checked.push(Clause::Let(self.declare(&name.text, ty), value));
                }
            }
        }
        checked
    }

    /// The arm of a fact is about an op with one result, unless it lists their types.
    pub(super) fn arm_pattern(&mut self, guarded: &ast::Guarded) -> Guarded {
        let ExprKind::Dag(dag) = &guarded.pattern.kind else {
            return self.guarded(guarded, &Ty::Value);
        };
        let subject = match lists_results(dag) {
            true => Subject::All,
            false => Subject::Only,
        };
        Guarded {
            first_slot: self.scope.frame,
            pattern: self.op_pattern(dag, subject, guarded.pattern.span),
            clauses: self.clauses(&guarded.clauses),
            span: guarded.pattern.span,
        }
    }

    /// Several roots are the operands of one op that gives them back.
    fn several_roots(&mut self, roots: &[ast::Element], span: Span) -> Pattern {
        let together = (self.program.ops.iter()).position(|op| op.name == "satura.together");
        let together = OpId(together.expect("the prelude has it") as u32);
        Pattern::Op(Box::new(OpPattern {
            head: HeadPattern::Op(together),
            binder: None,
            operands: self.items(roots, &Ty::Value),
            grouped: false,
            attributes: Vec::new(),
            defaults: 0,
            result_type: Pattern::Any,
            subject: Subject::All,
            span,
        }))
    }

    /// A rule's pattern, and whether it may stand for several values.
    pub(super) fn root_pattern(&mut self, pattern: &ast::Expr) -> (Pattern, bool) {
        if let ExprKind::List(roots) = &pattern.kind {
            return (self.several_roots(roots, pattern.span), true);
        }
        let inner = match &pattern.kind {
            ExprKind::Named(_, inner) => inner,
            _ => pattern,
        };
        let ExprKind::Dag(dag) = &inner.kind else {
            return (self.pattern(pattern, &Ty::Value), false);
        };
        let definition = match &dag.head {
            Head::Op(name) => self.names.find(self.file, Namespace::Op, &name.text),
            Head::Variable(..) => None,
        };
        let many = match definition {
            Some(Definition::Op(op)) => !matches!(self.program[op].results, Results::One(_)),
            // A class stands for ops with one result, unless the pattern lists their types.
            _ => lists_results(dag),
        };
        let (subject, ty) = if many {
            (Subject::All, Ty::Value.list())
        } else {
            (Subject::Only, Ty::Value)
        };
        let checked = match &pattern.kind {
            ExprKind::Named(name, _) => Pattern::Named(
                self.bind(name, &ty),
                Box::new(self.op_pattern(dag, subject, inner.span)),
            ),
            _ => self.op_pattern(dag, subject, inner.span),
        };
        (checked, many)
    }

    /// The search starts from an op.
    pub(super) fn require_op_at_root(&mut self, pattern: &Pattern, span: Span) {
        if !pattern.visit_roots(&mut |_| {}) {
            self.error(
                span,
                "a pattern must start with an op",
                "write one in parentheses, as in `(add $x $y)`",
            );
        }
    }

    /// A pattern for something of type `ty`.
    pub(super) fn pattern(&mut self, pattern: &ast::Expr, ty: &Ty) -> Pattern {
        self.nested(pattern.span, |checker| checker.pattern_kind(pattern, ty))
    }

    fn pattern_kind(&mut self, pattern: &ast::Expr, ty: &Ty) -> Pattern {
        let span = pattern.span;
        let (checked, matched) = match &pattern.kind {
            ExprKind::Variable(name) if &*name.text == "_" => return Pattern::Any,
            ExprKind::Variable(name) => return Pattern::Variable(self.bind(name, ty)),
            ExprKind::Named(name, inner) => {
                return Pattern::Named(self.bind(name, ty), Box::new(self.pattern(inner, ty)));
            }
            ExprKind::Dag(dag) => (self.op_pattern(dag, Subject::Only, span), Ty::Value),
            ExprKind::Parenthesized(inner) if *ty == Ty::Value => match &inner.kind {
                ExprKind::Name(name) => {
                    return self.op_pattern(&Dag::bare(name), Subject::Only, span);
                }
                _ => return self.pattern(inner, ty),
            },
            ExprKind::Index(dag, index) if matches!(dag.kind, ExprKind::Dag(_)) => {
                match (&dag.kind, &index.kind) {
                    (ExprKind::Dag(dag), &ExprKind::Int(index)) => (
                        self.op_pattern(dag, Subject::Result(index as usize), span),
                        Ty::Value,
                    ),
                    _ => {
                        return Pattern::Equal(
                            self.invalid(
                                index.span,
                                "a pattern picks a result by a number",
                                "write `[0]`",
                            )
                            .0,
                        );
                    }
                }
            }
            ExprKind::DialectType(name, Some(parameters)) => {
                (self.type_pattern(name, parameters, span), Ty::Type)
            }
            ExprKind::List(_) if *ty.required() == Ty::Attribute => {
                return Pattern::Equal(self.typed(pattern, ty));
            }
            ExprKind::List(elements) => {
                let element = ty.required().element().cloned().unwrap_or_default();
                (
                    Pattern::List(self.items(elements, &element)),
                    element.list(),
                )
            }
            ExprKind::Body(arguments, results) => (self.body_pattern(arguments, results), Ty::Body),
            ExprKind::Call(name, arguments) => {
                match self.names.find(self.file, Namespace::Callable, &name.text) {
                    Some(definition @ Definition::Pattern(..)) => {
                        (self.sub_pattern(definition, name, arguments), Ty::Value)
                    }
                    Some(Definition::Broken) | None => {
                        self.resolve(Namespace::Callable, name, "pattern");
                        arguments
                            .iter()
                            .for_each(|argument| _ = self.pattern(argument, &Ty::Any));
                        return Pattern::invalid();
                    }
                    _ => return Pattern::Equal(self.typed(pattern, ty)),
                }
            }
            ExprKind::Int(_) | ExprKind::Float(_) if *ty == Ty::Value => {
                let help = "bind it as `$c`, and add `where number(constant($c)) == ...`";
                return Pattern::Equal(
                    self.invalid(span, "an operand is a value, not a number", help)
                        .0,
                );
            }
            ExprKind::Name(_) | ExprKind::Fields(_) if *ty == Ty::Any => return Pattern::Any,
            _ => return Pattern::Equal(self.typed(pattern, ty)),
        };
        if matched.conversion_to(ty) != Some(None) {
            self.mismatch(&matched, ty, span);
        }
        checked
    }

    /// The slot of a pattern's variable. A name that is bound already asks for equality.
    fn bind(&mut self, name: &Name, ty: &Ty) -> Slot {
        let Some(variable) = self.variable(&name.text) else {
            return self.declare(&name.text, ty.clone());
        };
        let (slot, earlier) = (variable.slot, variable.ty.clone());
        if earlier.required().conversion_to(ty.required()) != Some(None) {
            let message = format!(
                "`${}` is `{}` here, but `{}` before",
                name.text,
                self.spelling(ty),
                self.spelling(&earlier)
            );
            self.error(
                name.span,
                message,
                "a repeated name means equality; use another name",
            );
        }
        slot
    }

    fn op_pattern(&mut self, dag: &Dag, subject: Subject, span: Span) -> Pattern {
        let (elements, fields) = dag.parts();
        let (head, mut binder) = match &dag.head {
            Head::Op(name) => {
                let misplaced =
                    "`either` stands among an op's operands, and `location` in a result";
                (self.op(name, misplaced).map(HeadPattern::Op), None)
            }
            Head::Variable(name, op_trait) => (
                self.variable_head(name, op_trait.as_ref()),
                Some(self.bind(name, &Ty::Op)),
            ),
        };
        let named = match (&dag.head, head) {
            (Head::Op(name) | Head::Variable(_, Some(name)), Some(HeadPattern::Op(op))) => {
                Some((op, name))
            }
            _ => None,
        };
        let grouped = named.is_some_and(|(op, _)| self.is_grouped(op));
        let operands = match named {
            Some((op, _)) if grouped => self.groups(op, elements),
            _ => self.items(elements, if head.is_some() { &Ty::Value } else { &Ty::Any }),
        };
        let (mut attributes, mut defaults) = (Vec::new(), 0);
        if let Some((op, name)) = named {
            let singles = operands.iter().map(Item::fixed_length).sum();
            self.check_operand_count(
                op,
                name,
                singles,
                operands
                    .iter()
                    .filter(|item| item.fixed_length() == 0)
                    .count(),
            );
            defaults = self.attribute_patterns(op, name, fields, &mut attributes, &mut binder);
        } else {
            self.orphaned_attributes(fields, head.is_some(), span);
        }
        let result_ty = if subject == Subject::All {
            Ty::Type.list()
        } else {
            Ty::Type
        };
        let result_type = dag
            .result
            .as_ref()
            .map_or(Pattern::Any, |result| self.pattern(result, &result_ty));
        let Some(head) = head else {
            return Pattern::invalid();
        };
        Pattern::Op(Box::new(OpPattern {
            head,
            binder,
            operands,
            grouped,
            attributes,
            defaults,
            result_type,
            subject,
            span,
        }))
    }

    pub(super) fn variable_head(
        &mut self,
        name: &Name,
        op_trait: Option<&Name>,
    ) -> Option<HeadPattern> {
        let Some(op_trait) = op_trait else {
            if self.variable(&name.text).is_none() {
                let help = format!(
                    "say which ops it stands for, as in `(${}: Elementwise ...)`",
                    name.text
                );
                self.error(
                    name.span,
                    format!("`${}` is not bound to an op", name.text),
                    help,
                );
            }
            return Some(HeadPattern::Bound);
        };
        if self
            .names
            .find(self.file, Namespace::Op, &op_trait.text)
            .is_some()
        {
            return self.op(op_trait, "").map(HeadPattern::Op);
        }
        match self.resolve(Namespace::Trait, op_trait, "class")? {
            Definition::Trait(id) => Some(HeadPattern::Trait(id)),
            _ => None,
        }
    }

    /// Returns the attributes that must have their default.
    fn attribute_patterns(
        &mut self,
        op: OpId,
        name: &Name,
        fields: &[Field],
        patterns: &mut Vec<(usize, Pattern)>,
        binder: &mut Option<Slot>,
    ) -> u64 {
        let errors_before = self.errors.len();
        let mut others =
            (0..self.program[op].attributes.len()).fold(0u64, |mask, index| mask | 1 << index);
        others &= self.program[op]
            .segments
            .map_or(u64::MAX, |index| !(1 << (index % 64)));
        for field in fields {
            let Field::Named(name, value) = field else {
                continue;
            };
            let index = self.attribute_index(op, name);
            let ty = index.map_or(Ty::Any, |index| {
                self.program[op].attributes[index].ty.clone()
            });
            let pattern = self.attribute_pattern(value, &ty);
            if let Some(index) = index {
                others &= !(1 << index);
                patterns.push((index, pattern));
            }
        }
        // `$op` carries its attributes, so none can be forgotten.
        let mut is_open = binder.is_some();
        for field in fields {
            let Field::Rest(dots, rest) = field else {
                continue;
            };
            is_open = true;
            match rest.as_ref().map(|rest| &rest.kind) {
                None => {}
                Some(ExprKind::Variable(rest))
                    if binder.is_none() && self.variable(&rest.text).is_none() =>
                {
                    *binder = Some(self.declare(&rest.text, Ty::Rest(op, others)));
                }
                Some(_) => self.error(
                    *dots,
                    "`..` binds the other attributes once",
                    "write `..$rest`, with a new name",
                ),
            }
        }
        let left_out = self.program[op]
            .attributes
            .iter()
            .enumerate()
            .filter(|(index, _)| others >> index & 1 == 1);
        if let Some((_, attribute)) = left_out
            .clone()
            .find(|(_, attribute)| !attribute.is_optional())
            && !is_open
            && self.errors.len() == errors_before
        {
            let message = format!(
                "this pattern leaves out `{}`, which has no default",
                attribute.name
            );
            self.error(
                name.span,
                message,
                format!(
                    "add `{{{} = $name}}`, or `{{..}}` to ignore it",
                    attribute.name
                ),
            );
        }
        if is_open { 0 } else { others }
    }

    fn attribute_pattern(&mut self, value: &ast::Element, ty: &Ty) -> Pattern {
        let mark = self.scope.variables.len();
        let pattern = self.pattern(&value.expr, ty);
        if value.spread && self.scope.repeats == 0 {
            self.error(
                value.expr.span,
                "`...` here collects an attribute of a repeated op",
                "remove it",
            );
        }
        if value.spread {
            self.scope.variables[mark..]
                .iter_mut()
                .for_each(|variable| variable.collected = true);
        }
        pattern
    }

    /// Attributes with no op to check them against still bind their variables.
    fn orphaned_attributes(&mut self, fields: &[Field], is_trait: bool, span: Span) {
        for field in fields {
            match field {
                Field::Named(_, ast::Element { expr, .. }) | Field::Rest(_, Some(expr)) => {
                    _ = self.pattern(expr, &Ty::Any)
                }
                Field::Rest(_, None) => {}
            }
        }
        if is_trait && !fields.is_empty() {
            self.error(
                span,
                "a class of ops has no attributes to match",
                "remove them; `$op` carries each op's own",
            );
        }
    }

    /// One pattern for each declared operand, where a variadic one is a list.
    fn groups(&mut self, op: OpId, elements: &[ast::Element]) -> Vec<Item> {
        let groups = elements.iter().enumerate().map(|(index, element)| {
            let is_list = matches!(element.expr.kind, ExprKind::List(_)) && !element.spread;
            Item::One(
                match self.program[op]
                    .operands
                    .get(index)
                    .is_none_or(|operand| operand.variadic)
                {
                    false => self.pattern(&element.expr, &Ty::Value),
                    true if is_list => self.pattern(&element.expr, &Ty::Value.list()),
                    true => Pattern::List(vec![self.item(element, &Ty::Value)]),
                },
            )
        });
        groups.collect()
    }

    fn items(&mut self, elements: &[ast::Element], ty: &Ty) -> Vec<Item> {
        elements
            .iter()
            .map(|element| self.item(element, ty))
            .collect()
    }

    fn item(&mut self, element: &ast::Element, ty: &Ty) -> Item {
        let ast::Element { expr, spread } = element;
        match (expr.directive("either"), spread, &expr.kind) {
            (Some([first, second]), false, _) if !first.spread && !second.spread => Item::Either(
                Box::new([first, second].map(|side| self.pattern(&side.expr, ty))),
            ),
            (Some(sides), ..) => {
                self.error(
                    expr.span,
                    "`either` takes two operands",
                    "write `(either $a, $b)`",
                );
                self.items(sides, ty);
                Item::Run(Pattern::Any)
            }
            (_, false, _) => Item::One(self.pattern(expr, ty)),
            (_, true, ExprKind::Variable(_)) => Item::Run(self.pattern(expr, &ty.clone().list())),
            (_, true, _) => self.each(expr, ty),
        }
    }

    fn each(&mut self, expr: &ast::Expr, ty: &Ty) -> Item {
        let (mark, first_slot) = (self.scope.variables.len(), self.scope.frame);
        self.scope.repeats += 1;
        let pattern = self.pattern(expr, ty);
        self.scope.repeats -= 1;
        let slots = first_slot..self.scope.frame;
        let (mut collected, mut shared) = (Vec::new(), Vec::new());
        for index in mark..self.scope.variables.len() {
            if !self.scope.variables[index].collected {
                shared.push(self.scope.variables[index].slot);
                continue;
            }
            let list = self.new_slot();
            let variable = &mut self.scope.variables[index];
            collected.push((std::mem::replace(&mut variable.slot, list), list));
            variable.ty = variable.ty.clone().list();
        }
        let local = slots.filter(|slot| !shared.contains(slot)).collect();
        Item::Each(Box::new(Each {
            pattern,
            local,
            collected,
            shared,
        }))
    }

    fn body_pattern(&mut self, arguments: &[BodyArgument], results: &ast::Expr) -> Pattern {
        let arguments = arguments.iter().map(|BodyArgument { name, variadic, ty }| {
            if let Some(ty) = ty {
                self.error(
                    ty.span,
                    "a pattern's arguments take no types",
                    "test the type in a `where`",
                );
            }
            match variadic {
                true => Item::Run(Pattern::Variable(self.bind(name, &Ty::Value.list()))),
                false => Item::One(Pattern::Variable(self.bind(name, &Ty::Value))),
            }
        });
        let arguments = arguments.collect();
        let results = match &results.kind {
            ExprKind::List(elements) => self.items(elements, &Ty::Value),
            _ => vec![Item::One(self.pattern(results, &Ty::Value))],
        };
        Pattern::Body { arguments, results }
    }
}

fn lists_results(dag: &Dag) -> bool {
    let types = dag.result.as_ref();
    types.is_some_and(|types| matches!(types.kind, ExprKind::List(_)))
}
