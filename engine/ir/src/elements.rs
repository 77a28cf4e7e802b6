//! Dense constant tensors, kept bit for bit.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::{SharedBytes, Type, TypeKind};

/// A constant tensor or vector with a static shape, or a constant number. Equal bits and type make equal constants.
///
/// A *word* is one integer or float, or half of a complex number. Words are stored row-major and
/// little-endian in [`Elements::word_bytes`] bytes each, with the unused high bits clear.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Elements {
    ty: Type,
    data: Arc<Data>,
}

#[derive(Debug)]
struct Data {
    hash: u64,
    bytes: Storage,
    /// The splat that a tensor without elements was written as. MLIR keeps it, so it is printed
    /// again, but it is no part of the value.
    filler: Box<[u8]>,
}

enum Storage {
    Own(Box<[u8]>),
    Shared(SharedBytes),
}

impl Elements {
    /// Whether a constant can have elements of this type.
    pub fn can_hold(element: Type) -> bool {
        match *element.kind() {
            TypeKind::Integer { width, .. } => (1..=64).contains(&width),
            TypeKind::Index | TypeKind::Float(_) => true,
            TypeKind::Complex(part) => Self::can_hold(part),
            _ => false,
        }
    }

    /// From MLIR's own layout of all elements or of one, with a byte for a boolean. It shares the bytes if it can.
    pub fn from_raw(ty: Type, raw: SharedBytes) -> Option<Self> {
        let (written, stored, mask) = (
            Self::hex_word_bytes(ty),
            Self::word_bytes(ty),
            Self::word_mask(ty),
        );
        let size = element_bytes(ty) / stored * written;
        if raw.len() != size && Some(raw.len()) != (ty.element_count()? as usize).checked_mul(size)
        {
            return None;
        }
        let widen = |word: &[u8]| {
            let word = (word.iter()).rfold(0, |word, &byte| (word << 8) | u64::from(byte));
            let word = if mask == 1 {
                u64::from(word != 0)
            } else {
                word & mask
            };
            word.to_le_bytes().into_iter().take(stored)
        };
        Some(if mask.count_ones() as usize != 8 * stored {
            Self::from_literal(ty, raw.chunks_exact(written).flat_map(widen).collect())
        } else if raw.len() <= size || repeats(&raw, size) {
            Self::from_literal(ty, raw[..size.min(raw.len())].into())
        } else {
            Self::stored(ty, Storage::Shared(raw), Box::default())
        })
    }
    /// `bytes` holds every element, or the one element of a splat.
    pub fn new(ty: Type, bytes: Vec<u8>) -> Self {
        Self::with_filler(ty, bytes, Box::default())
    }

    /// As [`Elements::new`], but remembers how a tensor without elements was written.
    pub fn from_literal(ty: Type, bytes: Vec<u8>) -> Self {
        match ty.element_count() {
            Some(0) => Self::with_filler(ty, Vec::new(), bytes.into()),
            _ => Self::new(ty, bytes),
        }
    }

    /// Booleans, eight to a byte.
    pub fn from_bits(ty: Type, bits: &[u8]) -> Self {
        let each = bits
            .iter()
            .flat_map(|byte| (0..8).map(move |at| byte >> at & 1));
        Self::new(
            ty,
            each.take(ty.element_count().unwrap_or(0) as usize)
                .collect(),
        )
    }

    /// The scalar that a tensor without elements was written as, if any.
    pub(crate) fn filler(&self) -> Option<Self> {
        let filler = &self.data.filler;
        (!filler.is_empty())
            .then(|| Self::new(Type::tensor([], self.ty.element()), filler.to_vec()))
    }

    fn with_filler(ty: Type, mut bytes: Vec<u8>, filler: Box<[u8]>) -> Self {
        let size = element_bytes(ty);
        if ty.element_count() == Some(0) {
            bytes.clear();
        } else if bytes.len() > size && repeats(&bytes, size) {
            bytes.truncate(size);
        }
        Self::stored(ty, Storage::Own(bytes.into()), filler)
    }

    fn stored(ty: Type, bytes: Storage, filler: Box<[u8]>) -> Self {
        let mut hasher = rustc_hash::FxHasher::default();
        hasher.write(&bytes);
        Elements {
            ty,
            data: Arc::new(Data {
                hash: hasher.finish(),
                bytes,
                filler,
            }),
        }
    }

    /// `words` holds every element, or the one element of a splat. Excess high bits are dropped.
    pub fn from_words(ty: Type, words: impl IntoIterator<Item = u64>) -> Self {
        let (size, mask) = (Self::word_bytes(ty), Self::word_mask(ty));
        let words = words.into_iter();
        let mut bytes = Vec::with_capacity(words.size_hint().0 * size + 8);
        for word in words {
            // Copying a whole word takes no call, where copying `size` bytes would.
            bytes.extend_from_slice(&(word & mask).to_le_bytes());
            bytes.truncate(bytes.len() - 8 + size);
        }
        Self::new(ty, bytes)
    }

