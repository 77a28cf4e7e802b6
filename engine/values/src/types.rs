//! What two types say together.

use satura_ir::{Dim, Type, TypeKind};

/// Whether one value could have both types: they differ only where one leaves a shape open.
pub fn are_compatible(a: Type, b: Type) -> bool {
    match (a.kind(), b.kind()) {
        _ if a == b => true,
        (TypeKind::Tensor { .. }, TypeKind::Tensor { .. }) => {
            let admits = |ty: Type, index: usize, size: Dim| match (ty.shape(), size) {
                (Some(shape), Dim::Static(size)) => match shape[index] {
                    Dim::Static(own) => own == size,
                    Dim::Dynamic => ty.bound(index).is_none_or(|bound| size <= bound),
                },
                _ => true,
            };
            let fit = |(first, second): (&[Dim], &[Dim])| {
                first.len() == second.len()
                    && (0..first.len()).all(|index| {
                        admits(a, index, second[index]) && admits(b, index, first[index])
                    })
            };
            a.element() == b.element() && a.shape().zip(b.shape()).is_none_or(fit)
        }
        (TypeKind::Tuple(a), TypeKind::Tuple(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| are_compatible(*a, *b))
        }
        _ => false,
    }
}

/// What two compatible types say together.
pub fn merge(a: Type, b: Type) -> Type {
    match (a.kind(), b.kind(), a.shape().zip(b.shape())) {
        _ if a == b => a,
        (TypeKind::Tuple(a), TypeKind::Tuple(b), _) => Type::new(TypeKind::Tuple(
            a.iter().zip(b).map(|(&a, &b)| merge(a, b)).collect(),
        )),
        (_, _, Some((first, second))) => {
            let dims = first
                .iter()
                .zip(second)
                .map(|(&a, &b)| if a == Dim::Dynamic { b } else { a });
            let merged = Type::tensor(dims, a.element());
            // Bounds are worth more than a few more sizes, unless that leaves nothing to bound.
            let bounded = [b, a].into_iter().find(|ty| ty.encoding().is_some());
            bounded
                .filter(|ty| merged.element_count().is_none() || ty.shape() == merged.shape())
                .unwrap_or(merged)
        }
        _ if a.shape().is_some() => a,
        _ => b,
    }
}

/// `dialect.name`, for a dialect's type.
pub fn type_name(ty: Type) -> Option<&'static str> {
    ty.spelling().strip_prefix('!')?.split('<').next()
}
