//! A checked program: every name is resolved to an id, and every variable to a slot.

mod checks;
mod dialects;
mod exactness;
mod expr;
mod lazy;
mod pattern;
mod read_set;

use serde::{Deserialize, Serialize};

pub use checks::*;
pub use dialects::*;
pub use exactness::*;
pub use expr::*;
pub use lazy::Lazy;
pub use pattern::*;
pub use read_set::*;

use crate::{Source, Span, Ty};

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Program {
    pub sources: Vec<Source>,
    pub ops: Vec<Op>,
    pub traits: Vec<Trait>,
    pub kinds: Vec<Kind>,
    pub enums: Vec<Enum>,
    pub records: Vec<Record>,
    pub functions: Vec<Function>,
    pub constraints: Vec<Constraint>,
    pub facts: Vec<Fact>,
    /// Those of every file, whether they run or not.
    pub rules: Vec<Rule>,
    /// The rules of the root files, and of all that they include.
    pub active: Vec<RuleId>,
    pub targets: Vec<Target>,
    pub checks: Vec<StructureCheck>,
    pub dialects: Vec<Dialect>,
    pub assumptions: Vec<OwnAssumption>,
    pub bindings: Vec<Binding>,
    /// How far below an op its definition or a fact's arm may look, if any looks past the operands.
    pub indirect_depth: u32,
    /// The MLIR types that expressions spell out, such as `f32`.
    pub type_literals: Vec<(String, Span)>,
}

macro_rules! ids {
    ($($id:ident: $field:ident => $definition:ty,)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $id(pub u32);

        impl $id {
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl std::ops::Index<$id> for Program {
            type Output = $definition;

            fn index(&self, id: $id) -> &$definition {
                &self.$field[id.index()]
            }
        }

        impl std::ops::IndexMut<$id> for Program {
            fn index_mut(&mut self, id: $id) -> &mut $definition {
                &mut self.$field[id.index()]
            }
        }
    )*};
}

ids! {
    OpId: ops => Op,
    TraitId: traits => Trait,
    KindId: kinds => Kind,
    EnumId: enums => Enum,
    RecordId: records => Record,
    FunctionId: functions => Function,
    ConstraintId: constraints => Constraint,
    FactId: facts => Fact,
    RuleId: rules => Rule,
    TargetId: targets => Target,
}

/// A variable's position in its frame.
pub type Slot = usize;

/// Each place where an item reads a variable, so that a message can show its value by name.
pub type Reads = Vec<(Span, Slot)>;

/// The frame of an op, class or rule starts with these. An op's operands and attributes follow.
pub const OPERANDS_SLOT: Slot = 0;
/// A rule of the stage `structure` has `$root` in place of the operands.
pub const ROOT_SLOT: Slot = OPERANDS_SLOT;
pub const RESULTS_SLOT: Slot = 1;
pub const RESULT_SLOT: Slot = 2;
pub const FIRST_PARAMETER_SLOT: Slot = 3;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Op {
    pub name: String,
    pub doc: String,
    pub span: Span,
    pub operands: Vec<Operand>,
    /// Attributes and regions, at most 64.
    pub attributes: Vec<Attribute>,
    pub results: Results,
    /// What each result must be.
    pub result_kind: Option<KindId>,
    /// Empty unless its results have names.
    pub result_groups: Vec<ResultGroup>,
    /// Each name, with whether it stands for any number.
    pub successors: Vec<(String, bool)>,
    /// The position of the attribute that holds the length of each group of operands, if it has one.
    pub segments: Option<usize>,
    /// Whether an `extend` item has added to it.
    pub is_extended: bool,
    pub syntax: Lazy<Syntax>,
    /// With their ancestors.
    pub traits: Vec<TraitId>,
    pub checks: Lazy<Vec<Check>>,
    pub cost: Option<Lazy<Expr>>,
    pub means: Option<Lazy<Expr>>,
    pub terms: Vec<Term>,
    /// What its checks and its result types read.
    pub reads: ReadSet,
    pub frame: usize,
}

