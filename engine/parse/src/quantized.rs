//! `!quant.uniform`, with the checks that MLIR makes as it reads one.

use crate::types::scalar;
use crate::{Parsed, Parser, fail_at};
use satura_ir::{FloatKind, Quantized, Signedness, Type, TypeKind};

const WIDEST_STORAGE: u32 = 32;

impl Parser<'_> {
    /// Reads what follows the type's name, which begins at `start`.
    pub(crate) fn quantized(&mut self, start: usize) -> Parsed<Type> {
        let body = self.position;
        self.expect("<")?;
        let is_spelled_ui = self.rest().starts_with(b"ui");
        let (storage, full_range) = self.storage_type()?;
        let (storage_min, storage_max) = self.storage_range(full_range)?;
        self.expect(":")?;
        let expressed_start = self.position;
        let expressed = self.ty()?;
        let TypeKind::Float(kind) = *expressed.kind() else {
            return fail_at(
                self.since(expressed_start),
                "invalid kind of type specified",
            );
        };
        let has_axis = self.eat(b':');
        if has_axis && self.peek() == b'{' {
            // Block-wise quantization passes through by its spelling.
            self.position = body;
            let spelling = self.opaque("!quant.uniform", b'<')?;
            return Ok(Type::new(TypeKind::Opaque(spelling.into())));
        }
        let axis = if has_axis {
            Some(self.integer()?)
        } else {
            None
        };
        self.expect(",")?;
        if has_axis {
            self.expect("{")?;
        }
        let (mut scales, mut zero_points) = (Vec::new(), Vec::new());
        while scales.is_empty() || (has_axis && self.eat(b',')) {
            scales.push(self.scale(kind)?);
            zero_points.push(if self.eat(b':') { self.integer()? } else { 0 });
        }
        if has_axis {
            self.expect("}")?;
        }
        self.expect(">")?;
        if storage_min >= storage_max {
            let message =
                format!("illegal storage min and storage max: ({storage_min}:{storage_max})");
            return fail_at(self.since(start), message);
        }
        if let Some(axis) = axis.filter(|axis| !(0..=i32::MAX.into()).contains(axis)) {
            return fail_at(
                self.since(start),
                format!("illegal quantized dimension: {axis}"),
            );
        }
        Ok(Type::new(TypeKind::Quantized(Quantized {
            storage,
            is_spelled_ui,
            storage_min,
            storage_max,
            expressed,
            axis,
            scales: scales.into(),
            zero_points: zero_points.into(),
        })))
    }

    fn storage_type(&mut self) -> Parsed<(Type, (i64, i64))> {
        let start = self.position;
        let word = self.keyword()?;
        let span = self.since(start);
        let kind = match word.strip_prefix('u').map(str::parse) {
            Some(Ok(width)) => Some(TypeKind::Integer {
                width,
                signedness: Signedness::Unsigned,
            }),
            Some(Err(_)) if !word.starts_with("ui") => {
                return fail_at(span, "expected storage type width");
            }
            _ => scalar(word, span).ok(),
        };
        if let Some(TypeKind::Integer { width, .. }) = kind
            && !(1..=WIDEST_STORAGE).contains(&width)
        {
            return fail_at(span, format!("illegal storage type size: {width}"));
        }
        let storage = kind.map(Type::new);
        let known = storage.zip(storage.and_then(Quantized::full_range));
        known.map_or_else(|| fail_at(span, "illegal storage type prefix"), Ok)
    }

    fn storage_range(&mut self, (least, greatest): (i64, i64)) -> Parsed<(i64, i64)> {
        if !self.eat(b'<') {
            return Ok((least, greatest));
        }
        let start = self.position;
        let min = self.integer()?;
        if min < least {
            return fail_at(
                self.since(start),
                format!("illegal storage type minimum: {min}"),
            );
        }
        self.expect(":")?;
        let start = self.position;
        let max = self.integer()?;
        if max > greatest {
            return fail_at(
                self.since(start),
                format!("illegal storage type maximum: {max}"),
            );
        }
        self.expect(">")?;
        Ok((min, max))
    }

    fn scale(&mut self, expressed: FloatKind) -> Parsed<u64> {
        let number = self.number("floating point literal")?;
        let bits = number.to_float(FloatKind::F64)?;
        let (scale, least, greatest) = (
            f64::from_bits(bits),
            expressed.to_f64(1),
            expressed.largest(),
        );
        if scale < least || scale > greatest {
            let [scale, least, greatest] = [scale, least, greatest].map(scientific);
            let message =
                format!("scale {scale} out of expressed type range [{least}, {greatest}]");
            return fail_at(number.span, message);
        }
        Ok(bits)
    }
}

/// C's `%e`.
fn scientific(value: f64) -> String {
    let text = format!("{value:.6e}");
    match text
        .split_once('e')
        .map(|(digits, power)| (digits, power.parse::<i32>()))
    {
        Some((digits, Ok(power))) => format!("{digits}e{power:+03}"),
        _ => text,
    }
}
