//! A printed program, and where in it each op and value stands.

use rustc_hash::FxHashMap;
use satura_ir::{Module, Op, Span, ValueId};
use satura_ops::Context;

use crate::render::File;

pub struct Listing {
    pub file: File,
    /// Each op's place in the input, and its offset here.
    pub ops: Vec<(Span, usize)>,
    pub values: FxHashMap<ValueId, Definition>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Definition {
    /// By the op at this position in [`Listing::ops`].
    Result(usize),
    /// With the place of its name.
    Argument(Span),
}

impl Listing {
    /// The parser knows where things stand, so the text is read again and walked beside `module`.
    pub fn new(context: &Context, module: &Module) -> Self {
        let text = context.print(module);
        let reread = context.parse(&text).ok();
        let mut listing = Listing {
            file: File::new("output".into(), text),
            ops: Vec::new(),
            values: FxHashMap::default(),
        };
        for (op, twin) in all_ops(module)
            .into_iter()
            .zip(reread.iter().flat_map(all_ops))
        {
            let definition = Definition::Result(listing.ops.len());
            let results = op.results.iter().map(|result| (result.id, definition));
            listing.values.extend(results);
            let arguments = op.blocks().flat_map(|block| &block.arguments);
            let names = twin.blocks().flat_map(|block| &block.argument_locations);
            let named = arguments.zip(names);
            let named = named.map(|(value, name)| (value.id, Definition::Argument(name.span)));
            listing.values.extend(named);
            let offset = twin.location.span.start as usize;
            listing.ops.push((op.location.span, offset));
        }
        listing
    }

    pub fn offset(&self, definition: Definition) -> usize {
        match definition {
            Definition::Result(op) => self.ops[op].1,
            Definition::Argument(name) => name.start as usize,
        }
    }
}

pub fn all_ops(module: &Module) -> Vec<&Op> {
    let mut ops = Vec::new();
    module.root.walk(&mut |op| ops.push(op));
    ops
}
