//! TensorFlow's resource variables, which are the only state that a run has, and its other opaque types.

use std::collections::BTreeMap;

use satura_ir::{Type, TypeKind};
use satura_parse::parse_type;

use crate::error::Result;
use crate::{Error, Tensor, Value};

pub(crate) const HANDLE: &str = "!tf_type.resource";
pub(crate) const LIST: &str = "!tf_type.variant";

/// A handle is a position in `values`.
#[derive(Default)]
pub(crate) struct Variables {
    values: Vec<Option<Tensor>>,
    arguments: Vec<usize>,
    /// By container and name.
    named: BTreeMap<(String, String), usize>,
}

/// What follows `family` in the spelling of the element type.
fn parameters(ty: Type, family: &str) -> Option<&'static str> {
    let TypeKind::Opaque(spelling) = ty.element().kind() else {
        return None;
    };
    let rest = spelling.strip_prefix(family);
    rest.filter(|rest| rest.is_empty() || rest.starts_with('<'))
}

pub(crate) fn is_handle(ty: Type) -> bool {
    parameters(ty, HANDLE).is_some()
}

pub(crate) fn is_list(ty: Type) -> bool {
    parameters(ty, LIST).is_some()
}

/// A control edge holds nothing, and a string nothing that a run looks at.
pub(crate) fn is_blank(ty: Type) -> bool {
    ["!tf_executor.control", "!tf_type.string"]
        .iter()
        .any(|family| parameters(ty, family).is_some())
}

/// What a caller passes for an argument of this type: for a handle, its variable's first value.
pub(crate) fn passed_type(ty: Type) -> Type {
    let held = || {
        parse_type(
            parameters(ty, HANDLE)?
                .strip_prefix('<')?
                .strip_suffix('>')?,
        )
        .ok()
    };
    held().unwrap_or(ty)
}

impl Variables {
    /// `is_shown` says whether its last value is among the results.
    pub fn add_argument(&mut self, value: &Value, is_shown: bool) -> Value {
        self.arguments.extend(is_shown.then_some(self.values.len()));
        self.values.push(value.as_tensor().cloned());
        Value::Handle(self.values.len() - 1)
    }

    /// The same names always give the same variable.
    pub fn named(&mut self, container: &str, name: &str) -> Value {
        let entry = self.named.entry((container.into(), name.into()));
        Value::Handle(*entry.or_insert_with(|| {
            self.values.push(None);
            self.values.len() - 1
        }))
    }

    pub fn slot(&mut self, handle: Option<&Value>) -> Result<&mut Option<Tensor>> {
        let slot = match handle {
            Some(&Value::Handle(index)) => self.values.get_mut(index),
            _ => None,
        };
        slot.ok_or_else(|| Error::invalid("expects the handle of a variable"))
    }

    /// Those of the arguments, and then those of the named variables that have one, by name.
    pub fn last_values(&self) -> impl Iterator<Item = Value> {
        let all = self.arguments.iter().chain(self.named.values());
        all.filter_map(|&index| self.values[index].clone().map(Value::from))
    }
}
