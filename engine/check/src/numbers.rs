//! The elements that constants and arguments are filled with.

use satura_interp::Generator;
use satura_ir::{FloatKind, Signedness, Type, TypeKind};

use super::generate::settings::any_of;

/// So many of the [`special`] values are those that rules ask about most.
pub const FOREMOST: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Flavour {
    /// 0, 1, 2 and so on.
    Counting,
    /// Small and positive, and mostly different, so that a misplaced element shows.
    Distinct,
    /// Special values, among others.
    Wild,
    /// Positive or negative fractions of ordinary size, which round.
    Ordinary,
    /// The same, with a zero or NaN now and then. Integers are small enough to be positions.
    Moderate,
    /// Sums and products of these are exact in any order.
    Tame,
    /// The same, with signed zeros, infinities and NaN.
    TameSpecial,
    /// Sums of these are exact in any order, but not once a narrower type has rounded them.
    Fine,
    /// Zeros, but for two fractions. Their sum rounds, and is the same in any order.
    Sparse,
    /// Zeros of both signs.
    Zeros,
    /// One special value throughout.
    Uniform,
}

impl Flavour {
    pub const FOR_CONSTANTS: [Flavour; 6] = [
        Flavour::Counting,
        Flavour::Distinct,
        Flavour::Tame,
        Flavour::Wild,
        Flavour::Ordinary,
        Flavour::Zeros,
    ];
}

/// The type of one word: a complex number's part, or what a quantized type stores.
fn word_type(ty: Type) -> Type {
    match ty.element().kind() {
        TypeKind::Complex(part) => *part,
        _ => satura_interp::level_type(ty).unwrap_or(ty.element()),
    }
}

pub fn float_kind(ty: Type) -> Option<FloatKind> {
    match word_type(ty).kind() {
        TypeKind::Float(kind) => Some(*kind),
        _ => None,
    }
}

pub fn is_complex(ty: Type) -> bool {
    matches!(ty.element().kind(), TypeKind::Complex(_))
}

/// The bits in one word.
pub fn width(ty: Type) -> u32 {
    match word_type(ty).kind() {
        TypeKind::Integer { width, .. } => (*width).clamp(1, 64),
        TypeKind::Float(kind) => kind.bits(),
        _ => 64,
    }
}

pub fn word(ty: Type, number: f64) -> u64 {
    float_kind(ty).map_or(number as i64 as u64, |kind| kind.from_f64(number))
}

/// What a word stands for.
pub fn number(ty: Type, word: u64) -> f64 {
    let spare = 64 - width(ty);
    let signed = ((word << spare) as i64 >> spare) as f64;
    float_kind(ty).map_or(signed, |kind| kind.to_f64(word))
}

/// The word of the type `to` that is nearest to a word of the type `from`.
pub fn converted(old: u64, from: Type, to: Type) -> u64 {
    match from.element() == to.element() {
        true => old,
        false => word(to, number(from, old)),
    }
}

pub fn word_count(ty: Type) -> usize {
    ty.element_count().unwrap_or(1) as usize * (1 + usize::from(is_complex(ty)))
}

/// The words at which rules tend to go wrong.
pub fn special(ty: Type) -> Vec<u64> {
    let Some(kind) = float_kind(ty) else {
        let (bits, half) = (width(ty), 1u64 << (width(ty) - 1));
        let is_unsigned = matches!(
            word_type(ty).kind(),
            TypeKind::Integer {
                signedness: Signedness::Unsigned,
                ..
            }
        );
        let (lowest, highest) = if is_unsigned {
            (0, u64::MAX)
        } else {
            (half, half - 1)
        };
        let small = [
            -2,
            3,
            -3,
            4,
            7,
            8,
            127,
            128,
            255,
            256,
            (1 << 24) + 1,
            (1 << 53) + 1,
        ];
        let mut words = vec![0, 1, u64::MAX, lowest, highest, 2, 0, 1];
        words.extend([half, half - 1, half + 1, highest.wrapping_sub(1), half / 2]);
        words.extend([bits - 1, bits, bits + 1].map(u64::from));
        words.extend(small.map(|number: i64| number as u64));
        return words;
    };
    let (largest, whole) = (kind.largest(), 2f64.powi(kind.precision() as i32));
    let infinity = if kind.has_infinity() {
        f64::INFINITY
    } else {
        largest
    };
    let nan = if kind.has_nan() { f64::NAN } else { 0.0 };
    let (tiny, least_normal) = (kind.to_f64(1), kind.to_f64(1 << (kind.precision() - 1)));
    let foremost = [0.0, 1.0, -0.0, -1.0, -infinity, infinity, 2.0, nan];
    let others = [
        largest,
        -largest,
        tiny,
        -tiny,
        least_normal,
        largest / 2.0,
        0.5,
        -0.5,
        1.5,
        2.5,
        -2.0,
        3.0,
        0.1,
        whole,
        whole - 1.0,
        1.0 + 2.0 / whole,
        1.0 - 1.0 / whole,
        100.0,
        -100.0,
        1000.0,
    ];
    let numbers = foremost.into_iter().chain(others);
    numbers.map(|number| kind.from_f64(number)).collect()
}

