//! Reads an op of the input through its definition.

use std::rc::Rc;

use egg::Id;
use rustc_hash::FxHashMap;
use satura_dsl::Ty;
use satura_dsl::program::{Attribute, OpId, Storage};
use satura_ir::{Block, Dictionary, Op, Region, Symbol, Type};
use smallvec::SmallVec;

use crate::attributes::describe;
use crate::definition::{Intent, Request, operand_ranges};
use crate::fault::{Outcome, fault};
use crate::graph::{Code, Source};
use crate::{Body, Evaluator, Head, HeadId, Node, OpaqueReason, Operator, Value};

/// A larger body is code to optimize, not an attribute to copy.
const MAX_BODY_OPS: usize = 256;

/// A valid op.
#[derive(Clone, Copy, Debug)]
pub struct VerifiedOp {
    pub op: OpId,
    pub head: HeadId,
    /// Whether the head says all that there is to say of it, and it has no effects.
    /// Only then may rules see it, and equal ops be merged.
    pub is_transparent: bool,
    pub opaque_reason: Option<OpaqueReason>,
}

impl VerifiedOp {
    /// Whether the rules that must run, such as lowerings, may see the op.
    pub fn is_lowerable(&self) -> bool {
        matches!(self.opaque_reason, None | Some(OpaqueReason::Binding(_)))
    }
}

/// All that a reading depends on, unless the definition looks at the operands themselves.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct OpKey {
    op: OpId,
    intent: Intent,
    dictionaries: [Dictionary; 2],
    operand_count: usize,
    types: SmallVec<[Type; 4]>,
    regions: Vec<Value>,
}

