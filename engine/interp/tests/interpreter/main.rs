//! Programs as text in, values as text out.

mod arithmetic;
mod comparison;
mod contractions;
mod control;
mod errors;
mod inputs;
mod movement;
mod npz;
mod reductions;
mod variables;

use std::sync::LazyLock;

use satura_interp::{Error, Interpreter, Outcome, Tensor, Value};
use satura_ir::{Attribute, Module, NoDialects};
use satura_ops::{Context, Library};

static DIALECTS: LazyLock<Library> =
    LazyLock::new(|| Library::link(satura_rules::definitions()).unwrap());

/// Reads `[1, 2] : 2xi32`.
fn tensor(text: &str) -> Value {
    let (values, ty) = text.rsplit_once(" : ").expect("values and a type");
    match satura_parse::parse_attribute(&format!("dense<{values}> : tensor<{ty}>"), &NoDialects) {
        Ok(Attribute::Elements(elements)) => Tensor::from_elements(&elements).unwrap().into(),
        other => panic!("{text}: {other:?}"),
    }
}

fn module(text: &str) -> Module {
    Context::new(&DIALECTS)
        .parse(text)
        .unwrap_or_else(|errors| panic!("{errors:?}\n{text}"))
}

fn run(text: &str, arguments: &[&str]) -> Result<Outcome, Error> {
    let arguments: Vec<_> = arguments.iter().copied().map(tensor).collect();
    Interpreter::new(&module(text)).run("main", &arguments)
}

/// Evaluates one op in generic form. `op` is its name, then its regions and attributes.
fn evaluate(op: &str, operands: &[&str], results: &str) -> Result<Outcome, Error> {
    let (name, rest) = op.split_once(' ').unwrap_or((op, ""));
    let dialect = if name.contains('.') { "" } else { "stablehlo." };
    let operands: Vec<_> = operands.iter().copied().map(tensor).collect();
    let list =
        |item: &dyn Fn(usize) -> String| Vec::from_iter((0..operands.len()).map(item)).join(", ");
    let arguments = list(&|at| format!("%in{at}: {}", operands[at].ty()));
    let (names, types) = (
        list(&|at| format!("%in{at}")),
        list(&|at| operands[at].ty().to_string()),
    );
    let results: Vec<_> = results
        .split("; ")
        .map(|ty| format!("tensor<{ty}>"))
        .collect();
    let (count, results) = (results.len(), results.join(", "));
    let module = module(&format!(
        "func.func @main({arguments}) {{
           %out:{count} = \"{dialect}{name}\"({names}) {rest} : ({types}) -> ({results})
           return
         }}"
    ));
    let function = &module.root.regions[0].blocks[0].ops[0];
    Interpreter::default().evaluate(&function.regions[0].blocks[0].ops[0], &operands)
}

/// The results, then a `!` if the spec leaves them open.
fn show(outcome: Result<Outcome, Error>) -> String {
    let outcome = outcome.unwrap();
    let results: Vec<_> = outcome.results.iter().map(Value::to_string).collect();
    results.join("; ") + outcome.undefined.map_or("", |_| " !")
}

#[track_caller]
fn check(op: &str, operands: &[&str], results: &str, expected: &str) {
    assert_eq!(show(evaluate(op, operands, results)), expected, "{op}");
}

/// A region that applies one binary op.
fn body(op: &str, element: &str) -> String {
    let ty = format!("tensor<{element}>");
    format!(
        "{{ ^bb0(%a: {ty}, %b: {ty}): %c = stablehlo.{op} %a, %b : {ty} stablehlo.return %c : {ty} }}"
    )
}
