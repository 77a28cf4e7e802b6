//! Remembers what a rule's clauses and result made of a match, for the next match that is alike.
//!
//! They see only the variables, the facts of classes, and the nodes of the classes that they open.
//! Where all that is equal up to the names of the classes, so is what they build. It is compared in
//! full and never by hash alone, since a wrong answer here would be a wrong program.

use egg::{Id, Language};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use satura_dsl::program::{Arm, RuleId};
use smallvec::SmallVec;

use crate::build::{Drafted, draft_index};
use crate::eval::Outcome;
use crate::matcher::MAX_SEARCH_STEPS;
use crate::{Evaluator, Graph, Operator, Value};

/// A match that involves more classes is evaluated each time.
const MAX_CLASSES: usize = 32;

/// How many sets of variables are kept, and how many conclusions for each.
const MAX_KEYS: usize = 1 << 15;
const MAX_VARIANTS: usize = 8;

/// After this many new matches in a row, as where each layer has scales of its own, a rule's are only sampled.
const MAX_MISSES: u32 = 256;
const SAMPLING: u32 = 16;

#[derive(Default)]
pub(crate) struct Conclusions {
    known: FxHashMap<Box<[u64]>, Vec<Conclusion>>,
    key: Key,
    contents: Vec<u32>,
    /// By rule, the matches since one was recalled.
    misses: Vec<u32>,
    /// The classes whose nodes the evaluation in progress has looked at, if it is to be kept.
    pub opened: Option<SmallVec<[Id; 4]>>,
}

/// A match's variables as words, which are quick to hash and to compare.
#[derive(Default)]
struct Key {
    words: Vec<u64>,
    /// The values that fit no word, which stand in it by their position here.
    interned: IndexSet<Value, FxBuildHasher>,
}

/// It refers to a class by its position in [`Names`].
struct Conclusion {
    opened: SmallVec<[u8; 8]>,
    /// What those classes held.
    contents: Box<[u32]>,
    draft: Box<[Drafted]>,
    /// Unknown if the rule does not fire.
    results: Value,
    is_particular: bool,
}

/// The classes of a match, in the order in which they are met.
struct Names<'g> {
    graph: &'g dyn Graph,
    ids: SmallVec<[Id; MAX_CLASSES]>,
}

impl Conclusions {
    pub fn clear(&mut self) {
        self.known.clear();
        self.key.interned.clear();
    }

    fn is_worth_asking(&mut self, rule: RuleId) -> bool {
        (self.misses).resize(self.misses.len().max(rule.index() + 1), 0);
        let misses = &mut self.misses[rule.index()];
        *misses = misses.wrapping_add(1);
        *misses < MAX_MISSES || misses.is_multiple_of(SAMPLING)
    }
}

impl Key {
    /// The low bits of a word tell the kind, so no two sequences of values are spelt alike.
    fn add(&mut self, value: &Value, names: &mut Names) -> Option<()> {
        let (kind, rest) = match *value {
            Value::Int(number) if number << 3 >> 3 == number => (0, number as u64),
            Value::Op(head) => (1, head.0.into()),
            Value::Type(ty) => (2, ty.identity()),
            Value::Ssa(id, ty) => {
                self.words.push(u64::from(names.name(id)?) << 3 | 3);
                (2, ty.identity())
            }
            Value::List(ref items) => {
                self.words.push((items.len() as u64) << 3 | 4);
                return items.iter().try_for_each(|item| self.add(item, names));
            }
            _ => (5, self.intern(value) as u64),
        };
        self.words.push(rest << 3 | kind);
        Some(())
    }

    fn intern(&mut self, value: &Value) -> usize {
        let known = self.interned.get_index_of(value);
        known.unwrap_or_else(|| self.interned.insert_full(value.clone()).0)
    }
}

impl<'a> Evaluator<'a> {
    /// The rule's results for the match in the current frame, with what they need in the draft.
    /// Unknown if a condition is not true.
    pub(crate) fn conclude(&mut self, rule: RuleId, root: Id) -> Outcome {
        let arm = &self.library.program[rule].arm;
        let mut names = Names {
            graph: self.graph,
            ids: SmallVec::new(),
        };
        let asks = self.workspace.conclusions.is_worth_asking(rule)
            && self.graph.facts_number(root).is_some();
        let Some(Some(bound)) = asks.then(|| self.describe_match(rule, &mut names)) else {
            return self.evaluate_arm(arm);
        };
        if let Some(results) = self.recall(&mut names) {
            self.workspace.conclusions.misses[rule.index()] = 0;
            return Ok(results);
        }

        let was_particular = std::mem::take(&mut self.workspace.glimpses.is_particular);
        self.workspace.conclusions.opened = Some(SmallVec::new());
        let results = self.evaluate_arm(arm);
        let opened = self.workspace.conclusions.opened.take();
        if let (Ok(results), Some(opened), ..=MAX_SEARCH_STEPS) = (&results, opened, self.steps) {
            self.remember(results, &opened, &mut names);
        }
        self.workspace.glimpses.is_particular |= was_particular;
        // What a `let` leaves behind would set the next match apart from its like.
        for (slot, value) in self.frame().iter_mut().enumerate() {
            if bound >> slot & 1 == 0 {
                std::mem::take(value).discard();
            }
        }
        results
    }

