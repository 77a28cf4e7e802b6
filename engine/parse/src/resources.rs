//! Turns `dense_resource<...>` constants into ordinary ones, from the blobs in the file's metadata.

use std::ops::Range;

use rustc_hash::FxHashMap;
use satura_ir::symbols::replace_attributes;
use satura_ir::{Attribute, Diagnostic, Elements, Module, NoDialects, SharedBytes};

use crate::elements::decode_hex;
use crate::{Parsed, Parser};

/// A blob starts with its alignment, in this many bytes.
const ALIGNMENT_BYTES: usize = 4;

/// A constant whose blob was left out stays as it is. The blobs leave the metadata once no constant names them.
pub fn inline_resources(module: &mut Module) -> Vec<Diagnostic> {
    let Ok(Some((blobs, section))) = builtin_blobs(&module.metadata) else {
        return Vec::new();
    };
    let (mut errors, mut decoded, mut are_needed) = (Vec::new(), FxHashMap::default(), false);
    replace_attributes(&mut module.root, &mut |span, attribute| {
        let &Attribute::Opaque(ref spelling, Some(ty)) = attribute else {
            return None;
        };
        let name = spelling
            .strip_prefix("dense_resource<")?
            .strip_suffix('>')?;
        let (&name, hex) = blobs.get_key_value(name.trim().trim_matches('"'))?;
        if !ty.is_shaped() || !Elements::can_hold(ty.element()) {
            are_needed = true;
            return None;
        }
        let bytes = decoded.entry(name).or_insert_with(|| bytes_of(hex));
        let elements = bytes
            .clone()
            .and_then(|bytes| Elements::from_raw(ty, bytes));
        if elements.is_none() {
            let message = format!("the resource '{name}' does not hold a '{ty}' in hex digits");
            errors.push(Diagnostic::new(span, message));
        }
        elements.map(Attribute::Elements)
    });
    if errors.is_empty() && !are_needed {
        let rest = [
            &module.metadata[..section.start],
            "{}",
            &module.metadata[section.end..],
        ]
        .concat();
        module.metadata = if rest.contains('"') {
            rest
        } else {
            String::new()
        };
    }
    errors
}

fn bytes_of(hex: &str) -> Option<SharedBytes> {
    let digits = hex.strip_prefix("0x")?.get(2 * ALIGNMENT_BYTES..)?;
    decode_hex(digits).map(SharedBytes::from)
}

/// The hexadecimal digits of each blob, by its name.
type Blobs<'a> = FxHashMap<&'a str, &'a str>;

/// The strings of `dialect_resources: { builtin: { name: "0x...", ... } }` by name, and where their braces stand.
fn builtin_blobs(metadata: &str) -> Parsed<Option<(Blobs<'_>, Range<usize>)>> {
    let mut parser = Parser::new(metadata, &NoDialects)?;
    while !parser.at_end() {
        if parser.peek() == b'"' {
            parser.raw_string()?;
        } else if parser.eat_token("builtin") && parser.eat(b':') {
            let (start, mut blobs) = (parser.position, FxHashMap::default());
            parser.expect("{")?;
            parser.list_until("}", |parser| {
                let name = parser
                    .identifier()
                    .map_or_else(|| parser.raw_string(), Ok)?;
                parser.expect(":")?;
                parser.raw_string().map(|hex| _ = blobs.insert(name, hex))
            })?;
            return Ok(Some((blobs, start..parser.previous_end)));
        } else {
            parser.advance(1);
        }
    }
    Ok(None)
}
