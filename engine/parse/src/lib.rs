//! Reads MLIR text.
//!
//! How MLIR splits into tokens depends on the context, so the parser reads bytes directly. Its
//! methods are spread over this module's files by what they read.
//!
//! ```
//! use satura_ir::{NoDialects, print};
//! use satura_parse::parse;
//!
//! let module = parse(r#"%x = "my.op"() {size = 4} : () -> i32"#, &NoDialects).unwrap();
//! assert_eq!(
//!     print(&module, &NoDialects),
//!     "module {\n  %0 = \"my.op\"() {size = 4 : i64} : () -> i32\n}\n"
//! );
//! ```

mod affine;
mod aliases;
mod attributes;
mod data;
mod draft;
mod elements;
mod formats;
mod functions;
mod keywords;
mod lexer;
mod location_attrs;
mod numbers;
mod operand_lists;
mod ops;
mod quantized;
mod region_forms;
mod resources;
mod scopes;
mod shaped;
mod type_forms;
mod types;

use rustc_hash::FxHashMap;

use satura_ir::assembly::{Dialects, NoDialects, OpSyntax, RecordSyntax};
use satura_ir::{
    Attribute, Block, Diagnostic, Dictionary, Location, Module, Op, Region, Span, Symbol, Type,
    symbol,
};

pub use resources::inline_resources;

/// How deep regions, attributes and types may nest, all counted together.
pub const MAX_NESTING: usize = 128;

/// The longest input, so that a [`Span`] can address all of it.
pub const MAX_INPUT_BYTES: usize = u32::MAX as usize - 1;

/// How many bytes the uses of aliases may stand for, beyond 16 times the input's length.
pub const MAX_ALIAS_EXPANSION: usize = 64 << 20;

/// Reads a module, or ops that it puts in one.
///
/// Undefined, redefined and mistyped values are all reported; a syntax error ends the parse.
/// What an op means, and whether its operands dominate it, is left to a verifier.
pub fn parse(text: &str, dialects: &dyn Dialects) -> Result<Module, Vec<Diagnostic>> {
    let mut parser = Parser::new(text, dialects).map_err(|error| vec![*error])?;
    match parser.file() {
        Ok(module) if parser.errors.is_empty() => return Ok(module),
        Ok(_) => {}
        Err(error) => parser.errors.push(*error),
    }
    parser.errors.sort_by_key(|error| error.span);
    Err(parser.errors)
}

/// Reads a text that is one type. A dialect's type is kept as it is spelled.
pub fn parse_type(text: &str) -> Result<Type, Diagnostic> {
    parse_whole(text, &NoDialects, Parser::ty).map_err(|error| *error)
}

/// Reads a text that is one attribute.
pub fn parse_attribute(text: &str, dialects: &dyn Dialects) -> Result<Attribute, Diagnostic> {
    parse_whole(text, dialects, Parser::attribute).map_err(|error| *error)
}

/// The parameters of a dialect's type, if it is this one.
pub fn parse_parameters(
    ty: Type,
    syntax: &RecordSyntax,
    dialects: &dyn Dialects,
) -> Option<Dictionary> {
    let body = ty
        .spelling()
        .strip_prefix('!')?
        .strip_prefix(syntax.name.as_str())?;
    parse_whole(body, dialects, |parser| parser.fields(syntax, &[0])).ok()
}

fn parse_whole<'a, T>(
    text: &'a str,
    dialects: &'a dyn Dialects,
    read: impl FnOnce(&mut Parser<'a>) -> Parsed<T>,
) -> Parsed<T> {
    let mut parser = Parser::new(text, dialects)?;
    let value = read(&mut parser)?;
    if !parser.at_end() {
        return parser.fail("found trailing characters");
    }
    Ok(value)
}

/// The error is boxed to keep the usual result small.
type Parsed<T> = Result<T, Box<Diagnostic>>;

