//! The names of values and blocks, and the regions in which they hold.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::{Parsed, Parser, fail_at};
use satura_ir::{Block, Diagnostic, Op, Span, Type, TypeKind, Value, ValueId};

/// Messages cut a type here, since any number of them can quote one huge type.
const LONGEST_TYPE: usize = 400;

/// `%name#index`, before its type is known.
#[derive(Clone, Copy)]
pub(crate) struct Use<'a> {
    pub name: &'a str,
    pub index: u32,
    pub span: Span,
}

#[derive(Default)]
pub(crate) struct Scopes<'a> {
    pub value_count: u32,
    definitions: FxHashMap<&'a str, Definition>,
    /// The names and values that the open regions define, outermost first.
    names: Vec<&'a str>,
    values: Vec<Value>,
    /// The values that were used before their definition, with the first use of each.
    awaited: FxHashMap<(&'a str, u32), (Value, Span)>,
    /// The types of the values that a format used without one, before their definition.
    late_types: FxHashMap<ValueId, Type>,
    region: RegionScope<'a>,
}

/// A name for `count` values, from `first` on in [`Scopes::values`].
#[derive(Clone, Copy)]
struct Definition {
    first: u32,
    count: u32,
    span: Span,
}

#[derive(Default)]
struct RegionScope<'a> {
    /// Where the region begins in the text.
    start: usize,
    /// Until the region ends, a successor is a position in `labels`.
    labels: Vec<Label>,
    labels_by_name: FxHashMap<&'a str, u32>,
}

struct Label {
    first_mention: Span,
    block: Option<u32>,
}

impl<'a> Parser<'a> {
    /// Runs `read` in a region of its own.
    pub(crate) fn scoped(
        &mut self,
        read: impl FnOnce(&mut Self) -> Parsed<Vec<Block>>,
    ) -> Parsed<Vec<Block>> {
        let inner = RegionScope {
            start: self.position,
            ..RegionScope::default()
        };
        let outer = std::mem::replace(&mut self.scopes.region, inner);
        let (names, values) = (self.scopes.names.len(), self.scopes.values.len());
        let mut blocks = self.nested(read)?;
        self.resolve_successors(&mut blocks)?;
        let scopes = &mut self.scopes;
        for name in scopes.names.drain(names..) {
            scopes.definitions.remove(name);
        }
        scopes.values.truncate(values);
        scopes.region = outer;
        Ok(blocks)
    }

