//! Lowers patterns to the edges of a decision tree, as far as the next look at the graph.

use std::rc::Rc;

use satura_dsl::Span;
use satura_dsl::program::{OpId, Results, Slot, Subject};

use super::MAX_SEARCH_STEPS;
use super::pattern::{ArmPattern, Each, Formula, Guard, Item, OpPattern, Pattern, Purpose};
use super::stack::Stack;
use super::tree::*;
use crate::Library;

/// How many operands `(...)...` can cover. Each takes a few frames of the stack.
const MAX_RUN: u32 = 2_000;
/// A state looks at this many edges for one to share. A run of operands forks once for each operand.
const MAX_COMPARED_EDGES: usize = 64;

/// One way through one pattern, partly lowered.
#[derive(Clone)]
pub(super) struct State {
    arm: Rc<ArmPattern>,
    /// Whether it is still in the part of the tree that patterns share.
    is_shared: bool,
    work: Stack<Work>,
    /// The steps that wait for the tail.
    deferred: Stack<(Step, Label)>,
    /// Where each bound variable is.
    places: Stack<(Slot, Place)>,
    /// How many registers of each kind are filled.
    operands: u32,
    ops: u32,
    computed: u32,
    choices: Stack<u32>,
    branches: Stack<Span>,
    progress: u32,
}

#[derive(Clone)]
enum Work {
    Match(Pattern, Place, Site),
    /// The producer behind a projection, which the last probe has found.
    Producer(Rc<OpPattern>, Place),
    /// The items from this one on.
    Items(Rc<[Item]>, usize, Sequence, Site),
    /// With the collected places of the elements so far, and whether one has just matched.
    Each(Rc<Each>, Sequence, Stack<Rc<[Place]>>, bool, Site),
    Guard(Guard, Site),
    /// A sub-pattern's argument, against its parameter.
    Argument(Slot, Pattern, Site),
    Step(Step, Label),
}

/// The op's pattern around a part, and what that part is to it unless it is an operand.
#[derive(Clone)]
struct Site(Span, Option<About>);

/// Why the lowering of a state pauses.
enum Pause {
    Probe(Probe, Label),
    Step(Step, Label),
    Fork(Vec<State>),
    /// What is left cannot be shared.
    Tail,
    End,
}

/// The edges that leave a point where these states are. Shared states that take one step take one edge.
pub(super) fn lower(mut states: Vec<State>) -> Box<[Edge]> {
    let mut groups = Vec::<(Pause, Vec<State>)>::with_capacity(1);
    let mut forks = 0;
    states.reverse();
    while let Some(mut state) = states.pop() {
        match state.advance() {
            Pause::Fork(ways) => {
                forks += ways.len() as u64;
                states.extend(ways.into_iter().rev().filter(|_| forks < MAX_SEARCH_STEPS));
            }
            Pause::Step(Step::Fail, _) if state.is_shared => {}
            pause => {
                let can_share = state.is_shared && pause.is_like(&pause);
                let near = if can_share { MAX_COMPARED_EDGES } else { 0 };
                let mut recent = groups.iter_mut().rev().take(near);
                match recent.find(|group| group.0.is_like(&pause)) {
                    Some(group) => group.1.push(state),
                    None => groups.push((pause, vec![state])),
                }
            }
        }
    }
    let edges = groups.into_iter().map(|(pause, mut states)| match pause {
        Pause::Probe(probe, label) => Edge::Switch(Box::new(Switch {
            probe,
            label,
            states,
            cases: Default::default(),
        })),
        Pause::Step(step, label) => Edge::Step(step, label, Box::new(Tree::new(states))),
        Pause::Tail => Edge::Tail(Box::new(states.remove(0).into_tail())),
        Pause::End | Pause::Fork(_) => Edge::Accept(Box::new(states[0].accept())),
    });
    edges.collect()
}

impl Pause {
    /// Whether one edge can serve both.
    fn is_like(&self, other: &Pause) -> bool {
        match (self, other) {
            (Pause::Probe(a, _), Pause::Probe(b, _)) => a == b,
            (Pause::Step(Step::Require(a), _), Pause::Step(Step::Require(b), _)) => a == b,
            _ => false,
        }
    }
}

