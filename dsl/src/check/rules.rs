//! Checks rules, and what they assume and tolerate.

use super::{Checker, Scope};
use crate::Ty;
use crate::ast::{self, Name, RuleOption};
use crate::names::{Definition, Namespace};
use crate::program::*;

/// A rule's result wins a tie in cost unless the rule says otherwise.
const DEFAULT_BENEFIT: u32 = 1;

/// How many roots a rule may name one by one. The search tries each order of them.
const MAX_ROOTS: usize = 4;

impl Checker<'_> {
    pub(super) fn rule(
        &mut self,
        item: &ast::Item,
        options: &[RuleOption],
        arm: &ast::Arm,
        examples: &[String],
    ) {
        let (mut assumptions, mut tolerances) = (Vec::new(), Vec::new());
        let (mut stage, mut benefit) = (Stage::Simplify, DEFAULT_BENEFIT);
        for option in options {
            match option {
                RuleOption::Assuming(names) => {
                    assumptions.extend(names.iter().filter_map(|name| self.assumption(name)))
                }
                RuleOption::Within(stated) => tolerances.extend(self.tolerances(stated)),
                RuleOption::Stage(name) => {
                    stage = self.option(name, &Stage::NAMED, "a stage").unwrap_or(stage)
                }
                RuleOption::Benefit(amount) => benefit = u32::try_from(*amount).unwrap_or(u32::MAX),
            }
        }
        for assumption in &assumptions {
            if let Assumption::Own(at) = *assumption {
                tolerances.extend(&self.program.assumptions[at as usize].tolerances);
            }
        }
        let known_errors = self.errors.len();
        let mut checked = self.rule_arm(arm, stage);
        // An e-graph holds no regions of code.
        if self.scope.names_code && !stage.is_in_place() {
            self.errors.truncate(known_errors);
            (self.scope, stage) = (Scope::default(), Stage::Structure);
            checked = self.rule_arm(arm, stage);
        }
        let siblings = match arm.guarded.pattern.kind {
            ast::ExprKind::List(_) => self.sibling_heads(&checked.guarded, stage),
            _ => Vec::new(),
        };
        self.program.rules.push(Rule {
            siblings,
            name: item.name.text.to_string(),
            doc: item.doc.clone(),
            span: item.name.span,
            assumptions,
            tolerances,
            stage,
            benefit,
            roots: checked.guarded.pattern.roots(),
            read_set: ReadSet::default(),
            arm: checked.into(),
            examples: examples.to_vec().into(),
            reads: std::mem::take(&mut self.scope.reads).into(),
            frame: self.scope.frame,
        });
    }

    /// What each of several roots can be.
    fn sibling_heads(&mut self, guarded: &Guarded, stage: Stage) -> Vec<HeadPattern> {
        let (Pattern::Op(together), mut heads) = (&guarded.pattern, Vec::new()) else {
            return Vec::new();
        };
        let fixed: usize = together.operands.iter().map(Item::fixed_length).sum();
        let has_run = together.operands.iter().any(|it| it.fixed_length() == 0);
        if stage.is_in_place() {
            let message = "a rule that applies in place has one root";
            self.error(
                guarded.span,
                message,
                "use a stage with an e-graph, such as `simplify`",
            );
        } else if fixed > MAX_ROOTS || fixed + usize::from(has_run) < 2 {
            let message = format!("a list of roots has from 2 to {MAX_ROOTS} of them");
            self.error(
                guarded.span,
                message,
                "`[FIRST, OTHERS...]` takes a run of any length",
            );
        }
        for item in &together.operands {
            let roots = match item {
                Item::One(root) | Item::Run(root) => std::slice::from_ref(root),
                Item::Either(pair) => &pair[..],
                Item::Each(each) => std::slice::from_ref(&each.pattern),
            };
            for root in roots {
                self.require_op_at_root(root, guarded.span);
                heads.extend(root.roots().into_iter().map(|(head, _)| head));
            }
        }
        heads
    }

    fn rule_arm(&mut self, arm: &ast::Arm, stage: Stage) -> Arm {
        if stage.is_in_place() {
            self.scope.is_in_place = true;
            self.declare("root", Ty::Op);
        }
        // The slots that an op's `means` has too, so that a new root finds its types in both.
        self.scope.frame = FIRST_PARAMETER_SLOT;
        let (span, (pattern, many)) = (
            arm.guarded.pattern.span,
            self.root_pattern(&arm.guarded.pattern),
        );
        self.require_op_at_root(&pattern, span);
        self.scope.may_build = true;
        let clauses = self.clauses(&arm.guarded.clauses);
        Arm {
            guarded: Guarded {
                pattern,
                clauses,
                first_slot: 0,
                span,
            },
            result: self.replacement(&arm.result, many),
        }
    }

    fn assumption(&mut self, name: &Name) -> Option<Assumption> {
        if let Some(Definition::Assumption(at)) =
            self.names
                .find(self.file, Namespace::Assumption, &name.text)
        {
            return Some(Assumption::Own(at));
        }
        let found = self.option(name, &Assumption::NAMED, "an assumption");
        if let Some(error) = self
            .errors
            .last_mut()
            .filter(|error| found.is_none() && error.help.starts_with("choose"))
        {
            error.help += &format!(", or declare it with `assumption {};`", name.text);
        }
        found
    }

    pub(super) fn assumption_body(&mut self, means: &ast::Expr, at: u32) {
        self.declare("elements", Ty::Elements);
        let condition = self.typed(means, &Ty::Bool);
        self.program.assumptions[at as usize].means = Some((condition, self.scope.frame));
    }

    pub(super) fn tolerances(&mut self, stated: &[ast::Tolerance]) -> Vec<Tolerance> {
        let checked = stated.iter().filter_map(|ast::Tolerance { amount, unit }| {
            let Some(amount) = *amount else {
                return self.option(unit, &Tolerance::NAMED, "a tolerance");
            };
            match Tolerance::UNITS
                [self.choose(unit, Tolerance::UNITS.into_iter(), "a measure of error")?]
            {
                "relative" => Some(Tolerance::Relative(amount)),
                "absolute" => Some(Tolerance::Absolute(amount)),
                _ if amount.fract() == 0.0 => Some(Tolerance::Ulps(amount as u64)),
                _ => {
                    self.error(
                        unit.span,
                        "units in the last place are counted",
                        "write a whole number",
                    );
                    None
                }
            }
        });
        checked.collect()
    }

    pub(super) fn option<T: Copy>(
        &mut self,
        name: &Name,
        named: &[(&str, T)],
        noun: &str,
    ) -> Option<T> {
        self.choose(name, named.iter().map(|choice| choice.0), noun)
            .map(|index| named[index].1)
    }
}
