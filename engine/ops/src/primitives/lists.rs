//! Primitives on lists and numbers.

use super::Primitive::{self, Partial, Total};
use crate::Value;
use crate::operators::{check_length, decide, equal, index};

pub fn find(name: &str) -> Option<Primitive> {
    Some(match name {
        "is_known" => Total(|a| Some(a[0].is_known().into())),
        "len" => Total(|a| Some((a[0].as_list()?.len() as i64).into())),
        "range" => Partial(|a| {
            let end = a[0].as_int()?.max(0);
            Some(check_length(end as usize).map(|()| Value::list(0..end)))
        }),
        "all" => {
            Total(|a| decide(false, a[0].as_list()?.iter().map(Value::as_bool)).map(Value::Bool))
        }
        "any" => {
            Total(|a| decide(true, a[0].as_list()?.iter().map(Value::as_bool)).map(Value::Bool))
        }
        "sum" => Total(|a| fold(&a[0], 0, i64::checked_add)),
        "float_sum" => Total(|a| {
            a[0].as_list()?
                .iter()
                .map(Value::as_float)
                .sum::<Option<f64>>()
                .map(Value::float)
        }),
        "product" => Total(|a| fold(&a[0], 1, i64::checked_mul)),
        "min" => Total(|a| Some(a[0].as_int()?.min(a[1].as_int()?).into())),
        "max" => Total(|a| Some(a[0].as_int()?.max(a[1].as_int()?).into())),
        "sorted" => Total(|a| Some(Value::list(sorted(&a[0])?))),
        "is_distinct" => Total(|a| {
            Some(
                sorted(&a[0])?
                    .windows(2)
                    .all(|pair| pair[0] != pair[1])
                    .into(),
            )
        }),
        "take" => Total(|a| {
            Some(Value::list(
                a[0].as_list()?
                    .iter()
                    .take(a[1].as_int()?.max(0) as usize)
                    .cloned(),
            ))
        }),
        "drop" => Total(|a| {
            Some(Value::list(
                a[0].as_list()?
                    .iter()
                    .skip(a[1].as_int()?.max(0) as usize)
                    .cloned(),
            ))
        }),
        "permute" => Partial(|a| {
            a[0].as_list()?;
            let picked = a[1]
                .as_list()?
                .iter()
                .map(|position| index(&a[0], position));
            let picked = picked.collect::<Result<_, _>>().map(Value::List);
            Some(picked.and_then(|list| check_length(list.size()).map(|()| list)))
        }),
        "index_of" => Partial(|a| {
            for (position, item) in (0..).zip(a[0].as_list()?) {
                if equal(item, &a[1])? {
                    return Some(Ok(Value::Int(position)));
                }
            }
            Some(Err(format!("{} is not in {}", a[1], a[0])))
        }),
        "floor" => Total(|a| {
            let floor = a[0].as_float()?.floor();
            (floor.abs() < i64::MAX as f64).then_some(Value::Int(floor as i64))
        }),
        _ => return None,
    })
}

fn fold(list: &Value, start: i64, combine: fn(i64, i64) -> Option<i64>) -> Option<Value> {
    list.as_list()?
        .iter()
        .try_fold(start, |total, item| combine(total, item.as_int()?))
        .map(Value::Int)
}

fn sorted(list: &Value) -> Option<Vec<i64>> {
    let mut values = list
        .as_list()?
        .iter()
        .map(Value::as_int)
        .collect::<Option<Vec<_>>>()?;
    values.sort_unstable();
    Some(values)
}