/// An attribute that changes no value in the interpreter, but binds the back end.
#[derive(Debug, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Term {
    pub direction: Direction,
    /// Its position among the op's attributes. Terms of different ops are compared by its name.
    pub attribute: usize,
    /// How much is promised or demanded. `false`, 0 and `none` are nothing.
    pub amount: Lazy<Expr>,
    /// The operand that it is about, if it is about one.
    pub operand: Option<Expr>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    /// The back end may rely on it, so a rule may not add to it.
    Promise,
    /// The back end must honour it, so a rule may not take from it.
    Demand,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Operand {
    pub name: String,
    pub kind: Option<KindId>,
    /// Several variadic operands of one op have the same length, unless it has [`Op::segments`].
    pub variadic: bool,
    /// It is variadic, and at most one.
    pub is_optional: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Attribute {
    pub name: String,
    pub ty: Ty,
    pub storage: Storage,
    pub default: Option<Expr>,
    /// For a region: the op that ends it, if the definition names one.
    pub terminator: Option<String>,
}

/// How an attribute is written in MLIR.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Storage {
    /// What its type suggests: `1 : i64`, `array<i64: ...>`, `[...]`.
    Usual,
    /// An integer or float of this width.
    Width(u32),
    Signed(u32),
    Unsigned(u32),
    Index,
    /// For elements: a number such as `1 : i32`, or else a dense tensor or vector.
    Typed,
    /// A string that a format writes as `@name`.
    Name,
    /// A list that a format writes without brackets.
    Items,
    /// As usual, but among the discardable attributes and not among the properties.
    Discardable,
    /// `dense<...> : tensor<...xi64>`.
    Dense,
    /// `[1, 2]`, where `array<i64: 1, 2>` is usual.
    Array,
    /// Present for true, absent for false.
    Unit,
    /// `@name`.
    Symbol,
    /// `"CASE"`, for a case of an enum.
    Text,
    /// A small computation, which is matched and copied like an attribute.
    Body,
    /// Code that is optimized on its own, like a loop's. Only its types are visible.
    Region,
    /// The same, in any number of blocks.
    Blocks,
}