impl State {
    /// The start of a pattern, against the root or against the subject of a `match`.
    pub fn new(arm: Rc<ArmPattern>, subject: Place, purpose: Purpose) -> Self {
        let (mut work, mut branches) = (Stack::default(), Stack::default());
        let is_root = subject == Place::Root;
        work.push(Work::Match(
            arm.pattern.clone(),
            subject,
            Site(arm.span, None),
        ));
        branches.push(arm.span);
        let (deferred, places, choices) = Default::default();
        State {
            arm,
            is_shared: purpose == Purpose::Shared,
            work,
            deferred,
            places,
            operands: is_root.into(),
            ops: 0,
            computed: (!is_root).into(),
            choices,
            branches,
            progress: 0,
        }
    }

    pub fn tags(&self) -> u32 {
        self.arm.tags
    }

    fn advance(&mut self) -> Pause {
        while let Some(work) = self.work.pop() {
            match self.lower(work) {
                Some(Pause::Step(step @ (Step::Same(..) | Step::Evaluate(..)), label))
                    if self.is_shared =>
                {
                    self.deferred.push((step, label));
                }
                Some(pause) => return pause,
                None => {}
            }
        }
        if self.is_shared {
            Pause::Tail
        } else {
            Pause::End
        }
    }

    fn lower(&mut self, work: Work) -> Option<Pause> {
        match work {
            Work::Match(pattern, place, site) => self.pattern(pattern, place, site),
            Work::Producer(ref op, ref place) => {
                let label = self.label(place, &Site(op.span, None));
                let probe = Probe::Nodes(Place::Operand(self.operands - 1));
                self.work.push(work);
                Some(Pause::Probe(probe, label))
            }
            Work::Items(items, next, sequence, site) => self.items(items, next, sequence, site),
            Work::Each(each, sequence, gathered, has_matched, site) => {
                self.each(each, sequence, gathered, has_matched, site)
            }
            Work::Guard(Guard::Alias(slot, own), _) => self.bind(
                slot,
                self.place(own)
                    .expect("an alternative reads only its own variables"),
            ),
            Work::Guard(Guard::Where(formula), site) => {
                Some(self.evaluate(formula, Usage::Condition, &site))
            }
            Work::Guard(Guard::Let(slot, formula), site) => {
                let pause = self.evaluate(formula, Usage::Keep, &site);
                self.bind(slot, Place::Computed(self.computed));
                self.computed += 1;
                Some(pause)
            }
            Work::Argument(slot, pattern, site) => {
                let place = self
                    .place(slot)
                    .expect("an alternative binds every parameter");
                self.pattern(pattern, place, site)
            }
            Work::Step(step, label) => Some(Pause::Step(step, label)),
        }
    }

    fn pattern(&mut self, pattern: Pattern, place: Place, site: Site) -> Option<Pause> {
        let value = if place == Place::Root {
            Place::Operand(0)
        } else {
            place.clone()
        };
        let probe = match &pattern {
            Pattern::Any => return self.pass(),
            Pattern::Outer(slot) => return Some(self.same(Place::Slot(*slot), value, &site)),
            Pattern::Equal(formula) => {
                return Some(self.evaluate(formula.clone(), Usage::EqualTo(value), &site));
            }
            Pattern::Variable(slot, needs) => {
                if let (Place::Operand(register), Some(needs)) = (&value, needs) {
                    for &need in needs.iter() {
                        let step = Step::Require(Constraint::Fact(*register, need));
                        self.work.push(Work::Step(step, self.label(&value, &site)));
                    }
                }
                return match self.place(*slot) {
                    Some(earlier) if earlier != value => Some(self.same(earlier, value, &site)),
                    _ => {
                        self.progress += u32::from(self.ops > 0 || place != Place::Root);
                        self.bind(*slot, value)
                    }
                };
            }
            Pattern::Named(both) => {
                let has_several = matches!(&both[1], Pattern::Op(op) if op.subject == Subject::All);
                self.work
                    .push(Work::Match(both[1].clone(), place.clone(), site.clone()));
                return match (&both[0], has_several) {
                    (&Pattern::Variable(slot, _), true) => self.bind(slot, Place::Results),
                    (name, _) => self.pattern(name.clone(), place, site),
                };
            }
            Pattern::Choice(choice) => {
                // An alternative without an op is a guard, which is there to be tested before the search goes on.
                let is_guard = choice
                    .alternatives
                    .iter()
                    .all(|one| !one.pattern.opens_classes());
                if self.is_shared && is_guard {
                    self.work.push(Work::Match(pattern, place, site));
                    return Some(Pause::Tail);
                }
                for (slot, argument) in choice.arguments.iter().rev() {
                    self.work
                        .push(Work::Argument(*slot, argument.clone(), site.clone()));
                }
                return self.fork(choice.alternatives.iter(), |state, alternative| {
                    for guard in alternative.guards.iter().rev() {
                        state.work.push(Work::Guard(guard.clone(), site.clone()));
                    }
                    state.branches.push(alternative.span);
                    state.work.push(Work::Match(
                        alternative.pattern.clone(),
                        place.clone(),
                        site.clone(),
                    ));
                });
            }
            Pattern::List(items) => match place {
                Place::List(sequence) => return self.items(items.clone(), 0, sequence, site),
                _ => Probe::Length(value.clone()),
            },
            Pattern::Op(_) => Probe::Nodes(place.clone()),
            Pattern::Body(..) => Probe::Body(value.clone()),
        };
        let label = match (&pattern, &site) {
            (Pattern::Op(op), Site(_, None)) => self.label(&value, &Site(op.span, None)),
            _ => self.label(&value, &site),
        };
        self.work.push(Work::Match(pattern, place, site));
        Some(match probe {
            Probe::Nodes(Place::Root | Place::Operand(_)) => Pause::Probe(probe, label),
            _ if self.is_shared => Pause::Tail,
            _ => Pause::Probe(probe, label),
        })
    }

