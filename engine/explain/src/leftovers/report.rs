//! Reports the ops that a lowering has left, each at the op of the input that it stems from.

use std::cell::OnceCell;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use satura_ir::{Module, Op, Symbol, ValueId};
use satura_ops::Signature;

use super::stuck::nearest_in_place;
use super::{Cause, Lowering};
use crate::SourceNames;
use satura_ir::functions::{is_function, is_module};
use satura_saturate::Optimizer;
use satura_verify::{Leftover, OpError};

/// The illegal ops that stem from one op of the input.
struct Source<'m> {
    name: Symbol,
    error: OpError,
    ops: Vec<&'m Op>,
    /// The op around them whose regions rules do not enter, if there is one.
    closed: Option<&'m Op>,
    is_root: bool,
    /// A terminator that only hands on the result of another leftover.
    is_echo: bool,
}

/// Root causes come first, and errors that say the same are one.
pub(super) fn leftovers(
    optimizer: &Optimizer,
    names: &SourceNames,
    lowering: &Lowering,
    module: &Module,
) -> Vec<OpError> {
    let (mut sources, mut faults) = (IndexMap::new(), Vec::new());
    collect(
        optimizer,
        lowering,
        &module.root,
        None,
        &mut sources,
        &mut faults,
    );
    let in_place = OnceCell::new();
    for (place, source) in &mut sources {
        let cause = lowering.causes.get(place);
        let has_no_rule = source.closed.is_none()
            && matches!(cause, None | Some(Cause::Stuck { nearest: None, .. }));
        let nearest = has_no_rule.then(|| {
            in_place
                .get_or_init(|| nearest_in_place(optimizer, module))
                .get(place)
        });
        if let Some(nearest) = nearest.flatten() {
            source
                .error
                .rule_notes
                .extend(nearest.notes.iter().cloned());
            source.is_root = true;
            continue;
        }
        source.is_root = explain(optimizer, names, source, cause);
    }
    explain_others(optimizer, names, &mut sources);

    let mut sources: Vec<_> = sources.into_values().collect();
    sources.retain(|source| !source.is_echo);
    sources.sort_by_key(|source| (!source.is_root, source.error.diagnostic.span.start));
    let mut groups = IndexMap::<_, OpError>::new();
    for Source {
        name,
        mut error,
        is_root,
        ..
    } in sources
    {
        let first_lines = error
            .rule_notes
            .iter()
            .map(|(span, text)| (*span, text.lines().next().map(String::from)));
        let notes = error
            .diagnostic
            .notes
            .iter()
            .filter(|_| is_root)
            .map(|note| note.message.clone());
        let key = (
            error.diagnostic.message.clone(),
            is_root,
            first_lines.collect::<Vec<_>>(),
            notes.collect::<Vec<_>>(),
        );
        match groups
            .get_mut(&key)
            .and_then(|first| first.leftover.as_mut())
        {
            Some(leftover) => leftover.repeats.push(error.diagnostic.span),
            None => {
                error.leftover = Some(Box::new(Leftover {
                    name,
                    repeats: Vec::new(),
                }));
                groups.insert(key, error);
            }
        }
    }
    faults.extend(groups.into_values());
    faults
}

fn collect<'m>(
    optimizer: &Optimizer,
    lowering: &Lowering,
    op: &'m Op,
    closed: Option<&'m Op>,
    sources: &mut IndexMap<u32, Source<'m>>,
    faults: &mut Vec<OpError>,
) {
    match optimizer.targets.why_illegal(Signature::of_op(op)) {
        Ok(None) => {}
        Ok(Some(reason)) => {
            let place = op.location.span.start;
            let source = sources.entry(place).or_insert_with(|| {
                let (name, message) = lowering
                    .sources
                    .get(&place)
                    .cloned()
                    .unwrap_or((op.name, reason));
                let error = OpError::at(&op.location, format!("'{name}' op {message}"));
                Source {
                    name,
                    error,
                    ops: Vec::new(),
                    closed,
                    is_root: false,
                    is_echo: false,
                }
            });
            source.ops.push(op);
        }
        Err(fault) => faults.push(
            OpError::new(op, &fault.message).with_rule_note(fault.span, "while checking this"),
        ),
    }
    let is_known = is_module(op) || is_function(op) || optimizer.library.op(op.name).is_some();
    for region in &op.regions {
        let closed = closed.or(Some(op).filter(|_| !is_known || region.blocks.len() > 1));
        for inner in region.blocks.iter().flat_map(|block| &block.ops) {
            collect(optimizer, lowering, inner, closed, sources, faults);
        }
    }
}

