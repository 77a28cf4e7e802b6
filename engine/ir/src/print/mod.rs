//! Prints a module as MLIR text.
//!
//! A custom form returns `None` when an op does not fit it. The printer then takes back what the
//! form wrote and uses the generic one, so a form must give up before it writes a region.

mod attributes;
mod buffer;
mod decimal;
mod display;
mod elements;
mod form;
mod formats;
mod functions;
mod keywords;
mod location_attrs;
mod names;
mod operand_lists;
mod ops;
mod records;
mod region_forms;
mod type_forms;
mod types;

pub use attributes::write_attribute;
pub(crate) use elements::write_elements;
pub use location_attrs::{MOST_INLINE_PARTS, write_inline};
pub(crate) use records::spell_record;
pub(crate) use types::spell;

use std::io::{self, Write};

use crate::{Dialects, Module};
use buffer::Buffer;

/// The module as MLIR prints it: in custom forms, with locations if it has any.
pub fn print(module: &Module, dialects: &dyn Dialects) -> String {
    print_as(module, dialects, Style::Custom, None)
}

/// The same, without ever holding the whole text.
pub fn write(
    module: &Module,
    dialects: &dyn Dialects,
    style: Style,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut outcome = Ok(());
    let mut drain = |text: &str| {
        if outcome.is_ok() {
            outcome = out.write_all(text.as_bytes());
        }
    };
    let rest = print_as(module, dialects, style, Some(&mut drain));
    outcome.and_then(|()| out.write_all(rest.as_bytes()))
}

/// The module with every op in the generic form.
pub fn print_generic(module: &Module, dialects: &dyn Dialects) -> String {
    print_as(module, dialects, Style::Generic, None)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// The custom form of each op that has one.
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
    dialects: &'a dyn Dialects,
    style: Style,
    names: names::Names<'a>,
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
        }
    }
}

/// Returns what has not been drained.
fn print_as<'a>(
    module: &'a Module,
    dialects: &'a dyn Dialects,
    style: Style,
    drain: Option<Drain<'a>>,
) -> String {
    let mut printer = Printer {
        out: String::new(),
        drain,
        dialects,
        style,
        names: names::Names::new(module, dialects, style),
        aliases: None,
        indent: 0,
        default_dialect: "builtin.",
    };
    printer.aliases = location_attrs::Aliases::of(&module.root, &mut |op| printer.hidden(op));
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
