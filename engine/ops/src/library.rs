//! A checked program, tied to MLIR's names and types and to the primitives.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use satura_dsl::program::{ClassId, Fact, FactId, Function, HeadPattern, OpId, Program, RuleId};
use satura_dsl::{Error, Rejected, Span, Ty};
use satura_ir::{Symbol, Type, parse_type};

use crate::primitives::{self, Natives, Primitive};
use crate::sieve::{Gate, Sieve};

pub struct Library {
    pub program: Program,
    /// No effects: it may be merged, moved and dropped.
    pub pure: ClassId,
    /// Ends a block.
    pub terminator: ClassId,
    /// Its regions use nothing from outside.
    pub isolated: ClassId,
    /// Has the signature of the function that it names.
    pub calling: ClassId,
    /// Carries values from one turn to the next, through its last region.
    pub looping: ClassId,
    /// Runs the one region that its operand picks.
    pub branching: ClassId,
    /// Can change a type without changing the value.
    pub cast: ClassId,
    /// An empty list in its attributes stands for the default.
    pub(crate) empty_is_default: ClassId,
    /// Works element by element.
    pub elementwise: ClassId,
    /// Obeys the laws of a ring on integers.
    pub ring: ClassId,
    /// Its two operands can trade places.
    pub commutative: ClassId,
    /// The elements of a value that is known in full.
    pub constant: FactId,
    /// The least and the greatest that an integer can be.
    pub integer_range: FactId,
    /// What an op costs, where a user's file knows better than its definition.
    pub cost: FactId,
    /// Whether a fact can lead from one value of the program to another.
    pub facts_hold_values: bool,
    by_name: FxHashMap<Symbol, OpId>,
    pub(crate) linked_ops: Vec<LinkedOp>,
    /// By rule, and by fact and arm. Each is made when it is first asked for.
    rule_sieves: Vec<OnceLock<Sieve>>,
    fact_sieves: OnceLock<Vec<Vec<OnceLock<Sieve>>>>,
    pub(crate) types: Vec<Type>,
    /// By function.
    pub(crate) primitives: Vec<Option<Primitive>>,
    /// By function: whether it neither sees nor builds any part of the program.
    pub(crate) is_memoized: Vec<bool>,
}

pub(crate) struct LinkedOp {
    pub name: Symbol,
    pub attributes: Vec<Symbol>,
    fact_arms: OnceLock<Vec<(FactId, usize, Gate)>>,
}

impl Library {
    pub fn link(program: Program) -> Result<Self, Rejected> {
        Self::link_with(program, &Natives::default())
    }

    /// `natives` are for the primitives that users' files declare.
    pub fn link_with(program: Program, natives: &Natives) -> Result<Self, Rejected> {
        let mut errors = Vec::new();
        let types = program.type_literals.iter().filter_map(|(text, span)| {
            let help = "write a type as MLIR does, such as `f32`, `ui8` or `!stablehlo.token`";
            parse_type(text)
                .map_err(|_| errors.push(Error::new(*span, format!("unknown type `{text}`"), help)))
                .ok()
        });
        let types = types.collect();
        let primitives = program.functions.iter().map(|function| {
            let is_built_in = program.sources[function.span.file.index()].built_in;
            let found =
                (function.body.is_none()).then(|| primitive(function, is_built_in, natives));
            found?.map_err(|error| errors.push(error)).ok()
        });
        let primitives = primitives.collect();
        if !errors.is_empty() {
            return Err(Rejected {
                sources: program.sources,
                errors,
            });
        }

        let is_built_in = |span: Span| program.sources[span.file.index()].built_in;
        let class = |name| {
            let position = program
                .classes
                .iter()
                .position(|class| class.name == name && is_built_in(class.span));
            ClassId(position.expect("the prelude has the classes that the engine knows") as u32)
        };
        let fact = |name| {
            let position = program
                .facts
                .iter()
                .position(|fact| fact.name == name && is_built_in(fact.span));
            FactId(position.expect("the prelude has the facts that the engine knows") as u32)
        };
        let mut library = Library {
            pure: class("Pure"),
            terminator: class("Terminator"),
            isolated: class("Isolated"),
            calling: class("Calling"),
            ring: class("Ring"),
            commutative: class("Commutative"),
            elementwise: class("Elementwise"),
            looping: class("Loop"),
            cast: class("Cast"),
            empty_is_default: class("EmptyIsDefault"),
            branching: class("Branch"),
            constant: fact("constant"),
            integer_range: fact("integer_range"),
            cost: fact("cost"),
            facts_hold_values: (program.facts.iter())
                .any(|fact| may_hold_values(&program, &fact.ty)),
            by_name: FxHashMap::default(),
            linked_ops: Vec::new(),
            rule_sieves: vec![OnceLock::new(); program.rules.len()],
            fact_sieves: OnceLock::new(),
            is_memoized: program
                .functions
                .iter()
                .map(|function| {
                    function
                        .parameters
                        .iter()
                        .chain([&function.result])
                        .all(|ty| is_plain_data(ty) && !may_hold_values(&program, ty))
                })
                .collect(),
            program,
            types,
            primitives,
        };
        library.link_ops();
        Ok(library)
    }

