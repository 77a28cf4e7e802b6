//! Works out what each function, op definition, fact arm and rule reads of a program.
//!
//! The analysis follows values of the program through an item by their *level*: how many ops lie
//! between them and the item's root or arguments. What holds no such value has no level.

use rustc_hash::FxHashMap;

use crate::Ty;
use crate::program::*;

/// A loop's body is taken to run this often, for the estimate of a function's work.
const ITERATIONS: u32 = 4;

type Level = Option<u32>;

/// Fills in the read sets of the items that `known` does not count, and of extended ops.
pub(super) fn analyze(program: &mut Program, known: &Extent) {
    for id in (known.functions..program.functions.len()).map(|id| FunctionId(id as u32)) {
        summarize(program, id);
    }
    for id in (0..program.ops.len() as u32).map(OpId) {
        let op = &program[id];
        if id.index() < known.ops && !op.is_extended {
            continue;
        }
        let mut walk = Walk::new(program);
        walk.definition(op);
        let checks = walk.reads;
        op.means.iter().for_each(|means| _ = walk.expr(means));
        let whole = walk.reads;
        program[id].reads = checks;
        program.note_indirect(whole);
    }
    for index in 0..program.facts.len() {
        let first = known.arms.get(index).copied().unwrap_or(0);
        for at in first..program.facts[index].arms.len() {
            let arm = &program.facts[index].arms[at];
            let mut reads = Walk::new(program).arm(&arm.arm);
            reads.opens |= reads.depth > 1;
            program.facts[index].arms[at].reads = reads;
            program.note_indirect(reads);
        }
    }
    for index in known.rules..program.rules.len() {
        program.rules[index].read_set = Walk::new(program).arm(&program.rules[index].arm);
    }
}

/// Callees come first. They cannot lead back, since only a trace may recurse.
fn summarize(program: &mut Program, id: FunctionId) {
    let mut pending = vec![id];
    while let Some(&id) = pending.last() {
        let function = &program[id];
        if function.summary.is_some() {
            pending.pop();
            continue;
        }
        let mut walk = Walk::new(program);
        for (slot, ty) in function.parameters.iter().enumerate() {
            walk.bind(slot, program.may_hold_values(ty).then_some(0));
        }
        let result = match &function.body {
            Some(body) if !function.is_trace => walk.expr(body),
            _ => walk.primitive(function),
        };
        if walk.missing.is_empty() {
            let result = result.filter(|_| program.may_hold_values(&function.result));
            let (reads, work) = (walk.reads, walk.work);
            program[id].summary = Some(Summary {
                reads,
                result,
                work,
            });
        } else {
            pending.extend(walk.missing);
        }
    }
}

struct Walk<'p> {
    program: &'p Program,
    levels: FxHashMap<Slot, Level>,
    reads: ReadSet,
    work: u32,
    /// The callees that have no summary yet.
    missing: Vec<FunctionId>,
}

impl<'p> Walk<'p> {
    fn new(program: &'p Program) -> Self {
        let (levels, reads, missing) = Default::default();
        Walk {
            program,
            levels,
            reads,
            work: 0,
            missing,
        }
    }

    fn bind(&mut self, slot: Slot, level: Level) {
        self.levels.insert(slot, level);
    }

    fn reach(&mut self, level: Level) {
        self.reads.depth = self
            .reads
            .depth
            .max(level.unwrap_or(0).min(ReadSet::ANY_DEPTH));
    }

    /// Adds what a callee reads of arguments at this level.
    fn include(&mut self, callee: ReadSet, level: Level) {
        if let Some(level) = level {
            self.reach(Some(level.saturating_add(callee.depth)));
            self.reads.opens |= callee.opens;
            self.reads.facts |= callee.facts;
            self.reads.compares |= callee.compares;
        }
    }

    fn primitive(&mut self, function: &Function) -> Level {
        let holding = function
            .parameters
            .iter()
            .filter(|ty| self.program.may_hold_values(ty));
        let has_values = holding
            .clone()
            .any(|ty| !matches!(ty.element().unwrap_or(ty), Ty::Generic(_)));
        // One that takes a list and an item looks for it there. One that takes values may build any op on them.
        self.reads.compares = holding.count() > 1 || has_values;
        self.reads.facts = has_values;
        Some(0)
    }

    fn arm(mut self, arm: &Arm) -> ReadSet {
        self.pattern(&arm.guarded.pattern, Some(0));
        self.reads.root = self.levels.values().any(|&level| level == Some(0));
        self.clauses(&arm.guarded.clauses);
        self.expr(&arm.result);
        self.reads
    }

