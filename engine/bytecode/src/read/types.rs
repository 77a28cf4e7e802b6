//! The builtin and the quantized types. VHLO encodes its copies of them alike.

use satura_ir::{Attribute, Dim, FloatKind, Quantized, Signedness, Type, TypeKind};

use super::{Cursor, Decoder, Read};
use crate::codes::DYNAMIC;

/// About how many bytes of text a scale and its zero point become.
const TEXT_PER_SCALE: usize = 24;

impl Decoder<'_> {
    pub(super) fn builtin_type(&mut self, code: u64, input: &mut Cursor) -> Read<Option<Type>> {
        let opaque = |spelling: &str| Type::new(TypeKind::Opaque(spelling.into()));
        Ok(Some(match code {
            0 => integer_type(input)?,
            1 => Type::index(),
            2 => self.function_type(input)?,
            3 => Type::float(FloatKind::BF16),
            4 => Type::float(FloatKind::F16),
            5 => Type::float(FloatKind::F32),
            6 => Type::float(FloatKind::F64),
            7 => opaque("f80"),
            8 => opaque("f128"),
            9 => Type::new(TypeKind::Complex(self.ty(input)?)),
            10 | 11 | 16 | 17 => {
                let space =
                    ([11, 17].contains(&code).then(|| self.attribute(input))).transpose()?;
                let shape = (code < 16).then(|| self.shape(input)).transpose()?;
                let element = self.ty(input)?;
                let layout = (code < 16).then(|| self.attribute(input)).transpose()?;
                Type::new(TypeKind::Memref {
                    shape,
                    element,
                    attributes: layout.into_iter().chain(space).collect(),
                })
            }
            12 => opaque("none"),
            13 | 14 => self.tensor_type(code == 14, input)?,
            15 => Type::new(TypeKind::Tuple(self.types(input)?.into())),
            18 => Type::unranked(self.ty(input)?),
            19 | 20 => self.vector_type(code == 20, input)?,
            _ => return Ok(None),
        }))
    }

    pub(super) fn quantized_type(&mut self, code: u64, input: &mut Cursor) -> Read<Option<Type>> {
        let is_uniform = [4, 5].contains(&code);
        (is_uniform.then(|| self.uniform_type(code == 5, input))).transpose()
    }

    pub(super) fn function_type(&mut self, input: &mut Cursor) -> Read<Type> {
        Ok(Type::new(TypeKind::Function {
            inputs: self.types(input)?.into(),
            results: self.types(input)?.into(),
        }))
    }

    pub(super) fn integers(&mut self, input: &mut Cursor) -> Read<Vec<i64>> {
        let integers = input.list(Cursor::signed)?;
        self.weigh(4 * integers.len(), input)?;
        Ok(integers)
    }

    pub(super) fn shape(&mut self, input: &mut Cursor) -> Read<Box<[Dim]>> {
        let dims = self.integers(input)?.into_iter().map(|size| match size {
            DYNAMIC => Ok(Dim::Dynamic),
            0.. => Ok(Dim::Static(size)),
            _ => Err(input.damaged(format!("a dimension has the size {size}"))),
        });
        dims.collect()
    }

    pub(super) fn tensor_type(&mut self, has_encoding: bool, input: &mut Cursor) -> Read<Type> {
        let encoding: Option<Attribute> =
            has_encoding.then(|| self.attribute(input)).transpose()?;
        Ok(Type::new(TypeKind::Tensor {
            shape: Some(self.shape(input)?),
            element: self.ty(input)?,
            encoding,
        }))
    }

    fn vector_type(&mut self, is_scalable: bool, input: &mut Cursor) -> Read<Type> {
        let scalable = is_scalable.then(|| input.list(Cursor::byte)).transpose()?;
        let (scalable, shape) = (scalable.unwrap_or_default(), self.shape(input)?);
        let dims = shape
            .iter()
            .enumerate()
            .map(|(at, &dim)| match scalable.get(at) {
                Some(1) => Dim::Dynamic,
                _ => dim,
            });
        Ok(Type::new(TypeKind::Vector {
            shape: dims.collect(),
            sizes: shape.iter().map(|dim| dim.size().unwrap_or(0)).collect(),
            element: self.ty(input)?,
        }))
    }

    pub(super) fn uniform_type(&mut self, has_axis: bool, input: &mut Cursor) -> Read<Type> {
        let (is_signed, stated) = (input.number()? & 1 == 1, self.ty(input)?);
        let expressed = self.ty(input)?;
        let range = |input: &mut Cursor| Ok((input.signed()?, input.signed()?));
        let (axis, (storage_min, storage_max), scales, zero_points);
        if has_axis {
            axis = Some(input.number()? as i64);
            (storage_min, storage_max) = range(input)?;
            (scales, zero_points) = (input.list(Cursor::signed)?, input.list(Cursor::signed)?);
        } else {
            (axis, scales, zero_points) = (None, vec![input.signed()?], vec![input.signed()?]);
            (storage_min, storage_max) = range(input)?;
        }
        if scales.len() != zero_points.len() {
            return Err(input.damaged("the scales and the zero points differ in number"));
        }
        self.weigh(TEXT_PER_SCALE * scales.len(), input)?;
        let storage = match *stated.kind() {
            TypeKind::Integer { width, .. } if !is_signed => Type::new(TypeKind::Integer {
                width,
                signedness: Signedness::Unsigned,
            }),
            _ => stated,
        };
        Ok(Type::new(TypeKind::Quantized(Quantized {
            storage,
            is_spelled_ui: stated.spelling().starts_with("ui"),
            storage_min,
            storage_max,
            expressed,
            axis,
            scales: scales.iter().map(|&bits| bits as u64).collect(),
            zero_points: zero_points.into(),
        })))
    }
}

fn integer_type(input: &mut Cursor) -> Read<Type> {
    let number = input.number()?;
    let signedness = [
        Signedness::Signless,
        Signedness::Signed,
        Signedness::Unsigned,
    ];
    Ok(Type::new(TypeKind::Integer {
        width: u32::try_from(number >> 2).map_err(|_| input.damaged("an integer is too wide"))?,
        signedness: *input.pick(&signedness, number & 3, "signedness")?,
    }))
}