    fn link_ops(&mut self) {
        let is_built_in =
            |op: OpId| self.program.sources[self.program[op].span.file.index()].built_in;
        for (id, op) in (0..).map(OpId).zip(&self.program.ops) {
            let name = Symbol::new(&op.name);
            let attributes = op
                .attributes
                .iter()
                .map(|attribute| Symbol::new(&attribute.name))
                .collect();
            self.linked_ops.push(LinkedOp {
                name,
                attributes,
                fact_arms: OnceLock::new(),
            });
            // A user's definition wins, so a release that adds the same op breaks nothing.
            let winner = self.by_name.entry(name).or_insert(id);
            if is_built_in(*winner) && !is_built_in(id) {
                *winner = id;
            }
        }
    }

    pub fn sieve(&self, rule: RuleId) -> &Sieve {
        self.rule_sieves[rule.index()].get_or_init(|| Sieve::new(self, &self.program[rule].arm))
    }

    /// The arms that can derive a fact from this op.
    pub(crate) fn fact_arms(&self, op: OpId) -> &[(FactId, usize, Gate)] {
        self.linked_ops[op.index()].fact_arms.get_or_init(|| {
            let facts = self.program.facts.iter();
            let blank = |fact: &Fact| vec![OnceLock::new(); fact.arms.len()];
            let sieves = self
                .fact_sieves
                .get_or_init(|| facts.clone().map(blank).collect());
            let mut found = Vec::new();
            for (id, fact) in (0..).map(FactId).zip(facts) {
                for (index, (arm, _)) in fact.arms.iter().enumerate() {
                    let mut fits = false;
                    (arm.guarded.pattern)
                        .visit_roots(&mut |root| fits |= self.can_match(root.head, op));
                    if fits {
                        let sieve = sieves[id.index()][index].get_or_init(|| Sieve::new(self, arm));
                        found.push((id, index, sieve.gate(op)));
                    }
                }
            }
            found
        })
    }

    /// The definition of the op with this name.
    pub fn op(&self, name: Symbol) -> Option<OpId> {
        self.by_name.get(&name).copied()
    }

    pub fn name(&self, op: OpId) -> Symbol {
        self.linked_ops[op.index()].name
    }

    pub fn is_in(&self, op: OpId, class: ClassId) -> bool {
        self.program[op].classes.contains(&class)
    }

    pub fn has_facts(&self, op: OpId) -> bool {
        !self.fact_arms(op).is_empty()
    }

    /// Every op that a pattern with this head could match.
    pub fn ops_matching(&self, head: HeadPattern) -> impl Iterator<Item = OpId> + Clone {
        let all = match head {
            HeadPattern::Op(op) => op.0..op.0 + 1,
            _ => 0..self.program.ops.len() as u32,
        };
        all.map(OpId).filter(move |&op| self.can_match(head, op))
    }

    pub fn can_match(&self, head: HeadPattern, op: OpId) -> bool {
        match head {
            HeadPattern::Op(wanted) => wanted == op,
            HeadPattern::Class(class) => self.is_in(op, class),
            HeadPattern::Bound => true,
        }
    }
}

fn primitive(
    function: &Function,
    is_built_in: bool,
    natives: &Natives,
) -> Result<Primitive, Error> {
    fn can_pass(ty: &Ty) -> bool {
        match ty {
            Ty::List(inner) => can_pass(inner),
            _ => matches!(ty, Ty::Bool | Ty::Int | Ty::Float | Ty::String),
        }
    }
    let (name, span) = (&function.name, function.span);
    let found = match is_built_in {
        true => primitives::find(name),
        false => natives.get(name).cloned().map(Primitive::Native),
    };
    let mut types = function.parameters.iter().chain([&function.result]);
    match found {
        None => Err(Error::new(
            span,
            format!("no primitive `{name}` is registered"),
            "define it with `fn` instead",
        )),
        Some(Primitive::Native(_)) if !types.all(can_pass) => Err(Error::new(
            span,
            format!("the primitive `{name}` has a type that cannot pass to Rust"),
            "those that can are `bool`, `int`, `float`, `string` and lists of them",
        )),
        Some(found) => Ok(found),
    }
}

fn is_plain_data(ty: &Ty) -> bool {
    match ty {
        Ty::List(inner) | Ty::Optional(inner) => is_plain_data(inner),
        // A constant may be large, and is not worth keeping alive.
        Ty::Value | Ty::Op | Ty::Rest(..) | Ty::Elements => false,
        _ => true,
    }
}

fn may_hold_values(program: &Program, ty: &Ty) -> bool {
    match ty {
        Ty::List(inner) | Ty::Optional(inner) => may_hold_values(program, inner),
        // A record may hold itself, so one inside another is not looked into.
        Ty::Record(record) => (program[*record].fields.iter()).any(|field| !is_flat(&field.ty)),
        _ => *ty == Ty::Value,
    }
}

fn is_flat(ty: &Ty) -> bool {
    match ty {
        Ty::List(inner) | Ty::Optional(inner) => is_flat(inner),
        _ => !matches!(ty, Ty::Value | Ty::Record(_)),
    }
}
