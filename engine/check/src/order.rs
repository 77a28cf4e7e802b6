//! Tells how much the order inside a contraction or a reduction can matter on given operands.

use satura_interp::{Value, level_type};
use satura_ir::{FloatKind, Type, TypeKind};
use satura_ops::{Node, Operator, Value as Attribute};

use super::instance::Instance;
use super::judge::{self, Order};
use super::numbers::{float_kind, is_complex};
use super::vocabulary::Vocabulary;
use satura_interp::Semantics;

/// An op that rounds, and whose order is free.
pub struct Sum {
    pub node: usize,
    is_contraction: bool,
    /// Whether its body holds nothing but additions.
    only_adds: bool,
}

/// The sums that these nodes need.
pub fn sums(
    semantics: &Semantics,
    vocabulary: &Vocabulary,
    graph: &Instance,
    roots: &[usize],
) -> Vec<Sum> {
    let (library, workspace) = (semantics.library, semantics.workspace.borrow());
    let rounds = |ty: &Type| float_kind(*ty).is_some() || ty.is_quantized();
    // Of the plain commutative ops, only those of a ring round; the others pick an operand.
    // That depends on the order too, among complex numbers with NaN parts.
    let is_arithmetic = |node: &Node| match node.operator {
        Operator::Op(op, _) if library.is_in(op, library.commutative) => {
            library.is_in(op, library.ring)
                || is_complex(node.ty)
                || !vocabulary.elementwise.contains(&op)
        }
        _ => false,
    };
    let needed = graph.nodes.iter().enumerate().zip(graph.needed_by(roots));
    let found = needed.filter_map(|((node, own), is_needed)| {
        let Operator::Op(op, head) = own.operator else {
            return None;
        };
        let head = workspace.head(head);
        let bodies = head.attributes.iter().filter_map(Attribute::as_body);
        let inner = bodies.flat_map(|body| body.nodes());
        let is_contraction = library.is_in(op, vocabulary.contraction)
            && head.operands.iter().chain(&head.results).any(rounds);
        let is_reduction = inner
            .clone()
            .any(|inner| is_arithmetic(inner) && rounds(&inner.ty));
        let only_adds = inner.clone().all(|inner| match inner.operator {
            Operator::Op(op, _) => library.is_in(op, vocabulary.addition),
            _ => true,
        });
        (is_needed && (is_contraction || is_reduction)).then_some(Sum {
            node,
            is_contraction,
            only_adds,
        })
    });
    found.collect()
}

impl Sum {
    pub fn order(&self, operands: &[Value], result: Type) -> Order {
        // A contraction's further operands, such as a bias or zero points, are no factors.
        let operands = operands
            .get(..2)
            .filter(|_| self.is_contraction)
            .unwrap_or(operands);
        let results = match result.kind() {
            TypeKind::Tuple(parts) => &parts[..],
            _ => std::slice::from_ref(&result),
        };
        let types = || {
            operands
                .iter()
                .map(Value::ty)
                .chain(results.iter().copied())
        };
        let counts = operands
            .iter()
            .filter_map(Value::as_tensor)
            .map(|tensor| tensor.len());
        let precision = types()
            .filter_map(float_kind)
            .map(FloatKind::precision)
            .min()
            .unwrap_or(0);
        let is_roomy = precision >= FloatKind::F32.precision();
        let bound = match (is_roomy, self.is_contraction) {
            (true, true) => 64.0,
            (true, false) => 2.0,
            (false, _) => 1.0,
        };
        let is_tame = |(_, number): (_, f64)| {
            !number.is_finite() || number.fract() == 0.0 && number.abs() <= bound
        };
        // One or two products add up the same in either order.
        if self.is_contraction && counts.clone().any(|count| count <= 2) {
            return Order::Irrelevant;
        }
        let is_odd = results.iter().any(|&ty| level_type(ty).is_some())
            || !self.is_contraction && types().any(|ty| level_type(ty).is_some() || is_complex(ty));
        // Quantized weights stand for fractions of any size.
        let has_levels = types().any(|ty| level_type(ty).is_some());
        // A product of this many twos still fits.
        let is_short = self.is_contraction && is_roomy || counts.max().unwrap_or(0) <= 100;
        let is_plain = !has_levels && !types().any(is_complex);
        match !has_levels && judge::numbers(operands).all(is_tame) {
            _ if is_odd || precision < FloatKind::BF16.precision() => Order::Matters,
            _ if is_plain && self.is_exact(operands, results) => Order::Irrelevant,
            _ if !is_short => Order::Matters,
            true => Order::Irrelevant,
            false if is_roomy => Order::Rounds,
            false => Order::Matters,
        }
    }

    /// Whether each sum has at most two terms that are not zero, or else rounds in no order.
    fn is_exact(&self, operands: &[Value], results: &[Type]) -> bool {
        let kinds = results.iter().filter_map(|&ty| float_kind(ty));
        let Some(kind) = kinds.min_by_key(|kind| kind.precision()) else {
            return false;
        };
        let fits = |total: f64, quantum: f64| {
            total <= quantum * 2f64.powi(kind.precision() as i32)
                && total <= kind.largest()
                && quantum >= kind.least_normal()
        };
        if self.is_contraction {
            let is_float = |value: &Value| float_kind(value.ty()).is_some();
            let ([left, right], true) = (operands, operands.iter().all(is_float)) else {
                return false;
            };
            let [a, b] = [left, right].map(|operand| Terms::of(std::slice::from_ref(operand)));
            let total = (a.total * b.largest).min(a.largest * b.total);
            return a.count.min(b.count) <= 2 || fits(total, a.quantum * b.quantum);
        }
        // A scalar is an initial value, which a window repeats as its padding.
        let is_scalar = |value: &&Value| value.as_tensor().is_some_and(|it| it.shape().is_empty());
        let mut scalars = operands.iter().filter(is_scalar);
        let starts_at_zero = scalars.all(|one| Terms::of(std::slice::from_ref(one)).count == 0);
        let are_floats = |ty: &Type| float_kind(*ty).is_some();
        let terms = Terms::of(operands);
        self.only_adds
            && starts_at_zero
            && results.iter().all(are_floats)
            && (terms.count <= 2 || fits(terms.total, terms.quantum))
    }
}

/// The magnitudes of some floats, without the zeros. Infinities and NaN only count.
struct Terms {
    count: usize,
    total: f64,
    largest: f64,
    /// The greatest power of two that divides them all.
    quantum: f64,
}

impl Terms {
    fn of(values: &[Value]) -> Self {
        let mut terms = Terms {
            count: 0,
            total: 0.0,
            largest: 0.0,
            quantum: f64::INFINITY,
        };
        for (_, number) in judge::numbers(values).filter(|pair| pair.1 != 0.0) {
            terms.count += 1;
            if number.is_finite() {
                terms.total += number.abs();
                terms.largest = terms.largest.max(number.abs());
                terms.quantum = terms.quantum.min(lowest_digit(number.abs()));
            }
        }
        terms
    }
}

/// What the lowest bit that is set in a positive float stands for.
fn lowest_digit(size: f64) -> f64 {
    const FRACTION: u64 = (1 << 52) - 1;
    match size.to_bits() {
        bits if bits & FRACTION == 0 => size,
        bits => size - f64::from_bits(bits & (bits - 1)),
    }
}