/// The words of a tensor of this static type.
pub fn words(ty: Type, flavour: Flavour, random: &mut Generator) -> Vec<u64> {
    let (special, kind) = (special(ty), float_kind(ty));
    let is_roomy = kind.is_none_or(|kind| kind.precision() >= FloatKind::F32.precision());
    let tame: &[f64] = if is_roomy {
        &[1.0, 2.0, -1.0, -2.0, 1.0, 2.0, 0.0]
    } else {
        &[1.0, -1.0, 1.0, 0.0]
    };
    let (start, uniform) = (random.below(7), any_of(random, &special));
    let is_truth = width(ty) == 1;
    let filled = [(); 2].map(|()| random.below(word_count(ty) as u64) as usize);
    // Half the digits of a wide float leave room for a sum. A narrow one is summed in a wide one.
    let digits = kind.map_or(8, |kind| match is_roomy {
        true => kind.precision() / 2 + 1,
        false => kind.precision(),
    });
    let mut one = |at: usize| match (flavour, random.below(12)) {
        (Flavour::Counting, _) => word(ty, at as f64),
        (Flavour::Uniform, _) => uniform,
        _ if is_truth => random.bits(),
        (Flavour::Distinct, _) => word(ty, (1 + (start + 3 * at as u64) % 61) as f64),
        (Flavour::Moderate, _) if kind.is_none() => any_of(random, &[0, 0, 1, 1, 2]),
        (Flavour::Wild, 0..4) => any_of(random, &special[..FOREMOST]),
        (Flavour::Wild, 4..8) => any_of(random, &special),
        (Flavour::Wild, 8..10) => random.bits(),
        (Flavour::Wild, 10) => near_a_tie(ty, random),
        (Flavour::Sparse, _) if !filled.contains(&at) => 0,
        (Flavour::Fine, sign) if kind.is_some() => {
            let size = random.below(1 << digits) as f64 / 2f64.powi(digits as i32 - 2);
            word(ty, if sign < 2 { -size } else { size })
        }
        (Flavour::TameSpecial, 0..2) if kind.is_some() => {
            any_of(random, &[special[4], special[5], special[7]])
        }
        (Flavour::TameSpecial, 2..4) | (Flavour::Moderate, 0) | (Flavour::Zeros, _) => {
            word(ty, any_of(random, &[0.0, -0.0, -0.0]))
        }
        (Flavour::Moderate, 1) => special[7],
        (Flavour::Tame | Flavour::TameSpecial, _) => word(ty, any_of(random, tame)),
        _ => word(
            ty,
            (0.25 + 7.75 * random.unit()) * any_of(random, &[1.0, 1.0, -1.0]),
        ),
    };
    (0..word_count(ty)).map(&mut one).collect()
}

/// A number at or next to the middle of two values of a narrower float, where it matters how often
/// it is rounded.
fn near_a_tie(ty: Type, random: &mut Generator) -> u64 {
    let narrow: u32 = any_of(random, &[3, 4, 8, 8, 11, 11, 24]);
    let middle = (1 << narrow) + 2 * random.below(4) + 1;
    let tie = match float_kind(ty) {
        Some(kind) => kind.from_f64(middle as f64 / f64::from(1 << narrow)),
        None => middle << width(ty).saturating_sub(narrow + 2),
    };
    tie.wrapping_add(any_of(random, &[0, 1, u64::MAX]))
}

/// The words at which a comparison with one of these constants may change its answer: each
/// constant, its neighbours, and the solutions of `x + a = b` and `x * a = b`.
pub fn solutions(ty: Type, constants: &[u64]) -> Vec<u64> {
    let mut words = Vec::new();
    for (at, &b) in constants.iter().enumerate() {
        words.extend([b, b.wrapping_add(1), b.wrapping_sub(1)]);
        words.push(word(ty, -number(ty, b)));
        for (_, &a) in constants.iter().enumerate().filter(|other| other.0 != at) {
            let (m, n) = (number(ty, a), number(ty, b));
            words.extend(match float_kind(ty) {
                Some(_) => [word(ty, n - m), word(ty, n / m)],
                None => [b.wrapping_sub(a), wrapping_quotient(b, a)],
            });
        }
    }
    words
}

/// An `x` for which `x * a` wraps to `b`, if there is one.
fn wrapping_quotient(b: u64, a: u64) -> u64 {
    let twos = a.trailing_zeros().min(63);
    let odd = a >> twos;
    // Each step of Newton's method doubles the bits of the inverse that are right.
    let step = |x: u64, _| x.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(x)));
    (b >> twos).wrapping_mul((0..5).fold(odd, step))
}
