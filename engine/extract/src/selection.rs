//! A choice of nodes that is always one acyclic program, priced by reference counts.

use std::collections::BinaryHeap;

use super::{ClassIndex, NodeIndex, Problem};

/// The room between a class's level and its children's, for classes that come to lie between.
const LEVEL_GAP: i64 = 1 << 20;

/// How many classes that the program does not use yet one switch may look at.
const MAX_NEW_CLASSES: usize = 64;

/// The same, to replace an illegal op. That is worth any effort, but the estimate recurses.
const MAX_LOWERING_CLASSES: usize = 4096;

/// How far a switch looks for classes that only its old node keeps alive.
const MAX_DOOMED: usize = 24;

/// After this many steps a search for a cycle gives up, and assumes one.
const MAX_CYCLE_STEPS: usize = 4096;

pub struct Selection<'a> {
    problem: &'a Problem,
    states: Vec<State>,
    total: u128,
    /// Earlier states, to roll back to.
    history: Vec<(ClassIndex, State)>,
    attempt: Attempt,
    notes: Vec<Note>,
    stack: Vec<ClassIndex>,
}

#[derive(Clone, Copy, Default)]
struct State {
    /// A class is live while something refers to it. Only then do the other fields hold.
    references: u32,
    choice: NodeIndex,
    /// Above that of each child, so no class can depend on a higher one.
    level: i64,
}

#[derive(Clone, Copy)]
pub struct Mark {
    history: usize,
    total: u128,
}

/// The switch being planned.
#[derive(Default)]
struct Attempt {
    stamp: u32,
    class: ClassIndex,
    avoided: Option<ClassIndex>,
    budget: usize,
}

/// What the current attempt has learnt of a class, if the stamp is its own.
#[derive(Clone, Copy, Default)]
struct Note {
    stamp: u32,
    /// References that go when the old node does.
    released: u32,
    is_independent: bool,
    estimate: Estimate,
    planned: NodeIndex,
}

#[derive(Clone, Copy, Default)]
enum Estimate {
    #[default]
    Unvisited,
    /// Also while it is being worked out, which is what keeps a plan acyclic.
    Impossible,
    Costs(u64),
}

impl<'a> Selection<'a> {
    /// Each class starts with its earliest node of the input, whose children are earlier still.
    pub fn new(problem: &'a Problem, root: ClassIndex, input: &[NodeIndex]) -> Self {
        let mut states = vec![State::default(); problem.class_count()];
        for &node in input {
            let class = problem.class_of(node) as usize;
            if states[class].level == 0 {
                let below = problem
                    .children(node)
                    .iter()
                    .map(|&child| states[child as usize].level)
                    .max();
                states[class] = State {
                    references: 0,
                    choice: node,
                    level: below.unwrap_or(0) + LEVEL_GAP,
                };
            }
        }
        let (mut total, mut pending) = (0, vec![root]);
        while let Some(class) = pending.pop() {
            let state = &mut states[class as usize];
            state.references += 1;
            if state.references == 1 {
                total += u128::from(problem.cost(state.choice));
                pending.extend(problem.children(state.choice));
            }
        }
        let notes = vec![Note::default(); states.len()];
        Selection {
            problem,
            states,
            total,
            history: Vec::new(),
            attempt: Attempt::default(),
            notes,
            stack: pending,
        }
    }

    pub fn into_choices(self) -> Vec<Option<NodeIndex>> {
        self.states
            .iter()
            .map(|state| (state.references > 0).then_some(state.choice))
            .collect()
    }

    pub fn total(&self) -> u128 {
        self.total
    }

    pub fn references(&self, class: ClassIndex) -> u32 {
        self.states[class as usize].references
    }

    pub fn is_live(&self, class: ClassIndex) -> bool {
        self.references(class) > 0
    }

    pub fn choice(&self, class: ClassIndex) -> NodeIndex {
        self.states[class as usize].choice
    }

