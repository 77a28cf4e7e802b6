//! The ops and classes that the checker needs, found by what their definitions say.

use satura_dsl::Ty;
use satura_dsl::program::{HeadPattern, OpId, TraitId};
use satura_ops::Library;

pub struct Vocabulary {
    /// The op that makes a value from given elements.
    pub constant: Option<OpId>,
    /// The ops that bodies are made of: those of the same dialect that work element by element.
    pub elementwise: Vec<OpId>,
    pub contraction: TraitId,
    pub addition: TraitId,
}

impl Vocabulary {
    pub fn new(library: &Library) -> Self {
        let program = &library.program;
        let op_trait = |name: &str| {
            let position = program.traits.iter().position(|op_trait| {
                op_trait.name == name && program.sources[op_trait.span.file.index()].built_in
            });
            TraitId(position.expect("the prelude has the classes that the engine knows") as u32)
        };
        let dialect = |op: OpId| program[op].name.split('.').next();
        let elementwise = || library.ops_matching(HeadPattern::Trait(library.elementwise));
        let constants = library.ops_matching(HeadPattern::Trait(library.ring));
        let arms = &program[library.constant].arms;
        let is_known = |op| {
            arms.iter()
                .flat_map(|arm| &arm.roots)
                .any(|root| library.can_match(root.0, op))
        };
        let constant = constants.into_iter().find(|&op| {
            let holds_elements =
                matches!(&program[op].attributes[..], [only] if only.ty == Ty::Elements);
            // The ops of a dialect with exact types fit too few of the tensors that are made.
            let is_general = !library.is_in(op, library.exact_types);
            holds_elements && is_general && program[op].operands.is_empty() && is_known(op)
        });
        let is_kindred = |&op: &OpId| constant.is_some_and(|other| dialect(other) == dialect(op));
        Vocabulary {
            constant,
            elementwise: elementwise().filter(is_kindred).collect(),
            contraction: op_trait("Contraction"),
            addition: op_trait("Addition"),
        }
    }
}
