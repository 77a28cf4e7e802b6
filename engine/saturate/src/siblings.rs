//! Finds the groups of ops at which rules with several roots match.
//!
//! A group becomes one `satura.together` node on its members, where the usual search then finds the rule.
//! Members are values of the input that share an operand. Each joins at most one group of a rule and looks
//! at only a few others, so the work grows in proportion to the program, however many users a value has.

use egg::Id;
use rustc_hash::{FxHashMap, FxHashSet};
use satura_dsl::program::{Item, OpId, Pattern, Rule};
use satura_ops::{Node, Operator, Value};

use crate::analysis::{EGraph, Maker, Record, add, with_evaluator};
use crate::rules::Position;
use crate::schedule::plans_at;

/// The most ops in a group, and how many later users of each shared value an op looks at.
const MAX_GROUP: usize = 8;

/// How many groups are tried around one op.
const MAX_TRIES: usize = 128;

/// The nodes below `input_nodes` are those of the input. Returns whether any group was added.
pub fn group_siblings(egraph: &mut EGraph, input_nodes: u32) -> bool {
    let (rules, size) = (egraph.analysis.rules, egraph.nodes().len());
    let program = &egraph.analysis.optimizer.library.program;
    for position in 0..rules.anywhere {
        let rule = &program[rules.rules[position]];
        if rule.siblings.is_empty() {
            continue;
        }
        for node in groups(egraph, position, rule, input_nodes) {
            let record = Record {
                maker: Maker::Outer,
                benefit: 0,
                cost: None,
                ..egraph.analysis.record(&node)
            };
            add(egraph, node, record);
        }
    }
    egraph.nodes().len() > size
}

fn groups(egraph: &EGraph, position: Position, rule: &Rule, input_nodes: u32) -> Vec<Node> {
    let Pattern::Op(pattern) = &rule.arm.guarded.pattern else {
        unreachable!("several roots are the operands of one op")
    };
    let library = egraph.analysis.optimizer.library;
    let matcher = Matcher {
        egraph,
        position,
        together: (library.ops_matching(pattern.head).next()).expect("the head is one op"),
        least: (pattern
            .operands
            .iter()
            .map(Item::fixed_length)
            .sum::<usize>())
        .max(2),
        has_run: pattern.operands.iter().any(|item| item.fixed_length() == 0),
    };
    let members = members(egraph, rule, input_nodes);
    let mut users = FxHashMap::<Id, Vec<usize>>::default();
    for (at, (_, shared)) in members.iter().enumerate() {
        shared
            .iter()
            .for_each(|&id| users.entry(id).or_default().push(at));
    }
    let (mut taken, mut groups) = (FxHashSet::<Id>::default(), Vec::new());
    for (at, (first, shared)) in members.iter().enumerate() {
        let later = shared.iter().flat_map(|id| {
            let users = &users[id];
            users[users.partition_point(|&user| user <= at)..]
                .iter()
                .take(2 * MAX_GROUP)
        });
        let mut later = Vec::from_iter(later.copied());
        later.sort_unstable();
        later.dedup();
        let others = later.iter().map(|&other| members[other].0);
        let others = Vec::from_iter(others.filter(|id| !taken.contains(id)));
        if taken.contains(first) || others.len() + 1 < matcher.least {
            continue;
        }
        let found = matcher.group_around(*first, &others);
        taken.extend(found.iter().flatten());
        // A group that does not match lets `--why-not` say why.
        let group = found.unwrap_or_else(|| [&[*first], &others[..matcher.least - 1]].concat());
        groups.extend(matcher.node(&group));
    }
    groups
}

