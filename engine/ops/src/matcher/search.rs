//! The ways into the matcher: rules, the arms of facts, and the arms of a `match`.

use std::cell::OnceCell;
use std::rc::Rc;

use egg::Id;
use rustc_hash::FxHashMap;
use satura_dsl::program::{
    Arm, FactId, Guarded, HeadPattern, OpId, RESULTS_SLOT, ROOT_SLOT, RuleId, Subject,
};
use satura_ir::Type;

use super::MAX_SEARCH_STEPS;
use super::lower::State;
use super::pattern::{ArmPattern, Purpose};
use super::tree::{Accept, Place, Tail, Tree};
use super::walk::{Visitor, Walk};
use crate::compile::{Compiler, Operand};
use crate::fault::{Fault, Outcome};
use crate::{Drafted, Evaluator, HeadId, Library, Node, Operator, Value, Workspace};

/// A match of a rule, with its result built.
pub struct Found<'f> {
    pub results: &'f [Value],
    /// The heads of the ops that matched, and the serials of their nodes, the root's first.
    pub matched: &'f [HeadId],
    pub serials: &'f [u32],
    /// Which order, alternative or length the pattern took at each choice.
    pub choices: &'f Rc<[u32]>,
    /// What the results may refer to.
    pub draft: &'f [Drafted],
    pub workspace: &'f Workspace,
}

/// The trees that belong to no stage.
#[derive(Default)]
pub(crate) struct ArmTrees {
    /// Each rule alone.
    rules: FxHashMap<RuleId, Rc<Tree>>,
    /// Each arm of a fact alone.
    arms: FxHashMap<(FactId, usize), Rc<Tree>>,
    facts: Option<Rc<FactTrees>>,
}

/// Every arm, by its fact and its position there, and the trees that they share.
type FactTrees = (Vec<(FactId, usize)>, SharedTrees);

/// For each root op, one tree of all the arms that can start there.
struct SharedTrees {
    /// By op, and then one for the results of ops with several.
    by_root: Vec<OnceCell<Option<Tree>>>,
    patterns: Vec<OnceCell<Rc<ArmPattern>>>,
}

/// Rules, merged into a decision tree for each root op.
pub struct RuleTree {
    /// Each with its tags, which are bits that mean what the tree's user likes.
    rules: Vec<(RuleId, u32)>,
    trees: SharedTrees,
}

type Roots = [(HeadPattern, Subject)];

impl SharedTrees {
    fn new(library: &Library, count: usize) -> Self {
        SharedTrees {
            by_root: (0..=library.program.ops.len())
                .map(|_| OnceCell::new())
                .collect(),
            patterns: vec![OnceCell::new(); count],
        }
    }

    /// `None` if no arm can start at this node. An arm is decoded and compiled only once one could.
    #[inline(always)]
    fn at<'a>(
        &self,
        evaluator: &mut Evaluator<'a>,
        node: &Node,
        roots: impl Fn(usize) -> &'a Roots,
        arm: impl Fn(usize) -> (&'a Arm, u32),
    ) -> Option<&Tree> {
        let op = match node.operator {
            Operator::Op(op, _) => Some(op),
            Operator::Project(_) => None,
            Operator::Input(_) | Operator::Opaque(_) => return None,
        };
        let library = evaluator.library;
        let tree = self.by_root[op.map_or(self.by_root.len() - 1, OpId::index)].get_or_init(|| {
            let fits = |&(head, subject): &(HeadPattern, Subject)| match op {
                Some(op) => library.can_match(head, op),
                None => matches!(subject, Subject::Result(_)),
            };
            let rooted = (0..self.patterns.len()).filter(|&index| roots(index).iter().any(fits));
            let compiler = &mut evaluator.workspace.compiled.compiler(library);
            let states = rooted.map(|index| {
                let pattern = self.patterns[index].get_or_init(|| {
                    let (Arm { guarded, result }, tags) = arm(index);
                    Rc::new(ArmPattern {
                        tags,
                        ..ArmPattern::new(compiler, index, guarded, Some(result), Purpose::Shared)
                    })
                });
                State::new(pattern.clone(), Place::Root, Purpose::Shared)
            });
            Some(states.collect::<Vec<_>>())
                .filter(|states| !states.is_empty())
                .map(Tree::new)
        });
        tree.as_ref()
    }
}

