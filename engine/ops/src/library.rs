//! A checked program, tied to MLIR's names and types and to the primitives.

use rustc_hash::FxHashMap;
use satura_dsl::program::{
    FactId, Function, FunctionId, HeadPattern, OpId, Program, Role, TraitId,
};
use satura_dsl::{Error, Rejected, Span, Ty};
use satura_ir::{Symbol, Type};
use satura_parse::parse_type;

use crate::Value;
use crate::primitives::{self, Natives, Primitive};
use crate::syntax::Syntaxes;

pub struct Library {
    pub program: Program,
    /// No effects: it may be merged, moved and dropped.
    pub pure: TraitId,
    /// Ends a block.
    pub terminator: TraitId,
    /// Its regions use nothing from outside.
    pub isolated: TraitId,
    /// Has the signature of the function that it names.
    pub calling: TraitId,
    /// Runs the function that it names, whose types need only be compatible with its own.
    pub call: TraitId,
    /// Is read and written as a `stablehlo.composite`.
    pub composite: TraitId,
    /// Stands for its `means` while costs choose.
    pub form: TraitId,
    /// Runs only the ops that its terminator depends on.
    pub dataflow: TraitId,
    /// Leaves the variable of its first operand as it is.
    pub reads: TraitId,
    /// Gives a variable's value.
    pub load: TraitId,
    /// Gives a variable a new value.
    pub store: TraitId,
    /// A variable of a module, with its first value.
    pub global: TraitId,
    /// Carries values from one iteration to the next, through its last region.
    pub looping: TraitId,
    /// Runs the one region that its operand picks.
    pub branching: TraitId,
    /// Holds a module in a string.
    pub embedding: TraitId,
    /// Says where its operand lies, which a constant would not.
    pub placing: TraitId,
    pub unchecked: TraitId,
    /// Can change a type without changing the value.
    pub cast: TraitId,
    /// An empty list in its attributes stands for the default.
    pub empty_is_default: TraitId,
    /// Works element by element.
    pub elementwise: TraitId,
    /// Obeys the laws of a ring on integers.
    pub ring: TraitId,
    /// Its two operands can trade places.
    pub commutative: TraitId,
    /// It is pure only if no operand is a buffer.
    pub pure_on_values: TraitId,
    /// Its types must agree exactly, so shape refinement leaves them alone.
    pub exact_types: TraitId,
    pub on_tensors: TraitId,
    pub on_stored_values: TraitId,
    /// Its regions are graphs, whose ops have no order.
    pub unordered: TraitId,
    /// Its blocks need no terminator.
    pub no_terminator: TraitId,
    /// One whose operands or attributes are not those of its definition passes as an op without one.
    pub versioned: TraitId,
    // These bear only on how an op is written.
    pub(crate) complete: TraitId,
    pub(crate) stable_format: TraitId,
    pub(crate) has_properties: TraitId,
    pub(crate) explicit_defaults: TraitId,
    pub(crate) implicit_terminator: TraitId,
    /// The elements of a value that is known in full.
    pub constant: FactId,
    /// The least and the greatest that an integer can be.
    pub integer_range: FactId,
    /// What an op costs, where a user's file knows better than its definition.
    pub cost: FactId,

    by_name: FxHashMap<Symbol, OpId>,
    pub(crate) linked_ops: Vec<LinkedOp>,
    pub(crate) types: Vec<Type>,
    pub(crate) syntaxes: Syntaxes,
    /// By function.
    pub(crate) primitives: Vec<Option<Primitive>>,
}