    fn definition(&mut self, op: &Op) {
        for op_trait in op.traits.iter().map(|&op_trait| &self.program[op_trait]) {
            self.in_frame(&[Some(1)], |walk| walk.checks(&op_trait.checks));
        }
        self.bind(OPERANDS_SLOT, Some(1));
        (0..op.operands.len()).for_each(|index| self.bind(FIRST_PARAMETER_SLOT + index, Some(1)));
        let defaults = op.attributes.iter().filter_map(|one| one.default.as_ref());
        self.deepest(defaults);
        self.checks(&op.checks);
        if let Results::One(types) | Results::Many(types) = &op.results {
            self.expr(types);
        }
    }

    fn in_frame(&mut self, arguments: &[Level], walk: impl FnOnce(&mut Self)) {
        let arguments = arguments.iter().copied().enumerate().collect();
        let outer = std::mem::replace(&mut self.levels, arguments);
        walk(self);
        self.levels = outer;
    }

    fn checks(&mut self, checks: &[Check]) {
        for check in checks {
            match check {
                Check::Let(slot, value) => self.define(*slot, value),
                Check::Require { condition, .. } => _ = self.expr(condition),
                Check::Constraint(id, arguments) => {
                    let levels: Vec<_> = arguments.iter().map(|one| self.expr(one)).collect();
                    if levels.iter().any(Option::is_some) {
                        self.in_frame(&levels, |walk| walk.checks(&walk.program[*id].checks));
                    }
                }
                Check::If(condition, then, otherwise) => {
                    self.expr(condition);
                    self.checks(then);
                    self.checks(otherwise);
                }
                Check::For(each, checks) => {
                    self.header(each);
                    self.checks(checks);
                }
            }
        }
    }

    fn define(&mut self, slot: Slot, value: &Expr) {
        let level = self.expr(value);
        self.bind(slot, level);
    }

    fn header(&mut self, each: &Loop) {
        each.lists
            .iter()
            .for_each(|(slot, list)| self.define(*slot, list));
        self.deepest(&each.filter);
    }

    fn clauses(&mut self, clauses: &[Clause]) {
        for clause in clauses {
            match clause {
                Clause::Where(condition, _) => _ = self.expr(condition),
                Clause::Let(slot, value) => self.define(*slot, value),
            }
        }
    }

