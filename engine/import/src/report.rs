//! The closing report: what an import kept, and what it could not.

use std::fmt::Write;

use indexmap::{IndexMap, IndexSet};

use crate::ops::Op;
use crate::spelling::comment;

pub fn text(dialects: &IndexSet<&str>, ops: &[Op], opaque: &IndexMap<String, &str>) -> String {
    let mut text = String::new();
    for dialect in dialects {
        let own = ops
            .iter()
            .filter(|op| op.name.split('.').next() == Some(dialect));
        let declarative = own.clone().filter(|op| op.has_declarative_format);
        let kept = declarative
            .clone()
            .filter(|op| op.why_generic.is_none())
            .count();
        let _ = writeln!(
            text,
            "imported `{dialect}`: ops {}, declarative formats kept {kept} of {}",
            own.count(),
            declarative.count()
        );
    }
    let mut lists = IndexMap::<String, Vec<&str>>::new();
    for (op, why) in ops
        .iter()
        .filter_map(|op| Some((op, op.why_generic.as_ref()?)))
    {
        lists
            .entry(format!("in the generic form, since {why}"))
            .or_default()
            .push(&op.name);
    }
    for (name, why) in opaque {
        lists
            .entry(format!("passed through as spelled, since {why}"))
            .or_default()
            .push(name);
    }
    for op in ops.iter().filter(|op| op.is_looser) {
        lists
            .entry(
                "checked less than MLIR does, since a constraint or a verifier is written in C++"
                    .into(),
            )
            .or_default()
            .push(&op.name);
    }
    text.extend(
        lists
            .iter()
            .map(|(title, names)| format!("{title}:\n{}", comment(" ", &names.join(", ")))),
    );
    text
}
