//! What a rule's own text suggests trying: its literals, and the patterns that its conditions ask about.

use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::FxHashSet;
use satura_dsl::program::*;
use satura_ir::Type;
use satura_ops::Library;
use satura_parse::parse_type;

#[derive(Default)]
pub struct Hints<'a> {
    pub numbers: Vec<f64>,
    pub texts: Vec<Arc<str>>,
    pub types: Vec<Type>,
    /// Patterns for the op that defines a value, each with the size of its frame.
    pub producers: Vec<(&'a Pattern, usize)>,
    pub bodies: Vec<(&'a Pattern, usize)>,
    pub reads_constants: bool,
    /// Whether it says next to nothing unless its operands have facts, as most arms of a fact do.
    pub needs_facts: bool,
    /// Its own conditions that read just one variable.
    pub conditions: Vec<(Slot, &'a Expr)>,
    /// The facts that it reads, directly or through others.
    pub facts: IndexSet<FactId>,
    /// Whether its root takes scalars or vectors too.
    pub takes_scalars: bool,
    /// The constant of its root's dialect, if rules can see the elements of that.
    pub constant: Option<OpId>,
    /// Whether it asks about the program around its op, or names an op with effects or with regions of code.
    pub needs_program: bool,
}

impl<'a> Hints<'a> {
    pub fn of(library: &'a Library, arm: &'a Arm, frame: usize) -> Self {
        let mut walk = Walk {
            library,
            hints: Hints::default(),
            functions: FxHashSet::default(),
            frame,
            depth: 0,
            reads: Vec::new(),
        };
        walk.guarded(&arm.guarded);
        walk.expr(&arm.result);
        // These primitives read the numbers in a quantized type.
        let reads_levels = |id: &FunctionId| {
            ["scales", "storage_type", "expressed_type"].contains(&&*library.program[*id].name)
        };
        if walk.functions.iter().any(reads_levels) {
            walk.hints
                .types
                .extend(super::settings::quantized_elements());
        }
        for (head, _) in arm.guarded.pattern.roots() {
            if let HeadPattern::Op(op) = head {
                walk.hints.takes_scalars |= library.is_in(op, library.exact_types);
                let mut shown = library.program[library.constant]
                    .arms
                    .iter()
                    .flat_map(|arm| &arm.roots);
                let own = library.role(library.name(op).dialect(), Role::Constant);
                walk.hints.constant =
                    own.filter(|&own| shown.any(|root| root.0 == HeadPattern::Op(own)));
            }
        }
        if walk.hints.takes_scalars {
            walk.hints.types.push(Type::index());
        }
        walk.hints
    }
}

struct Walk<'a> {
    library: &'a Library,
    hints: Hints<'a>,
    functions: FxHashSet<FunctionId>,
    frame: usize,
    /// How many functions and facts it is inside of.
    depth: usize,
    /// The variables that it has met outside those.
    reads: Vec<Slot>,
}

fn add<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

impl<'a> Walk<'a> {
    fn arm(&mut self, arm: &'a Arm) {
        let pattern = &arm.guarded.pattern;
        if matches!(pattern, Pattern::Body { .. }) {
            self.hints.bodies.push((pattern, self.frame));
        } else if pattern.visit_roots(&mut |_| {}) {
            self.hints.producers.push((pattern, self.frame));
        }
        self.guarded(&arm.guarded);
        self.expr(&arm.result);
    }

    fn op(&mut self, op: OpId) {
        let library = self.library;
        self.hints.needs_program |=
            !library.is_in(op, library.pure) || library.program[op].has_code();
    }

    fn guarded(&mut self, guarded: &'a Guarded) {
        self.pattern(&guarded.pattern);
        for clause in &guarded.clauses {
            let (Clause::Where(expr, _) | Clause::Let(_, expr)) = clause;
            let known = self.reads.len();
            self.expr(expr);
            if let (Clause::Where(..), [slot, others @ ..]) = (clause, &self.reads[known..])
                && others.iter().all(|other| other == slot)
            {
                self.hints.conditions.push((*slot, expr));
            }
        }
    }

    fn pattern(&mut self, pattern: &'a Pattern) {
        match pattern {
            Pattern::Any | Pattern::Variable(_) => {}
            Pattern::Equal(expr) => self.expr(expr),
            Pattern::Named(_, inner) => self.pattern(inner),
            Pattern::Op(op) => {
                if let HeadPattern::Op(named) = op.head {
                    self.op(named);
                }
                self.items(&op.operands);
                op.attributes.iter().for_each(|pair| self.pattern(&pair.1));
                self.pattern(&op.result_type);
            }
            Pattern::List(items) => self.items(items),
            Pattern::Choice {
                alternatives,
                arguments,
            } => {
                alternatives.iter().for_each(|one| self.guarded(one));
                arguments.iter().for_each(|pair| self.pattern(&pair.1));
            }
            Pattern::Body { results, .. } => self.items(results),
        }
    }

    fn items(&mut self, items: &'a [Item]) {
        for item in items {
            match item {
                Item::One(pattern) | Item::Run(pattern) => self.pattern(pattern),
                Item::Either(pair) => pair.iter().for_each(|one| self.pattern(one)),
                Item::Each(each) => self.pattern(&each.pattern),
            }
        }
    }

    fn inside(&mut self, frame: usize, walk: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.frame, frame);
        self.depth += 1;
        walk(self);
        self.depth -= 1;
        self.frame = outer;
    }

    fn all(&mut self, exprs: impl IntoIterator<Item = &'a Expr>) {
        exprs.into_iter().for_each(|expr| self.expr(expr));
    }

    fn expr(&mut self, expr: &'a Expr) {
        let program = &self.library.program;
        match expr {
            Expr::Local(slot) if self.depth == 0 => self.reads.push(*slot),
            Expr::Int(number) => add(&mut self.hints.numbers, *number as f64),
            Expr::Float(number) => add(&mut self.hints.numbers, *number),
            Expr::Text(text) => add(&mut self.hints.texts, text.clone()),
            Expr::Type(index) => {
                if let Ok(ty) = parse_type(&program.type_literals[*index].0) {
                    add(&mut self.hints.types, ty.element());
                }
            }
            Expr::List(elements) => self.all(elements.iter().map(|element| &element.expr)),
            Expr::Comprehension(inner, loops)
            | Expr::Quantify {
                condition: inner,
                loops,
                ..
            } => {
                self.expr(inner);
                for each in loops {
                    self.all(each.lists.iter().map(|pair| &pair.1).chain(&each.filter));
                }
            }
            Expr::Field(inner, _)
            | Expr::Convert(_, inner)
            | Expr::Unary(_, inner)
            | Expr::Parameters(_, inner) => self.expr(inner),
            Expr::Body(body) => self.expr(&body.results),
            Expr::Encode(typed) => self.expr(&typed.1),
            Expr::Dictionary(entries) => self.all(entries.iter().map(|entry| &entry.1)),
            Expr::Fold(_, parts, loops) => {
                self.all(parts.iter());
                self.all(
                    loops
                        .iter()
                        .flat_map(|each| each.lists.iter().map(|pair| &pair.1).chain(&each.filter)),
                );
            }
            Expr::Index(parts, _) | Expr::Binary(_, parts, _) | Expr::Let(_, parts) => {
                self.all(parts.iter())
            }
            Expr::If(parts, _) => self.all(parts.iter()),
            Expr::Call(id, arguments, _) => {
                self.hints.needs_program |= self.library.needs_structure(*id);
                self.all(arguments);
                if self.functions.insert(*id) {
                    self.inside(program[*id].frame, |this| {
                        this.all(program[*id].body.as_deref())
                    });
                }
            }
            Expr::Fact(id, subject) => {
                self.expr(subject);
                self.hints.reads_constants |= *id == self.library.constant;
                if self.hints.facts.insert(*id) {
                    for own in &program[*id].arms {
                        self.inside(own.frame, |this| this.arm(&own.arm));
                    }
                }
            }
            Expr::Match(subject, arms) => {
                self.expr(subject);
                arms.iter().for_each(|arm| self.arm(arm));
            }
            Expr::Build(build) => {
                if let BuildHead::Op(op, _) = build.head {
                    self.op(op);
                }
                self.all(build.operands.iter().map(|element| &element.expr));
                if let ResultHint::Stated(types) = &build.result {
                    self.expr(types);
                }
                if let BuildHead::Op(_, attributes) = &build.head {
                    self.all(attributes.iter().flatten());
                }
            }
            _ => {}
        }
    }
}
