//! Picks one node per e-class, counting a shared value once.
//!
//! The search starts from the input program and takes only steps that lower the total, so it
//! can never end worse than it began.

mod legal;
mod problem;
mod selection;

use std::collections::VecDeque;

pub use problem::{ClassIndex, NodeIndex, Problem};
use selection::{Mark, Selection};

/// How many further switches may try to make up for one that does not pay by itself.
const MAX_FOLLOW_UPS: usize = 48;

/// How many users of a class count as its neighbours. A constant may have thousands.
const MAX_NEIGHBOURS: usize = 32;

/// How far above its users a class is let go of, where they have no way round it themselves.
const REGION_HEIGHT: usize = 2;

/// The node to use in each class that `root` needs.
///
/// `input` lists nodes, children first, that hold a whole program for `root`.
pub fn extract(problem: &Problem, root: ClassIndex, input: &[NodeIndex]) -> Vec<Option<NodeIndex>> {
    let start = legal::start(problem, input);
    let input = start.as_deref().unwrap_or(input);
    let mut search = Search {
        problem,
        selection: Selection::new(problem, root, input),
        queue: VecDeque::new(),
        is_queued: vec![false; problem.class_count()],
    };
    // Compound moves are dear, so they wait until single ones have done what they can.
    for step in [Search::single_move, Search::any_move] {
        input
            .iter()
            .for_each(|&node| search.enqueue(problem.class_of(node)));
        (0..problem.class_count() as ClassIndex).for_each(|class| search.enqueue(class));
        search.drain(step);
    }
    search.selection.into_choices()
}

struct Search<'a> {
    problem: &'a Problem,
    selection: Selection<'a>,
    queue: VecDeque<ClassIndex>,
    is_queued: Vec<bool>,
}

impl<'a> Search<'a> {
    fn enqueue(&mut self, class: ClassIndex) {
        if self.selection.is_live(class)
            && !std::mem::replace(&mut self.is_queued[class as usize], true)
        {
            self.queue.push_back(class);
        }
    }

    /// Tries `step` on each queued class, and again near every success.
    fn drain(&mut self, step: fn(&mut Self, ClassIndex) -> bool) {
        // Each success lowers the total, but that alone would allow very many.
        let mut budget = 16 * self.problem.class_count() + 1000;
        while let Some(class) = self.queue.pop_front() {
            self.is_queued[class as usize] = false;
            let mark = self.selection.mark();
            if budget > 0 && self.selection.is_live(class) && step(self, class) {
                for (touched, _) in self.selection.touched_since(mark) {
                    self.enqueue(touched);
                    self.users(touched).for_each(|user| self.enqueue(user));
                }
            }
            budget = budget.saturating_sub(1);
            self.selection.forget_history();
        }
    }

    fn any_move(&mut self, class: ClassIndex) -> bool {
        self.single_move(class) || self.evict(class, None) || self.compound_move(class)
    }

    /// Switches the class to its best node, if that is not the one it has.
    fn single_move(&mut self, class: ClassIndex) -> bool {
        let total = self.selection.total();
        self.best_switch(class, None)
            .is_some_and(|(node, cost)| cost < total && self.selection.switch(node, None))
    }

    /// The other node that gives the lowest total, without using the class `avoided`.
    fn best_switch(
        &mut self,
        class: ClassIndex,
        avoided: Option<ClassIndex>,
    ) -> Option<(NodeIndex, u128)> {
        let (mark, current) = (self.selection.mark(), self.selection.choice(class));
        let priced = self
            .problem
            .nodes_of(class)
            .filter(|&node| node != current)
            .filter_map(|node| {
                let total = self
                    .selection
                    .switch(node, avoided)
                    .then(|| self.selection.total());
                self.selection.roll_back(mark);
                Some((node, total?))
            });
        priced.min_by_key(|&(_, total)| total)
    }

    /// Moves every user off a shared class at once, since it costs the same until the last has left.
    fn evict(&mut self, class: ClassIndex, locked: Option<ClassIndex>) -> bool {
        let mark = self.selection.mark();
        if self.selection.references(class) < 2
            || self.problem.cost(self.selection.choice(class)) == 0
            || !self.can_vacate(class, locked, REGION_HEIGHT)
        {
            return false;
        }
        // What the users let go of on the way may now be worth leaving too.
        if self.vacate(class, REGION_HEIGHT) && locked.is_none() {
            self.follow_up(class, mark);
        }
        self.selection.keep_if_cheaper(mark)
    }

