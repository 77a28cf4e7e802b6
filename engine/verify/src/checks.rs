//! Runs the `check` items over a module.

use rustc_hash::{FxHashMap, FxHashSet};
use satura_dsl::program::{StructureCheck, TargetId};
use satura_ir::{Module, Symbol};
use satura_ops::{Evaluator, Fault, Finding, Structure};

use super::definitions::Definitions;
use crate::OpError;
use satura_ops::Context;

/// Does some work with the structure of a module in sight.
pub fn with_structure<T>(
    context: &Context,
    module: &Module,
    definitions: &Definitions,
    work: impl for<'a> FnOnce(&'a Structure<'a>, &mut Evaluator<'a>) -> T,
) -> T {
    // The checks are left out, since they could go on to a module inside that one.
    let read_embedded = |text: &str| {
        let context = Context::new(context.library);
        let embedded = context
            .parse(text)
            .map_err(|mut errors| errors.swap_remove(0).message)?;
        let error = crate::ops::verify_ops(&context, &embedded)
            .into_iter()
            .next();
        error.map_or(Ok(embedded), |error| Err(error.diagnostic.message))
    };
    let structure = Structure::new(module, &read_embedded);
    let mut workspace = context.workspace.borrow_mut();
    let evaluator = Evaluator::new(context.library, definitions, &mut workspace);
    work(&structure, &mut evaluator.with_structure(&structure))
}

/// What the checks that are on find. `targets` are those of the run.
pub fn run(
    context: &Context,
    targets: &[TargetId],
    module: &Module,
    is_on: impl Fn(&StructureCheck) -> bool,
) -> Vec<OpError> {
    let all = &context.library.program.checks;
    let checks: Vec<_> = (0..all.len()).filter(|&index| is_on(&all[index])).collect();
    if checks.is_empty() {
        return Vec::new();
    }
    let mut by_name = FxHashMap::<Symbol, Vec<usize>>::default();
    module.root.walk(&mut |op| {
        by_name.entry(op.name).or_insert_with(|| {
            let is_meant = |ops: &Vec<String>| ops.iter().any(|name| name == op.name.as_str());
            let applies = |&index: &usize| all[index].ops.as_ref().is_none_or(is_meant);
            checks.iter().copied().filter(applies).collect()
        });
    });
    if by_name.values().all(Vec::is_empty) {
        return Vec::new();
    }

    let (definitions, verified_ops) = Definitions::read(context, module);
    with_structure(context, module, &definitions, |structure, evaluator| {
        let (mut errors, mut seen) = (Vec::new(), FxHashSet::default());
        // An op that fails its own definition has its error, and may be anything.
        for ((position, op), _) in structure
            .ops()
            .zip(&verified_ops)
            .filter(|(_, read)| read.is_ok())
        {
            for &index in &by_name[&op.name] {
                let Err(fault) = evaluator.check(index, position) else {
                    continue;
                };
                let found =
                    explain(context, targets, structure, index, position, &fault).into_iter();
                errors.extend(found.filter(|error| {
                    seen.insert((error.diagnostic.span, error.diagnostic.message.clone()))
                }));
            }
        }
        errors
    })
}

fn explain(
    context: &Context,
    named: &[TargetId],
    structure: &Structure,
    check: usize,
    position: u32,
    fault: &Fault,
) -> Vec<OpError> {
    if fault.findings.is_empty() {
        let error = OpError::new(structure.op(position), &fault.message);
        return vec![error.with_rule_note(fault.span, "while checking this")];
    }
    let program = &context.library.program;
    let mut targets = program.checks[check].targets.iter();
    // With one target, it goes without saying.
    let asker = targets.find(|id| named.len() > 1 && named.contains(id));
    let to_error = |finding: &Finding| {
        let message = printable(&finding.message);
        let op = structure.op(finding.place.unwrap_or(position));
        let mut error = match finding.is_verbatim {
            true => OpError::at(&op.location, message),
            false => OpError::new(op, message),
        };
        error.check = Some(check);
        for (note, place) in &finding.notes {
            let span = place.map(|place| structure.op(place).location.span);
            error.diagnostic = error.diagnostic.with_note(span, printable(note));
        }
        if let Some(&target) = asker {
            let note = format!("the target `{}` asks for this", program[target].name);
            error.diagnostic = error.diagnostic.with_note(None, note);
        }
        error
    };
    fault.findings.iter().map(to_error).collect()
}

/// A message may quote a string of bytes. Control characters get the escapes that MLIR gives them.
fn printable(text: &str) -> String {
    let spell = |c: char| match c.is_control() {
        true => format!("\\{:02X}", c as u32),
        false => c.into(),
    };
    text.chars().map(spell).collect()
}
