//! Prints a module as MLIR text.
//!
//! A custom form returns `None` when an op does not fit it. The printer then takes back what the
//! form wrote and uses the generic one, so a form must give up before it writes a region.

mod attributes;
mod buffer;
mod decimal;
mod display;
mod elements;
mod irregular;
mod keywords;
mod location_attrs;
mod names;
mod ops;
mod records;
mod templates;
mod tensorflow;
mod types;

pub(crate) use attributes::write_attribute;
pub(crate) use location_attrs::{MOST_INLINE_PARTS, write_inline};
pub(crate) use types::spell;

use std::io::{self, Write};

use crate::Module;
use buffer::Buffer;

/// The module as MLIR prints it: in custom forms, with locations if it has any.
pub fn print(module: &Module) -> String {
    print_as(module, Style::Custom, None)
}

/// The same, without ever holding the whole text.
pub fn write(module: &Module, out: &mut dyn Write) -> io::Result<()> {
    let mut outcome = Ok(());
    let mut drain = |text: &str| {
        if outcome.is_ok() {
            outcome = out.write_all(text.as_bytes());
        }
    };
    let rest = print_as(module, Style::Custom, Some(&mut drain));
    outcome.and_then(|()| out.write_all(rest.as_bytes()))
}

/// The module with every op in the generic form.
pub fn print_generic(module: &Module) -> String {
    print_as(module, Style::Generic, None)
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Custom,
    Generic,
}

/// Takes the text so far.
type Drain<'a> = &'a mut dyn FnMut(&str);

/// So much text is gathered before it is drained.
const CHUNK_BYTES: usize = 1 << 15;

struct Printer<'a> {
    out: String,
    drain: Option<Drain<'a>>,
    /// How often `out` has been emptied into it.
    drained: usize,
    style: Style,
    names: names::Names,
    aliases: Option<location_attrs::Aliases<'a>>,
    indent: usize,
    default_dialect: &'static str,
}

impl Printer<'_> {
    fn drain_if_full(&mut self) {
        if let Some(drain) = self
            .drain
            .as_mut()
            .filter(|_| self.out.len() >= CHUNK_BYTES)
        {
            drain(&self.out);
            self.out.clear();
            self.drained += 1;
        }
    }
}

/// Returns what has not been drained.
fn print_as<'a>(module: &'a Module, style: Style, drain: Option<Drain<'a>>) -> String {
    let mut printer = Printer {
        out: String::new(),
        drain,
        drained: 0,
        style,
        names: names::Names::new(module, style),
        aliases: location_attrs::Aliases::of(&module.root, style),
        indent: 0,
        default_dialect: "builtin.",
    };
    if let Some(aliases) = &printer.aliases {
        aliases.write_definitions(&mut printer.out, true);
    }
    printer.op(&module.root);
    let Printer {
        mut out, aliases, ..
    } = printer;
    if let Some(aliases) = aliases {
        aliases.write_definitions(&mut out, false);
    }
    if !module.metadata.is_empty() {
        out.put("\n").put(&module.metadata).put("\n");
    }
    out
}
