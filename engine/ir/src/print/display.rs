//! `Display`, in MLIR's spelling.

use std::fmt::{Debug, Display, Formatter, Result};

use super::attributes::write_attribute;
use super::location_attrs::write_inline;
use crate::{Attribute, Elements, LocationAttr, Type};

impl Display for Type {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.pad(self.spelling())
    }
}

impl Debug for Type {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        Display::fmt(self, f)
    }
}

impl Display for Attribute {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let mut text = String::new();
        write_attribute(&mut text, self);
        f.pad(&text)
    }
}

impl Display for Elements {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        Display::fmt(&Attribute::Elements(self.clone()), f)
    }
}

/// `loc(...)`, cut short if it has hundreds of parts.
impl Display for LocationAttr {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let mut text = String::new();
        write_inline(&mut text, self);
        f.pad(&text)
    }
}

impl Debug for LocationAttr {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        Display::fmt(self, f)
    }
}
