//! The operators, on values that may be unknown. An overflow gives an unknown too.

use satura_dsl::program::{BinaryOp, Conversion};

use crate::Value;
pub use crate::value::MAX_LIST;

pub fn negate(operand: &Value) -> Value {
    match operand {
        Value::Int(value) => value.checked_neg().into(),
        Value::Float(bits) => Value::float(-f64::from_bits(*bits)),
        Value::List(items) => Value::list(items.iter().map(negate)),
        _ => Value::Unknown,
    }
}

/// For an operator that [is a comparison](BinaryOp::is_comparison).
#[inline]
pub fn compare(op: BinaryOp, left: &Value, right: &Value) -> Option<bool> {
    let order = match (op, left, right) {
        (BinaryOp::In, ..) => {
            return decide(true, right.as_list()?.iter().map(|item| equal(left, item)));
        }
        (_, Value::Int(a), Value::Int(b)) => Some(a.cmp(b)),
        (BinaryOp::Equal, ..) => return equal(left, right),
        (BinaryOp::NotEqual, ..) => return equal(left, right).map(|same| !same),
        _ => left.as_float()?.partial_cmp(&right.as_float()?),
    };
    Some(order.is_some_and(|order| match op {
        BinaryOp::Equal => order.is_eq(),
        BinaryOp::NotEqual => order.is_ne(),
        BinaryOp::Less => order.is_lt(),
        BinaryOp::LessOrEqual => order.is_le(),
        BinaryOp::Greater => order.is_gt(),
        _ => order.is_ge(),
    }))
}

/// For `++` and arithmetic.
pub fn combine(op: BinaryOp, left: &Value, right: &Value) -> Result<Value, String> {
    Ok(match (op, left, right) {
        (BinaryOp::Join, Value::List(a), Value::List(b)) => {
            check_length(left.size() + right.size())?;
            Value::list(a.iter().chain(b.iter()).cloned())
        }
        (BinaryOp::Join, Value::Text(a), Value::Text(b)) => {
            check_length(a.len() + b.len())?;
            Value::Text([&**a, &**b].concat().into())
        }
        (BinaryOp::Join, ..) => Value::Unknown,
        _ => return arithmetic(op, left, right),
    })
}

/// `None` if it is not known. Two SSA values that are not the same one may still be equal.
pub fn equal(left: &Value, right: &Value) -> Option<bool> {
    match (left, right) {
        (Value::Unknown, _) | (_, Value::Unknown) => None,
        (Value::Float(_), Value::Float(_)) => Some(left.as_float() == right.as_float()),
        (Value::Ssa(a, _), Value::Ssa(b, _)) => (a == b).then_some(true),
        (Value::List(a), Value::List(b)) if a.len() == b.len() => {
            decide(false, a.iter().zip(b.iter()).map(|(a, b)| equal(a, b)))
        }
        _ => Some(left == right),
    }
}

/// "Any" if `decisive` is true, and "all" if it is false, over answers that may be unknown.
pub fn decide(decisive: bool, answers: impl Iterator<Item = Option<bool>>) -> Option<bool> {
    let mut is_certain = true;
    for answer in answers {
        if answer == Some(decisive) {
            return answer;
        }
        is_certain &= answer.is_some();
    }
    is_certain.then_some(!decisive)
}

fn arithmetic(op: BinaryOp, left: &Value, right: &Value) -> Result<Value, String> {
    let each = |pairs: &mut dyn Iterator<Item = (&Value, &Value)>| {
        pairs
            .map(|(a, b)| arithmetic(op, a, b))
            .collect::<Result<_, _>>()
            .map(Value::List)
    };
    match (left, right) {
        (&Value::Int(a), &Value::Int(b)) => integer(op, a, b).map(Value::from),
        (Value::Float(a), Value::Float(b)) => Ok(Value::float(float(
            op,
            f64::from_bits(*a),
            f64::from_bits(*b),
        ))),
        (Value::List(a), Value::List(b)) if a.len() != b.len() => {
            Err(format!("{left} and {right} have different lengths"))
        }
        (Value::List(a), Value::List(b)) => each(&mut a.iter().zip(b.iter())),
        (Value::List(a), _) => each(&mut a.iter().map(|a| (a, right))),
        (_, Value::List(b)) => each(&mut b.iter().map(|b| (left, b))),
        _ => Ok(Value::Unknown),
    }
}

/// Division rounds down, and the remainder has the divisor's sign.
fn integer(op: BinaryOp, a: i64, b: i64) -> Result<Option<i64>, String> {
    let quotient = || {
        a.checked_div(b)
            .map(|quotient| quotient - i64::from(a % b != 0 && (a < 0) != (b < 0)))
    };
    Ok(match op {
        BinaryOp::Add => a.checked_add(b),
        BinaryOp::Subtract => a.checked_sub(b),
        BinaryOp::Multiply => a.checked_mul(b),
        _ if b == 0 => return Err("division by zero".into()),
        BinaryOp::Divide => quotient(),
        _ => quotient().map(|quotient| a.wrapping_sub(quotient.wrapping_mul(b))),
    })
}

fn float(op: BinaryOp, a: f64, b: f64) -> f64 {
    match op {
        BinaryOp::Add => a + b,
        BinaryOp::Subtract => a - b,
        BinaryOp::Multiply => a * b,
        BinaryOp::Divide => a / b,
        _ => a - (a / b).floor() * b,
    }
}

pub fn index(list: &Value, index: &Value) -> Result<Value, String> {
    let (Some(items), Some(index)) = (list.as_list(), index.as_int()) else {
        return Ok(Value::Unknown);
    };
    let item = usize::try_from(index)
        .ok()
        .and_then(|index| items.get(index));
    item.cloned()
        .ok_or_else(|| format!("index {index} is outside a list of length {}", items.len()))
}

pub fn convert(conversion: Conversion, value: &Value) -> Value {
    match (conversion, value) {
        (_, Value::List(items)) => Value::list(items.iter().map(|item| convert(conversion, item))),
        (_, Value::None) => Value::None,
        (Conversion::TypeOf, _) => value.as_type().into(),
        (Conversion::Float, _) => value.as_int().and_then(exact_float).into(),
    }
}

/// The integer as a float, if that loses nothing.
pub fn exact_float(value: impl Into<i128>) -> Option<f64> {
    let value = value.into();
    Some(value as f64).filter(|&float| float as i128 == value)
}

#[inline]
pub fn check_length(length: usize) -> Result<(), String> {
    match length {
        ..=MAX_LIST => Ok(()),
        _ => Err(format!(
            "a list grows past the limit of {MAX_LIST} elements"
        )),
    }
}