    pub fn is_chosen(&self, node: NodeIndex) -> bool {
        let class = self.problem.class_of(node);
        self.is_live(class) && self.choice(class) == node
    }

    pub fn mark(&self) -> Mark {
        Mark {
            history: self.history.len(),
            total: self.total,
        }
    }

    pub fn roll_back(&mut self, mark: Mark) {
        for (class, state) in self.history.drain(mark.history..).rev() {
            self.states[class as usize] = state;
        }
        self.total = mark.total;
    }

    /// Rolls back unless the total has fallen since `mark`.
    pub fn keep_if_cheaper(&mut self, mark: Mark) -> bool {
        let is_cheaper = self.total < mark.total;
        if !is_cheaper {
            self.roll_back(mark);
        }
        is_cheaper
    }

    pub fn forget_history(&mut self) {
        self.history.clear();
    }

    /// The live classes that changed since `mark`, each with the references that it had then.
    pub fn touched_since(&self, mark: Mark) -> Vec<(ClassIndex, u32)> {
        let live = self.history[mark.history..]
            .iter()
            .filter(|(class, _)| self.is_live(*class));
        let mut touched: Vec<_> = live
            .map(|(class, state)| (*class, state.references))
            .collect();
        touched.sort_by_key(|&(class, _)| class);
        touched.dedup_by_key(|&mut (class, _)| class);
        touched
    }

    /// Makes `node` the choice of its class, which is live, and brings in what it needs.
    /// Changes nothing and returns false if it finds no way without a cycle or the class `avoided`.
    pub fn switch(&mut self, node: NodeIndex, avoided: Option<ClassIndex>) -> bool {
        let (problem, class) = (self.problem, self.problem.class_of(node));
        if self.is_hopeless(node) {
            return false;
        }
        let old = self.choice(class);
        let budget = if problem.cost(old) >= Problem::ILLEGAL {
            MAX_LOWERING_CLASSES
        } else {
            MAX_NEW_CLASSES
        };
        self.attempt = Attempt {
            stamp: self.attempt.stamp + 1,
            class,
            avoided,
            budget,
        };
        if problem
            .children(node)
            .iter()
            .any(|&child| !self.is_live(child))
        {
            self.doom(old);
        }
        if self.estimate_node(node, u64::MAX).is_none() {
            return false;
        }
        problem
            .children(node)
            .iter()
            .for_each(|&child| self.retain(child));
        self.edit(class).choice = node;
        self.total = self.total + u128::from(problem.cost(node)) - u128::from(problem.cost(old));
        self.release(old);
        self.lower_children(class);
        true
    }

    /// Nothing can make up for a node that costs more than the whole program, as an illegal one does.
    fn is_hopeless(&self, node: NodeIndex) -> bool {
        u128::from(self.problem.cost(node)) > self.total
    }

    /// One by one, which for so few is sooner than a call to copy them.
    fn push_children(&mut self, node: NodeIndex) {
        for &child in self.problem.children(node) {
            self.stack.push(child);
        }
    }

    fn edit(&mut self, class: ClassIndex) -> &mut State {
        self.history.push((class, self.states[class as usize]));
        &mut self.states[class as usize]
    }

    fn note(&mut self, class: ClassIndex) -> &mut Note {
        let note = &mut self.notes[class as usize];
        if note.stamp != self.attempt.stamp {
            *note = Note {
                stamp: self.attempt.stamp,
                ..Note::default()
            };
        }
        note
    }

    /// Notes what would die with `old`, so that keeping it alive is not taken to be free.
    fn doom(&mut self, old: NodeIndex) {
        self.stack.clear();
        self.push_children(old);
        let (mut next, mut doomed) = (0, 0);
        while let Some(&class) = self.stack.get(next) {
            next += 1;
            self.note(class).released += 1;
            if self.note(class).released == self.references(class) && doomed < MAX_DOOMED {
                doomed += 1;
                self.push_children(self.choice(class));
            }
        }
    }

