//! Seeded arguments: ordinary ones that keep a real model's results finite, and unusual ones.

use std::fmt;

use rustc_hash::FxHashSet;
use satura_ir::{Attribute, Block, Dim, FloatKind, Op, Type, TypeKind, ValueId, symbol};

use crate::element::{Bits, Element, Format, Integer};
use crate::error::Result;
use crate::scalar::Complex;
use crate::value::is_token;
use crate::{Generator, Interpreter, Tensor, Value};

/// The size given to a dynamic dimension, unless its bound is lower.
const DYNAMIC_SIZE: i64 = 4;

/// Integers stay below this, and below the size of any table that is gathered from.
const INTEGER_BOUND: u64 = 8;

/// What the elements of made-up arguments are like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sample {
    /// As [`Interpreter::inputs`] describes.
    Ordinary,
    /// Of both signs, even under a root, and a few times larger.
    Signed,
    /// Of every size: floats up to thousands, and integers of any width.
    Large,
    /// Zeros of both signs and a few round numbers, so that ties and cancellations are common.
    Zeros,
    /// Signed, with some NaNs.
    Nans,
    /// Signed, with some infinities and zeros.
    Infinities,
    /// The ends of a type's range, and the floats nearest to zero.
    Extremes,
}

impl Sample {
    pub const UNUSUAL: [Sample; 6] = [
        Sample::Signed,
        Sample::Large,
        Sample::Zeros,
        Sample::Nans,
        Sample::Infinities,
        Sample::Extremes,
    ];

    /// `reach` is the largest magnitude of an ordinary float.
    fn float(self, kind: FloatKind, reach: f64, random: &mut Generator) -> f64 {
        let (unit, sign) = (random.unit(), any_of(random, &[1.0, -1.0]));
        let (largest, is_special) = (kind.largest(), random.below(3) == 0);
        sign * match self {
            Sample::Large => libm::pow(largest.sqrt().min(1e4), 1.5 * unit - 0.5),
            Sample::Zeros => any_of(random, &[0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 2.0, 0.5, 2.5]),
            Sample::Nans if is_special && kind.has_nan() => f64::NAN,
            Sample::Infinities if is_special && kind.has_infinity() => f64::INFINITY,
            Sample::Infinities if unit < 0.25 => 0.0,
            Sample::Extremes => {
                let whole = libm::ldexp(1.0, kind.precision() as i32).min(largest);
                any_of(
                    random,
                    &[largest, largest * unit, kind.to_f64(1), whole, 1.0],
                )
            }
            _ => (4.0 * reach * unit).min(largest),
        }
    }

    fn integer(self, integer: Integer, random: &mut Generator) -> Bits {
        let (least, most, width) = (integer.min(), integer.max(), integer.width);
        let sign = any_of(random, &[1, if integer.is_signed { -1 } else { 1 }]);
        integer.encode(match self {
            Sample::Large => {
                let bits = 1 + random.below(width.into());
                sign * i128::from(random.bits() >> (64 - bits))
            }
            Sample::Zeros => sign * any_of(random, &[0, 0, 1, 1, 2]),
            Sample::Extremes => any_of(
                random,
                &[least, least, least + 1, most, most - 1, width.into(), -1, 1],
            ),
            _ => sign * i128::from(random.below(2 * INTEGER_BOUND)),
        })
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Sample::Ordinary => "ordinary values",
            Sample::Signed => "values of both signs",
            Sample::Large => "large values",
            Sample::Zeros => "zeros and round numbers",
            Sample::Nans => "values with NaNs",
            Sample::Infinities => "values with infinities",
            Sample::Extremes => "extreme values",
        })
    }
}

fn any_of<T: Copy>(random: &mut Generator, choices: &[T]) -> T {
    choices[random.below(choices.len() as u64) as usize]
}

