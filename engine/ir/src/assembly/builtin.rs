//! The syntax of the `builtin` and `func` ops that give a program its structure.

use std::sync::LazyLock;

use super::{Arity, Dialects, Field, Format, Group, OpSyntax, Signature, Spelling, Traits};
use crate::Symbol;

/// The syntax of any op. That of modules and functions has no format, since Rust reads and writes them.
#[inline]
pub fn syntax_of(dialects: &dyn Dialects, name: Symbol) -> Option<&OpSyntax> {
    static BUILTIN: LazyLock<[OpSyntax; 5]> = LazyLock::new(|| {
        let function = "sym_name sym_visibility function_type arg_attrs res_attrs no_inline";
        [
            op("builtin.module", "sym_name sym_visibility", None),
            op("func.func", function, None),
            op(
                "builtin.unrealized_conversion_cast",
                "",
                Some("($operands^ `:` type($operands))? `to` type($results) attr-dict"),
            ),
            op(
                "func.call",
                "callee arg_attrs res_attrs no_inline",
                Some("$callee `(` operands `)` attr-dict `:` functional-type(operands, results)"),
            ),
            op(
                "func.return",
                "",
                Some("attr-dict ($operands^ `:` type($operands))?"),
            ),
        ]
    });
    let builtin = BUILTIN.iter().find(|syntax| syntax.name == name);
    builtin.or_else(|| dialects.op(name))
}

fn op(name: &str, properties: &str, format: Option<&str>) -> OpSyntax {
    let inherent: Vec<_> = properties.split_whitespace().map(Symbol::new).collect();
    let is_terminator = name == "func.return";
    let many = |name: &str| Group {
        name: name.into(),
        arity: Arity::Many,
        ..Group::default()
    };
    let is_required = |own: &&Symbol| match name {
        "builtin.module" => false,
        _ => ["callee", "function_type", "sym_name"].contains(&own.as_str()),
    };
    let required = inherent.iter().filter(is_required).map(|&name| Field {
        name,
        spelling: Spelling::Symbol,
        is_optional: false,
        default: None,
    });
    let signature = Signature {
        operands: vec![many("operands")],
        results: Vec::from_iter((!is_terminator).then(|| many("results"))),
        attributes: Vec::from_iter(required),
        ..Signature::default()
    };
    let format = format.map(|text| Format::of_op(text, &signature, Vec::new(), false));
    OpSyntax {
        name: Symbol::new(name),
        formats: Vec::from_iter(format.map(|format| format.expect("these formats are valid"))),
        signature,
        inherent,
        traits: Traits {
            is_terminator,
            ..Traits::default()
        },
    }
}
