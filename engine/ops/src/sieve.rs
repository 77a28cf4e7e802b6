//! Rules out most matches before the evaluator starts, by the ops and facts that a pattern needs.
//!
//! A sieve may let through a node that does not match, but never holds back one that does.

use satura_dsl::program::{
    Arm, Clause, Expr, FactId, Guarded, HeadPattern, Item, OpId, OpPattern, Pattern, Slot, Subject,
};
use smallvec::SmallVec;

use crate::needs::{Need, needs};
use crate::{Class, Library, Node, Operator};

/// The ops in a class and the facts known of it, as bits. Several may share a bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Features(u128);

/// A class, as far as a sieve looks at it.
#[derive(Clone, Copy, Default)]
pub struct Glance<'g> {
    pub features: Features,
    pub nodes: &'g [Node],
}

/// The first test of a node: its operands together must have a feature of each set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Gate([Features; 2]);

/// What a class must be like for a pattern to match it.
#[derive(Clone, Debug)]
#[repr(u8)]
pub enum Sieve {
    All(Vec<Sieve>),
    Any(Vec<Sieve>),
    Fact(Features),
    NoFact(Features),
    Op(Features, Vec<Operand>),
}

#[derive(Clone, Debug)]
#[repr(u8)]
pub enum Operand {
    At(usize, Sieve),
    /// This one and the next, in either order.
    Either(usize, Sieve, Sieve),
    Somewhere(Sieve),
    Everywhere(Sieve),
}

type Sets = SmallVec<[Features; 4]>;

const OP_BITS: usize = 112;
const FACT_BITS: usize = 15;

impl Features {
    /// What a node's operands have even if there are none.
    pub const BLANK: Self = Features(1 << (OP_BITS + FACT_BITS));
    pub const ALL: Self = Features(u128::MAX);

    /// A class whose facts are derived on demand may have any.
    pub fn of(class: &Class) -> Self {
        let facts = class.facts.map_or(Features(u128::MAX << OP_BITS), |facts| {
            let known = (0..).zip(facts).filter(|(_, fact)| !fact.is_unknown());
            known.map(|(fact, _)| Self::fact(FactId(fact))).collect()
        });
        class.nodes.iter().map(Self::node).chain([facts]).collect()
    }

    fn node(node: &Node) -> Self {
        match node.operator {
            Operator::Op(op, _) => Self::op(op),
            _ => Features(0),
        }
    }

    fn op(op: OpId) -> Self {
        Features(1 << (op.index() % OP_BITS))
    }

    fn fact(fact: FactId) -> Self {
        Features(1 << (OP_BITS + fact.index() % FACT_BITS))
    }