    fn evaluate_arm(&mut self, arm: &'a Arm) -> Outcome {
        let mut results = Value::Unknown;
        self.clauses(&arm.guarded.clauses, &mut |this| {
            results = this.eval(&arm.result)?;
            Ok(false)
        })?;
        Ok(results)
    }

    /// Writes the key, and returns the bound slots as bits. `None` if the match cannot be remembered.
    fn describe_match(&mut self, rule: RuleId, names: &mut Names) -> Option<u128> {
        let size = self.frame().len();
        if size > u128::BITS as usize
            || !self.workspace.draft.is_empty()
            || self.library.facts_hold_values
        {
            return None;
        }
        let (stack, conclusions) = (&self.workspace.stack, &mut self.workspace.conclusions);
        if conclusions.known.len().max(conclusions.key.interned.len()) >= MAX_KEYS {
            conclusions.clear();
        }
        let key = &mut conclusions.key;
        key.words.clear();
        let mut bound = 0u128;
        for (slot, value) in stack[stack.len() - size..].iter().enumerate() {
            if !matches!(value, Value::Unbound) {
                bound |= 1 << slot;
                key.add(value, names)?;
            }
        }
        for &id in &names.ids {
            key.words.push(self.graph.facts_number(id)?.into());
        }
        let ending = [
            names.ids.len() as u64,
            rule.0.into(),
            bound as u64,
            (bound >> 64) as u64,
        ];
        key.words.extend(ending);
        Some(bound)
    }

    fn recall(&mut self, names: &mut Names) -> Option<Value> {
        let (workspace, matched) = (&mut *self.workspace, names.ids.len());
        let Conclusions {
            known,
            key,
            contents,
            ..
        } = &mut workspace.conclusions;
        let found = known.get(&key.words[..])?.iter().find(|conclusion| {
            names.ids.truncate(matched);
            contents.clear();
            let mut opened = conclusion.opened.iter();
            opened.all(|&name| names.open(name, contents).is_some())
                && contents[..] == conclusion.contents[..]
        });
        let Some(found) = found else {
            names.ids.truncate(matched);
            return None;
        };
        let id_of = |name: Id| names.ids[usize::from(name)];
        let drafted = found.draft.iter().map(|drafted| renamed(drafted, id_of));
        workspace.draft.extend(drafted);
        workspace.glimpses.has_dug |= !found.opened.is_empty();
        workspace.glimpses.is_particular |= found.is_particular;
        Some(renamed_results(&found.results, &id_of))
    }

    fn remember(&mut self, results: &Value, classes: &[Id], names: &mut Names) -> Option<()> {
        let (mut opened, mut contents) = (SmallVec::new(), Vec::new());
        for &id in classes {
            let name = names.position(id)?;
            if !opened.contains(&name) {
                opened.push(name);
                names.open(name, &mut contents)?;
            }
        }
        let name_of = |id: Id| {
            let name = names.position(id);
            Id::from(usize::from(
                name.expect("a rule builds only on what it has met"),
            ))
        };
        let (draft, results) = match results.is_known() {
            true => (&self.workspace.draft[..], results),
            false => (&[][..], &Value::Unknown),
        };
        let conclusion = Conclusion {
            opened,
            contents: contents.into(),
            draft: draft.iter().map(|one| renamed(one, name_of)).collect(),
            results: renamed_results(results, &name_of),
            is_particular: self.workspace.glimpses.is_particular,
        };
        let Conclusions { known, key, .. } = &mut self.workspace.conclusions;
        let variants = known.entry(key.words[..].into()).or_default();
        if variants.len() == MAX_VARIANTS {
            variants.remove(0);
        }
        variants.reserve_exact(1);
        variants.push(conclusion);
        Some(())
    }
}

impl Names<'_> {
    fn position(&self, id: Id) -> Option<u8> {
        Some(self.ids.iter().position(|&own| own == id)? as u8)
    }

    fn name(&mut self, id: Id) -> Option<u8> {
        self.position(id).or_else(|| {
            let has_room = self.ids.len() < MAX_CLASSES && draft_index(id).is_none();
            has_room.then(|| {
                self.ids.push(id);
                self.ids.len() as u8 - 1
            })
        })
    }

    /// Writes down the nodes of a class, and names their operands.
    fn open(&mut self, name: u8, contents: &mut Vec<u32>) -> Option<()> {
        let class = self.graph.class(*self.ids.get(usize::from(name))?);
        for node in class.nodes {
            match node.operator {
                Operator::Op(_, head) => contents.extend([0, head.0]),
                Operator::Project(index) => contents.extend([1, index]),
                // No pattern matches these.
                Operator::Input(_) | Operator::Opaque(_) => continue,
            }
            for &child in &node.children {
                contents.extend([self.name(child)?.into(), self.graph.facts_number(child)?]);
            }
        }
        contents.push(2);
        Some(())
    }
}

fn renamed(drafted: &Drafted, rename: impl Fn(Id) -> Id) -> Drafted {
    let mut copy = drafted.clone();
    for id in copy.node.children_mut().iter_mut().chain(&mut copy.places) {
        if draft_index(*id).is_none() {
            *id = rename(*id);
        }
    }
    copy
}

fn renamed_results(results: &Value, rename: &impl Fn(Id) -> Id) -> Value {
    match *results {
        Value::Ssa(id, ty) if draft_index(id).is_none() => Value::Ssa(rename(id), ty),
        Value::List(ref items) => Value::list(items.iter().map(|one| renamed_results(one, rename))),
        _ => results.clone(),
    }
}