impl Interpreter<'_> {
    /// Arguments for a function, which depend on its text and the seed alone.
    ///
    /// Floats are uniform around zero: within 1 up to rank 1, and with a variance of one over the
    /// fan-in above. Those that flow into a root, a logarithm or a divisor, as a variance does,
    /// lie in `[0.5, 1.5)`. Integers are small and not negative, and quantized types span their
    /// range. To run a rewritten program on the same data, pass it these same values.
    pub fn inputs(&self, function: &str) -> Result<Vec<Value>> {
        self.sampled_inputs(function, Sample::Ordinary)
    }

    /// One value of a type, which depends on the seed alone.
    pub fn sampled_value(&self, ty: Type, sample: Sample) -> Result<Value> {
        Survey::new(self, sample).value(ty, false, &mut Generator::new(self.seed))
    }

    /// Arguments of any sample. A scalar that may be a dimension's size is the same in all.
    pub fn sampled_inputs(&self, function: &str, sample: Sample) -> Result<Vec<Value>> {
        let body = self.entry(function)?;
        let mut survey = Survey::new(self, sample);
        survey.block(body, 0);
        let mut generator = Generator::new(self.seed ^ (sample as u64) << 32);
        let mut shapes = body.arguments.iter().filter_map(|it| it.ty.shape());
        let is_dynamic = shapes.any(|shape| shape.contains(&Dim::Dynamic));
        let arguments = self.parameters(body).into_iter().map(|argument| {
            if is_dynamic && may_be_size(argument.ty) {
                return Tensor::from_words(argument.ty, [DYNAMIC_SIZE as u64]).map(Value::from);
            }
            let is_positive = survey.positive.contains(&argument.id);
            survey.value(argument.ty, is_positive, &mut generator)
        });
        arguments.collect()
    }
}

/// What a program's ops ask of its arguments.
struct Survey<'a> {
    interpreter: &'a Interpreter<'a>,
    sample: Sample,
    positive: FxHashSet<ValueId>,
    visited: FxHashSet<&'a str>,
    integer_bound: u64,
}

impl<'a> Survey<'a> {
    fn new(interpreter: &'a Interpreter<'a>, sample: Sample) -> Self {
        Survey {
            interpreter,
            sample,
            positive: FxHashSet::default(),
            visited: FxHashSet::default(),
            integer_bound: INTEGER_BOUND,
        }
    }

    /// Goes backwards, so that a result's needs are known before its operands'.
    fn block(&mut self, block: &'a Block, depth: usize) {
        if depth >= self.interpreter.limits.depth {
            return;
        }
        for op in block.ops.iter().rev() {
            op.blocks().for_each(|inner| self.block(inner, depth + 1));
            let is_needed = (op.results.iter()).any(|result| self.positive.contains(&result.id));
            let name = op.name.as_str().trim_start_matches("stablehlo.");
            let needed = match (name, &op.operands[..]) {
                ("sqrt" | "rsqrt" | "log" | "log_plus_one" | "power", [base, ..]) => &[*base][..],
                ("batch_norm_inference", [.., variance]) => &[*variance],
                ("batch_norm_grad", [.., variance, _]) => &[*variance],
                ("multiply", [a, b]) if a == b => &[],
                ("tf.Sqrt" | "tf.Rsqrt" | "tf.Log", all) => all,
                ("tf.AddV2" | "tf.Cast" | "tf.Identity" | "tf.ReadVariableOp", all)
                    if is_needed =>
                {
                    all
                }
                ("add" | "multiply" | "divide" | "concatenate", all) if is_needed => all,
                ("divide", [_, divisor]) => &[*divisor],
                ("broadcast_in_dim" | "convert" | "reshape" | "slice" | "transpose", [source])
                    if is_needed =>
                {
                    &[*source]
                }
                ("func.call", _) => {
                    self.call(op, depth);
                    &[]
                }
                ("gather", _) => {
                    let table = smallest_indexed_size(op).unwrap_or(INTEGER_BOUND);
                    self.integer_bound = self.integer_bound.min(table);
                    &[]
                }
                _ => &[],
            };
            self.positive.extend(needed.iter().map(|value| value.id));
        }
    }

    fn call(&mut self, op: &'a Op, depth: usize) {
        let Some(Attribute::SymbolRef(path)) = op.attribute(symbol!("callee")) else {
            return;
        };
        let name = path.last().map_or("", |name| name.as_str());
        let Some(body) = self.interpreter.body(name) else {
            return;
        };
        if self.visited.insert(name) {
            self.block(body, depth + 1);
        }
        for (argument, operand) in body.arguments.iter().zip(&op.operands) {
            if self.positive.contains(&argument.id) {
                self.positive.insert(operand.id);
            }
        }
    }