fn fail_at<T>(span: Span, message: impl Into<String>) -> Parsed<T> {
    Err(Box::new(Diagnostic::new(span, message)))
}

struct Parser<'a> {
    text: &'a str,
    dialects: &'a dyn Dialects,
    /// The start of the next token.
    position: usize,
    previous_end: usize,
    depth: usize,
    /// The errors that the parse went on from.
    errors: Vec<Diagnostic>,
    default_dialect: &'static str,
    scopes: scopes::Scopes<'a>,
    aliases: aliases::Aliases<'a>,
    location_attrs: location_attrs::LocationAttrs<'a>,
    // These go by spelling, which spares the global interners' locks.
    types: FxHashMap<&'a str, Type>,
    symbols: FxHashMap<&'a str, Symbol>,
    ops: FxHashMap<&'a str, &'a OpSyntax>,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, dialects: &'a dyn Dialects) -> Parsed<Self> {
        if text.len() > MAX_INPUT_BYTES {
            let message = format!("the input is longer than the limit of {MAX_INPUT_BYTES} bytes");
            return fail_at(Span::default(), message);
        }
        let mut parser = Parser {
            text,
            dialects,
            position: 0,
            previous_end: 0,
            depth: 0,
            errors: Vec::new(),
            default_dialect: "builtin.",
            scopes: Default::default(),
            aliases: Default::default(),
            location_attrs: Default::default(),
            types: Default::default(),
            symbols: Default::default(),
            ops: Default::default(),
        };
        parser.advance(if text.starts_with('\u{feff}') { 3 } else { 0 });
        Ok(parser)
    }

    fn file(&mut self) -> Parsed<Module> {
        let (mut ops, mut metadata) = (Vec::new(), String::new());
        while !self.at_end() {
            match self.peek() {
                b'#' | b'!' => self.alias_definition()?,
                b'{' if self.rest().starts_with(b"{-#") => self.metadata(&mut metadata)?,
                _ => self.op(&mut ops)?,
            }
        }
        let mut blocks = vec![Block {
            ops,
            ..Block::default()
        }];
        self.resolve_successors(&mut blocks)?;
        self.report_undefined_values();
        let is_module = |op: &mut Op| op.name == symbol!("builtin.module");
        let is_alone = blocks[0].ops.len() == 1;
        let mut root = blocks[0]
            .ops
            .pop_if(|op| is_alone && is_module(op))
            .unwrap_or_else(|| Op {
                regions: Box::new([Region { blocks }]),
                ..Op::new(symbol!("builtin.module"), Location::default())
            });
        self.resolve_location_attrs(&mut root);
        self.give_late_types(&mut root);
        Ok(Module {
            root,
            value_count: self.scopes.value_count,
            metadata,
        })
    }

    /// `{-# ... #-}`.
    fn metadata(&mut self, sections: &mut String) -> Parsed<()> {
        let start = self.position;
        while !self.rest().starts_with(b"#-}") {
            match self.peek() {
                _ if self.at_end() => return self.expected("'#-}' to end the file's metadata"),
                b'"' => _ = self.raw_string()?,
                _ => self.advance(1),
            }
        }
        self.advance(3);
        if !sections.is_empty() {
            sections.push('\n');
        }
        sections.extend(self.text[start..self.previous_end].split('\r'));
        Ok(())
    }

    /// Reads something that may hold more of its kind.
    #[inline]
    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.reach(self.depth + 1)?;
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    fn reach(&mut self, depth: usize) -> Parsed<()> {
        if depth > MAX_NESTING {
            return self.fail(format!(
                "regions, attributes and types nest deeper than the limit of {MAX_NESTING}"
            ));
        }
        self.aliases.deepest = self.aliases.deepest.max(depth);
        Ok(())
    }

    fn symbol(&mut self, name: &'a str) -> Symbol {
        *self
            .symbols
            .entry(name)
            .or_insert_with(|| Symbol::new(name))
    }
}