/// The classes that can be a root, in the order of the input, each with the values that it may share.
fn members(egraph: &EGraph, rule: &Rule, input_nodes: u32) -> Vec<(Id, Vec<Id>)> {
    let (analysis, library) = (&egraph.analysis, egraph.analysis.optimizer.library);
    let is_root = |node: &&Node| {
        matches!(node.operator, Operator::Op(op, head)
            if rule.siblings.iter().any(|&root| library.can_match(root, op))
                && analysis.optimizer.workspace.borrow().head(head).results.len() == 1)
    };
    let is_splat = |id: Id| {
        let constant = analysis
            .constant(&egraph[id].data)
            .and_then(Value::as_elements);
        constant.is_some_and(|elements| elements.is_splat())
    };
    let mut classes = Vec::from_iter(
        egraph
            .classes()
            .filter(|class| class.data.serial < input_nodes),
    );
    classes.sort_unstable_by_key(|class| class.data.serial);
    let members = classes.into_iter().map(|class| {
        let roots = class.nodes.iter().filter(is_root);
        let mut shared = Vec::from_iter(roots.flat_map(|node| node.children.iter().copied()));
        // The pattern reaches past the roots' operands, as one for the sums of `x` and `x * x` does.
        if rule.read_set.depth > 2 {
            let below = shared.iter().flat_map(|&id| &egraph[id].nodes);
            let below = Vec::from_iter(below.flat_map(|node| node.children.iter().take(MAX_GROUP)));
            shared.extend(below);
        }
        shared.retain(|&id| !is_splat(id));
        shared.sort_unstable();
        shared.dedup();
        (class.id, shared)
    });
    members.filter(|member| !member.1.is_empty()).collect()
}

/// Tries one rule on groups.
struct Matcher<'m, 'a> {
    egraph: &'m EGraph<'a>,
    position: Position,
    together: OpId,
    /// How many roots it needs, and whether it takes more.
    least: usize,
    has_run: bool,
}

impl Matcher<'_, '_> {
    /// The first group of `first` and some `others` that matches, with all further ones that a run takes.
    fn group_around(&self, first: Id, others: &[Id]) -> Option<Vec<Id>> {
        let mut tries = MAX_TRIES;
        let mut group = self.complete(vec![first], others, &mut tries)?;
        for &other in others.iter().filter(|_| self.has_run).take(MAX_TRIES) {
            let larger = [&group[..], &[other]].concat();
            if larger.len() <= MAX_GROUP && !group.contains(&other) && self.matches(&larger) {
                group = larger;
            }
        }
        Some(group)
    }

    /// Puts some of `others` at each place in `group`, until it has enough members and matches.
    fn complete(&self, group: Vec<Id>, others: &[Id], tries: &mut usize) -> Option<Vec<Id>> {
        if group.len() == self.least {
            *tries = tries.checked_sub(1)?;
            return self.matches(&group).then_some(group);
        }
        let places =
            (0..others.len()).flat_map(|at| (0..=group.len()).rev().map(move |place| (at, place)));
        for (at, place) in places {
            let mut larger = group.clone();
            larger.insert(place, others[at]);
            match self.complete(larger, &others[at + 1..], tries) {
                None if *tries > 0 => {}
                outcome => return outcome,
            }
        }
        None
    }

    fn matches(&self, group: &[Id]) -> bool {
        let class = Id::from(self.egraph.nodes().len());
        (self.node(group))
            .is_some_and(|node| !plans_at(self.egraph, self.position, class, &node).is_empty())
    }

    /// It has the serial of its first member.
    fn node(&self, group: &[Id]) -> Option<Node> {
        let types = Vec::from_iter(group.iter().map(|&id| self.egraph[id].data.ty));
        let values = Vec::from_iter(
            group
                .iter()
                .zip(&types)
                .map(|(&id, &ty)| Value::Ssa(id, ty)),
        );
        let head = with_evaluator(self.egraph, |evaluator| {
            evaluator.verify_op(self.together, &[], &values, &types)
        });
        let operator = Operator::Op(self.together, head.ok()?);
        Some(Node {
            serial: self.egraph[group[0]].data.serial,
            ..Node::new(operator, group.iter().copied(), Node::type_for(&types))
        })
    }
}