    /// Whether each user has a node without the class, or else can be vacated itself.
    fn can_vacate(&self, class: ClassIndex, locked: Option<ClassIndex>, height: usize) -> bool {
        self.chosen_users(class).all(|user| {
            let mut nodes = self.problem.nodes_of(user);
            Some(user) != locked
                && (nodes.any(|node| !self.problem.uses(node, class))
                    || height > 0
                        && self.selection.references(user) == 1
                        && self.can_vacate(user, locked, height - 1))
        })
    }

    /// Switches the region above the class, whatever that costs. Returns whether the class is gone.
    fn vacate(&mut self, class: ClassIndex, height: usize) -> bool {
        for &node in self.problem.parents(class) {
            if !self.selection.is_chosen(node) {
                continue;
            }
            let user = self.problem.class_of(node);
            let has_left = match self.best_switch(user, Some(class)) {
                Some((other, _)) => self.selection.switch(other, Some(class)),
                None => height > 0 && self.users_are_few(user) && self.vacate(user, height - 1),
            };
            if !has_left {
                break;
            }
        }
        !self.selection.is_live(class)
    }

    /// Takes a switch that does not pay, in the hope that its neighbours then gain more.
    fn compound_move(&mut self, class: ClassIndex) -> bool {
        let current = self.selection.choice(class);
        self.problem
            .nodes_of(class)
            .filter(|&node| node != current)
            .any(|node| {
                let mark = self.selection.mark();
                if self.selection.switch(node, None) {
                    self.follow_up(class, mark);
                }
                self.selection.keep_if_cheaper(mark)
            })
    }

    fn follow_up(&mut self, locked: ClassIndex, start: Mark) {
        let mut pending = VecDeque::from(self.neighbours(start));
        for _ in 0..MAX_FOLLOW_UPS {
            let Some(class) = pending.pop_front() else {
                return;
            };
            let mark = self.selection.mark();
            let can_move = class != locked && self.selection.is_live(class);
            if can_move
                && (self.single_move(class)
                    || self.users_are_few(class) && self.evict(class, Some(locked)))
            {
                pending.extend(self.neighbours(mark));
            }
        }
    }

    /// The classes for which the changes since `mark` made another node more attractive.
    fn neighbours(&self, mark: Mark) -> Vec<ClassIndex> {
        let mut found = Vec::new();
        for (class, before) in self.selection.touched_since(mark) {
            if before == 0 || self.selection.references(class) < before && self.users_are_few(class)
            {
                found.push(class);
                found.extend(
                    self.users(class)
                        .filter(|&user| self.problem.nodes_of(user).len() > 1),
                );
                found.extend(self.sole_users(class).filter(|_| before > 1));
            }
        }
        found.sort_unstable();
        found.dedup();
        found.retain(|&class| self.selection.is_live(class));
        found
    }

    /// The chain above a class in which each is all that keeps the one below alive.
    fn sole_users(&self, class: ClassIndex) -> impl Iterator<Item = ClassIndex> {
        let above = |&class: &ClassIndex| {
            let is_sole = self.selection.references(class) == 1 && self.users_are_few(class);
            is_sole.then(|| self.chosen_users(class).next())?
        };
        std::iter::successors(above(&class), above).take(REGION_HEIGHT + 1)
    }

    fn chosen_users(&self, class: ClassIndex) -> impl Iterator<Item = ClassIndex> {
        let parents = self.problem.parents(class).iter();
        let chosen = parents.filter(|&&node| self.selection.is_chosen(node));
        chosen.map(|&node| self.problem.class_of(node))
    }

    fn users_are_few(&self, class: ClassIndex) -> bool {
        self.problem.parents(class).len() <= MAX_NEIGHBOURS
    }

    /// Some classes that could use this one.
    fn users(&self, class: ClassIndex) -> impl Iterator<Item = ClassIndex> + use<'a> {
        let problem = self.problem;
        problem
            .parents(class)
            .iter()
            .take(MAX_NEIGHBOURS)
            .map(|&node| problem.class_of(node))
    }
}