    fn deepest<'e>(&mut self, exprs: impl IntoIterator<Item = &'e Expr>) -> Level {
        exprs.into_iter().map(|expr| self.expr(expr)).max()?
    }

    fn expr(&mut self, expr: &Expr) -> Level {
        self.work = self.work.saturating_add(1);
        match expr {
            Expr::Local(slot) => self.levels.get(slot).copied()?,
            Expr::List(elements) => self.deepest(elements.iter().map(|one| &one.expr)),
            Expr::Field(inner, _) => self.expr(inner),
            Expr::Index(parts, _) => self.deepest(&**parts),
            Expr::If(parts, _) => self.deepest(&**parts),
            Expr::Format(parts) => {
                self.work = self.work.saturating_mul(ITERATIONS);
                self.deepest(parts).and(None)
            }
            Expr::Convert(_, inner) | Expr::Unary(_, inner) | Expr::Parameters(_, inner) => {
                self.expr(inner).and(None)
            }
            Expr::Encode(typed) => self.expr(&typed.1).and(None),
            Expr::Dictionary(entries) => {
                self.deepest(entries.iter().map(|entry| &entry.1)).and(None)
            }
            Expr::Fold(slot, parts, loops) => {
                let start = self.expr(&parts[0]);
                loops.iter().for_each(|each| self.header(each));
                self.bind(*slot, start);
                let first = self.expr(&parts[1]).max(start);
                self.bind(*slot, first);
                self.work = self.work.saturating_mul(ITERATIONS);
                // A step that leads below its own total can go down any number of ops.
                if self.expr(&parts[1]) > first {
                    self.reach(Some(ReadSet::ANY_DEPTH));
                    return Some(ReadSet::ANY_DEPTH);
                }
                first
            }
            Expr::Binary(op, sides, _) => {
                let level = self.deepest(&**sides);
                self.reads.compares |= op.is_comparison() && level.is_some();
                level.filter(|_| matches!(op, BinaryOp::Join | BinaryOp::Fallback))
            }
            Expr::Let(slot, parts) => {
                self.define(*slot, &parts[0]);
                self.expr(&parts[1])
            }
            Expr::Comprehension(inner, loops)
            | Expr::Quantify {
                condition: inner,
                loops,
                ..
            } => {
                loops.iter().for_each(|each| self.header(each));
                let level = self.expr(inner);
                self.work = self.work.saturating_mul(ITERATIONS);
                level
            }
            Expr::Fact(fact, subject) => {
                let level = self.expr(subject)?;
                self.reads.facts = true;
                self.reach(Some(level));
                // Such a fact can lead to any value of the program.
                self.program
                    .may_hold_values(&self.program[*fact].ty)
                    .then(|| {
                        self.reads.opens = true;
                        self.reach(Some(ReadSet::ANY_DEPTH));
                        ReadSet::ANY_DEPTH
                    })
            }
            Expr::Call(function, arguments, _) => {
                let level = self.deepest(arguments);
                let Some(summary) = self.program[*function].summary else {
                    self.missing.push(*function);
                    return None;
                };
                self.work = self.work.saturating_add(summary.work).saturating_add(1);
                self.include(summary.reads, level);
                Some(level?.saturating_add(summary.result?))
            }
            Expr::Match(subject, arms) => {
                let level = self.expr(subject);
                let results = arms.iter().map(|arm| {
                    self.reads.opens |= level.is_some() && arm.guarded.pattern.opens_classes();
                    self.pattern(&arm.guarded.pattern, level);
                    self.clauses(&arm.guarded.clauses);
                    self.expr(&arm.result)
                });
                let level = results.max();
                self.work = self.work.saturating_mul(ITERATIONS);
                level?
            }
            Expr::Build(build) => {
                let parts = build.operands.iter().chain(&build.location);
                let level = self.deepest(parts.map(|one| &one.expr));
                if let BuildHead::Op(_, attributes) = &build.head {
                    self.deepest(attributes.iter().flatten());
                }
                if let ResultHint::Stated(types) = &build.result {
                    self.expr(types);
                }
                // The op's definition may ask anything of its operands.
                self.include(
                    ReadSet {
                        facts: true,
                        compares: true,
                        ..ReadSet::default()
                    },
                    level,
                );
                level
            }
            Expr::Body(body) => {
                self.deepest(body.arguments.iter().map(|(_, types)| types));
                self.expr(&body.results).and(None)
            }
            Expr::Unknown
            | Expr::None
            | Expr::Bool(_)
            | Expr::Int(_)
            | Expr::Float(_)
            | Expr::Text(_)
            | Expr::Type(_)
            | Expr::ResultGroup(..)
            | Expr::Attribute(..) => None,
        }
    }

    fn variable(&mut self, slot: Slot, level: Level) {
        self.reach(level);
        let earlier = self.levels.get(&slot).copied().flatten();
        self.reads.compares |= earlier.is_some() && level.is_some();
        self.bind(slot, earlier.max(level));
    }

    fn pattern(&mut self, pattern: &Pattern, level: Level) {
        match pattern {
            Pattern::Any => {}
            Pattern::Variable(slot) => self.variable(*slot, level),
            Pattern::Named(slot, inner) => {
                self.variable(*slot, level);
                self.pattern(inner, level);
            }
            Pattern::Equal(expected) => {
                self.reach(level);
                self.reads.compares |= self.expr(expected).is_some();
            }
            Pattern::Op(op) => {
                let projections = u32::from(matches!(op.subject, Subject::Result(_)));
                let level = level.map(|level| level.saturating_add(projections));
                // An op's operands count even if none is named, so an opened value always lies above the depth.
                let operands = level.map(|level| level.saturating_add(1));
                self.reach(operands);
                self.items(&op.operands, operands);
                op.attributes
                    .iter()
                    .for_each(|(_, own)| self.pattern(own, None));
                self.pattern(&op.result_type, None);
            }
            Pattern::List(items) => self.items(items, level),
            Pattern::Body { results, .. } => self.items(results, None),
            Pattern::Choice {
                alternatives,
                arguments,
            } => {
                let mut deepest = vec![None; arguments.len()];
                for alternative in alternatives {
                    self.pattern(&alternative.pattern, level);
                    self.clauses(&alternative.clauses);
                    for (known, (slot, _)) in deepest.iter_mut().zip(arguments) {
                        *known = self.levels.get(slot).copied().flatten().max(*known);
                    }
                }
                for (level, (_, argument)) in deepest.into_iter().zip(arguments) {
                    self.pattern(argument, level);
                }
            }
        }
    }

    fn items(&mut self, items: &[Item], level: Level) {
        for item in items {
            match item {
                Item::One(pattern) | Item::Run(pattern) => self.pattern(pattern, level),
                Item::Either(pair) => pair.iter().for_each(|one| self.pattern(one, level)),
                Item::Each(each) => {
                    self.pattern(&each.pattern, level);
                    let is_value = |slot| self.levels.get(slot).is_some_and(Option::is_some);
                    self.reads.compares |= each.shared.iter().any(is_value);
                    for &(own, list) in &each.collected {
                        self.bind(list, self.levels.get(&own).copied().flatten());
                    }
                }
            }
        }
    }
}
