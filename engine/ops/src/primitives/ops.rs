//! Primitives that ask about an op, or build what it means.

use super::Primitive;
use crate::Value;

pub fn find_question(name: &str) -> Option<Primitive> {
    Some(match name {
        "name" => Primitive::OnOp(|op| Value::Text(op.name.as_str().into())),
        "dialect" => Primitive::OnOp(|op| Value::Text(op.name.dialect().into())),
        "types" => Primitive::OnOp(|op| Value::list(op.types.iter().copied())),
        "operand_types" => {
            Primitive::OnOp(|op| Value::list(op.types[..op.operand_count].iter().copied()))
        }
        "used_arguments" => Primitive::Total(used_arguments),
        "error" => Primitive::Raise,
        _ => return None,
    })
}

fn used_arguments(arguments: &[Value]) -> Option<Value> {
    let body = arguments[0].as_body()?;
    let code = body.code.as_ref()?;
    let mut is_used = vec![false; code.nodes.len()];
    for position in arguments[1].as_list()? {
        let result = code
            .results
            .get(usize::try_from(position.as_int()?).ok()?)?;
        is_used[usize::from(*result)] = true;
    }
    for (position, node) in code.nodes.iter().enumerate().rev() {
        if is_used[position] {
            (node.children.iter()).for_each(|&child| is_used[usize::from(child)] = true);
        }
    }
    let used = (0..body.arguments.len()).filter(|&position| is_used[position]);
    Some(Value::list(
        used.map(|position| Value::Int(position as i64)),
    ))
}

pub fn find_builder(name: &str) -> Option<Primitive> {
    Some(Primitive::Builds(match name {
        "meaning" => |this, arguments| match (&arguments[0], arguments[1].as_list()) {
            (&Value::Op(head), Some(operands)) => this.replacement(head, operands),
            _ => Ok(Value::Unknown),
        },
        "apply" => |this, arguments| {
            let given = arguments[0].as_body().zip(arguments[1].as_list());
            Ok(given
                .and_then(|(body, values)| this.apply(body, values))
                .into())
        },
        "apply_each" => |this, arguments| {
            let given = arguments[0].as_body().zip(arguments[1].as_list());
            Ok(given
                .and_then(|(body, values)| this.apply_each(body, values))
                .into())
        },
        "dialect_constant" => |this, arguments| match arguments {
            &[Value::Op(head), Value::Elements(ref elements)] => {
                Ok(this.dialect_constant(head, elements).into())
            }
            _ => Ok(Value::Unknown),
        },
        "is_in_class" => |this, arguments| {
            let (library, name) = (this.library, arguments[1].as_text());
            let op = match arguments[0] {
                Value::Op(head) => Some(this.workspace.head(head).op),
                Value::Placed(_, name) => library.op(name),
                Value::Signature(ref signature) => library.op(signature.name),
                _ => return Ok(Value::Unknown),
            };
            let mut traits = op.into_iter().flat_map(|op| &library.program[op].traits);
            Ok(traits
                .any(|&id| Some(&*library.program[id].name) == name)
                .into())
        },
        "function_body" => |this, arguments| {
            let body = (arguments[0].as_text()).and_then(|name| this.workspace.functions.get(name));
            Ok(body.cloned().map(Value::Body).into())
        },
        _ => return None,
    }))
}