    /// What the node adds to the total, if that is below `limit`. Sharing among new classes is missed.
    fn estimate_node(&mut self, node: NodeIndex, limit: u64) -> Option<u64> {
        let mut cost = self.problem.cost(node);
        let children = self.problem.children(node);
        for (index, &child) in children.iter().enumerate() {
            if cost < limit && (index == 0 || children[index - 1] != child) {
                cost = cost
                    .saturating_add(self.estimate_class(child)?)
                    .min(u64::MAX - 1);
            }
        }
        (cost < limit).then_some(cost)
    }

    fn estimate_class(&mut self, class: ClassIndex) -> Option<u64> {
        if class == self.attempt.class || Some(class) == self.attempt.avoided {
            return None;
        }
        let Note {
            estimate, released, ..
        } = *self.note(class);
        match estimate {
            Estimate::Costs(cost) => return Some(cost),
            Estimate::Impossible => return None,
            Estimate::Unvisited => self.note(class).estimate = Estimate::Impossible,
        }
        let cost = match self.references(class) {
            0 => self.plan(class)?,
            references if references == released => {
                self.estimate_node(self.choice(class), u64::MAX)?
            }
            _ => self.is_independent(class).then_some(0)?,
        };
        self.note(class).estimate = Estimate::Costs(cost);
        Some(cost)
    }

    /// Picks a node for a class that is not live.
    fn plan(&mut self, class: ClassIndex) -> Option<u64> {
        self.attempt.budget = self.attempt.budget.checked_sub(1)?;
        let mut best = None;
        for node in self.problem.nodes_of(class) {
            if !self.is_hopeless(node)
                && let Some(cost) = self.estimate_node(node, best.unwrap_or(u64::MAX))
            {
                best = Some(cost);
                self.note(class).planned = node;
            }
        }
        best
    }

    /// Whether a live class is computed without the one being switched.
    fn is_independent(&mut self, start: ClassIndex) -> bool {
        let target = self.attempt.class;
        let floor = self.states[target as usize].level;
        self.stack.clear();
        self.stack.push(start);
        let mut next = 0;
        while let Some(&class) = self.stack.get(next) {
            next += 1;
            if class == target || next > MAX_CYCLE_STEPS {
                for index in 0..next {
                    self.note(self.stack[index]).is_independent = false;
                }
                return false;
            }
            if self.states[class as usize].level > floor
                && !std::mem::replace(&mut self.note(class).is_independent, true)
            {
                self.push_children(self.choice(class));
            }
        }
        true
    }

    /// Adds a reference. A class that comes alive takes its planned node, which bounds the depth.
    fn retain(&mut self, class: ClassIndex) {
        if self.is_live(class) {
            return self.edit(class).references += 1;
        }
        let choice = self.note(class).planned;
        let mut level = 0;
        for &child in self.problem.children(choice) {
            self.retain(child);
            level = level.max(self.states[child as usize].level);
        }
        *self.edit(class) = State {
            references: 1,
            choice,
            level: level + 1,
        };
        self.total += u128::from(self.problem.cost(choice));
    }

    /// Drops the node's references to its children.
    fn release(&mut self, node: NodeIndex) {
        self.stack.clear();
        self.push_children(node);
        while let Some(class) = self.stack.pop() {
            self.edit(class).references -= 1;
            if !self.is_live(class) {
                self.total -= u128::from(self.problem.cost(self.choice(class)));
                self.push_children(self.choice(class));
            }
        }
    }

    /// Restores the order of levels below a class that has new children.
    fn lower_children(&mut self, class: ClassIndex) {
        // By their level before, so that each is visited after all that can lower it.
        let mut pending = BinaryHeap::new();
        let mut next = Some(class);
        while let Some(parent) = next {
            let ceiling = self.states[parent as usize].level;
            for &child in self.problem.children(self.choice(parent)) {
                let level = self.states[child as usize].level;
                if level >= ceiling {
                    self.edit(child).level = ceiling - 1;
                    pending.push((level, child));
                }
            }
            next = pending.pop().map(|(_, class)| class);
        }
    }
}