    pub fn meet(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl FromIterator<Features> for Features {
    fn from_iter<I: IntoIterator<Item = Features>>(all: I) -> Self {
        Features(all.into_iter().fold(0, |union, one| union | one.0))
    }
}

impl Gate {
    pub fn admits(self, operands: Features) -> bool {
        let operands = Features(operands.0 | Features::BLANK.0);
        self.0[0].meet(operands) && self.0[1].meet(operands)
    }
}

impl Sieve {
    pub fn new(library: &Library, arm: &Arm) -> Self {
        let mut compiler = Compiler {
            library,
            demands: Vec::new(),
        };
        compiler.guarded(&arm.guarded, Some(&arm.result))
    }

    /// `glance` gives the classes of operands, which must store their facts.
    pub fn admits<'g>(&self, class: Glance<'g>, glance: &impl Fn(egg::Id) -> Glance<'g>) -> bool {
        match self {
            Sieve::All(parts) => parts.iter().all(|part| part.admits(class, glance)),
            Sieve::Any(parts) => parts.iter().any(|part| part.admits(class, glance)),
            Sieve::Fact(fact) => fact.meet(class.features),
            Sieve::NoFact(fact) => !fact.meet(class.features),
            Sieve::Op(ops, operands) => {
                let fits = |node: &Node| {
                    ops.meet(Features::node(node))
                        && operands.iter().all(|operand| operand.admits(node, glance))
                };
                ops.meet(class.features) && class.nodes.iter().any(fits)
            }
        }
    }

    /// The gate for a root that is this op.
    pub fn gate(&self, root: OpId) -> Gate {
        let mut sets = self.required(Some(root), 1);
        sets.sort_by_key(|set| (set.0.count_ones(), set.0));
        sets.dedup();
        Gate([0, 1].map(|at| sets.get(at).copied().unwrap_or(Features::BLANK)))
    }

    /// The operands of the root's operands together must have one of these, if there are any.
    pub fn deep_gate(&self, root: OpId) -> Option<Features> {
        smallest(&self.required(Some(root), 2))
    }

    /// Sets that the classes `depth` levels down have a feature of each of. `root` is the op at the top.
    #[inline]
    fn required(&self, root: Option<OpId>, depth: usize) -> Sets {
        let mut sets = Sets::new();
        self.require(root, depth, &mut sets);
        sets
    }

    fn require(&self, root: Option<OpId>, depth: usize, sets: &mut Sets) {
        match (self, depth) {
            (Sieve::All(parts), _) => parts
                .iter()
                .for_each(|part| part.require(root, depth, sets)),
            (Sieve::Any(parts), _) => {
                let each = parts.iter().map(|part| part.required(root, depth));
                let possible: Vec<_> = each.filter(|sets| !sets.contains(&Features(0))).collect();
                match &possible[..] {
                    [only] => sets.extend_from_slice(only),
                    all => sets.extend(all.iter().map(smallest).collect::<Option<Features>>()),
                }
            }
            (Sieve::Fact(set) | Sieve::Op(set, _), 0) => sets.push(*set),
            (Sieve::Fact(_) | Sieve::NoFact(_), _) => {}
            (Sieve::Op(ops, _), _) if root.is_some_and(|root| !ops.meet(Features::op(root))) => {
                sets.push(Features(0))
            }
            (Sieve::Op(_, operands), _) => {
                let mut below = |sieve: &Sieve| sieve.require(None, depth - 1, sets);
                for operand in operands {
                    match operand {
                        Operand::At(_, sieve) | Operand::Somewhere(sieve) => below(sieve),
                        Operand::Either(_, a, b) => [a, b].into_iter().for_each(&mut below),
                        Operand::Everywhere(_) => {}
                    }
                }
            }
        }
    }

    fn all(mut parts: Vec<Sieve>) -> Self {
        parts.retain(|part| !part.is_open());
        if parts.len() == 1 {
            parts.remove(0)
        } else {
            Sieve::All(parts)
        }
    }

    /// Whether it holds nothing back.
    fn is_open(&self) -> bool {
        matches!(self, Sieve::All(parts) if parts.is_empty())
    }
}

fn smallest(sets: &Sets) -> Option<Features> {
    sets.iter().copied().min_by_key(|set| set.0.count_ones())
}

impl Operand {
    fn admits<'g>(&self, node: &Node, glance: &impl Fn(egg::Id) -> Glance<'g>) -> bool {
        let fits = |sieve: &Sieve, id: &egg::Id| sieve.admits(glance(*id), glance);
        match self {
            Operand::At(slot, sieve) => node.children.get(*slot).is_some_and(|id| fits(sieve, id)),
            Operand::Either(slot, a, b) => match node.children.get(*slot..slot + 2) {
                Some([x, y]) => fits(a, x) && fits(b, y) || fits(a, y) && fits(b, x),
                _ => false,
            },
            Operand::Somewhere(sieve) => node.children.iter().any(|id| fits(sieve, id)),
            Operand::Everywhere(sieve) => node.children.iter().all(|id| fits(sieve, id)),
        }
    }
}

struct Compiler<'a> {
    library: &'a Library,
    /// What the enclosing conditions and arguments ask of the value in a slot.
    demands: Vec<(Slot, Sieve)>,
}