    /// The bytes in one word of this tensor or element type: 1, 2, 4 or 8.
    pub fn word_bytes(ty: Type) -> usize {
        (word_bits(ty).div_ceil(8) as usize)
            .next_power_of_two()
            .min(8)
    }

    /// The bytes that a word takes in a hex literal, which does not pad to a power of two.
    pub fn hex_word_bytes(ty: Type) -> usize {
        word_bits(ty).div_ceil(8).max(1) as usize
    }

    /// The bits of a word that are in use.
    pub fn word_mask(ty: Type) -> u64 {
        u64::MAX >> (64 - word_bits(ty).clamp(1, 64))
    }

    pub fn ty(&self) -> Type {
        self.ty
    }

    /// Whether there are elements, and all have the same bits.
    pub fn is_splat(&self) -> bool {
        self.data.bytes.len() == element_bytes(self.ty)
    }

    /// The stored bytes: one element for a splat.
    pub fn bytes(&self) -> &[u8] {
        &self.data.bytes
    }

    /// The stored words: one element's for a splat.
    pub fn words(&self) -> impl ExactSizeIterator<Item = u64> + Clone + '_ {
        self.bytes()
            .chunks_exact(Self::word_bytes(self.ty))
            .map(|chunk| {
                let mut word = [0; 8];
                word[..chunk.len()].copy_from_slice(chunk);
                u64::from_le_bytes(word)
            })
    }

    /// Dimension `i` of the result is dimension `permutation[i]` of this one.
    pub fn transposed(&self, permutation: &[usize]) -> Option<Self> {
        let dims = self.ty.shape()?;
        let sizes = dims
            .iter()
            .map(|dim| Some(dim.size()? as usize))
            .collect::<Option<Vec<_>>>()?;
        if permutation.len() != sizes.len()
            || !(0..sizes.len()).all(|axis| permutation.contains(&axis))
        {
            return None;
        }
        let ty = Type::tensor(
            permutation.iter().map(|&axis| dims[axis]),
            self.ty.element(),
        );
        if self.is_splat() || self.bytes().is_empty() {
            return self.reshaped(ty);
        }
        let width = element_bytes(ty);
        let strides = Vec::from_iter(
            (0..sizes.len()).map(|axis| width * sizes[axis + 1..].iter().product::<usize>()),
        );
        let (mut bytes, mut index, mut offset) = (
            Vec::with_capacity(self.bytes().len()),
            vec![0; sizes.len()],
            0,
        );
        while bytes.len() < self.bytes().len() {
            bytes.extend_from_slice(&self.bytes()[offset..offset + width]);
            for &axis in permutation.iter().rev() {
                (index[axis], offset) = (index[axis] + 1, offset + strides[axis]);
                if index[axis] < sizes[axis] {
                    break;
                }
                (index[axis], offset) = (0, offset - sizes[axis] * strides[axis]);
            }
        }
        Some(Self::new(ty, bytes))
    }

    /// The same data under another shape: any static one for a splat, else one of equal size.
    pub fn reshaped(&self, ty: Type) -> Option<Self> {
        let count = ty
            .element_count()
            .filter(|_| ty.element() == self.ty.element())?;
        if count == 0 {
            return Some(Self::new(ty, Vec::new()));
        }
        let fits = self.is_splat() || Some(count) == self.ty.element_count();
        fits.then(|| Elements {
            ty,
            data: self.data.clone(),
        })
    }
}

impl std::ops::Deref for Storage {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        match self {
            Storage::Own(bytes) => bytes,
            Storage::Shared(bytes) => bytes,
        }
    }
}

/// Where the bytes lie is no part of the value.
impl std::fmt::Debug for Storage {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        (**self).fmt(out)
    }
}

impl PartialEq for Data {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash && *self.bytes == *other.bytes
    }
}

impl Eq for Data {}

impl Hash for Data {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.hash);
    }
}

/// Whether the bytes are their first `size`, again and again.
fn repeats(bytes: &[u8], size: usize) -> bool {
    bytes[size..] == bytes[..bytes.len() - size]
}

fn word_bits(ty: Type) -> u32 {
    match ty.element().kind() {
        TypeKind::Integer { width, .. } => *width,
        TypeKind::Float(kind) => kind.bits(),
        TypeKind::Complex(part) => word_bits(*part),
        TypeKind::Quantized(quantized) => word_bits(quantized.storage),
        _ => 64,
    }
}

fn element_bytes(ty: Type) -> usize {
    let words = if matches!(ty.element().kind(), TypeKind::Complex(_)) {
        2
    } else {
        1
    };
    words * Elements::word_bytes(ty)
}
