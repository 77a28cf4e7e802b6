//! The primitives that ask about the program around an op or a value.

use satura_dsl::program::FunctionId;
use satura_ir::{Attribute, Op, Symbol, ValueId, symbol};

use super::{Structure, position, values};
use crate::fault::{Outcome, fault};
use crate::{Evaluator, Value};

/// Gives `None` for an unknown answer.
pub(crate) type Question = fn(&Structure, &[Value]) -> Option<Value>;

pub(crate) fn find_question(name: &str) -> Option<Question> {
    Some(match name {
        "attribute" => |s, a| {
            let (op, name) = (s.op(position(&a[0])?), a[1].as_text()?);
            let found = op.properties.find(name).or(op.attributes.find(name));
            Some(found.map_or(Value::None, Value::from))
        },
        "operands" => |s, a| Some(s.lists(position(&a[0])?).operands.clone()),
        "results" => |s, a| Some(s.lists(position(&a[0])?).results.clone()),
        "regions" => |s, a| Some(s.lists(position(&a[0])?).regions.clone()),
        "region_arguments" => |s, a| Some(s.lists(position(&a[0])?).arguments.clone()),
        "definer" => |s, a| source(s, &a[0], false),
        "owner" => |s, a| source(s, &a[0], true),
        "position" => |s, a| Some(Value::Int(s.site(&a[0])?.position.into())),
        "users" => |s, a| {
            let value = s.site(&a[0]).and(a[0].as_ssa())?.0;
            Some(
                s.list(
                    s.uses
                        .users(ValueId(usize::from(value) as u32))
                        .iter()
                        .copied(),
                ),
            )
        },
        "ancestors" => |s, a| Some(s.list(s.ancestors(position(&a[0])?))),
        "nested" => |s, a| Some(s.list(s.inside(position(&a[0])?))),
        "captures" => |s, a| Some(values(&s.captures(position(&a[0])?))),
        "referrers" => |s, a| Some(s.referrers(position(&a[0])?)),
        "symbol" => symbol,
        "parse_module" => parse_module,
        "outline" => |s, a| s.outline(position(&a[0])?, a[1].as_text()?),
        _ => return None,
    })
}

/// The structure that `asker`, a question or a trace, needs.
pub(crate) fn of<'a>(evaluator: &Evaluator<'a>, asker: FunctionId) -> Outcome<&'a Structure<'a>> {
    let name = &evaluator.library.program[asker].name;
    let message = || format!("`{name}` works only in a `check`, or in a rule of `stage structure`");
    evaluator
        .structure
        .map_or_else(|| fault(None, message()), Ok)
}

fn source(structure: &Structure, value: &Value, of_argument: bool) -> Option<Value> {
    let site = structure.site(value)?;
    Some(match site.is_argument == of_argument {
        true => structure.value(site.op),
        false => Value::None,
    })
}

fn symbol(structure: &Structure, arguments: &[Value]) -> Option<Value> {
    let from = position(&arguments[0])?;
    let found = match &arguments[1] {
        Value::Unknown => return None,
        Value::Attribute(attribute) => match &**attribute {
            Attribute::SymbolRef(path) => structure.resolve(from, path),
            _ => None,
        },
        _ => None,
    };
    Some(found.map_or(Value::None, |found| structure.value(found)))
}

fn parse_module(structure: &Structure, arguments: &[Value]) -> Option<Value> {
    let Value::Attribute(text) = &arguments[0] else {
        return None;
    };
    let Attribute::String(bytes) = &**text else {
        return None;
    };
    let module = (structure.read_module)(&String::from_utf8_lossy(bytes));
    let described = |op: &Op| {
        let name = Symbol::new(op.attribute(symbol!("sym_name"))?.as_str()?);
        let entries = op.properties.entries().iter();
        let entries = entries.chain(op.attributes.entries()).cloned();
        Some((name, Attribute::Dictionary(entries.collect())))
    };
    Some(Value::from(&match module {
        Ok(module) => {
            let ops = module.root.blocks().flat_map(|block| &block.ops);
            Attribute::Dictionary(ops.filter_map(described).collect())
        }
        Err(why) => Attribute::string(&why),
    }))
}
