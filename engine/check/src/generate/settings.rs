//! The element type and sizes that run through one instance, so that its parts tend to fit.

use std::sync::LazyLock;

use satura_interp::Generator;
use satura_ir::{Quantized, Type, TypeKind};
use satura_parse::parse_type;

/// Long enough to hold every value of a byte.
pub const LONG: i64 = 256;

/// No value of an instance has more elements, unless the instance is to have a special size.
pub const USUAL_ROOM: i64 = 1024;

/// Nor has any value of those more than this.
pub const MOST_ROOM: i64 = 1 << 18;

/// The most elements that a value may have in an instance with a dimension of this size.
pub fn room_for(size: i64) -> i64 {
    (9 * size).clamp(USUAL_ROOM, MOST_ROOM)
}

/// Each with its weight. Shrinking prefers the first ones. `f8E8M0FNU` has neither signs nor
/// a zero, so the spec defines too little of its arithmetic; it is tried only if a rule names it.
const ELEMENTS: &[(usize, &str)] = &[
    (12, "f32"),
    (6, "i32"),
    (4, "i1"),
    (3, "i8"),
    (3, "ui8"),
    (3, "f64"),
    (2, "f16"),
    (2, "bf16"),
    (2, "i64"),
    (1, "i16"),
    (1, "ui16"),
    (1, "ui32"),
    (1, "ui64"),
    (1, "i4"),
    (1, "ui4"),
    (1, "i2"),
    (1, "ui2"),
    (1, "f8E4M3FN"),
    (1, "f8E5M2"),
    (1, "f8E4M3FNUZ"),
    (1, "f8E5M2FNUZ"),
    (1, "f8E4M3B11FNUZ"),
    (1, "f8E4M3"),
    (1, "f8E3M4"),
    (1, "f6E2M3FN"),
    (1, "f6E3M2FN"),
    (1, "f4E2M1FN"),
    (3, "complex<f32>"),
    (1, "complex<f64>"),
    (2, "!quant.uniform<i8:f32, 0.5>"),
    (1, "!quant.uniform<i8:f32, 0.25:3>"),
    (1, "!quant.uniform<u8:f32, 2.0:128>"),
    (3, "!quant.uniform<i8:f32:0, {0.5, 0.25}>"),
];

/// More quantized types, for a rule that asks for such.
const QUANTIZED: &[&str] = &[
    "!quant.uniform<i8:f32, 0.5>",
    "!quant.uniform<i8:f32, 0.0173:-7>",
    "!quant.uniform<i8:f32, 0.3:127>",
    "!quant.uniform<i8<-127:127>:f32, 0.25>",
    "!quant.uniform<u8:f32, 0.043:200>",
    "!quant.uniform<ui8<3:200>:f32, 1.5:3>",
    "!quant.uniform<i4:f32, 0.27:1>",
    "!quant.uniform<u4:f32, 0.5>",
    "!quant.uniform<i16:f32, 0.003>",
    "!quant.uniform<u16:f32, 0.125:40000>",
    "!quant.uniform<i32:f32, 0.25>",
    "!quant.uniform<i32:f32, 0.001:-5>",
    "!quant.uniform<u32:f32, 0.5:3000000000>",
    "!quant.uniform<i8:f64, 0.1:1>",
    "!quant.uniform<i8:bf16, 0.1:-2>",
    "!quant.uniform<i16:f16, 0.02>",
    "!quant.uniform<i8:f32:0, {0.5, 0.25}>",
    "!quant.uniform<i8:f32:0, {0.5:3, 0.25:3}>",
    "!quant.uniform<i32:f32:0, {0.5, 0.25}>",
];

/// Equal sizes let a wrong permutation through the type checks, and unequal ones do not.
const PALETTES: &[&[i64]] = &[
    &[2],
    &[2],
    &[3],
    &[2, 3],
    &[2, 3, 4],
    &[1, 2],
    &[1, 2, 3],
    &[1, 1, 2, 3],
    &[1],
    &[1, 4, 5, 7],
    &[4, 6],
    &[0, 1, 2, 3],
];

const RANKS: &[usize] = &[0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4];

#[derive(Clone)]
pub struct GeneratorSettings {
    pub element: Type,
    /// The element type of operands that hold sizes or positions.
    pub index: Type,
    pub shape: Vec<i64>,
    /// The sizes that further dimensions have.
    pub sizes: &'static [i64],
    /// If some sizes are to be dynamic, what most of them are when the program runs.
    pub hidden: Option<i64>,
    /// A special size, which further dimensions may have too.
    pub long: Option<i64>,
    /// Whether types and constants are chosen to meet the conditions on them.
    pub is_guided: bool,
    /// Whether a value of rank 0 is a scalar, and any other a vector.
    pub avoids_tensors: bool,
}

