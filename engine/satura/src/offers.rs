//! Lists the forms that the stage `select` has to choose from, each with two programs that can be timed.

use std::cell::RefCell;
use std::collections::BTreeMap;

use egg::Id;
use satura_check::excerpt;
use satura_dsl::Ty;
use satura_dsl::program::{Program, Stage};
use satura_ops::{Head, Node, Operator, Value};
use satura_saturate::{Application, EGraph, Finished, Maker, Observer, View};

/// A form, and what it would replace.
#[derive(Clone, Debug)]
pub struct Offer {
    /// The rule that builds it.
    pub rule: String,
    /// The pattern and the condition of an arm that matches just this op.
    pub pattern: String,
    /// Two functions of one signature: the program's own ops, and the form.
    pub programs: [String; 2],
    /// That of the program's own ops.
    pub cost: u64,
    /// How often the program has it.
    pub count: usize,
}

/// By pattern.
#[derive(Default)]
pub struct Offers(RefCell<BTreeMap<String, Offer>>);

impl Offers {
    pub fn finish(self) -> Vec<Offer> {
        self.0.into_inner().into_values().collect()
    }
}

impl Observer for Offers {
    fn wants_journal(&self) -> bool {
        true
    }

    fn extracted(&self, round: &Finished) {
        let analysis = &round.egraph.analysis;
        let journals = analysis
            .journal
            .iter()
            .filter(|_| analysis.rules.stage == Stage::Select);
        let applications = journals.flat_map(|journal| &journal.applications);
        for offer in applications.filter_map(|application| offer(round, application)) {
            let mut offers = self.0.borrow_mut();
            offers.entry(offer.pattern.clone()).or_insert(offer).count += 1;
        }
    }
}

/// `None` unless the rule's result is a form, whose operands are values of the program.
fn offer(round: &Finished, application: &Application) -> Option<Offer> {
    let (egraph, optimizer) = (round.egraph, round.egraph.analysis.optimizer);
    let (library, nodes) = (optimizer.library, egraph.nodes());
    let id_of = |serial: u32| {
        nodes
            .binary_search_by_key(&serial, |node| node.serial)
            .ok()
            .map(Id::from)
    };
    let result = egraph.id_to_node(id_of(application.joins.first()?.1)?);
    let form = match result.operator {
        Operator::Project(_) => egraph.id_to_node(result.children[0]),
        _ => result,
    };
    let Operator::Op(op, head) = form.operator else {
        return None;
    };
    let head = optimizer.workspace.borrow().head(head).clone();
    let inputs = Vec::from_iter(
        form.children
            .iter()
            .map(|&id| (egraph.find(id), egraph[id].data.ty)),
    );
    let replaced = application
        .joins
        .iter()
        .map(|join| original(egraph, id_of(join.0)?));
    let replaced = replaced.collect::<Option<Vec<_>>>()?;
    if !library.is_in(op, library.form) || replaced.len() != head.results.len() {
        return None;
    }

    let covered = |node: &&Node| {
        application.matched.contains(&node.serial) || node.serial == application.root
    };
    let is_input = |id| inputs.iter().any(|input| input.0 == id);
    let pick = |id: Id| {
        let constant = egraph
            .analysis
            .constant(&egraph[id].data)
            .and_then(Value::as_elements);
        match constant.is_some_and(|elements| elements.is_splat()) {
            true => egraph[id]
                .nodes
                .iter()
                .find(|node| matches!(node.operator, Operator::Op(..)) && node.children.is_empty()),
            false => egraph[id]
                .nodes
                .iter()
                .find(covered)
                .filter(|_| !is_input(id)),
        }
    };
    let extraction = round.extraction;
    let own_cost = |node: &Node| {
        let mut indices = extraction
            .problem
            .nodes_of((extraction.class_of)(id_of(node.serial)?));
        let index =
            indices.find(|&index| extraction.nodes[index as usize].serial == node.serial)?;
        Some(extraction.problem.cost(index))
    };
    Some(Offer {
        rule: library.program[application.rule].name.clone(),
        pattern: pattern(&library.program, &head),
        programs: [&replaced[..], &[form]]
            .map(|roots| excerpt(optimizer, &View(egraph), roots, &inputs, &pick)),
        cost: replaced.iter().filter_map(|node| own_cost(node)).sum(),
        count: 0,
    })
}

/// The node of the input in a class.
fn original<'g>(egraph: &'g EGraph, id: Id) -> Option<&'g Node> {
    let mut nodes = egraph[id].nodes.iter();
    nodes.find(|node| egraph.analysis.record(node).maker == Maker::Input)
}

fn pattern(program: &Program, head: &Head) -> String {
    let definition = &program[head.op];
    let attributes = (0..)
        .zip(&definition.attributes)
        .zip(head.attributes.iter());
    let stated = attributes
        .filter(|&((at, _), _)| head.explicit >> at & 1 == 1 && definition.segments != Some(at));
    let fields = stated.filter_map(|((_, declared), value)| {
        Some(format!(
            "{} = {}, ",
            declared.name,
            spelling(program, value, &declared.ty)?
        ))
    });
    let variadic = definition
        .operands
        .iter()
        .filter(|operand| operand.variadic)
        .count();
    let operands = match variadic > 1 {
        true => Vec::from_iter(
            definition
                .operands
                .iter()
                .map(|it| if it.variadic { "$_..." } else { "$_" }),
        )
        .join(" "),
        false => "$_...".into(),
    };
    let types = Vec::from_iter(
        head.operands
            .iter()
            .chain(&head.results)
            .map(|ty| ty.to_string()),
    );
    format!(
        "($op: {} {operands} {{{}..}}{})\n    where listed(types($op)) == {:?}",
        definition.name,
        String::from_iter(fields),
        if head.results.len() == 1 {
            ""
        } else {
            " -> [$_...]"
        },
        types.join(", "),
    )
}

/// As a rule file writes it. `None` for what is not worth telling apart, such as a body.
fn spelling(program: &Program, value: &Value, ty: &Ty) -> Option<String> {
    Some(match (value, ty.required()) {
        (Value::Int(_) | Value::Bool(_), _) => value.to_string(),
        (Value::Text(case), Ty::Enum(_)) => case.to_string(),
        (Value::List(items), Ty::List(element)) => {
            let items = items.iter().map(|item| spelling(program, item, element));
            format!("[{}]", items.collect::<Option<Vec<_>>>()?.join(", "))
        }
        (Value::List(values), Ty::Record(id)) => {
            let fields = program[*id].fields.iter().zip(values.iter());
            let fields = fields.map(|(field, value)| {
                Some(format!(
                    "{} = {}",
                    field.name,
                    spelling(program, value, &field.ty)?
                ))
            });
            format!("{{{}}}", fields.collect::<Option<Vec<_>>>()?.join(", "))
        }
        _ => return None,
    })
}