/// Adds the notes of a root cause. False if it is none.
fn explain(
    optimizer: &Optimizer,
    names: &SourceNames,
    source: &mut Source,
    cause: Option<&Cause>,
) -> bool {
    let library = optimizer.library;
    let is_own = |op: &&&Op| {
        let is_glue =
            |id| optimizer.targets.is_conversion_cast(id) || library.is_in(id, library.terminator);
        !library.op(op.name).is_some_and(is_glue)
            && op.name.as_str() != "builtin.unrealized_conversion_cast"
    };
    let no_rule = |name: Symbol| format!("no rule has '{name}' as its root");
    let note = match (cause, source.ops.iter().find(is_own), source.closed) {
        (_, _, Some(owner)) => {
            let place = names.at(owner.location.span);
            format!(
                "it is inside '{}'{place}, and rules enter neither an unknown op nor a region of several blocks",
                owner.name
            )
        }
        (
            Some(Cause::Stuck {
                descendant,
                nearest,
            }),
            own,
            _,
        ) => {
            if let Some((name, rule)) = *descendant {
                let rule = &library.program[rule];
                let text = format!(
                    "rule `{}` turns it into '{name}', which is illegal too",
                    rule.name
                );
                source.error.rule_notes.push((rule.span, text));
            }
            let Some(nearest) = nearest else {
                let note = match (descendant, own) {
                    (Some((name, _)), _) => no_rule(*name),
                    (None, Some(op)) if op.name != source.name => {
                        format!("it became '{}', which no rule takes further", op.name)
                    }
                    _ => no_rule(source.name),
                };
                return add_note(source, note);
            };
            source
                .error
                .rule_notes
                .extend(nearest.notes.iter().cloned());
            return true;
        }
        (Some(Cause::Invalid), ..) => {
            "no rule is tried on this op, since it is invalid once its operands are folded".into()
        }
        (Some(Cause::Lowerable), ..) | (None, None, _) => return false,
        (None, Some(op), _) => match (library.op(op.name), optimizer.opaque_reason(op)) {
            (None, _) => format!("{}, and no rule file defines that op", no_rule(op.name)),
            (_, Some(opaque_reason)) => {
                format!("no rule is tried on this op, since {opaque_reason}")
            }
            _ => no_rule(op.name),
        },
    };
    add_note(source, note)
}

fn add_note(source: &mut Source, note: String) -> bool {
    source.error.diagnostic = source.error.diagnostic.clone().with_note(None, note);
    true
}

/// An op that could be lowered stays for the sake of an illegal user, or of an illegal operand.
fn explain_others(optimizer: &Optimizer, names: &SourceNames, sources: &mut IndexMap<u32, Source>) {
    let (mut makers, mut users) = (
        FxHashMap::<ValueId, usize>::default(),
        FxHashMap::<ValueId, usize>::default(),
    );
    for (at, source) in sources.values().enumerate() {
        for op in &source.ops {
            makers.extend(op.results.iter().map(|result| (result.id, at)));
        }
    }
    for (at, source) in sources.values().enumerate().rev() {
        let used = source.ops.iter().flat_map(|op| &op.operands);
        users.extend(
            used.filter(|value| makers.get(&value.id) != Some(&at))
                .map(|value| (value.id, at)),
        );
    }

    for at in (0..sources.len())
        .filter(|&at| !sources[at].is_root)
        .collect::<Vec<_>>()
    {
        let ops = sources[at].ops.iter();
        let user = ops
            .clone()
            .flat_map(|op| &op.results)
            .find_map(|value| users.get(&value.id));
        let maker = ops
            .flat_map(|op| &op.operands)
            .find_map(|value| makers.get(&value.id).filter(|&&maker| maker != at));
        let named = |other: usize| {
            format!(
                "'{}'{}",
                sources[other].name,
                names.at(sources[other].error.diagnostic.span)
            )
        };
        let note = match (user, maker) {
            (Some(&user), _) => format!("its value is still needed by the illegal {}", named(user)),
            (_, Some(&maker)) => {
                format!("its operand still comes from the illegal {}", named(maker))
            }
            _ => "no rule leads from it to ops that are legal".into(),
        };
        let library = optimizer.library;
        let is_terminator = |op| library.is_in(op, library.terminator);
        sources[at].is_echo =
            maker.is_some() && library.op(sources[at].name).is_some_and(is_terminator);
        add_note(&mut sources[at], note);
    }
}