/// Every element type once.
pub fn elements() -> &'static [Type] {
    static TYPES: LazyLock<Vec<Type>> = LazyLock::new(|| {
        let parse = |(_, text): &(_, &str)| parse_type(text).expect("these are types");
        ELEMENTS.iter().map(parse).collect()
    });
    &TYPES
}

pub fn quantized_elements() -> &'static [Type] {
    static TYPES: LazyLock<Vec<Type>> = LazyLock::new(|| {
        let parse = |text: &&str| parse_type(text).expect("these are types");
        QUANTIZED.iter().map(parse).collect()
    });
    &TYPES
}

/// An element type like this one, with unequal scales along an axis of this size, if it has any.
pub fn quantized_along(like: &Quantized, axis: usize, size: Option<i64>) -> Type {
    // No instance has a longer dimension, so its scales would only take memory.
    const MAX_SCALES: i64 = 1 << 20;
    let size = size.filter(|size| (1..=MAX_SCALES).contains(size));
    let scales = (0..size.unwrap_or(1)).map(|at| 0.5 / f64::from(1 << (at % 4)));
    Type::new(TypeKind::Quantized(Quantized {
        axis: size.map(|_| axis as i64),
        scales: scales.map(f64::to_bits).collect(),
        zero_points: (0..size.unwrap_or(1))
            .map(|at| like.zero_points[0] * (1 - at % 3))
            .collect(),
        ..like.clone()
    }))
}

/// Every element type as often as its weight says.
pub fn weighted_elements() -> &'static [Type] {
    static TYPES: LazyLock<Vec<Type>> = LazyLock::new(|| {
        let pairs = ELEMENTS.iter().zip(elements());
        let copies = pairs.flat_map(|(entry, &ty)| std::iter::repeat_n(ty, entry.0));
        copies.collect()
    });
    &TYPES
}

pub fn any_of<T: Copy>(random: &mut Generator, options: &[T]) -> T {
    options[random.below(options.len() as u64) as usize]
}

impl GeneratorSettings {
    /// `named` holds the types that the rule speaks of.
    pub fn draw(random: &mut Generator, named: &[Type]) -> Self {
        let (sizes, rank) = (any_of(random, PALETTES), any_of(random, RANKS));
        let is_named = !named.is_empty()
            && random.below(4) < if named.len() < QUANTIZED.len() { 1 } else { 3 };
        GeneratorSettings {
            element: any_of(random, if is_named { named } else { weighted_elements() }),
            index: Type::integer(any_of(random, &[32, 64])),
            shape: (0..rank).map(|_| any_of(random, sizes)).collect(),
            sizes,
            hidden: (random.below(7) == 0).then(|| any_of(random, sizes)),
            long: None,
            is_guided: false,
            avoids_tensors: false,
        }
    }

    pub fn room(&self) -> i64 {
        room_for(self.long.unwrap_or(0))
    }

    /// Gives one dimension this size, and makes the others small enough to leave room for it.
    pub fn stretch(&mut self, size: i64, random: &mut Generator) {
        self.long = Some(size);
        if self.shape.is_empty() {
            self.shape.push(1);
        }
        let axis = random.below(self.shape.len() as u64) as usize;
        // Beyond a few thousand, each further element is dear.
        let mut spare = if size > 4 * USUAL_ROOM { 2 } else { 4 };
        for (at, own) in self.shape.iter_mut().enumerate() {
            if at == axis {
                *own = size;
            } else {
                *own = (*own).clamp(1, spare);
                spare /= *own;
            }
        }
    }

    /// This settings with one thing made simpler.
    pub fn simpler(&self, random: &mut Generator) -> Self {
        let mut settings = self.clone();
        let axis = random.below(settings.shape.len() as u64) as usize;
        match (random.below(6), settings.shape.get_mut(axis)) {
            (0, Some(_)) => _ = settings.shape.remove(axis),
            (1, Some(size)) => *size = any_of(random, &[1, 2, 3]).min(*size),
            (2, _) => settings.sizes = any_of(random, &[&[1], &[2]]),
            (3, _) => settings.hidden = None,
            _ => settings.element = any_of(random, &elements()[..2]),
        }
        settings
    }
}
