//! Picks the op that a pattern stands for on a path, and makes it.

use super::Template;
use super::patterns::{can_have_length, visit};
use crate::graph::{Definition, Head, NodeId};
use crate::stop::Step;
use crate::walker::Walker;
use satura_dsl::program::*;
use std::rc::Rc;

impl Walker<'_> {
    /// The ops that a pattern stands for here, each with whether it stands for others too.
    pub(super) fn candidates(
        &mut self,
        wanted: HeadPattern,
        is_in_body: bool,
    ) -> Step<Vec<(OpId, bool)>> {
        let library = self.library;
        let class = match wanted {
            HeadPattern::Trait(class) => class,
            _ => return Ok(library.ops_matching(wanted).map(|op| (op, false)).collect()),
        };
        let (mut dialects, program) = (vec!["stablehlo"], self.program);
        visit(&self.claim.arm(program).0.guarded.pattern, &mut |pattern| {
            if let Pattern::Op(op) = pattern
                && let HeadPattern::Op(op) = op.head
            {
                dialects.push(library.name(op).dialect());
            }
        });
        let is_covered = |&op: &OpId| {
            library.is_in(op, library.pure)
                && (dialects.contains(&library.name(op).dialect())
                    || !program.is_built_in(program[op].span))
        };
        let mut all = Vec::<(OpId, bool)>::new();
        for op in library.ops_matching(wanted).filter(is_covered) {
            self.tally.dialects.insert(library.name(op).dialect());
            let represents = class == library.elementwise
                && self.level.takes_shortcuts
                && !is_in_body
                && self.is_pointwise(op);
            let own = if represents {
                self.templates(op)?
            } else {
                Rc::default()
            };
            let is_like = |(other, _): &(OpId, bool)| {
                let others = &self.templates[other];
                others.len() == own.len()
                    && others.iter().zip(own.iter()).all(|(a, b)| a.is_like(b))
            };
            self.tally.has_shortcuts |= represents;
            if !represents || !all.iter().filter(|other| other.1).any(is_like) {
                all.push((op, represents));
            }
        }
        Ok(all)
    }

    /// Gives a value a further definition, or makes the root.
    pub(super) fn make_up(
        &mut self,
        pattern: &OpPattern,
        wanted: HeadPattern,
        subject: Option<NodeId>,
        position: usize,
    ) -> Step<Rc<Head>> {
        let parameters = subject
            .map(|id| self.node(id).parameters.clone())
            .unwrap_or_default();
        let rank = subject.map(|id| self.type_of(id).rank());
        let fits = |template: &Template| {
            let Head {
                operands, results, ..
            } = &template.head;
            (pattern.grouped || can_have_length(&pattern.operands, operands.len()))
                && (pattern.subject != Subject::Only || results.len() == 1)
                && (pattern.subject == Subject::All || position < results.len())
                && rank
                    .is_none_or(|rank| results.get(position).is_some_and(|own| own.rank() == rank))
                && (parameters.is_empty()
                    || (0..operands.len()).all(|at| template.operand_rank(at) == Some(0)))
        };
        // An option holds the op, the position of its template, and whether it stands for other ops.
        let option = self.pick(|this| {
            let mut options = Vec::new();
            for (op, represents) in this.candidates(wanted, !parameters.is_empty())? {
                let own = this.templates(op)?;
                let fitting = (0..).zip(own.iter()).filter(|(_, template)| fits(template));
                options.extend(fitting.map(|(at, _): (i128, _)| {
                    i128::from(op.0) << 33 | at << 1 | i128::from(represents)
                }));
            }
            Ok(options)
        })?;
        let is_run = |item: &Item| {
            matches!(
                item,
                Item::Run(_) | Item::Each(_) | Item::One(Pattern::List(_))
            )
        };
        self.tally.has_runs |= pattern.operands.iter().any(is_run);
        let (templates, first) = (
            self.templates(OpId((option >> 33) as u32))?,
            self.state.nodes.len(),
        );
        let head = self.instantiate(&templates[(option >> 1) as u32 as usize])?;
        let head = Rc::new(Head {
            is_representative: option & 1 == 1,
            ..head
        });
        self.tally.has_reducers |= head
            .attributes
            .iter()
            .any(|own| matches!(own, super::Val::Body(_)));
        let operands = self.state.nodes[first..]
            .iter_mut()
            .filter(|node| node.parameters.is_empty());
        operands.for_each(|node| node.parameters = parameters.clone());
        self.state
            .heads
            .extend((!self.state.is_building).then(|| head.clone()));
        match subject {
            Some(id) => {
                let has_type = self.same_type(&head.results[position], &self.type_of(id));
                self.assume(has_type)?;
                self.node_mut(id)
                    .definitions
                    .push(Definition::Result(head.clone(), position));
            }
            None => {
                let results = self.add_results(&head);
                self.state.roots = if pattern.subject == Subject::All {
                    results
                } else {
                    vec![results[position]]
                };
                self.state.root = Some(head.clone());
            }
        }
        Ok(head)
    }
}
