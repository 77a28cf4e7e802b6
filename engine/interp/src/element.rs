//! Element types, and how their bits stand for numbers.

use satura_ir::{FloatKind, Quantized, Signedness, Type, TypeKind};

use crate::Error;
use crate::error::Result;

/// One element, with unused bits clear. A complex number has its imaginary part in the high half.
pub(crate) type Bits = u128;

/// An element type, with the format of what it stores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Element {
    pub ty: Type,
    pub format: Format,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Bool,
    Integer(Integer),
    Float(FloatKind),
    Complex(FloatKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Integer {
    pub width: u32,
    pub is_signed: bool,
}

impl Element {
    /// The element type of a tensor type. Any other type is its own.
    pub fn of(ty: Type) -> Result<Self> {
        let ty = ty.element();
        match Format::of(ty) {
            Some(format) => Ok(Element { ty, format }),
            None => Err(Error::cannot_run(format_args!("{ty} is not a number type"))),
        }
    }

    pub fn float(kind: FloatKind) -> Self {
        static TYPES: std::sync::LazyLock<[Type; 2]> =
            std::sync::LazyLock::new(|| [FloatKind::F32, FloatKind::F64].map(Type::float));
        let ty = match kind {
            FloatKind::F32 => TYPES[0],
            FloatKind::F64 => TYPES[1],
            _ => Type::float(kind),
        };
        let format = Format::Float(kind);
        Element { ty, format }
    }

    pub fn quantization(self) -> Option<&'static Quantized> {
        match self.ty.kind() {
            TypeKind::Quantized(quantized) => Some(quantized),
            _ => None,
        }
    }

    /// The type that arithmetic is done in: a quantized type's expressed type, or else this one.
    pub fn expressed(self) -> Result<Self> {
        self.quantization()
            .map_or(Ok(self), |quantized| Element::of(quantized.expressed))
    }
}

/// The integer type that holds the levels of a quantized type, or of one of TensorFlow's qints.
pub fn level_type(ty: Type) -> Option<Type> {
    match (ty.element().kind(), Format::of(ty.element())?) {
        (TypeKind::Quantized(quantized), _) => Some(quantized.storage),
        (TypeKind::Opaque(_), Format::Integer(Integer { width, is_signed })) => {
            let signedness = if is_signed {
                Signedness::Signless
            } else {
                Signedness::Unsigned
            };
            Some(Type::new(TypeKind::Integer { width, signedness }))
        }
        _ => None,
    }
}

impl Format {
    fn of(ty: Type) -> Option<Self> {
        let integer = |width, is_signed| Format::Integer(Integer { width, is_signed });
        Some(match ty.kind() {
            TypeKind::Integer {
                width: 1,
                signedness: Signedness::Signless,
            } => Format::Bool,
            &TypeKind::Integer {
                width: width @ 1..=64,
                signedness,
            } => integer(width, signedness != Signedness::Unsigned),
            TypeKind::Index => integer(64, true),
            TypeKind::Float(kind) => Format::Float(*kind),
            TypeKind::Complex(part) => match part.kind() {
                TypeKind::Float(kind) => Format::Complex(*kind),
                _ => return None,
            },
            TypeKind::Quantized(quantized) => Format::of(quantized.storage)?,
            TypeKind::Opaque(spelling) => match &**spelling {
                "!tf_type.qint8" => integer(8, true),
                "!tf_type.qint16" => integer(16, true),
                "!tf_type.qint32" => integer(32, true),
                "!tf_type.quint8" => integer(8, false),
                "!tf_type.quint16" => integer(16, false),
                _ => return None,
            },
            _ => return None,
        })
    }

    /// The bits in a number, or in one part of a complex one.
    pub fn word_width(self) -> u32 {
        match self {
            Format::Bool => 1,
            Format::Integer(integer) => integer.width,
            Format::Float(kind) | Format::Complex(kind) => kind.bits(),
        }
    }

    /// The words in an element.
    pub fn words(self) -> usize {
        1 + usize::from(matches!(self, Format::Complex(_)))
    }

    /// The nearest `f64` to an element, or to its real part.
    #[inline]
    pub fn real(self, bits: Bits) -> f64 {
        match self {
            Format::Bool => f64::from(bits as u8),
            Format::Integer(integer) => integer.decode(bits) as f64,
            Format::Float(kind) | Format::Complex(kind) => kind.to_f64(bits as u64),
        }
    }

    /// The element nearest to `value`. Integers truncate and saturate.
    #[inline]
    pub fn round(self, value: f64) -> Bits {
        match self {
            Format::Bool => (value != 0.0).into(),
            Format::Integer(integer) => {
                integer.encode((value as i128).clamp(integer.min(), integer.max()))
            }
            Format::Float(kind) | Format::Complex(kind) => kind.from_f64(value).into(),
        }
    }
}

impl Integer {
    #[inline]
    pub fn decode(self, bits: Bits) -> i128 {
        let unused = 64 - self.width;
        match self.is_signed {
            true => (((bits as i64) << unused) >> unused).into(),
            false => (bits as u64).into(),
        }
    }

    /// Wraps around.
    #[inline]
    pub fn encode(self, value: i128) -> Bits {
        (value as u64 & (u64::MAX >> (64 - self.width))).into()
    }

    pub fn min(self) -> i128 {
        -(i128::from(self.is_signed) << (self.width - 1))
    }

    pub fn max(self) -> i128 {
        self.min() + ((1 << self.width) - 1)
    }

    pub fn holds(self, value: i128) -> bool {
        (self.min()..=self.max()).contains(&value)
    }
}
