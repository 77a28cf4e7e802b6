//! The ops and classes that the checker needs, found by what their definitions say.

use satura_dsl::Ty;
use satura_dsl::program::{ClassId, HeadPattern, OpId};
use satura_ops::Library;

pub struct Vocabulary {
    /// The op that makes a value from given elements.
    pub constant: Option<OpId>,
    /// The ops that bodies are made of: those of the same dialect that work element by element.
    pub elementwise: Vec<OpId>,
    pub contraction: ClassId,
    pub addition: ClassId,
}

impl Vocabulary {
    pub fn new(library: &Library) -> Self {
        let program = &library.program;
        let class = |name: &str| {
            let position = program.classes.iter().position(|class| {
                class.name == name && program.sources[class.span.file.index()].built_in
            });
            ClassId(position.expect("the prelude has the classes that the engine knows") as u32)
        };
        let dialect = |op: OpId| program[op].name.split('.').next();
        let elementwise = || library.ops_matching(HeadPattern::Class(library.elementwise));
        let constants = library.ops_matching(HeadPattern::Class(library.ring));
        let constant = constants.into_iter().find(|&op| {
            let holds_elements =
                matches!(&program[op].attributes[..], [only] if only.ty == Ty::Elements);
            holds_elements && program[op].operands.is_empty() && library.has_facts(op)
        });
        let is_kindred = |&op: &OpId| constant.is_some_and(|other| dialect(other) == dialect(op));
        Vocabulary {
            constant,
            elementwise: elementwise().filter(is_kindred).collect(),
            contraction: class("Contraction"),
            addition: class("Addition"),
        }
    }
}
