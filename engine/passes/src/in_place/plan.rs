//! Turns a match into the ops that replace its root.

use egg::Id;
use rustc_hash::{FxHashMap, FxHashSet};
use satura_dsl::program::{RuleId, Stage};
use satura_ir::{Dictionary, Op, Symbol, Value, ValueId};
use satura_ops::{DraftWriter, Found, Library, Node, Structure, VerifiedOp};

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
    /// The op's attributes that bind the back end.
    pub bindings: &'a Dictionary,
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
        let outer = |id, ty| self.value(id, ty);
        let (mut ops, values) =
            DraftWriter::new(self.library, found.workspace, root, &outer, count)
                .write(found.results)?;
        let built: FxHashSet<_> = ops
            .iter()
            .flat_map(|op| &op.results)
            .map(|result| result.id)
            .collect();
        let (mut renamed, mut forwarded) = (FxHashMap::default(), Vec::new());
        for (&old, new) in root.results.iter().zip(values) {
            let standing = match built.contains(&new.id) {
                true => *renamed.entry(new.id).or_insert(old),
                false => new,
            };
            if standing.ty != old.ty {
                return Ok(None);
            }
            forwarded.extend((standing != old).then_some((old.id, standing)));
        }
        for op in &mut ops {
            op.walk_mut(&mut |inner| {
                for value in inner.operands.iter_mut().chain(&mut inner.results) {
                    *value = renamed.get(&value.id).copied().unwrap_or(*value);
                }
            });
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

    /// The value of the program that a class stands for.
    fn value(&self, id: Id, ty: satura_ir::Type) -> Result<Value, String> {
        let id = ValueId(usize::from(id) as u32);
        let replaced = &self.structure.op(self.position).results;
        match replaced.iter().any(|result| result.id == id) {
            true => Err("it uses a result of the op that it replaces".into()),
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
        // What a lowering builds is of another dialect, where only the attributes that bind the back end mean anything.
        let is_lowering = self.library.program[self.rule].stage == Stage::Prepare;
        let gives_result = op
            .results
            .iter()
            .any(|result| root.results.contains(result));
        let all = all.filter(|_| !is_lowering).chain(
            self.bindings
                .entries()
                .iter()
                .filter(|_| is_lowering && gives_result),
        );
        let inherited = all.filter(|(name, _)| {
            declared.iter().all(|own| own.name != name.as_str()) && op.attribute(*name).is_none()
        });
        op.attributes = inherited.chain(op.attributes.entries()).cloned().collect();
    }
}