/// An op's result types.
#[derive(Debug, Default, Serialize, Deserialize)]
pub enum Results {
    #[default]
    None,
    One(Expr),
    Many(Expr),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Check {
    Let(Slot, Expr),
    Require {
        condition: Expr,
        reports: Vec<Report>,
    },
    Constraint(ConstraintId, Vec<Expr>),
    If(Expr, Vec<Check>, Vec<Check>),
    For(Loop, Vec<Check>),
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Trait {
    pub name: String,
    pub span: Span,
    pub parents: Vec<TraitId>,
    pub checks: Vec<Check>,
    pub cost: Option<Expr>,
    pub syntax: Lazy<Syntax>,
    pub frame: usize,
}

/// A condition on an operand's type, which is in slot 0.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Kind {
    pub condition: Expr,
    pub description: Expr,
    pub frame: usize,
    /// For a kind that a `type` item declares, that type. It then has no condition.
    pub record: Option<RecordId>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Function {
    pub name: String,
    pub span: Span,
    pub generics: usize,
    pub parameters: Vec<Ty>,
    pub result: Ty,
    /// Absent for a primitive.
    pub body: Option<Lazy<Expr>>,
    /// Where the parts stand, if the body is `a && b` after its `let`s.
    pub conjuncts: Vec<Span>,
    pub reads: Lazy<Reads>,
    /// Whether it may call itself, since it has one result for each op or value of the program.
    pub is_trace: bool,
    /// Present once the program is checked.
    pub summary: Option<Summary>,
    pub frame: usize,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Constraint {
    pub parameters: Vec<Ty>,
    pub checks: Lazy<Vec<Check>>,
    pub frame: usize,
}

/// Something known of a value, derived from the op that defines it.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Fact {
    pub name: String,
    pub span: Span,
    pub ty: Ty,
    /// When the fact, in slot 0, is true of the elements in slot 1. With the size of its frame.
    pub means: Option<Lazy<(Expr, usize)>>,
    /// Makes one claim of two that are both true. Without it, the earlier one stands.
    pub join: Option<FunctionId>,
    pub arms: Vec<FactArm>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct FactArm {
    pub arm: Lazy<Arm>,
    /// What the top of its pattern can be.
    pub roots: Vec<(HeadPattern, Subject)>,
    pub reads: ReadSet,
    pub frame: usize,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Rule {
    pub name: String,
    pub doc: String,
    pub span: Span,
    pub assumptions: Vec<Assumption>,
    pub tolerances: Vec<Tolerance>,
    pub stage: Stage,
    pub benefit: u32,
    /// The result is a value or a list of values.
    pub arm: Lazy<Arm>,
    /// What the top of its pattern can be. That is enough to set the rule aside without decoding it.
    pub roots: Vec<(HeadPattern, Subject)>,
    /// For a rule with several roots, what each of them can be. Its pattern is then that of an op on them all.
    pub siblings: Vec<HeadPattern>,
    pub read_set: ReadSet,
    pub examples: Lazy<Vec<String>>,
    pub reads: Lazy<Reads>,
    pub frame: usize,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Target {
    pub name: String,
    pub doc: String,
    pub span: Span,
    pub includes: Vec<TargetId>,
    /// Those of `includes` that a program is lowered to, and simplified in, before this one's rules run.
    pub waypoints: Vec<TargetId>,
    /// The ops whose regions may use nothing from outside.
    pub isolated: Vec<OpId>,
    /// Copies a function's result that is an argument, or that is another result too.
    pub copy: Option<OpId>,
    /// Those that `lower with` brings.
    pub rules: Vec<RuleId>,
    pub illegal: Vec<Illegal>,
    pub conversions: Vec<TypeConversion>,
    /// The ops that take converted types just as well, as functions, calls and returns do.
    pub retyped: Vec<OpId>,
    /// The dialects that its consumer has, if it says.
    pub dialects: Vec<String>,
    /// The same for the names of composites.
    pub composites: Option<Vec<String>>,
    /// Those of the rules that only `lower with` brings.
    pub tolerances: Vec<Tolerance>,
}

/// Says which discardable attributes bind the back end. The name is in slot 0, and the value in slot 1.
#[derive(Debug, Serialize, Deserialize)]
pub struct Binding {
    pub condition: Expr,
    /// The name that such an attribute takes when a lowering moves it.
    pub renamed: Option<String>,
    pub frame: usize,
}

/// A type that a target holds in another. The type is in slot 0.
#[derive(Debug, Serialize, Deserialize)]
pub struct TypeConversion {
    pub clauses: Vec<Clause>,
    pub result: Expr,
    /// Leads from either type to the other.
    pub cast: OpId,
    pub frame: usize,
}

/// Ops that a target does not allow. The op is in slot 0.
#[derive(Debug, Serialize, Deserialize)]
pub struct Illegal {
    /// Absent for any op, even one without a definition.
    pub head: Option<HeadPattern>,
    pub clauses: Vec<Clause>,
    pub message: Expr,
    pub frame: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// As `Structure`, before shapes are refined. It takes a program out of the form in which it was exported.
    Prepare,
    /// Its rules replace ops where they stand, and use no e-graph.
    Structure,
    Refine,
    Lower,
    Simplify,
    /// Picks by cost among the kernels and forms that can stand for parts of the simplified program.
    Select,
    /// As `Structure`, on the simplified program. Only exact rules see what it builds.
    Finish,
}

impl Program {
    pub fn is_built_in(&self, span: Span) -> bool {
        self.sources[span.file.index()].built_in
    }

    /// The op that plays this role for a dialect. A user's choice comes first.
    pub fn role(&self, dialect: &str, role: Role) -> Option<&str> {
        let items = self.dialects.iter().filter(|item| item.name == dialect);
        let named = items.filter_map(|item| {
            Some((
                self.is_built_in(item.span),
                &*item.roles.iter().find(|own| own.0 == role)?.1,
            ))
        });
        Some(named.min_by_key(|pair| pair.0)?.1)
    }

    /// These targets, and all that they include at any depth.
    pub fn with_includes(&self, targets: &[TargetId]) -> Vec<TargetId> {
        let mut all = indexmap::IndexSet::<_>::from_iter(targets.iter().copied());
        let mut next = 0;
        while let Some(&target) = all.get_index(next) {
            all.extend(&self[target].includes);
            next += 1;
        }
        all.into_iter().collect()
    }
}

impl Stage {
    /// In the order in which they run.
    pub const NAMED: [(&str, Stage); 7] = [
        ("prepare", Stage::Prepare),
        ("structure", Stage::Structure),
        ("refine", Stage::Refine),
        ("lower", Stage::Lower),
        ("simplify", Stage::Simplify),
        ("select", Stage::Select),
        ("finish", Stage::Finish),
    ];

    /// Whether it only makes a program better. It then leaves the ops alone that bind the back end.
    pub fn is_optional(self) -> bool {
        matches!(self, Stage::Simplify | Stage::Select | Stage::Finish)
    }

    pub fn is_in_place(self) -> bool {
        matches!(self, Stage::Prepare | Stage::Structure | Stage::Finish)
    }
}

impl Attribute {
    /// Whether it may be left out.
    pub fn is_optional(&self) -> bool {
        self.default.is_some()
    }

    pub fn is_region(&self) -> bool {
        self.storage == Storage::Body || self.is_code()
    }

    pub fn is_code(&self) -> bool {
        matches!(self.storage, Storage::Region | Storage::Blocks)
    }
}

impl Op {
    /// Whether it has a region that is more than a small body.
    pub fn has_code(&self) -> bool {
        self.attributes.iter().any(Attribute::is_code)
    }
}

impl Operand {
    pub fn arity(&self) -> Arity {
        match (self.variadic, self.is_optional) {
            (_, true) => Arity::Optional,
            (true, _) => Arity::Many,
            _ => Arity::One,
        }
    }
}