impl Compiler<'_> {
    fn guarded(&mut self, guarded: &Guarded, result: Option<&Expr>) -> Sieve {
        let outer = self.demands.len();
        let mut needs = needs(&self.library.program, &guarded.clauses, result);
        needs.sort_unstable();
        needs.dedup();
        let has_own_bits = self.library.program.facts.len() <= FACT_BITS;
        for (slot, need) in needs {
            match need {
                Need::Known(fact) => self.demands.push((slot, Sieve::Fact(Features::fact(fact)))),
                Need::Unknown(fact) if has_own_bits => {
                    (self.demands).push((slot, Sieve::NoFact(Features::fact(fact))))
                }
                Need::Unknown(_) => {}
            }
        }
        // An alternative of a sub-pattern ends by copying its variables into the parameters.
        for clause in &guarded.clauses {
            if let Clause::Let(parameter, Expr::Local(own)) = *clause {
                self.demands.push((own, self.demanded(parameter)));
            }
        }
        let sieve = self.pattern(&guarded.pattern);
        self.demands.truncate(outer);
        sieve
    }

    fn pattern(&mut self, pattern: &Pattern) -> Sieve {
        match pattern {
            Pattern::Variable(slot) => self.demanded(*slot),
            Pattern::Named(slot, inner) => {
                Sieve::all(vec![self.demanded(*slot), self.pattern(inner)])
            }
            Pattern::Op(op) if !matches!(op.subject, Subject::Result(_)) => self.op(op),
            Pattern::Choice {
                alternatives,
                arguments,
            } => {
                let outer = self.demands.len();
                for (slot, argument) in arguments {
                    let sieve = self.pattern(argument);
                    self.demands.push((*slot, sieve));
                }
                let parts = alternatives
                    .iter()
                    .map(|alternative| self.guarded(alternative, None));
                let mut parts: Vec<_> = parts.collect();
                self.demands.truncate(outer);
                if parts.len() == 1 {
                    parts.remove(0)
                } else {
                    Sieve::Any(parts)
                }
            }
            _ => Sieve::All(Vec::new()),
        }
    }

    fn demanded(&self, slot: Slot) -> Sieve {
        let own = self
            .demands
            .iter()
            .filter(|(demanded, _)| *demanded == slot);
        Sieve::all(own.map(|(_, sieve)| sieve.clone()).collect())
    }

    fn op(&mut self, op: &OpPattern) -> Sieve {
        let ops = match op.head {
            HeadPattern::Bound => Features::ALL,
            head => self.library.ops_matching(head).map(Features::op).collect(),
        };
        let mut operands = Vec::new();
        match &op.operands[..] {
            [Item::Each(each)] if !op.grouped => {
                operands.push(Operand::Everywhere(self.pattern(&each.pattern)))
            }
            items => self.items(items, (!op.grouped).then_some(0), &mut operands),
        }
        operands.retain(|operand| match operand {
            Operand::At(_, sieve) | Operand::Somewhere(sieve) | Operand::Everywhere(sieve) => {
                !sieve.is_open()
            }
            Operand::Either(_, a, b) => !a.is_open() || !b.is_open(),
        });
        Sieve::Op(ops, operands)
    }

    /// `slot` is where the first item stands, if that is fixed.
    fn items(&mut self, items: &[Item], mut slot: Option<usize>, operands: &mut Vec<Operand>) {
        for item in items {
            match (item, slot) {
                (Item::One(Pattern::List(group)), _) => self.items(group, None, operands),
                (Item::One(pattern), Some(slot)) => {
                    operands.push(Operand::At(slot, self.pattern(pattern)))
                }
                (Item::One(pattern), None) => {
                    operands.push(Operand::Somewhere(self.pattern(pattern)))
                }
                (Item::Either(pair), Some(slot)) => operands.push(Operand::Either(
                    slot,
                    self.pattern(&pair[0]),
                    self.pattern(&pair[1]),
                )),
                (Item::Either(pair), None) => operands.extend(
                    pair.iter()
                        .map(|pattern| Operand::Somewhere(self.pattern(pattern))),
                ),
                (Item::Run(_) | Item::Each(_), _) => {}
            }
            slot = slot
                .filter(|_| item.fixed_length() > 0)
                .map(|slot| slot + item.fixed_length());
        }
    }
}
