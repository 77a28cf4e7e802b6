//! Gives functions, and the ops that only hand values on, the types that a target converts to.
//!
//! Casts join them to the other ops. Those casts cancel as the others are lowered.

use rustc_hash::FxHashMap;
use satura_ir::{Block, Module, Op, Symbol, Type, TypeKind, Value, ValueId, symbol};
use satura_ops::new_value;

use satura_ir::functions::{is_call, is_function, set_signature, signature};
use satura_ops::Library;
use satura_verify::Targets;

pub fn convert_types(library: &Library, targets: &Targets, module: &mut Module) {
    let definitions = targets.ids.iter().map(|&id| &library.program[id]);
    if definitions
        .clone()
        .all(|target| target.conversions.is_empty())
    {
        return;
    }
    let retyped = definitions.flat_map(|target| &target.retyped);
    let mut converter = Converter {
        library,
        targets,
        retyped: retyped.map(|&op| library.name(op)).collect(),
        types: FxHashMap::default(),
        values: FxHashMap::default(),
        value_count: &mut module.value_count,
    };
    module.root.walk_mut(&mut |op| converter.definitions(op));
    module.root.walk_mut(&mut |op| {
        let is_retyped = converter.is_retyped(op);
        op.blocks_mut()
            .for_each(|block| converter.uses(block, is_retyped));
    });
}

struct Converter<'a> {
    library: &'a Library,
    targets: &'a Targets<'a>,
    retyped: Vec<Symbol>,
    /// What each type becomes, and the op that casts between the two.
    types: FxHashMap<Type, Option<(Type, Symbol)>>,
    /// The values that have a converted type now.
    values: FxHashMap<ValueId, Type>,
    value_count: &'a mut u32,
}

impl Converter<'_> {
    fn is_retyped(&self, op: &Op) -> bool {
        is_function(op) || is_call(op) || self.retyped.contains(&op.name)
    }

    fn definitions(&mut self, op: &mut Op) {
        if !self.is_retyped(op) {
            return;
        }
        let blocks = op.regions.iter_mut().flat_map(|region| &mut region.blocks);
        for value in op
            .results
            .iter_mut()
            .chain(blocks.flat_map(|block| &mut block.arguments))
        {
            if let Some((ty, _)) = self.conversion(value.ty) {
                value.ty = ty;
                self.values.insert(value.id, ty);
            }
        }
        if let Some((inputs, results)) = signature(op).filter(|_| is_function(op)) {
            let converted = [inputs, results].map(|types| self.all(types));
            if *converted[0] != *inputs || *converted[1] != *results {
                let [inputs, results] = converted;
                set_signature(op, inputs, results);
            }
        }
    }

    /// A block's terminator hands values to its owner, and so follows it.
    fn uses(&mut self, block: &mut Block, is_owner_retyped: bool) {
        let (count, mut casts) = (block.ops.len(), FxHashMap::default());
        for (position, mut op) in std::mem::take(&mut block.ops).into_iter().enumerate() {
            let takes_converted = self.is_retyped(&op) || is_owner_retyped && position + 1 == count;
            for used in &mut op.operands {
                let Some((converted, cast)) = self.conversion(used.ty) else {
                    continue;
                };
                let wanted = if takes_converted { converted } else { used.ty };
                used.ty = self.values.get(&used.id).copied().unwrap_or(used.ty);
                if used.ty != wanted {
                    *used = *casts.entry(*used).or_insert_with(|| {
                        let mut cast = Op::new(cast, op.location.clone());
                        let result: Value = new_value(wanted, self.value_count);
                        cast.operands.push(*used);
                        cast.results.push(result);
                        block.ops.push(cast);
                        result
                    });
                }
            }
            block.ops.push(op);
        }
    }

    fn all(&mut self, types: &[Type]) -> Box<[Type]> {
        let converted = types
            .iter()
            .map(|&ty| self.conversion(ty).map_or(ty, |found| found.0));
        converted.collect()
    }

    fn conversion(&mut self, ty: Type) -> Option<(Type, Symbol)> {
        if let Some(&known) = self.types.get(&ty) {
            return known;
        }

        let found = match ty.kind() {
            TypeKind::Tuple(parts) => {
                let tuple = Type::new(TypeKind::Tuple(self.all(parts)));
                Some((tuple, symbol!("builtin.unrealized_conversion_cast")))
            }
            _ => (self.targets.conversion(ty)).map(|(ty, cast)| (ty, self.library.name(cast))),
        };
        let found = found.filter(|(converted, _)| *converted != ty);
        self.types.insert(ty, found);
        found
    }
}
