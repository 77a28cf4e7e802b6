//! Keeps large constants out of the text of a program that came as bytecode.
//!
//! Diagnostics need lines to point at, so such a program is printed. A constant is `dense_resource<satura.held.N>` there.

use crate::symbols::replace_attributes;
use crate::{Attribute, Elements, Module};

const MARK: &str = "dense_resource<satura.held.";

/// The constants that were taken out of a module, by their number.
#[derive(Clone, Debug, Default)]
pub struct HeldConstants(Vec<Elements>);

impl HeldConstants {
    pub fn is_large(elements: &Elements) -> bool {
        elements.bytes().len() > 1024
    }

    pub fn take(module: &mut Module) -> Self {
        let mut held = Vec::new();
        replace_attributes(&mut module.root, &mut |_, attribute| match attribute {
            Attribute::Elements(elements) if Self::is_large(elements) => {
                held.push(elements.clone());
                let spelling = format!("{MARK}{}>", held.len() - 1);
                Some(Attribute::opaque(spelling, Some(elements.ty())))
            }
            _ => None,
        });
        HeldConstants(held)
    }

    /// Puts them into the module that the text was parsed to.
    pub fn restore(&self, module: &mut Module) {
        if self.0.is_empty() {
            return;
        }
        replace_attributes(&mut module.root, &mut |_, attribute| {
            let Attribute::Opaque(spelling, Some(ty)) = attribute else {
                return None;
            };
            let (elements, _) = self.named(spelling.strip_prefix(MARK)?)?;
            (elements.ty() == *ty).then(|| Attribute::Elements(elements.clone()))
        });
    }

    /// The text with them written out, unless there are none.
    pub fn expand(&self, text: &str) -> Option<String> {
        self.0.first()?;
        let mut pieces = text.split(MARK);
        let mut expanded = String::from(pieces.next()?);
        for piece in pieces {
            match self.named(piece) {
                Some((elements, rest)) => {
                    crate::print::write_elements(&mut expanded, elements);
                    expanded.push_str(rest);
                }
                None => expanded.extend([MARK, piece]),
            }
        }
        Some(expanded)
    }

    /// The constant whose number the text starts with, and what follows its bracket.
    fn named<'t>(&self, text: &'t str) -> Option<(&Elements, &'t str)> {
        let (number, rest) = text.split_once('>')?;
        Some((self.0.get(number.parse::<usize>().ok()?)?, rest))
    }
}