    fn value(&self, ty: Type, is_positive: bool, generator: &mut Generator) -> Result<Value> {
        if is_token(ty) {
            return Ok(Value::Token);
        }
        if let TypeKind::Tuple(types) = ty.kind() {
            let parts = types.iter().map(|&ty| self.value(ty, false, generator));
            return Ok(Value::Tuple(parts.collect::<Result<_>>()?));
        }
        let (element, shape) = (Element::of(ty)?, self.interpreter.limits.shape(sizes(ty))?);
        let (format, reach) = (element.format, reach(&shape));
        let (sample, is_unusual) = (self.sample, self.sample != Sample::Ordinary);
        let tensor = Tensor::from_fn(element, shape, |_| match (element.quantization(), format) {
            (Some(quantized), _) if sample == Sample::Extremes => {
                let ends = [quantized.storage_min, quantized.storage_max];
                format.round(any_of(generator, &ends) as f64)
            }
            (Some(quantized), _) if is_positive && sample == Sample::Large => {
                let zero = quantized.zero_points.iter().max().unwrap_or(&0);
                let above = quantized.storage_max.saturating_sub(*zero).max(0);
                format.round((quantized.storage_max - generator.below(above as u64) as i64) as f64)
            }
            (Some(quantized), _) => {
                let levels = quantized.storage_max.abs_diff(quantized.storage_min) + 1;
                format.round(quantized.storage_min as f64 + generator.below(levels) as f64)
            }
            (_, Format::Bool) => generator.below(2).into(),
            (_, Format::Integer(integer)) if is_unusual => sample.integer(integer, generator),
            (_, Format::Float(kind) | Format::Complex(kind)) if is_unusual => {
                let [re, im] = [(); 2].map(|()| sample.float(kind, reach, generator));
                // Large values are to reach the results, and not to become NaN under a root.
                let stays_positive = is_positive && sample == Sample::Large;
                format.round_complex(Complex::new(if stays_positive { re.abs() } else { re }, im))
            }
            (_, Format::Integer(_)) => {
                let least = u64::from(is_positive);
                format.round((least + generator.below(self.integer_bound - least)) as f64)
            }
            _ if is_positive => format.round(0.5 + generator.unit()),
            (_, Format::Float(_)) => format.round(reach * (2.0 * generator.unit() - 1.0)),
            (_, Format::Complex(_)) => {
                let [re, im] = [(); 2].map(|()| reach * (2.0 * generator.unit() - 1.0));
                format.round_complex(Complex::new(re, im))
            }
        });
        Ok(tensor.into())
    }
}

/// A shape-polymorphic program takes its dimension variables as scalars.
fn may_be_size(ty: Type) -> bool {
    let is_wide = matches!(
        ty.element().kind(),
        TypeKind::Integer { width: 32 | 64, .. }
    );
    is_wide && ty.shape().is_some_and(<[Dim]>::is_empty)
}

fn sizes(ty: Type) -> impl Iterator<Item = i64> {
    let bounds = match ty.encoding() {
        Some(Attribute::Record { fields, .. }) => fields.find("bounds"),
        _ => None,
    };
    let bounds = bounds.and_then(Attribute::as_integers).unwrap_or_default();
    let dims = ty.shape().unwrap_or_default().iter().enumerate();
    dims.map(|(axis, dim)| {
        let bound = bounds.get(axis).filter(|&&bound| bound >= 0);
        (dim.size()).unwrap_or(bound.map_or(DYNAMIC_SIZE, |&bound| bound.min(DYNAMIC_SIZE)))
    })
}

/// The largest magnitude of a float. A matrix may be summed along either side, and a kernel has
/// its output features first or last.
fn reach(shape: &[usize]) -> f64 {
    let fan_in = match *shape {
        [] | [_] => return 1.0,
        [rows, columns] => rows.max(columns),
        [first, .., last] => shape.iter().product::<usize>() / first.max(last).max(1),
    };
    (3.0 / fan_in.max(3) as f64).sqrt()
}

/// The least size above one among the dimensions that a gather's indices run along.
fn smallest_indexed_size(gather: &Op) -> Option<u64> {
    let Attribute::Record { fields, .. } = gather.attribute(symbol!("dimension_numbers"))? else {
        return None;
    };
    let table = gather.operands.first()?.ty.shape()?;
    let axes = fields.find("start_index_map")?.as_integers()?.iter();
    let sizes = axes.filter_map(|&axis| table.get(axis as usize)?.size());
    Some(sizes.filter(|&size| size > 1).min()? as u64)
}
