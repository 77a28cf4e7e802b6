//! Decides whether rules may see an op.

use std::fmt;

use satura_dsl::Ty;
use satura_dsl::program::OpId;
use satura_ir::{Attribute, Dictionary, Op, Symbol};

use crate::primitives::is_tensor_proto;
use crate::{Evaluator, Library, Value};

/// What hides an op from rules.
#[derive(Clone, Copy, Debug)]
pub enum OpaqueReason {
    Effects,
    /// A property that its definition does not declare.
    Property(Symbol),
    Encoding,
    Region,
    Data,
    /// A discardable attribute that binds the back end. It hides the op from optional rewrites alone.
    Binding(Symbol),
}

impl Evaluator<'_> {
    /// `attributes` are those that the op's definition `id` declares.
    pub(crate) fn opaque_reason(
        &mut self,
        id: OpId,
        op: &Op,
        attributes: &[Value],
    ) -> Option<OpaqueReason> {
        let library = self.library;
        if !library.is_pure(id, op.operands.iter().map(|operand| operand.ty)) {
            return Some(OpaqueReason::Effects);
        }
        if let Some(name) = library.unknown_property(id, op) {
            return Some(OpaqueReason::Property(name));
        }
        let mut values = op.operands.iter().chain(&op.results);
        if values.any(|value| value.ty.encoding().is_some()) {
            return Some(OpaqueReason::Encoding);
        }
        let mut declared = library.program[id].attributes.iter().zip(attributes);
        let hidden = declared.find_map(|(declared, value)| match value {
            Value::Attribute(data) if *declared.ty.required() == Ty::Elements => {
                (!is_tensor_proto(data)).then_some(OpaqueReason::Data)
            }
            _ => {
                let mut bodies = value.one_or_many().iter().filter_map(Value::as_body);
                (declared.is_code() || bodies.any(|body| body.code.is_none()))
                    .then_some(OpaqueReason::Region)
            }
        });
        hidden.or_else(|| {
            let mut bound = None;
            op.walk(&mut |inner| {
                bound = bound.or_else(|| Some(self.bindings(inner).entries().first()?.0));
            });
            bound.map(OpaqueReason::Binding)
        })
    }

    /// The op's discardable attributes that bind the back end, under the names that a lowering gives them.
    pub fn bindings(&mut self, op: &Op) -> Dictionary {
        let library = self.library;
        let definition = library.op(op.name);
        let is_discardable = |name| {
            definition.is_none_or(|id| !library.declares(id, name) && !library.ignores(id, name))
        };
        let mut bound: Vec<_> = (op.entries())
            .filter(|(name, _)| is_discardable(*name))
            .filter_map(|(name, value)| Some((self.binding(*name, value)?, value.clone())))
            .collect();
        bound.sort_by_key(|entry| entry.0);
        bound.dedup_by_key(|entry| entry.0);
        bound.into_iter().collect()
    }

    /// The name under which a lowering moves this attribute, if it binds the back end.
    pub fn binding(&mut self, name: Symbol, value: &Attribute) -> Option<Symbol> {
        let holding = self.library.program.bindings.iter().filter(|binding| {
            self.push(Value::Text(name.as_str().into()));
            self.push(value.into());
            // A condition that faults has not shown that the attribute is free to go.
            self.in_frame(2, binding.frame, |this| this.test(&binding.condition))
                .map_or(true, |holds| holds == Some(true))
        });
        let renamed = holding.map(|binding| binding.renamed.as_deref()).max()?;
        Some(renamed.map_or(name, Symbol::new))
    }
}

impl Library {
    pub fn declares(&self, id: OpId, attribute: Symbol) -> bool {
        self.linked_ops[id.index()].attributes.contains(&attribute)
    }

    /// The first property of the op that its definition `id` does not account for.
    pub fn unknown_property(&self, id: OpId, op: &Op) -> Option<Symbol> {
        let mut names = op.properties.entries().iter().map(|entry| entry.0);
        names.find(|&name| !self.declares(id, name) && !self.ignores(id, name))
    }

    fn ignores(&self, id: OpId, attribute: Symbol) -> bool {
        let mut own = self
            .program
            .dialects
            .iter()
            .filter(|dialect| dialect.name == self.name(id).dialect());
        own.any(|dialect| {
            dialect
                .ignored
                .iter()
                .any(|name| name == attribute.as_str())
        })
    }
}

impl fmt::Display for OpaqueReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            OpaqueReason::Effects => f.write_str("it may have effects"),
            OpaqueReason::Property(name) => write!(f, "its definition lacks the property `{name}`"),
            OpaqueReason::Encoding => f.write_str("one of its types has an encoding"),
            OpaqueReason::Region => {
                f.write_str("it has a region that is not a small, pure and closed body")
            }
            OpaqueReason::Data => f.write_str("its elements are not written out"),
            OpaqueReason::Binding(name) => write!(f, "its attribute `{name}` binds the back end"),
        }
    }
}
