//! Primitives on strings.

use std::cell::RefCell;
use std::rc::Rc;

use regex_lite::Regex;
use rustc_hash::FxHashMap;

use super::Primitive::{self, Partial, Total};
use crate::Value;
use crate::operators::check_length;

pub fn find(name: &str) -> Option<Primitive> {
    Some(match name {
        "split" => Total(|a| {
            let (text, separator) = (a[0].as_text()?, a[1].as_text()?);
            // An empty separator is also found at both ends.
            let parts = text
                .split(separator)
                .filter(|part| !part.is_empty() || !separator.is_empty());
            Some(Value::list(parts.map(|part| Value::Text(part.into()))))
        }),
        "join" => Partial(|a| {
            let parts = a[0].as_list()?.iter().map(Value::as_text);
            let (parts, separator) = (parts.collect::<Option<Vec<_>>>()?, a[1].as_text()?);
            let length = parts.iter().map(|part| part.len() + separator.len()).sum();
            Some(check_length(length).map(|()| Value::Text(parts.join(separator).into())))
        }),
        "groups" => Partial(|a| {
            let (text, pattern) = (a[0].as_text()?, a[1].as_text()?);
            Some(compiled(pattern).map(|whole| groups(text, &whole).into()))
        }),
        "starts_with" => Total(|a| Some(a[0].as_text()?.starts_with(a[1].as_text()?).into())),
        "has_part" => Total(|a| Some(a[0].as_text()?.contains(a[1].as_text()?).into())),
        "lowercase" => Total(|a| Some(Value::Text(a[0].as_text()?.to_lowercase().into()))),
        "parse_int" => Total(|a| a[0].as_text()?.trim().parse().ok().map(Value::Int)),
        _ => return None,
    })
}

/// A check may try one pattern at every op, and compiling it costs far more than a match.
fn compiled(pattern: &str) -> Result<Rc<Regex>, String> {
    const MAX_KEPT: usize = 64;
    thread_local!(static KEPT: RefCell<FxHashMap<String, Rc<Regex>>> = RefCell::default());
    KEPT.with_borrow_mut(|kept| {
        if let Some(known) = kept.get(pattern) {
            return Ok(known.clone());
        }
        let whole = Regex::new(&format!("(?s)^(?:{pattern})$"));
        let whole = Rc::new(whole.map_err(|error| format!("bad regular expression: {error}"))?);
        if kept.len() < MAX_KEPT {
            kept.insert(pattern.into(), whole.clone());
        }
        Ok(whole)
    })
}

fn groups(text: &str, whole: &Regex) -> Option<Value> {
    let found = whole.captures(text)?;
    let parts = found.iter().skip(1);
    Some(Value::list(parts.map(|part| {
        Value::Text(part.map_or("", |part| part.as_str()).into())
    })))
}
