//! The `builtin` and `func` dialects, which give a program its structure.

use crate::symbols::visit_attribute;
use crate::{Attribute, Op, Symbol, Type, TypeKind, symbol};

pub fn is_module(op: &Op) -> bool {
    op.name == symbol!("builtin.module")
}

pub fn is_function(op: &Op) -> bool {
    op.name == symbol!("func.func")
}

pub fn is_call(op: &Op) -> bool {
    op.name == symbol!("func.call")
}

pub fn is_return(op: &Op) -> bool {
    op.name == symbol!("func.return")
}

/// The name under which an op is in its module's symbol table.
pub fn symbol_name(op: &Op) -> Option<Symbol> {
    op.attribute(symbol!("sym_name"))?.as_str().map(Symbol::new)
}

pub fn visibility(op: &Op) -> &str {
    op.attribute(symbol!("sym_visibility"))
        .and_then(Attribute::as_str)
        .unwrap_or("public")
}

pub fn callee(call: &Op) -> Option<Symbol> {
    match call.attribute(symbol!("callee"))? {
        Attribute::SymbolRef(path) if path.len() == 1 => Some(path[0]),
        _ => None,
    }
}

/// The symbols that an op's own attributes name, such as the functions that it runs.
pub fn named_symbols(op: &Op) -> Vec<Symbol> {
    let mut names = Vec::new();
    for (_, attribute) in op.entries() {
        visit_attribute(attribute, &mut |inner| {
            if let Attribute::SymbolRef(path) = inner {
                names.extend(path.first());
            }
        });
    }
    names
}

/// What a function says of each of its arguments.
pub fn argument_attributes(function: &Op) -> &[Attribute] {
    match function.attribute(symbol!("arg_attrs")) {
        Some(Attribute::Array(each)) => each,
        _ => &[],
    }
}

/// A function's argument and result types.
pub fn signature(function: &Op) -> Option<(&'static [Type], &'static [Type])> {
    let Attribute::Type(ty) = function.attribute(symbol!("function_type"))? else {
        return None;
    };
    let TypeKind::Function { inputs, results } = ty.kind() else {
        return None;
    };
    Some((inputs, results))
}

pub fn set_signature(function: &mut Op, inputs: Box<[Type]>, results: Box<[Type]>) {
    let ty = Attribute::Type(Type::new(TypeKind::Function { inputs, results }));
    function.properties = function.properties.with(symbol!("function_type"), ty);
}

/// A function whose body is one block that returns.
pub fn is_simple_function(op: &Op) -> bool {
    is_function(op)
        && matches!(&op.regions[0].blocks[..], [block] if block.ops.last().is_some_and(is_return))
}

pub fn is_main(op: &Op) -> bool {
    is_function(op) && symbol_name(op) == Some(symbol!("main"))
}