    /// The state after the probe at which it has paused, if this case fits its pattern.
    pub fn enter(&self, library: &Library, case: Case) -> Option<State> {
        let after = |operands: u32| {
            let mut state = self.clone();
            state.work.pop();
            state.operands += operands;
            state
        };
        let registers =
            |skipped, length| Sequence::new(Source::Operands, self.operands + skipped, length);
        match (self.work.iter().next()?, case) {
            (Work::Match(Pattern::Op(pattern), place, _), Case::Projection(index)) => {
                (pattern.subject == Subject::Result(index as usize)).then(|| {
                    let mut state = after(1);
                    state
                        .work
                        .push(Work::Producer(pattern.clone(), place.clone()));
                    state
                })
            }
            (
                work @ (Work::Match(Pattern::Op(pattern), ..) | Work::Producer(pattern, _)),
                Case::Op(op, count),
            ) => {
                let is_direct = matches!(work, Work::Match(..));
                let fits = library.can_match(pattern.head, op)
                    && !(is_direct && matches!(pattern.subject, Subject::Result(1..)));
                let needs_one_result = is_direct && pattern.subject != Subject::All;
                let site = match work {
                    Work::Match(_, _, site @ Site(_, Some(_))) => site.clone(),
                    _ => Site(pattern.span, None),
                };
                fits.then(|| {
                    after(count).op(
                        library,
                        pattern,
                        op,
                        registers(0, count),
                        needs_one_result,
                        site,
                    )
                })
            }
            (Work::Match(Pattern::List(items), place, site), Case::Counts(length, _)) => {
                let (mut state, elements) = (after(0), Source::Elements(Rc::new(place.clone())));
                state.pass();
                state.work.push(Work::Items(
                    items.clone(),
                    0,
                    Sequence::new(elements, 0, length),
                    site.clone(),
                ));
                Some(state)
            }
            (
                Work::Match(Pattern::Body(arguments, results), _, site),
                Case::Counts(inputs, outputs),
            ) => {
                let mut state = after(inputs + outputs);
                state.pass();
                state.work.push(Work::Items(
                    results.clone(),
                    0,
                    registers(inputs, outputs),
                    site.clone(),
                ));
                state.work.push(Work::Items(
                    arguments.clone(),
                    0,
                    registers(0, inputs),
                    site.clone(),
                ));
                Some(state)
            }
            _ => None,
        }
    }

