//! Turns a match into the ops that replace its root.

use egg::Id;
use rustc_hash::FxHashMap;
use satura_dsl::program::RuleId;
use satura_ir::{Op, Symbol, Value, ValueId};
use satura_ops::{Drafted, Found, Library, Node, Operator, Structure, VerifiedOp};
use smallvec::SmallVec;

use satura_ops::check_results;

/// What takes the place of one op.
pub struct Plan {
    pub position: u32,
    pub rule: RuleId,
    /// In the order in which the rule built them. They define the old op's results where they can.
    pub ops: Vec<Op>,
    /// The other results, each with the value that stands for it.
    pub forwarded: Vec<(ValueId, Value)>,
    /// The function that the op's region becomes, and the values that the region captures.
    pub outline: Option<(Symbol, Vec<Value>)>,
}

/// A rule at an op.
pub struct Site<'a> {
    pub library: &'a Library,
    pub structure: &'a Structure<'a>,
    pub position: u32,
    pub verified: VerifiedOp,
    pub rule: RuleId,
}

impl Site<'_> {
    /// `None` if a value that is already there would have to change its type.
    pub fn plan(
        &self,
        node: &Node,
        found: &Found,
        count: &mut u32,
    ) -> Result<Option<Plan>, String> {
        check_results(node, found)?;
        let root = self.structure.op(self.position);
        let (mut ops, drafted) = self.write(found, count)?;
        let (mut renamed, mut forwarded) = (FxHashMap::default(), Vec::new());
        let results = found.results.iter().filter_map(|result| result.as_ssa());
        for (&old, (id, ty)) in root.results.iter().zip(results) {
            let new = self.value(&drafted, id, ty)?;
            let is_built = Drafted::position(id).is_some();
            let standing = match is_built {
                true => *renamed.entry(new.id).or_insert(old),
                false => new,
            };
            if standing.ty != old.ty {
                return Ok(None);
            }
            forwarded.extend((standing != old).then_some((old.id, standing)));
        }
        for op in &mut ops {
            for value in op.operands.iter_mut().chain(&mut op.results) {
                *value = renamed.get(&value.id).copied().unwrap_or(*value);
            }
            self.inherit_attributes(op);
        }
        let outlined = self.structure.outlined();
        Ok(Some(Plan {
            position: self.position,
            rule: self.rule,
            ops,
            forwarded,
            outline: outlined.map(|name| (name, self.structure.captures(self.position))),
        }))
    }

    /// The ops of the draft that are used or have effects, and the values of each drafted node.
    fn write(&self, found: &Found, count: &mut u32) -> Result<(Vec<Op>, Vec<Values>), String> {
        let location = &self.structure.op(self.position).location;
        let (mut ops, mut drafted) = (Vec::new(), Vec::<Values>::new());
        for (Drafted { node, .. }, is_needed) in found.draft.iter().zip(self.needed(found)) {
            drafted.push(match node.operator {
                _ if !is_needed => Values::new(),
                Operator::Op(_, id) => {
                    let head = found.workspace.head(id);
                    let mut bodies = head.attributes.iter().flat_map(|value| value.one_or_many());
                    if bodies
                        .any(|value| value.as_body().is_some_and(|body| body.nodes().is_empty()))
                    {
                        return Err("it copies a region of code; `outline` can move one".into());
                    }
                    let mut op = self.library.write(found.workspace, id, location, count);
                    for (&child, &ty) in node.children.iter().zip(&head.operands) {
                        op.operands.push(self.value(&drafted, child, ty)?);
                    }
                    let results = op.results.clone();
                    ops.push(op);
                    results
                }
                Operator::Project(index) => match Drafted::position(node.children[0]) {
                    Some(whole) => [drafted[whole][index as usize]].into(),
                    None => return Err(USES_ITSELF.into()),
                },
                _ => return Err("it uses a body's argument outside that body".into()),
            });
        }
        Ok((ops, drafted))
    }

    fn needed(&self, found: &Found) -> Vec<bool> {
        let mut needed = vec![false; found.draft.len()];
        let results = found.results.iter().filter_map(|result| result.as_ssa());
        for index in results.filter_map(|(id, _)| Drafted::position(id)) {
            needed[index] = true;
        }
        for (index, Drafted { node, .. }) in found.draft.iter().enumerate().rev() {
            needed[index] |= matches!(node.operator, Operator::Op(op, _) if !self.library.is_in(op, self.library.pure));
            if needed[index] {
                let children = node.children.iter().copied().filter_map(Drafted::position);
                children.for_each(|child| needed[child] = true);
            }
        }
        needed
    }

    fn value(&self, drafted: &[Values], id: Id, ty: satura_ir::Type) -> Result<Value, String> {
        if let Some(index) = Drafted::position(id) {
            return Ok(drafted[index][0]);
        }
        let id = ValueId(usize::from(id) as u32);
        let replaced = &self.structure.op(self.position).results;
        match replaced.iter().any(|result| result.id == id) {
            true => Err(USES_ITSELF.into()),
            false if self.structure.is_visible_at(id, self.position) => Ok(Value { id, ty }),
            false => Err(format!(
                "it uses a value of type '{ty}' that does not dominate this op"
            )),
        }
    }

    /// What the root's definition does not declare, such as a device, holds for each new op too.
    fn inherit_attributes(&self, op: &mut Op) {
        let root = self.structure.op(self.position);
        let declared = &self.library.program[self.verified.op].attributes;
        let all = root
            .properties
            .entries()
            .iter()
            .chain(root.attributes.entries());
        let inherited = all.filter(|(name, _)| {
            declared.iter().all(|own| own.name != name.as_str()) && op.attribute(*name).is_none()
        });
        op.attributes = inherited.cloned().collect();
    }
}

type Values = SmallVec<[Value; 1]>;

const USES_ITSELF: &str = "it uses a result of the op that it replaces";
