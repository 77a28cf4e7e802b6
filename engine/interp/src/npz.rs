//! NumPy's `.npz` archives, from and to bytes.
//!
//! Arrays are named by a prefix and a number: `arg0`, `arg1`, .... The parts of a tuple are
//! numbered in place, and a token takes a number but has no array.
//!
//! A type that NumPy lacks is written as a wider one that holds it exactly: a float as `float32`,
//! an integer as the next whole size, and a quantized type as what it stores. It is read from
//! that same type, or from raw bits in a void array, which is how NumPy saves `ml_dtypes`.

use std::fmt::Display;
use std::io::{Cursor, Read, Write};

use satura_ir::{FloatKind, Signedness, Type, TypeKind};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::element::{Element, Format};
use crate::error::Result;
use crate::scalar::Flag;
use crate::tensor::Shape;
use crate::value::is_token;
use crate::{Error, Limits, Tensor, Value};

/// What an array of format version 2.0 begins with.
const MAGIC: &[u8] = b"\x93NUMPY\x02\x00";

/// The bytes in an array's header.
const LONGEST_HEADER: usize = 10_000;

/// Reads a value for each type. Other arrays in the archive are ignored.
pub fn read_npz(bytes: &[u8], prefix: &str, types: &[Type]) -> Result<Vec<Value>> {
    let archive = ZipArchive::new(Cursor::new(bytes));
    let mut archive = archive.map_err(|error| fault(format_args!("not an .npz file: {error}")))?;
    let mut count = 0;
    let mut leaf = |ty| {
        let name = format!("{prefix}{count}");
        count += 1;
        if is_token(ty) {
            return Ok(Value::Token);
        }
        let array = match archive.by_name(&format!("{name}.npy")) {
            Ok(file) => read_array(file, ty),
            Err(zip::result::ZipError::FileNotFound) => Err(fault("is missing")),
            Err(error) => Err(unreadable(error)),
        };
        array.map(Value::from).map_err(|error| {
            let message = format!("array '{name}' for {ty} {error}");
            Error::new(error.kind, message)
        })
    };
    types.iter().map(|&ty| assemble(ty, &mut leaf)).collect()
}

pub fn write_npz(prefix: &str, values: &[Value]) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let (mut pending, mut count) = (Vec::from_iter(values.iter().rev()), 0);
    while let Some(value) = pending.pop() {
        match value {
            Value::Tuple(parts) | Value::List(parts) => {
                pending.extend(parts.iter().rev());
                continue;
            }
            Value::Tensor(tensor) => {
                let bytes = array_bytes(tensor)?;
                let options = SimpleFileOptions::default()
                    .compression_method(CompressionMethod::Stored)
                    .large_file(bytes.len() >= u32::MAX as usize);
                let name = format!("{prefix}{count}.npy");
                archive.start_file(name, options).map_err(fault)?;
                archive.write_all(&bytes).map_err(fault)?;
            }
            Value::Token | Value::Handle(_) => {}
        }
        count += 1;
    }
    Ok(archive.finish().map_err(fault)?.into_inner())
}

fn assemble(ty: Type, leaf: &mut impl FnMut(Type) -> Result<Value>) -> Result<Value> {
    let TypeKind::Tuple(types) = ty.kind() else {
        return leaf(ty);
    };
    let parts = types.iter().map(|&ty| assemble(ty, leaf));
    Ok(Value::Tuple(parts.collect::<Result<_>>()?))
}

/// How NumPy holds an element type.
struct Carrier {
    element: Element,
    /// As in the `f` of `<f4`.
    letter: char,
    name: String,
    /// The bytes in a word.
    size: usize,
}

impl Carrier {
    fn of(format: Format) -> Result<Self> {
        use FloatKind::{F16, F32, F64};
        let (kind, letter, stem) = match format {
            Format::Bool => (Type::integer(1).kind().clone(), 'b', "bool"),
            Format::Integer(integer) => {
                let (signedness, letter, stem) = match integer.is_signed {
                    true => (Signedness::Signless, 'i', "int"),
                    false => (Signedness::Unsigned, 'u', "uint"),
                };
                let width = integer.width.next_power_of_two().max(8);
                (TypeKind::Integer { width, signedness }, letter, stem)
            }
            Format::Float(kind) => {
                let kind = if matches!(kind, F16 | F64) { kind } else { F32 };
                (TypeKind::Float(kind), 'f', "float")
            }
            Format::Complex(kind) => {
                let part = Type::float(if kind == F64 { F64 } else { F32 });
                (TypeKind::Complex(part), 'c', "complex")
            }
        };
        let element = Element::of(Type::new(kind))?;
        let size = element.format.word_width().div_ceil(8) as usize;
        let name = match letter {
            'b' => stem.into(),
            _ => format!("{stem}{}", 8 * size * format.words()),
        };
        Ok(Carrier {
            element,
            letter,
            name,
            size,
        })
    }
}