    /// Adds the work for the parts of an op. The last one pushed comes first.
    fn op(
        mut self,
        library: &Library,
        pattern: &OpPattern,
        op: OpId,
        mut operands: Sequence,
        needs_one_result: bool,
        site: Site,
    ) -> Self {
        let (own, definition) = (self.ops, &library.program[op]);
        self.ops += 1;
        self.progress += 1;
        let within = |about| Site(site.0, site.1.clone().or(Some(about)));
        let ty = Place::ResultType(own, pattern.subject);
        self.work.push(Work::Match(
            pattern.result_type.clone(),
            ty.clone(),
            within(About::ResultType(ty)),
        ));
        for (index, attribute) in pattern.attributes.iter().rev() {
            let site = within(About::Attribute(own, *index));
            self.work.push(Work::Match(
                attribute.clone(),
                Place::Attribute(own, *index),
                site,
            ));
        }
        if pattern.grouped && definition.segments.is_some() {
            let groups = (0..definition.operands.len() as u32)
                .map(|group| Place::Segment(own, operands.start, group));
            operands = Sequence::of(groups.collect());
        } else if pattern.grouped {
            let variadic = definition
                .operands
                .iter()
                .filter(|one| one.variadic)
                .count() as u32;
            let length =
                (operands.len() + variadic - definition.operands.len() as u32) / variadic.max(1);
            let groups = definition.operands.iter().map(|one| match one.variadic {
                true => Place::List(operands.take(length)),
                false => operands.take(1).at(0),
            });
            operands = Sequence::of(groups.collect());
        }
        let label = Label {
            progress: self.progress,
            span: site.0,
            about: site.1.clone().unwrap_or(About::Operands(operands.clone())),
        };
        self.work.push(Work::Items(
            pattern.operands.clone(),
            0,
            operands,
            site.clone(),
        ));
        if !matches!(pattern.binder, Pattern::Any) {
            self.work
                .push(Work::Match(pattern.binder.clone(), Place::Op(own), site));
        }
        if pattern.defaults != 0 {
            self.work.push(Work::Step(
                Step::Require(Constraint::Defaults(own, pattern.defaults)),
                label.clone(),
            ));
        }
        if needs_one_result && !matches!(definition.results, Results::One(_)) {
            let label = Label {
                progress: label.progress - 1,
                ..label
            };
            self.work
                .push(Work::Step(Step::Require(Constraint::OneResult(own)), label));
        }
        self
    }

    fn items(
        &mut self,
        items: Rc<[Item]>,
        next: usize,
        mut sequence: Sequence,
        site: Site,
    ) -> Option<Pause> {
        let rest = &items[next..];
        let spare = sequence
            .len()
            .checked_sub(rest.iter().map(Item::fixed_length).sum());
        let runs = rest.iter().filter(|item| item.fixed_length() == 0).count();
        let Some(spare) = spare.filter(|&spare| spare == 0 || runs > 0) else {
            return Some(self.fail(sequence, site));
        };
        let item = rest.first()?;
        let then = |state: &mut State, sequence| {
            state
                .work
                .push(Work::Items(items.clone(), next + 1, sequence, site.clone()))
        };
        match item {
            Item::One(pattern) => {
                let place = sequence.take(1).at(0);
                then(self, sequence);
                self.pattern(pattern.clone(), place, site)
            }
            Item::Either([first, second]) => {
                let pair = sequence.take(2);
                then(self, sequence);
                self.fork([(0, 1), (1, 0)].into_iter(), |state, (a, b)| {
                    state
                        .work
                        .push(Work::Match(second.clone(), pair.at(b), site.clone()));
                    state
                        .work
                        .push(Work::Match(first.clone(), pair.at(a), site.clone()));
                })
            }
            Item::Run(_) | Item::Each(_) => {
                let lengths = if runs > 1 {
                    0..spare + 1
                } else {
                    spare..spare + 1
                };
                self.fork(lengths, |state, length| {
                    let mut others = sequence.clone();
                    let run = others.take(length);
                    then(state, others);
                    state.work.push(match item {
                        Item::Each(each) => {
                            Work::Each(each.clone(), run, Stack::default(), false, site.clone())
                        }
                        Item::Run(pattern) => {
                            Work::Match(pattern.clone(), Place::List(run), site.clone())
                        }
                        Item::One(_) | Item::Either(_) => unreachable!("the item is a run"),
                    });
                })
            }
        }
    }

    fn each(
        &mut self,
        each: Rc<Each>,
        mut rest: Sequence,
        mut gathered: Stack<Rc<[Place]>>,
        has_matched: bool,
        site: Site,
    ) -> Option<Pause> {
        if has_matched {
            let own = each
                .collected
                .iter()
                .filter_map(|&(slot, _)| self.place(slot));
            gathered.push(own.collect());

            let kept = self
                .places
                .to_vec()
                .into_iter()
                .filter(|(slot, _)| !each.local.contains(slot));
            self.places = Stack::default();
            kept.for_each(|entry| self.places.push(entry));
        }
        if rest.len() > MAX_RUN
            || rest.len() == 0 && each.shared.iter().any(|&slot| self.place(slot).is_none())
        {
            return Some(self.fail(rest, site));
        }
        if rest.len() > 0 {
            let (pattern, place) = (each.pattern.clone(), rest.take(1).at(0));
            self.work
                .push(Work::Each(each, rest, gathered, true, site.clone()));
            return self.pattern(pattern, place, site);
        }
        let elements = gathered.to_vec();
        for (column, &(_, list)) in each.collected.iter().enumerate() {
            let places = elements.iter().map(|own| own[column].clone());
            self.bind(list, Place::List(Sequence::of(places.collect())));
        }
        None
    }