    /// `%name`, as a definition spells it.
    #[inline]
    pub(crate) fn value_name(&mut self) -> Parsed<Use<'a>> {
        if self.peek() != b'%' {
            return self.fail("expected SSA operand");
        }
        let start = self.position;
        let name = self.sigil_name()?;
        Ok(Use {
            name,
            index: 0,
            span: self.since(start),
        })
    }

    #[inline]
    pub(crate) fn operand(&mut self) -> Parsed<Use<'a>> {
        let mut operand = self.value_name()?;
        if self.peek() == b'#' && self.peek_at(1).is_ascii_digit() {
            let index = self.sigil_name()?[1..].parse();
            operand.span.end = self.previous_end as u32;
            operand.index =
                index.or_else(|_| fail_at(operand.span, "invalid SSA value result number"))?;
        }
        Ok(operand)
    }

    /// Any number of operands, with commas between them. A name that starts the next op is left alone.
    pub(crate) fn operands(&mut self, mut add: impl FnMut(Use<'a>)) -> Parsed<()> {
        if self.has_operand() {
            add(self.operand()?);
            while self.peek() == b','
                && self.attempt(|parser| parser.eat(b',') && parser.peek() == b'%')
            {
                add(self.operand()?);
            }
        }
        Ok(())
    }

    /// Whether an operand comes next, and not `%a, %b:2 =` on a new line.
    pub(crate) fn has_operand(&mut self) -> bool {
        let mut starts_op = false;
        if self.peek() == b'%' && self.position > self.previous_end + 1
            || self.text[self.previous_end..].starts_with("\n%")
        {
            self.attempt(|parser| {
                starts_op = parser.result_names(&mut SmallVec::new()).is_ok();
                false
            });
        }
        self.peek() == b'%' && !starts_op
    }

    pub(crate) fn new_value(&mut self, ty: Type) -> Value {
        let id = ValueId(self.scopes.value_count);
        self.scopes.value_count += 1;
        Value { id, ty }
    }

    /// The type of the value that an operand names, if the text so far tells.
    pub(crate) fn known_type(&self, operand: Use<'a>) -> Option<Type> {
        match self.scopes.definitions.get(operand.name) {
            Some(found) => (operand.index < found.count)
                .then(|| self.scopes.values[(found.first + operand.index) as usize].ty),
            None => Some(
                self.scopes
                    .awaited
                    .get(&(operand.name, operand.index))?
                    .0
                    .ty,
            ),
        }
        .filter(|&ty| ty != untyped())
    }

    /// The value that an operand names, where a format does not state its type.
    pub(crate) fn resolve_untyped(&mut self, operand: Use<'a>) -> Value {
        self.resolve(operand, self.known_type(operand).unwrap_or(untyped()))
    }

    pub(crate) fn give_late_types(&self, root: &mut Op) {
        let types = &self.scopes.late_types;
        if !types.is_empty() {
            root.walk_mut(&mut |op| {
                for operand in &mut op.operands {
                    operand.ty = types.get(&operand.id).copied().unwrap_or(operand.ty);
                }
            });
        }
    }

    /// The value that an operand names, which the text says has this type.
    pub(crate) fn resolve(&mut self, operand: Use<'a>, ty: Type) -> Value {
        let key = (operand.name, operand.index);
        let (value, prior) = match self.scopes.definitions.get(operand.name) {
            Some(found) if operand.index < found.count => (
                self.scopes.values[(found.first + operand.index) as usize],
                found.span,
            ),
            Some(_) => {
                self.errors.push(Diagnostic::new(
                    operand.span,
                    "reference to invalid result number",
                ));
                return self.new_value(ty);
            }
            None => self.scopes.awaited.get(&key).copied().unwrap_or_else(|| {
                let awaited = (self.new_value(ty), operand.span);
                self.scopes.awaited.insert(key, awaited);
                awaited
            }),
        };
        if value.ty != ty && value.ty == untyped() {
            self.scopes.late_types.insert(value.id, ty);
            self.scopes
                .awaited
                .insert(key, (Value { ty, ..value }, prior));
            return Value { ty, ..value };
        } else if value.ty != ty {
            let message = format!(
                "use of value '{}' expects different type than prior uses: '{ty:.LONGEST_TYPE$}' \
                vs '{:.LONGEST_TYPE$}'",
                operand.name, value.ty
            );
            self.errors.push(
                Diagnostic::new(operand.span, message).with_note(Some(prior), "prior use here"),
            );
        }
        value
    }

    /// Makes a value of each type, under one name.
    pub(crate) fn define(&mut self, name: Use<'a>, types: &[Type]) -> &[Value] {
        let first = self.scopes.values.len();
        for (index, &ty) in (0..).zip(types) {
            let value = self
                .take_awaited(Use { index, ..name }, ty)
                .unwrap_or_else(|| self.new_value(ty));
            self.scopes.values.push(value);
        }
        let definition = Definition {
            first: first as u32,
            count: types.len() as u32,
            span: name.span,
        };
        if let Some(previous) = self.scopes.definitions.insert(name.name, definition) {
            self.scopes.definitions.insert(name.name, previous);
            let error = Diagnostic::new(
                name.span,
                format!("redefinition of SSA value '{}'", name.name),
            );
            self.errors
                .push(error.with_note(Some(previous.span), "previously defined here"));
        } else {
            self.scopes.names.push(name.name);
        }
        &self.scopes.values[first..]
    }

    fn take_awaited(&mut self, defined: Use<'a>, ty: Type) -> Option<Value> {
        if self.scopes.awaited.is_empty() {
            return None;
        }
        let (value, used) = self.scopes.awaited.remove(&(defined.name, defined.index))?;
        if (used.start as usize) < self.scopes.region.start {
            self.errors.push(undeclared(used));
            return None;
        }
        if value.ty == untyped() {
            self.scopes.late_types.insert(value.id, ty);
        } else if value.ty != ty {
            let message = format!(
                "definition of SSA value '{}#{}' has type '{ty:.LONGEST_TYPE$}'",
                defined.name, defined.index
            );
            let note = format!(
                "previously used here with type '{:.LONGEST_TYPE$}'",
                value.ty
            );
            self.errors
                .push(Diagnostic::new(defined.span, message).with_note(Some(used), note));
        }
        Some(Value { ty, ..value })
    }

    pub(crate) fn report_undefined_values(&mut self) {
        self.errors.extend(
            self.scopes
                .awaited
                .values()
                .map(|&(_, used)| undeclared(used)),
        );
    }

    /// `^name`, as a position among the region's labels.
    pub(crate) fn label(&mut self) -> Parsed<u32> {
        if self.peek() != b'^' {
            return self.expected("block name");
        }
        let start = self.position;
        let name = self.sigil_name()?;
        let first_mention = self.since(start);
        let RegionScope {
            labels,
            labels_by_name,
            ..
        } = &mut self.scopes.region;
        Ok(*labels_by_name.entry(name).or_insert_with(|| {
            labels.push(Label {
                first_mention,
                block: None,
            });
            labels.len() as u32 - 1
        }))
    }

    /// Reads the label of the block at this position in its region.
    pub(crate) fn define_label(&mut self, block: usize) -> Parsed<()> {
        let start = self.position;
        let label = self.label()? as usize;
        if self.scopes.region.labels[label]
            .block
            .replace(block as u32)
            .is_some()
        {
            let message = format!(
                "redefinition of block '{}'",
                &self.text[start..self.previous_end]
            );
            return fail_at(self.since(start), message);
        }
        Ok(())
    }

    pub(crate) fn resolve_successors(&mut self, blocks: &mut [Block]) -> Parsed<()> {
        let labels = &self.scopes.region.labels;
        if labels.is_empty() {
            return Ok(());
        }
        for op in blocks.iter_mut().flat_map(|block| &mut block.ops) {
            for successor in &mut op.successors {
                let label = &labels[*successor as usize];
                let Some(block) = label.block else {
                    return fail_at(label.first_mention, "reference to an undefined block");
                };
                *successor = block;
            }
        }
        Ok(())
    }
}

fn undeclared(used: Span) -> Diagnostic {
    Diagnostic::new(used, "use of undeclared SSA value name")
}

/// Stands for the type of a value until its definition is read.
fn untyped() -> Type {
    static TYPE: std::sync::LazyLock<Type> =
        std::sync::LazyLock::new(|| Type::new(TypeKind::Opaque("?".into())));
    *TYPE
}
