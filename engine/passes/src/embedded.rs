//! Moves the functions of a module that an op holds as a string into the program around it.

use rustc_hash::{FxHashMap, FxHashSet};
use satura_ir::functions::{is_function, is_main, symbol_name};
use satura_ir::symbols::replace_attributes;
use satura_ir::{Attribute, Module, Op, Symbol, symbol};
use satura_ops::{Context, renumber};
use satura_verify::OpError;

/// Does so for each op of the class `Embedding` that `is_wanted`. `read` gives a valid module, or says why not.
pub fn unpack_modules(
    context: &Context,
    module: &mut Module,
    is_wanted: &dyn Fn(&Op) -> bool,
    read: &dyn Fn(&[u8]) -> Result<Module, String>,
) -> Vec<OpError> {
    let (library, mut errors) = (context.library, Vec::new());
    let top = module.root.blocks().flat_map(|block| &block.ops);
    let mut program = Surroundings {
        names: top.filter_map(symbol_name).collect(),
        added: Vec::new(),
        value_count: &mut module.value_count,
    };
    module.root.walk_mut(&mut |op| {
        if let Some(Attribute::String(bytes)) = op.attribute(symbol!("module"))
            && !bytes.is_empty()
            && library.has_class(op, library.embedding)
            && is_wanted(op)
        {
            let moved = read(bytes).and_then(|inner| program.take_in(inner, op));
            errors.extend(
                moved.err().map(|why| {
                    OpError::new(op, format!("holds a module that cannot be used: {why}"))
                }),
            );
        }
    });
    module.root.regions[0].blocks[0]
        .ops
        .append(&mut program.added);
    errors
}

struct Surroundings<'m> {
    names: FxHashSet<Symbol>,
    added: Vec<Op>,
    value_count: &'m mut u32,
}

impl Surroundings<'_> {
    fn take_in(&mut self, mut inner: Module, holder: &mut Op) -> Result<(), String> {
        let ops = &inner.root.regions[0].blocks[0].ops;
        let entry = ops
            .iter()
            .find(|op| is_main(op))
            .ok_or("it has no function @main")?;
        let signature = entry.attribute(symbol!("function_type")).cloned();
        let functions = ops
            .iter()
            .filter(|op| is_function(op))
            .filter_map(symbol_name);
        let renamed = FxHashMap::from_iter(functions.map(|name| (name, self.fresh(name))));
        replace_attributes(&mut inner.root, &mut |_, attribute| match attribute {
            Attribute::SymbolRef(path) => {
                Some(Attribute::SymbolRef([*renamed.get(&path[0])?].into()))
            }
            _ => None,
        });
        for mut op in std::mem::take(&mut inner.root.regions[0].blocks[0].ops) {
            match symbol_name(&op) {
                Some(name) if is_function(&op) => {
                    op.properties = (op.properties)
                        .with(
                            symbol!("sym_name"),
                            Attribute::string(renamed[&name].as_str()),
                        )
                        .with(symbol!("sym_visibility"), Attribute::string("private"));
                }
                // A dialect's own attribute may name such a symbol, as a sharding does a mesh, so it keeps its name.
                Some(_)
                    if self
                        .added
                        .iter()
                        .any(|own| own.name == op.name && own.entries().eq(op.entries())) =>
                {
                    continue;
                }
                Some(name) if !self.names.insert(name) => {
                    return Err(format!("its @{name} is another than the program's"));
                }
                _ => {}
            }
            renumber(&mut op, &mut FxHashMap::default(), self.value_count);
            op.walk_mut(&mut |moved| {
                moved.location.span = holder.location.span;
                let arguments = moved
                    .blocks_mut()
                    .flat_map(|block| &mut block.argument_locations);
                arguments.for_each(|own| own.span = holder.location.span);
            });
            self.added.push(op);
        }
        let others = holder
            .entries()
            .filter(|entry| entry.0 != symbol!("module"))
            .cloned();
        let entry = [
            (
                symbol!("_entry_function"),
                Attribute::SymbolRef([renamed[&symbol!("main")]].into()),
            ),
            (
                symbol!("_entry_type"),
                signature.expect("the module is valid"),
            ),
        ];
        let others = others.filter(|own| entry.iter().all(|new| new.0 != own.0));
        holder.attributes = others.chain(entry.clone()).collect();
        holder.properties = Default::default();
        Ok(())
    }

    fn fresh(&mut self, name: Symbol) -> Symbol {
        let mut candidates = (0..).map(|number| Symbol::new(&format!("{name}_{number}")));
        (candidates.find(|&candidate| self.names.insert(candidate)))
            .expect("numbers do not run out")
    }
}