    /// Goes on in each of several ways. With only one, it goes on at once.
    fn fork<T>(
        &mut self,
        mut ways: impl ExactSizeIterator<Item = T>,
        take: impl Fn(&mut State, T),
    ) -> Option<Pause> {
        if ways.len() == 1 {
            take(self, ways.next()?);
            return None;
        }
        let states = (0..).zip(ways).map(|(choice, way)| {
            let mut state = self.clone();
            state.choices.push(choice);
            take(&mut state, way);
            state
        });
        Some(Pause::Fork(
            states.take(MAX_SEARCH_STEPS as usize / 8).collect(),
        ))
    }

    fn pass(&mut self) -> Option<Pause> {
        self.progress += 1;
        None
    }

    fn fail(&self, sequence: Sequence, Site(span, about): Site) -> Pause {
        let about = about.unwrap_or(About::Operands(sequence));
        Pause::Step(
            Step::Fail,
            Label {
                progress: self.progress,
                span,
                about,
            },
        )
    }

    fn same(&mut self, earlier: Place, place: Place, site: &Site) -> Pause {
        let label = self.label(&place, site);
        self.pass();
        Pause::Step(
            match (&earlier, &place) {
                (&Place::Operand(a), &Place::Operand(b)) => {
                    Step::Require(Constraint::SameOperand(a.min(b), a.max(b)))
                }
                _ => Step::Same(earlier, place),
            },
            label,
        )
    }

    fn evaluate(&mut self, formula: Rc<Formula>, usage: Usage, site: &Site) -> Pause {
        let label = match &usage {
            Usage::EqualTo(place) => self.label(place, site),
            _ => self.label(&Place::Root, site),
        };
        self.progress += u32::from(!matches!(usage, Usage::Keep));
        Pause::Step(
            Step::Evaluate(self.bindings(&formula.reads).into(), formula, usage),
            label,
        )
    }

    fn label(&self, place: &Place, Site(span, about): &Site) -> Label {
        let about = about.clone().unwrap_or(About::Operand(place.clone()));
        Label {
            progress: self.progress,
            span: *span,
            about,
        }
    }

    fn bind(&mut self, slot: Slot, place: Place) -> Option<Pause> {
        self.places.push((slot, place));
        None
    }

    fn place(&self, slot: Slot) -> Option<Place> {
        Some(self.places.iter().find(|entry| entry.0 == slot)?.1.clone())
    }

    fn bindings(&self, slots: &[Slot]) -> Vec<(Slot, Place)> {
        let mut bindings: Vec<_> = slots
            .iter()
            .filter_map(|&slot| Some((slot, self.place(slot)?)))
            .collect();
        bindings.sort_by_key(|binding| binding.0);
        bindings.dedup_by_key(|binding| binding.0);
        bindings
    }

    fn into_tail(mut self) -> Tail {
        let is_complete = !self.work.iter().any(|work| match work {
            Work::Match(pattern, ..) | Work::Argument(_, pattern, _) => pattern.opens_classes(),
            Work::Items(items, next, ..) => items[*next..].iter().any(Item::opens_classes),
            Work::Each(each, ..) => each.pattern.opens_classes(),
            Work::Producer(..) => true,
            Work::Guard(..) | Work::Step(..) => false,
        });
        while let Some((step, label)) = self.deferred.pop() {
            self.work.push(Work::Step(step, label));
        }
        self.is_shared = false;
        Tail {
            rule: self.arm.index,
            is_complete,
            tree: Tree::new(vec![self]),
        }
    }

    fn accept(&self) -> Accept {
        Accept {
            bindings: self.bindings(&self.arm.visible),
            choices: self.choices.to_vec().into(),
            branches: self.branches.to_vec(),
            progress: self.progress,
        }
    }
}