pub(crate) struct LinkedOp {
    pub name: Symbol,
    pub attributes: Vec<Symbol>,
    /// The built-in definition that this one, a user's, takes the place of.
    pub replaces: Option<OpId>,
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
        let op_trait = |name| {
            let position = program
                .traits
                .iter()
                .position(|op_trait| op_trait.name == name && is_built_in(op_trait.span));
            TraitId(position.expect("the prelude has the classes that the engine knows") as u32)
        };
        let fact = |name| {
            let position = program
                .facts
                .iter()
                .position(|fact| fact.name == name && is_built_in(fact.span));
            FactId(position.expect("the prelude has the facts that the engine knows") as u32)
        };
        let mut library = Library {
            pure: op_trait("Pure"),
            terminator: op_trait("Terminator"),
            isolated: op_trait("Isolated"),
            calling: op_trait("Calling"),
            call: op_trait("Call"),
            composite: op_trait("Composite"),
            form: op_trait("Form"),
            dataflow: op_trait("Dataflow"),
            reads: op_trait("Reads"),
            load: op_trait("Load"),
            store: op_trait("Store"),
            global: op_trait("Global"),
            ring: op_trait("Ring"),
            commutative: op_trait("Commutative"),
            elementwise: op_trait("Elementwise"),
            looping: op_trait("Loop"),
            embedding: op_trait("Embedding"),
            placing: op_trait("Placing"),
            unchecked: op_trait("Unchecked"),
            cast: op_trait("Cast"),
            empty_is_default: op_trait("EmptyIsDefault"),
            branching: op_trait("Branch"),
            pure_on_values: op_trait("PureOnValues"),
            exact_types: op_trait("ExactTypes"),
            on_tensors: op_trait("OnTensors"),
            on_stored_values: op_trait("OnStoredValues"),
            unordered: op_trait("Unordered"),
            no_terminator: op_trait("NoTerminator"),
            versioned: op_trait("Versioned"),
            complete: op_trait("Complete"),
            stable_format: op_trait("StableFormat"),
            has_properties: op_trait("HasProperties"),
            explicit_defaults: op_trait("ExplicitDefaults"),
            implicit_terminator: op_trait("ImplicitTerminator"),
            syntaxes: Syntaxes::new(&program),
            constant: fact("constant"),
            integer_range: fact("integer_range"),
            cost: fact("cost"),

            by_name: FxHashMap::default(),
            linked_ops: Vec::new(),
            program,
            types,
            primitives,
        };
        library.link_ops();
        match library.syntax_errors(false) {
            errors if errors.is_empty() => Ok(library),
            errors => Err(Rejected {
                sources: library.program.sources,
                errors,
            }),
        }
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
                replaces: None,
            });
            // A user's definition wins, so a release that adds the same op breaks nothing.
            let winner = self.by_name.entry(name).or_insert(id);
            if is_built_in(*winner) && !is_built_in(id) {
                self.linked_ops[id.index()].replaces = Some(std::mem::replace(winner, id));
            } else if is_built_in(id) && !is_built_in(*winner) {
                self.linked_ops[winner.index()].replaces = Some(id);
            }
        }
    }

    /// Whether it is a question or a trace, which need the whole program.
    pub fn needs_structure(&self, function: FunctionId) -> bool {
        self.program[function].is_trace
            || matches!(
                self.primitives[function.index()],
                Some(Primitive::OnStructure(_))
            )
    }

    /// The definition of the op with this name.
    pub fn type_literal(&self, position: usize) -> Type {
        self.types[position]
    }

    /// What a primitive gives that needs nothing but its arguments. `None` for any other function.
    pub fn call_primitive(
        &self,
        function: FunctionId,
        arguments: &[Value],
    ) -> Option<Result<Value, String>> {
        Some(match self.primitives[function.index()].as_ref()? {
            Primitive::Total(own) => Ok(own(arguments).into()),
            Primitive::Partial(own) => own(arguments).unwrap_or(Ok(Value::Unknown)),
            Primitive::Native(own) => own(arguments, &self.program[function].result),
            _ => return None,
        })
    }

    pub fn op(&self, name: Symbol) -> Option<OpId> {
        self.by_name.get(&name).copied()
    }

    pub fn name(&self, op: OpId) -> Symbol {
        self.linked_ops[op.index()].name
    }

    pub fn is_in(&self, op: OpId, op_trait: TraitId) -> bool {
        self.program[op].traits.contains(&op_trait)
    }

    /// Whether an op with these operands has no effects of its own.
    pub fn is_pure(&self, op: OpId, mut operands: impl Iterator<Item = Type>) -> bool {
        self.is_in(op, self.pure)
            && !(self.is_in(op, self.pure_on_values) && operands.any(Type::is_memref))
    }

    /// Whether the op has a definition that is in this class.
    pub fn has_class(&self, op: &satura_ir::Op, class: TraitId) -> bool {
        self.op(op.name).is_some_and(|id| self.is_in(id, class))
    }

    /// Whether all that the dialect has is defined, so that any other name in it is a mistake.
    pub fn is_complete(&self, dialect: &str) -> bool {
        self.program
            .dialects
            .iter()
            .any(|own| own.name == dialect && own.traits.contains(&self.complete))
    }

    /// The op that a dialect names for this role.
    pub fn role(&self, dialect: &str, role: Role) -> Option<OpId> {
        self.op(Symbol::new(self.program.role(dialect, role)?))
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
            HeadPattern::Trait(op_trait) => self.is_in(op, op_trait),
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
