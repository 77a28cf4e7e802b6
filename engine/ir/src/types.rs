//! Interned MLIR types.

use std::hash::{Hash, Hasher};
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

use crate::{Attribute, FloatKind};

/// An interned type.
#[derive(Clone, Copy)]
pub struct Type(&'static Interned);

struct Interned {
    kind: TypeKind,
    spelling: OnceLock<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum TypeKind {
    Integer {
        width: u32,
        signedness: Signedness,
    },
    Index,
    Float(FloatKind),
    Complex(Type),
    /// `shape` is absent for an unranked tensor.
    Tensor {
        shape: Option<Box<[Dim]>>,
        element: Type,
        encoding: Option<Attribute>,
    },
    /// A scalable dimension is dynamic in `shape`, and has its least size in `sizes`.
    Vector {
        shape: Box<[Dim]>,
        sizes: Box<[i64]>,
        element: Type,
    },
    /// `attributes` are the layout and the memory space, where it has them.
    Memref {
        shape: Option<Box<[Dim]>>,
        element: Type,
        attributes: Box<[Attribute]>,
    },
    Tuple(Box<[Type]>),
    Function {
        inputs: Box<[Type]>,
        results: Box<[Type]>,
    },
    Quantized(Quantized),
    /// Any other type, by its spelling: `!dialect.token`, `f128`, `none`.
    Opaque(Box<str>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Signedness {
    Signless,
    Signed,
    Unsigned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dim {
    Static(i64),
    Dynamic,
}

/// `!quant.uniform`, per tensor or per axis.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Quantized {
    /// Signless for `i8`, unsigned for `u8`.
    pub storage: Type,
    /// The storage is written `ui8`, which MLIR holds to be another type than `u8`.
    pub is_spelled_ui: bool,
    pub storage_min: i64,
    pub storage_max: i64,
    pub expressed: Type,
    pub axis: Option<i64>,
    /// The bits of each `f64` scale.
    pub scales: Box<[u64]>,
    pub zero_points: Box<[i64]>,
}

impl Type {
    pub fn new(kind: TypeKind) -> Self {
        static TABLE: LazyLock<Mutex<FxHashMap<&TypeKind, Type>>> = LazyLock::new(Mutex::default);
        let mut table = TABLE.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&known) = table.get(&kind) {
            return known;
        }
        let spelling = OnceLock::new();
        let ty = Type(Box::leak(Box::new(Interned { kind, spelling })));
        table.insert(ty.kind(), ty);
        ty
    }

    /// `i64`, without the interner's lock.
    pub fn i64() -> Self {
        static TYPE: LazyLock<Type> = LazyLock::new(|| Type::integer(64));
        *TYPE
    }

    pub fn float(kind: FloatKind) -> Self {
        Self::new(TypeKind::Float(kind))
    }

    /// The signless integer type of this width.
    pub fn integer(width: u32) -> Self {
        Self::new(TypeKind::Integer {
            width,
            signedness: Signedness::Signless,
        })
    }

    pub fn tensor(shape: impl IntoIterator<Item = Dim>, element: Type) -> Self {
        let shape = Some(shape.into_iter().collect());
        Self::new(TypeKind::Tensor {
            shape,
            element,
            encoding: None,
        })
    }

    pub fn unranked(element: Type) -> Self {
        Self::new(TypeKind::Tensor {
            shape: None,
            element,
            encoding: None,
        })
    }

    pub fn vector(sizes: &[i64], element: Type) -> Self {
        Self::new(TypeKind::Vector {
            shape: sizes.iter().copied().map(Dim::Static).collect(),
            sizes: sizes.into(),
            element,
        })
    }

    pub fn index() -> Self {
        static TYPE: LazyLock<Type> = LazyLock::new(|| Type::new(TypeKind::Index));
        *TYPE
    }

    pub fn kind(self) -> &'static TypeKind {
        &self.0.kind
    }

    /// A number that no other type has in this process. It differs from run to run.
    pub fn identity(self) -> u64 {
        std::ptr::from_ref(self.0).addr() as u64
    }

    /// The type as MLIR prints it.
    pub fn spelling(self) -> &'static str {
        self.0
            .spelling
            .get_or_init(|| crate::print::spell(self.kind()))
    }

    pub fn is_tensor(self) -> bool {
        matches!(self.kind(), TypeKind::Tensor { .. })
    }

    /// Whether it is a tensor, a vector or a memref.
    pub fn is_shaped(self) -> bool {
        self.element() != self
    }

    pub fn is_memref(self) -> bool {
        matches!(self.kind(), TypeKind::Memref { .. })
    }

    /// Whether it is one integer, index or float.
    pub fn is_scalar(self) -> bool {
        matches!(
            self.kind(),
            TypeKind::Integer { .. } | TypeKind::Index | TypeKind::Float(_)
        )
    }

    /// Whether its elements are.
    pub fn is_quantized(self) -> bool {
        matches!(self.element().kind(), TypeKind::Quantized(_))
    }

    /// The dimensions of a shaped type that has a rank.
    pub fn shape(self) -> Option<&'static [Dim]> {
        match self.kind() {
            TypeKind::Tensor { shape, .. } | TypeKind::Memref { shape, .. } => shape.as_deref(),
            TypeKind::Vector { shape, .. } => Some(shape),
            _ => None,
        }
    }

    /// A shaped type's element type; any other type is its own.
    pub fn element(self) -> Type {
        match self.kind() {
            TypeKind::Tensor { element, .. }
            | TypeKind::Vector { element, .. }
            | TypeKind::Memref { element, .. } => *element,
            _ => self,
        }
    }

    /// The same shaped type with other elements. For any other type, that is `element` itself.
    pub fn with_element(self, element: Type) -> Type {
        if self.element() == element {
            return self;
        }
        let mut kind = self.kind().clone();
        match &mut kind {
            TypeKind::Tensor { element: own, .. }
            | TypeKind::Vector { element: own, .. }
            | TypeKind::Memref { element: own, .. } => *own = element,
            _ => return element,
        }
        Type::new(kind)
    }

    pub fn encoding(self) -> Option<&'static Attribute> {
        match self.kind() {
            TypeKind::Tensor { encoding, .. } => encoding.as_ref(),
            _ => None,
        }
    }

    /// The most that a dynamic dimension can be, where the encoding says.
    pub fn bound(self, dimension: usize) -> Option<i64> {
        let Attribute::Record { fields, .. } = self.encoding()? else {
            return None;
        };
        let bounds = fields.find("bounds")?.as_integers()?;
        bounds.get(dimension).copied().filter(|&bound| bound >= 0)
    }

    /// The tensor of real or imaginary parts, for a tensor of complex numbers.
    pub fn complex_parts(self) -> Option<Type> {
        match self.element().kind() {
            TypeKind::Complex(part) if self.is_tensor() => Some(self.with_element(*part)),
            _ => None,
        }
    }

    /// How many elements a shaped type has, if its shape is static and the product fits. A scalar has one.
    pub fn element_count(self) -> Option<i64> {
        self.shape()
            .or(self.is_scalar().then_some(&[]))?
            .iter()
            .try_fold(1i64, |count, dim| count.checked_mul(dim.size()?))
    }
}

impl Quantized {
    /// The least and greatest values of an integer storage type.
    pub fn full_range(storage: Type) -> Option<(i64, i64)> {
        match *storage.kind() {
            TypeKind::Integer {
                width: width @ 1..=62,
                signedness,
            } => Some(match signedness {
                Signedness::Unsigned => (0, (1 << width) - 1),
                _ => (-(1 << (width - 1)), (1 << (width - 1)) - 1),
            }),
            TypeKind::Float(kind) if kind.bits() <= 8 => {
                Some((-kind.largest() as i64, kind.largest() as i64))
            }
            _ => None,
        }
    }
}

impl Dim {
    pub fn size(self) -> Option<i64> {
        match self {
            Dim::Static(size) => Some(size),
            Dim::Dynamic => None,
        }
    }
}

impl PartialEq for Type {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Type {}

impl Hash for Type {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state);
    }
}
