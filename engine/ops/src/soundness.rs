//! Whether a match may be applied: what its rule's assumptions come to there, and whether its types fit.

use egg::Id;
use satura_dsl::program::Assumption;
use satura_ir::{Type, TypeKind};
use smallvec::SmallVec;

use crate::{Found, Library, Node, Operator, are_compatible};

#[derive(Clone, Copy)]
pub enum Exactness {
    Exact,
    Assumed,
    False,
}

/// Assumptions are about floats. On integers, a rule that needs one is true if it is a law of
/// rings, and otherwise no grant can make it so. Nor can one on quantized values, which saturate.
/// A file's own assumption may be about anything, so it always needs its grant.
pub fn exactness(library: &Library, assumptions: &[Assumption], found: &Found) -> Exactness {
    match on_floats(library, assumptions, found) {
        Exactness::Exact if assumptions.iter().any(|one| one.is_own()) => Exactness::Assumed,
        other => other,
    }
}

fn on_floats(library: &Library, assumptions: &[Assumption], found: &Found) -> Exactness {
    if assumptions.iter().all(|one| one.is_own()) {
        return Exactness::Exact;
    }
    let built = found
        .draft
        .iter()
        .filter_map(|drafted| match drafted.node.operator {
            Operator::Op(_, head) => Some(head),
            _ => None,
        });
    let heads = found
        .matched
        .iter()
        .copied()
        .chain(built)
        .map(|head| found.workspace.head(head));
    let mut types = heads
        .clone()
        .flat_map(|head| head.operands.iter().chain(&head.results));
    if types.clone().any(|ty| ty.is_quantized()) {
        return Exactness::False;
    }
    if !types.clone().all(|&ty| is_integer(ty)) {
        return Exactness::Assumed;
    }
    let is_ring = heads
        .clone()
        .all(|head| library.is_in(head.op, library.ring))
        && !assumptions.contains(&Assumption::Reciprocal)
        && !types.any(|ty| matches!(ty.element().kind(), TypeKind::Integer { width: 1, .. }));
    if is_ring {
        Exactness::Exact
    } else {
        Exactness::False
    }
}

pub fn is_integer(ty: Type) -> bool {
    matches!(
        ty.element().kind(),
        TypeKind::Integer { .. } | TypeKind::Index
    )
}

/// The results, or `None` if one differs from the root's type only in what is left open.
pub fn check_results(root: &Node, found: &Found) -> Result<Option<SmallVec<[Id; 2]>>, String> {
    let wanted = match root.operator {
        Operator::Op(_, head) => &found.workspace.head(head).results[..],
        _ => std::slice::from_ref(&root.ty),
    };
    if found.results.len() != wanted.len() {
        return Err(format!(
            "it replaces {} results with {}",
            wanted.len(),
            found.results.len()
        ));
    }
    let results = found.results.iter().filter_map(|result| result.as_ssa());
    if let Some(((_, ty), wanted)) = results
        .clone()
        .zip(wanted)
        .find(|((_, ty), wanted)| !are_compatible(*ty, **wanted))
    {
        return Err(format!("it changes the type '{wanted}' to '{ty}'"));
    }
    Ok(results
        .zip(wanted)
        .map(|((id, ty), wanted)| (ty == *wanted).then_some(id))
        .collect())
}