impl Evaluator<'_> {
    /// Checks `op`, whose operands are the classes `operands`. `None` if it has no definition.
    pub fn read(&mut self, op: &Op, operands: &[Id]) -> Outcome<Option<VerifiedOp>> {
        self.read_as(op, operands, Intent::Verify)
    }

    /// The op's result types, with all that its operands and regions add to those that it states.
    pub fn refined_results(
        &mut self,
        op: &Op,
        operands: &[Id],
    ) -> Outcome<Option<SmallVec<[Type; 1]>>> {
        // An op without results has none to infer.
        let intent = if op.results.is_empty() {
            Intent::Verify
        } else {
            Intent::Build
        };
        let verified = self.read_as(op, operands, intent)?;
        Ok(verified.map(|verified| self.workspace.head(verified.head).results.clone()))
    }

    fn read_as(&mut self, op: &Op, operands: &[Id], intent: Intent) -> Outcome<Option<VerifiedOp>> {
        let Some(id) = self.library.op(op.name) else {
            return Ok(None);
        };
        let library = self.library;
        let is_versioned = || library.is_in(id, library.versioned);
        match self.read_by(id, op, operands, intent) {
            Ok(VerifiedOp {
                opaque_reason: Some(_),
                ..
            }) if is_versioned() && library.unknown_property(id, op).is_some() => Ok(None),
            Err(_) if is_versioned() && !self.has_declared_parts(id, op) => Ok(None),
            outcome => outcome.map(Some),
        }
    }

    /// Whether the op has as many operands and regions as its definition declares, and attributes of those kinds.
    fn has_declared_parts(&mut self, id: OpId, op: &Op) -> bool {
        let regions = self.read_regions(id, &op.regions, false);
        let attributes = regions.and_then(|regions| self.read_attributes(id, op, &regions));
        attributes.is_ok_and(|attributes| {
            operand_ranges(&self.library.program[id], op.operands.len(), &attributes).is_ok()
        })
    }

    fn read_by(
        &mut self,
        id: OpId,
        op: &Op,
        operands: &[Id],
        intent: Intent,
    ) -> Outcome<VerifiedOp> {
        self.steps = 0;
        let key = OpKey {
            op: id,
            intent,
            dictionaries: [op.properties.clone(), op.attributes.clone()],
            operand_count: op.operands.len(),
            types: op
                .operands
                .iter()
                .chain(&op.results)
                .map(|value| value.ty)
                .collect(),
            regions: self.read_regions(id, &op.regions, true)?,
        };
        if let Some(&verified) = self.workspace.verified_ops.get(&key) {
            return Ok(verified);
        }

        let attributes = self.read_attributes(id, op, &key.regions)?;
        let opaque_reason = self.opaque_reason(id, op, &attributes);
        let (operand_types, results) = key.types.split_at(key.operand_count);
        let values: SmallVec<[Value; 4]> = operands
            .iter()
            .zip(operand_types)
            .map(|(&id, &ty)| Value::Ssa(id, ty))
            .collect();
        let request = Request {
            op: id,
            attributes,
            operands: operand_types.into(),
            results: results.into(),
            intent,
        };

        let mut head = self.instantiate(request, &values)?;
        let undeclared = op
            .entries()
            .filter(|(name, _)| !self.library.declares(id, *name));
        let ignored: Dictionary = undeclared.cloned().collect();
        if !ignored.is_empty() {
            let (plain, cost) = (self.workspace.head(head).clone(), self.workspace.cost(head));
            let heads = &mut self.workspace.heads;
            head = HeadId(heads.insert_full(Head { ignored, ..plain }, cost).0 as u32);
        }
        let verified = VerifiedOp {
            op: id,
            head,
            is_transparent: opaque_reason.is_none(),
            opaque_reason,
        };
        if self.is_decided_by_types(id) {
            self.workspace.verified_ops.insert(key, verified);
        }
        Ok(verified)
    }

    fn read_attributes(
        &mut self,
        id: OpId,
        op: &Op,
        regions: &[Value],
    ) -> Outcome<SmallVec<[Value; 4]>> {
        let (program, mut regions) = (&self.library.program, regions.iter().cloned());
        let declared = program[id]
            .attributes
            .iter()
            .zip(&self.library.linked_ops[id.index()].attributes);
        let segments = program[id]
            .segments
            .map(|index| self.library.linked_ops[id.index()].attributes[index]);
        let values = declared.map(|(declared, &name)| match op.attribute(name) {
            _ if declared.is_region() => Ok(regions.next().unwrap_or_default()),
            Some(attribute) => self
                .decode(attribute, &declared.ty, declared.storage)
                .map_or_else(
                    || {
                        fault(
                            None,
                            format!(
                                "attribute '{name}' failed to satisfy constraint: {}",
                                describe(program, &declared.ty, declared.storage)
                            ),
                        )
                    },
                    Ok,
                ),
            None if declared.is_optional() && Some(name) != segments => Ok(Value::Unbound),
            None => fault(None, format!("requires attribute '{name}'")),
        });
        values.collect()
    }

    /// One value for each declared region, where a variadic one is a list. Small bodies get their code if it `is_wanted`.
    pub(crate) fn read_regions(
        &mut self,
        id: OpId,
        regions: &[Region],
        is_wanted: bool,
    ) -> Outcome<Vec<Value>> {
        let library = self.library;
        let declared = library.program[id]
            .attributes
            .iter()
            .filter(|attribute| attribute.is_region());
        let fixed = declared
            .clone()
            .filter(|attribute| !matches!(attribute.ty, Ty::List(_)))
            .count();
        if regions.len() < fixed || regions.len() > fixed && declared.clone().count() == fixed {
            return match fixed {
                0 => fault(None, "requires zero regions"),
                1 => fault(None, "requires one region"),
                _ => fault(None, format!("expected {fixed} regions")),
            };
        }
        let (mut values, mut spare) = (Vec::new(), regions.len() - fixed);
        let mut regions = regions.iter().enumerate();
        for attribute in declared {
            let is_list = matches!(attribute.ty, Ty::List(_));
            let count = if is_list {
                std::mem::take(&mut spare)
            } else {
                1
            };
            let is_small = is_wanted && attribute.storage == Storage::Body;
            let small = is_small.then(|| library.terminator_for(id, attribute));
            let own = regions.by_ref().take(count);
            let bodies =
                own.map(|(index, region)| self.read_region(attribute, index, region, small));
            let mut bodies = bodies.collect::<Outcome<Vec<_>>>()?;
            values.push(if is_list {
                Value::list(bodies)
            } else {
                bodies.remove(0)
            });
        }
        Ok(values)
    }

    /// The op's region at `index`, as the value of `declared`. `small` is as for [`Self::read_body`].
    fn read_region(
        &mut self,
        declared: &Attribute,
        index: usize,
        region: &Region,
        small: Option<Option<Symbol>>,
    ) -> Outcome {
        let takes_blocks = declared.storage == Storage::Blocks;
        match &region.blocks[..] {
            [] if takes_blocks || matches!(declared.ty, Ty::Optional(_)) => Ok(Value::None),
            [entry, rest @ ..] if takes_blocks || rest.is_empty() => {
                let mut body = self.read_body(entry, small);
                if let Some(last) = rest.last() {
                    body.result_types = self.read_body(last, None).result_types;
                }
                body.source = body.code.is_none().then_some(Source::Region(index as u32));
                Ok(Value::Body(Rc::new(body)))
            }
            _ => {
                let subject = format!("region #{index} ('{}')", declared.name);
                fault(
                    None,
                    format!("{subject} failed to verify constraint: region with 1 blocks"),
                )
            }
        }
    }

    /// `small` is present if the block's code is wanted, and then holds the terminator that is usual for it.
    pub(crate) fn read_body(&mut self, block: &Block, small: Option<Option<Symbol>>) -> Body {
        let types = |values: &[satura_ir::Value]| values.iter().map(|value| value.ty).collect();
        Body {
            arguments: types(&block.arguments),
            result_types: block
                .ops
                .last()
                .map(|last| types(&last.operands))
                .unwrap_or_default(),
            code: small
                .filter(|_| block.ops.len() <= MAX_BODY_OPS)
                .and_then(|usual| self.read_code(block, usual)),
            source: None,
        }
    }

    /// The verifier visits a body's ops too, so their errors are not reported from here.
    fn read_code(&mut self, block: &Block, usual: Option<Symbol>) -> Option<Code> {
        let (terminator, ops) = block.ops.split_last()?;
        let mut positions: FxHashMap<_, _> = block
            .arguments
            .iter()
            .enumerate()
            .map(|(index, value)| (value.id, Id::from(index)))
            .collect();
        let mut nodes: Vec<_> = (0..)
            .zip(&block.arguments)
            .map(|(index, value)| Node::new(Operator::Input(index), [], value.ty))
            .collect();
        let find = |positions: &FxHashMap<_, Id>, op: &Op| {
            op.operands
                .iter()
                .map(|value| positions.get(&value.id).copied())
                .collect::<Option<Vec<_>>>()
        };
        for op in ops {
            let ([result], children) = (&op.results[..], find(&positions, op)?) else {
                return None;
            };
            let operands = Vec::from_iter(
                op.operands
                    .iter()
                    .map(|value| self.workspace.draft_input(value.ty)),
            );
            let verified = self
                .read(op, &operands)
                .ok()?
                .filter(VerifiedOp::is_lowerable)?;
            positions.insert(result.id, Id::from(nodes.len()));
            nodes.push(Node::new(
                Operator::Op(verified.op, verified.head),
                children,
                result.ty,
            ));
        }
        let is_plain = terminator.properties.is_empty() && self.bindings(terminator).is_empty();
        Some(Code {
            nodes,
            terminator: Some(terminator.name).filter(|&name| {
                usual.is_some_and(|usual| usual != name && usual.dialect() == name.dialect())
            }),
            results: find(&positions, terminator).filter(|_| is_plain)?,
        })
    }
}