fn read_array(mut file: impl Read, ty: Type) -> Result<Tensor> {
    let header = read_header(&mut file)?;
    let element = Element::of(ty)?;
    let (format, carrier) = (element.format, Carrier::of(element.format)?);
    let wrong_type = || {
        let (found, name) = (&header.dtype, &carrier.name);
        fault(format_args!("has dtype {found}, expected {name}"))
    };
    let Some((is_big_endian, letter, bytes)) = header.plain_dtype() else {
        return Err(wrong_type());
    };
    let (stored, size) = match letter {
        'V' => (element, format.word_width().div_ceil(8) as usize),
        letter if letter == carrier.letter => (carrier.element, carrier.size),
        _ => return Err(wrong_type()),
    };
    if bytes != size * format.words() {
        return Err(wrong_type());
    }

    let mut shape = Limits::default().shape(header.shape.iter().copied())?;
    let length = shape.iter().product::<usize>() * size * format.words();
    let mut bytes = Vec::new();
    // Reading past the data makes the archive verify its checksum.
    let read = file.take(length as u64 + 1).read_to_end(&mut bytes);
    if read.map_err(unreadable)? != length {
        return Err(fault("does not have the length that its header gives"));
    }
    let words = bytes.chunks(size).map(|bytes| {
        let append = |word: u64, &byte: &u8| (word << 8) | u64::from(byte);
        match is_big_endian {
            true => bytes.iter().fold(0, append),
            false => bytes.iter().rfold(0, append),
        }
    });
    let mut axes: Shape = (0..shape.len()).collect();
    if header.is_fortran_order {
        shape.reverse();
        axes.reverse();
    }
    let dims = (shape.iter()).map(|&size| satura_ir::Dim::Static(size as i64));
    let array = Tensor::from_words(Type::tensor(dims, stored.ty), words)?.transposed(&axes)?;
    narrowed(array, element, ty)
}

/// What precedes an array's data: a Python dictionary with these three keys.
struct Header {
    /// With its quotes, as in `'<f4'`.
    dtype: String,
    is_fortran_order: bool,
    shape: Vec<u64>,
}

impl Header {
    fn parse(text: &str) -> Option<Self> {
        let after = |key: &str| Some(text.split_once(key)?.1.split_once(':')?.1.trim_start());
        let sizes = after("shape")?
            .strip_prefix('(')?
            .split_once(')')?
            .0
            .split(',');
        let sizes = sizes.map(str::trim).filter(|size| !size.is_empty());
        Some(Header {
            dtype: after("descr")?
                .split([',', '}'])
                .next()?
                .trim()
                .replace('"', "'"),
            is_fortran_order: after("fortran_order")?.starts_with("True"),
            shape: sizes.map(|size| size.parse().ok()).collect::<Option<_>>()?,
        })
    }

    /// Whether it is big-endian, its letter and its bytes, unless it is a record or has no size.
    fn plain_dtype(&self) -> Option<(bool, char, usize)> {
        let mut letters = self.dtype.strip_prefix('\'')?.strip_suffix('\'')?.chars();
        Some((
            letters.next()? == '>',
            letters.next()?,
            letters.as_str().parse().ok()?,
        ))
    }
}

fn read_header(file: &mut impl Read) -> Result<Header> {
    let mut bytes = vec![0; 12];
    file.read_exact(&mut bytes).map_err(unreadable)?;
    let start = if bytes[6] == 1 { 10 } else { 12 };
    let length = (bytes[8..start].iter()).rfold(0, |sum, &byte| (sum << 8) | usize::from(byte));
    if !bytes.starts_with(&MAGIC[..6]) || !(2..=LONGEST_HEADER).contains(&length) {
        return Err(fault("is not an .npy array"));
    }
    bytes.resize(start + length, 0);
    file.read_exact(&mut bytes[12..]).map_err(unreadable)?;
    let text = String::from_utf8_lossy(&bytes[start..]);
    let header = Header::parse(&text).ok_or_else(|| fault("is not an .npy array"))?;
    let count = header.shape.iter().try_fold(1i64, |count, &size| {
        count.checked_mul(size.max(1).try_into().ok()?)
    });
    count
        .map(|_| header)
        .ok_or_else(|| fault("has an impossible shape"))
}

/// Floats are rounded, and integers must fit.
fn narrowed(array: Tensor, element: Element, ty: Type) -> Result<Tensor> {
    let (from, to, mut flag) = (array.format(), element.format, Flag::default());
    let tensor = Tensor::from_fn(element, array.shape.clone(), |position| {
        crate::scalar::convert(from, to, array.get(position), &mut flag)
    });
    if matches!(to, Format::Integer(_)) && flag.take().is_some() {
        return Err(fault("holds a number out of range"));
    }
    if !tensor.fits(ty) {
        return Err(fault(format_args!("has shape {:?}", tensor.shape)));
    }
    Ok(tensor)
}

fn array_bytes(tensor: &Tensor) -> Result<Vec<u8>> {
    let (format, carrier) = (tensor.format(), Carrier::of(tensor.format())?);
    let sizes: String = tensor.shape.iter().map(|it| format!("{it}, ")).collect();
    let (letter, size) = (carrier.letter, carrier.size * format.words());
    let mut header =
        format!("{{'descr': '<{letter}{size}', 'fortran_order': False, 'shape': ({sizes})}}");
    // The format wants the data aligned to 64 bytes.
    let used = MAGIC.len() + size_of::<u32>() + header.len() + 1;
    header.push_str(&" ".repeat(used.next_multiple_of(64) - used));
    header.push('\n');
    let length = (header.len() as u32).to_le_bytes();
    let mut bytes = [MAGIC, &length, header.as_bytes()].concat();
    let to = carrier.element.format;
    for bits in tensor.iter() {
        let wide = crate::scalar::convert(format, to, bits, &mut Flag::default()).to_le_bytes();
        for word in wide.chunks(8).take(format.words()) {
            bytes.extend_from_slice(&word[..carrier.size]);
        }
    }
    Ok(bytes)
}

fn fault(message: impl Display) -> Error {
    Error::bad_arguments(message.to_string())
}

fn unreadable(error: impl Display) -> Error {
    fault(format_args!("cannot be read: {error}"))
}
