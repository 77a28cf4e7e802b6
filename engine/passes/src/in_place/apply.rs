//! Makes the replacements of one round.

use rustc_hash::FxHashMap;
use satura_ir::{Attribute, Module, Op, Substitution, Symbol, Value, symbol};
use satura_ops::new_value;

use super::plan::Plan;
use satura_ir::functions::{is_module, set_signature};

pub fn apply(module: &mut Module, plans: Vec<Plan>) {
    let mut round = Round {
        plans: plans
            .into_iter()
            .map(|plan| (plan.position, plan))
            .collect(),
        position: 0,
        forwarded: Substitution::default(),
        functions: Vec::new(),
        value_count: &mut module.value_count,
    };
    round.replace_inside(&mut module.root);
    round.forwarded.apply(&mut module.root);
}

struct Round<'a> {
    plans: FxHashMap<u32, Plan>,
    /// That of the last op visited.
    position: u32,
    forwarded: Substitution,
    /// The new ones, until the end of their module.
    functions: Vec<Op>,
    value_count: &'a mut u32,
}

impl Round<'_> {
    fn replace_inside(&mut self, owner: &mut Op) {
        let (holds_functions, known) = (is_module(owner), self.functions.len());
        for block in owner.blocks_mut() {
            for mut op in std::mem::take(&mut block.ops) {
                self.position += 1;
                let plan = self.plans.remove(&self.position);
                self.replace_inside(&mut op);
                match plan {
                    Some(plan) => block.ops.extend(self.replace(op, plan)),
                    None => block.ops.push(op),
                }
            }
            if holds_functions {
                block.ops.extend(self.functions.drain(known..));
            }
        }
    }

    fn replace(&mut self, op: Op, plan: Plan) -> Vec<Op> {
        self.forwarded.extend(plan.forwarded);
        if let Some((name, captures)) = plan.outline {
            let function = self.outline(op, name, &captures);
            self.functions.push(function);
        }
        plan.ops
    }

    fn outline(&mut self, op: Op, name: Symbol, captures: &[Value]) -> Op {
        let mut function = Op::new(symbol!("func.func"), op.location);
        function.regions = op.regions;
        let block = &mut function.regions[0].blocks[0];
        let mut arguments = Substitution::default();
        for captured in captures {
            let argument = new_value(captured.ty, self.value_count);
            arguments.replace_all_uses(captured.id, argument);
            block.arguments.push(argument);
        }
        block.argument_locations.clear();
        let types = |values: &[Value]| values.iter().map(|value| value.ty).collect();
        let (inputs, mut results) = (types(&block.arguments), Box::default());
        if let Some(end) = block.ops.last_mut() {
            end.name = symbol!("func.return");
            results = types(&end.operands);
        }
        function.properties = [
            (symbol!("sym_name"), Attribute::string(name.as_str())),
            (symbol!("sym_visibility"), Attribute::string("private")),
        ]
        .into_iter()
        .collect();
        set_signature(&mut function, inputs, results);
        arguments.apply(&mut function);
        function
    }
}