pub(super) fn tree_alone(
    compiler: &mut Compiler,
    guarded: &Guarded,
    subject: Place,
    purpose: Purpose,
) -> Tree {
    let pattern = Rc::new(ArmPattern::new(compiler, 0, guarded, None, purpose));
    Tree::new(vec![State::new(pattern, subject, purpose)])
}

/// Adapts two closures to a [`Visitor`].
struct Callbacks<A, T>(A, T);

impl<'a, A, T> Visitor<'a> for Callbacks<A, T>
where
    A: FnMut(&mut Evaluator<'a>, Walk, &Accept) -> Outcome<bool>,
    T: FnMut(&mut Evaluator<'a>, Walk, &Tail) -> Outcome<bool>,
{
    fn accept(
        &mut self,
        evaluator: &mut Evaluator<'a>,
        walk: Walk,
        accept: &Accept,
    ) -> Outcome<bool> {
        (self.0)(evaluator, walk, accept)
    }

    fn tail(&mut self, evaluator: &mut Evaluator<'a>, walk: Walk, tail: &Tail) -> Outcome<bool> {
        (self.1)(evaluator, walk, tail)
    }
}

type OnAccept<'v, 'a> = &'v mut dyn FnMut(&mut Evaluator<'a>, Walk, &Accept) -> Outcome<bool>;

/// For a tree that has no tails. One type serves all such walks, so their code exists once.
fn on_accept<'v, 'a>(accept: OnAccept<'v, 'a>) -> impl Visitor<'a> + use<'v, 'a> {
    Callbacks(accept, |_: &mut Evaluator<'a>, _: Walk, _: &Tail| Ok(false))
}

/// For a shared tree, whose patterns all end in tails.
fn on_tail<'a>(
    tail: impl FnMut(&mut Evaluator<'a>, Walk, &Tail) -> Outcome<bool>,
) -> impl Visitor<'a> {
    Callbacks(|_: &mut Evaluator<'a>, _: Walk, _: &Accept| Ok(false), tail)
}

// Rules

impl RuleTree {
    pub fn new(library: &Library, rules: Vec<(RuleId, u32)>) -> Self {
        RuleTree {
            trees: SharedTrees::new(library, rules.len()),
            rules,
        }
    }

    /// Visits the tail of each way in which the ops and known facts of a rule with one of `tags` fit at `node`.
    /// The visitor may read [`Evaluator::covered`], and call [`RuleTree::finish`].
    pub fn search<'a>(
        &self,
        evaluator: &mut Evaluator<'a>,
        class: Id,
        node: &Node,
        tags: u32,
        mut visit: impl FnMut(&mut Evaluator<'a>, &Tail),
    ) {
        let program = &evaluator.library.program;
        let rule = |index: usize| &program[self.rules[index].0];
        if let Some(tree) = self.trees.at(
            evaluator,
            node,
            |index| &rule(index).roots,
            |index| (&rule(index).arm, self.rules[index].1),
        ) && tree.tags & tags != 0
        {
            evaluator.steps = 0;
            let mut visitor = on_tail(|evaluator, _, tail| {
                let steps = evaluator.steps;
                visit(evaluator, tail);
                evaluator.steps = steps + 1;
                Ok(false)
            });
            Walk::tagged(evaluator, tree, (class, node), tags, &mut visitor)
                .expect("a graph that stores its facts cannot fault");
        }
    }

    /// Runs the rest of a rule from its tail, and reports the matches. It adds the steps that it takes to `steps`.
    pub fn finish(
        &self,
        evaluator: &mut Evaluator,
        node: &Node,
        tail: &Tail,
        steps: &mut u64,
        found: &mut dyn FnMut(Found),
    ) -> Outcome<()> {
        evaluator.steps = *steps;
        let outcome = evaluator.conclude(self.rules[tail.rule].0, found, |evaluator, visitor| {
            Walk::outermost(node).tree(evaluator, &tail.tree, &mut on_accept(visitor))
        });
        *steps = evaluator.steps;
        outcome
    }

    /// Whether a rule that has taken this many steps at one op may go on there.
    pub fn has_steps_left(steps: u64) -> bool {
        steps <= MAX_SEARCH_STEPS
    }
}

impl<'a> Evaluator<'a> {
    /// Reports the matches of one rule at `node`. It takes each step where it is written.
    pub fn search(
        &mut self,
        id: RuleId,
        class: Id,
        node: &Node,
        found: &mut dyn FnMut(Found),
    ) -> Outcome<()> {
        let (library, compiled) = (self.library, &mut self.workspace.compiled);
        let tree = compiled.trees.rules.get(&id).cloned().unwrap_or_else(|| {
            let guarded = &library.program[id].arm.guarded;
            let tree = Rc::new(tree_alone(
                &mut compiled.compiler(library),
                guarded,
                Place::Root,
                Purpose::AsWritten,
            ));
            compiled.trees.rules.entry(id).or_insert(tree).clone()
        });
        self.steps = 0;
        self.conclude(id, found, |evaluator, visitor| {
            Walk::from_node(evaluator, &tree, (class, node), &mut on_accept(visitor))
        })
    }

    /// What a search has covered on the way to a tail: the heads, the serials of the nodes, and the classes.
    pub fn covered(&self) -> (&[HeadId], &[u32], &[(Id, Type)]) {
        let registers = &self.workspace.registers;
        (&registers.ops, &registers.serials, &registers.operands)
    }

    /// Evaluates the rule's clauses and result at each match that `walk` comes to.
    fn conclude(
        &mut self,
        id: RuleId,
        found: &mut dyn FnMut(Found),
        walk: impl FnOnce(&mut Self, OnAccept<'_, 'a>) -> Outcome<bool>,
    ) -> Outcome<()> {
        let rule = &self.library.program[id];
        self.workspace.draft.clear();
        let mut accept = |this: &mut Self, walk: Walk, accept: &Accept| {
            let drafted = this.workspace.draft.len();
            this.bind_root(walk.root());
            let results = this.result_of(&rule.arm)?;
            // Past the limit, a `match` may have missed its arm.
            let is_in_time = this.steps <= MAX_SEARCH_STEPS;
            if results.is_known() && is_in_time {
                let workspace = &*this.workspace;
                found(Found {
                    results: results.one_or_many(),
                    matched: &workspace.registers.ops[walk.ops..],
                    serials: &workspace.registers.serials[walk.serials..],
                    choices: &accept.choices,
                    draft: &workspace.draft,
                    workspace,
                });
            }
            this.workspace.draft.truncate(drafted);
            Ok(!is_in_time)
        };
        self.in_frame(0, rule.frame, |this| walk(this, &mut accept))
            .map(drop)
    }

    /// Fills the slots that every rule has.
    pub(super) fn bind_root(&mut self, root: &Node) {
        let results = match root.operator {
            Operator::Op(_, head) if self.workspace.head(head).results.len() != 1 => {
                Value::list(self.workspace.head(head).results.iter().copied())
            }
            _ => Value::Type(root.ty),
        };
        self.set(RESULTS_SLOT, results);
        if let Some(structure) = self.structure {
            self.set(ROOT_SLOT, structure.root());
        }
    }

    /// Unknown unless every condition is true.
    fn result_of(&mut self, arm: &'a Arm) -> Outcome {
        match self.passes(&arm.guarded.clauses)? {
            true => self.eval(&arm.result),
            false => Ok(Value::Unknown),
        }
    }

    /// What the arm at this position says of `node`. Unknown if it does not match.
    pub fn derive_by_arm(&mut self, fact: FactId, index: usize, class: Id, node: &Node) -> Outcome {
        let mut first = Value::Unknown;
        self.match_arm(fact, index, (class, node), &mut |_, _, _, value| {
            first = value;
            true
        })?;
        Ok(first)
    }

    fn match_arm(
        &mut self,
        fact: FactId,
        index: usize,
        root: (Id, &Node),
        claim: Claim,
    ) -> Outcome<()> {
        let (library, compiled) = (self.library, &mut self.workspace.compiled);
        let tree = compiled
            .trees
            .arms
            .get(&(fact, index))
            .cloned()
            .unwrap_or_else(|| {
                let guarded = &library.program[fact].arms[index].arm.guarded;
                let tree = Rc::new(tree_alone(
                    &mut compiled.compiler(library),
                    guarded,
                    Place::Root,
                    Purpose::AsWritten,
                ));
                compiled
                    .trees
                    .arms
                    .entry((fact, index))
                    .or_insert(tree)
                    .clone()
            });
        self.finish_arm(fact, index, claim, |this, visitor| {
            Walk::from_node(this, &tree, root, &mut on_accept(visitor))
        })
    }

    fn finish_arm(
        &mut self,
        fact: FactId,
        index: usize,
        claim: Claim,
        walk: impl FnOnce(&mut Self, OnAccept<'_, 'a>) -> Outcome<bool>,
    ) -> Outcome<()> {
        let arm = &self.library.program[fact].arms[index];
        let mut accept = |this: &mut Self, _: Walk, accept: &Accept| {
            let value = this.result_of(&arm.arm)?;
            Ok(!value.is_unknown() && claim(fact, index, &accept.choices, value))
        };
        self.in_frame(0, arm.frame, |this| walk(this, &mut accept))
            .map(drop)
    }
}

// Facts

/// Takes what an arm says of a fact, with the arm's position and choices. True ends the search of that arm.
type Claim<'c> = &'c mut dyn FnMut(FactId, usize, &Rc<[u32]>, Value) -> bool;

/// Reports every known result of an arm at `node`, for the facts that are `wanted`. Returns the arms that faulted.
pub(crate) fn match_facts<'a>(
    evaluator: &mut Evaluator<'a>,
    root: (Id, &Node),
    wanted: impl Fn(FactId) -> bool,
    claim: Claim,
) -> Vec<(FactId, usize, Box<Fault>)> {
    let (library, program) = (evaluator.library, &evaluator.library.program);
    let mut faults = Vec::new();
    let mut note = |fact, index, outcome: Outcome<()>| {
        faults.extend(outcome.err().map(|fault| (fact, index, fault)))
    };
    let shared = evaluator
        .workspace
        .compiled
        .trees
        .facts
        .get_or_insert_with(|| {
            let facts = (0..).map(FactId).zip(&program.facts);
            let arms: Vec<_> = facts
                .flat_map(|(id, fact)| (0..fact.arms.len()).map(move |index| (id, index)))
                .collect();
            let trees = SharedTrees::new(library, arms.len());
            Rc::new((arms, trees))
        });
    let (arms, trees) = &*shared.clone();
    if evaluator.workspace.is_plain {
        for &(fact, index) in arms.iter().filter(|(fact, _)| wanted(*fact)) {
            note(fact, index, evaluator.match_arm(fact, index, root, claim));
        }
        return faults;
    }
    let arm = |at: usize| &program[arms[at].0].arms[arms[at].1];
    let Some(tree) = trees.at(
        evaluator,
        root.1,
        |at| &arm(at).roots,
        |at| (&arm(at).arm, u32::MAX),
    ) else {
        return faults;
    };
    let mut visitor = on_tail(|evaluator, walk, tail| {
        let (fact, index) = arms[tail.rule];
        if wanted(fact) {
            let finish = |this: &mut Evaluator<'a>, visitor: OnAccept<'_, 'a>| {
                walk.tree(this, &tail.tree, &mut on_accept(visitor))
            };
            note(
                fact,
                index,
                evaluator.finish_arm(fact, index, claim, finish),
            );
        }
        Ok(false)
    });
    // Only a fact of a drafted op can fault outside a tail, and then no arm that needs it can match.
    let _ = Walk::from_node(evaluator, tree, root, &mut visitor);
    drop(visitor);
    faults
}

// The arms of a `match`

pub(crate) fn tree_of_arm(compiler: &mut Compiler, guarded: &Guarded) -> Tree {
    tree_alone(compiler, guarded, Place::Computed(0), Purpose::AsWritten)
}

/// The first known `result` at a match of the tree's pattern.
pub(crate) fn first_match(
    evaluator: &mut Evaluator,
    tree: &Tree,
    subject: &Value,
    result: &Operand,
) -> Outcome {
    let mut value = Value::Unknown;
    let mut accept = |evaluator: &mut Evaluator, _: Walk, _: &Accept| {
        value = result.get(evaluator)?;
        Ok(!value.is_unknown())
    };
    Walk::from_value(
        evaluator,
        tree,
        subject.clone(),
        &mut on_accept(&mut accept),
    )?;
    Ok(value)
}
