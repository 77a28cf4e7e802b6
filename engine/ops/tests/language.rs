//! The evaluator and the matcher on their own, over a graph of a few nodes.

use egg::Id;
use satura_dsl::program::{OpId, RuleId};
use satura_ir::Type;
use satura_ops::{Class, Context, Graph, Library, Node, Operator, Part, RuleTree, Unknowns, Value};
use satura_parse::parse_type;
use satura_rules::{STABLEHLO_FAMILY, WithFile};

const OPS: &str = "
op t.a($x: tensor) -> type($x) : Pure;
op t.b($x: tensor) -> type($x) : Pure;
op t.many($xs: tensor...) -> type($xs[0]) : Pure { require len($xs) > 1 else \"has only {len($xs)}\"; }
";

fn library(text: &str) -> Library {
    let (text, roots) = (
        &format!("{OPS}{text}"),
        [STABLEHLO_FAMILY, "own"].map(String::from),
    );
    let library =
        satura_rules::compile(&WithFile { name: "own", text }, &roots).and_then(Library::link);
    library.unwrap_or_else(|rejected| panic!("{:?}", rejected.errors))
}

/// The value of an expression, or its fault.
fn evaluate(expression: &str) -> String {
    let library = library(&format!(
        "fn own() -> string = let $it = {expression}; \"{{$it}}\";"
    ));
    let function = library.program.functions.last().unwrap();
    let (context, frame) = (Context::new(&library), vec![Value::Unbound; function.frame]);
    let workspace = &mut context.workspace.borrow_mut();
    let outcome = satura_ops::Evaluator::new(&library, &Unknowns, workspace)
        .evaluate_in(function.body.as_ref().unwrap(), &frame);
    outcome.map_or_else(|fault| fault.message, |value| value.to_string())
}

fn tensor() -> Type {
    parse_type("tensor<2xf32>").unwrap()
}

/// Classes 0 and 1 are inputs.
struct Classes(Vec<Vec<Node>>);

impl Graph for Classes {
    fn class(&self, id: Id) -> Class<'_> {
        Class {
            id,
            nodes: &self.0[usize::from(id)],
            facts: Some(&[]),
        }
    }
}

impl Classes {
    /// Each further class, as its nodes: an op's name and its operands.
    fn new(context: &Context, classes: &[&[(&str, &[usize])]]) -> Self {
        let inputs = (0..2).map(|number| vec![Node::new(Operator::Input(number), [], tensor())]);
        let node = |&(name, operands): &(&str, &[usize])| {
            let (op, values) = (
                op(context.library, name),
                Vec::from_iter(operands.iter().map(|&id| Value::Ssa(id.into(), tensor()))),
            );
            let head = context
                .evaluate(&Unknowns, |evaluator| {
                    evaluator.infer_op(op, &[], &values, &[])
                })
                .unwrap();
            Node::new(
                Operator::Op(op, head),
                operands.iter().map(|&id| id.into()),
                tensor(),
            )
        };
        Classes(
            inputs
                .chain(classes.iter().map(|nodes| nodes.iter().map(node).collect()))
                .collect(),
        )
    }

    fn root(&self) -> (Id, &Node) {
        ((self.0.len() - 1).into(), &self.0[self.0.len() - 1][0])
    }
}

fn op(library: &Library, name: &str) -> OpId {
    library.op(satura_ir::Symbol::new(name)).unwrap()
}

/// The class that each match of the rule gives at the last class. Alone and in a shared tree, it finds the same.
fn matches(rule: &str, classes: &[&[(&str, &[usize])]]) -> Vec<usize> {
    let library = library(&format!(
        "rule other {{ (t.many (t.b $x) $_...) => $x }} {rule}"
    ));
    let (context, rules) = (Context::new(&library), library.program.active.clone());
    let graph = Classes::new(&context, classes);
    let ((class, node), tree, own) = (
        graph.root(),
        RuleTree::new(&library, rules.iter().map(|&rule| (rule, 1)).collect()),
        rules.len() - 1,
    );
    let (mut alone, mut shared) = (Vec::new(), Vec::new());
    let result = |found: satura_ops::Found| usize::from(found.results[0].as_ssa().unwrap().0);
    context.evaluate(&graph, |evaluator| {
        evaluator
            .search(rules[own], class, node, &mut |found| {
                alone.push(result(found))
            })
            .unwrap();
        tree.search(evaluator, class, node, 1, |evaluator, tail| {
            if tail.rule == own {
                tree.finish(evaluator, node, tail, &mut 0, &mut |found| {
                    shared.push(result(found))
                })
                .unwrap();
            }
        });
    });
    alone.sort_unstable();
    shared.sort_unstable();
    assert_eq!(alone, shared);
    alone
}

#[test]
fn the_unknown_decides_only_what_it_must() {
    let cases = [
        ("[?, 1] == [2, 2]", "false"),
        ("[?, 2] == [2, 2]", "?"),
        ("? || true", "true"),
        ("? && true", "?"),
        ("any($n > 1 for $n in [?, 2])", "true"),
        ("all($n > 1 for $n in [?, 2])", "?"),
        ("9223372036854775807 + 1", "?"),
        ("? ?? 3", "3"),
    ];
    for (expression, value) in cases {
        assert_eq!(evaluate(expression), value, "{expression}");
    }
}

#[test]
fn arithmetic_rounds_down_and_goes_by_element() {
    assert_eq!(evaluate("[-7 / 2, -7 % 2]"), "[-4, 1]");
    assert_eq!(evaluate("[1, 2] * 2 + [10, 20]"), "[12, 24]");
    assert_eq!(
        evaluate("[$a * $b for $a in [1, 2] for $b in [3, 4] if $b > 3]"),
        "[4, 8]"
    );
}

#[test]
fn a_fault_says_what_is_wrong() {
    assert!(evaluate("[$a for $a, $b in [1], [1, 2]]").contains("the lengths 1 and 2"));
    assert!(evaluate("[range(3000) for $_ in range(3000)]").contains("past the limit"));
}

#[test]
fn a_definition_refuses_an_op_in_its_own_words() {
    let library = library("");
    let operands = [Value::Ssa(0.into(), tensor())];
    let outcome = Context::new(&library).evaluate(&Unknowns, |evaluator| {
        evaluator.infer_op(op(&library, "t.many"), &[], &operands, &[])
    });
    assert_eq!(outcome.unwrap_err().message, "has only 1");
}

#[test]
fn every_node_of_a_class_is_tried() {
    let classes: &[&[(&str, &[usize])]] = &[
        &[("t.b", &[0]), ("t.a", &[0]), ("t.b", &[1])],
        &[("t.a", &[2])],
    ];
    assert_eq!(matches("rule r { (t.a (t.b $x)) => $x }", classes), [0, 1]);
}

#[test]
fn runs_orders_and_repeated_names_backtrack() {
    let classes: &[&[(&str, &[usize])]] = &[
        &[("t.b", &[0])],
        &[("t.b", &[1])],
        &[("t.many", &[2, 1, 3])],
    ];
    assert_eq!(
        matches("rule r { (t.many $_... (t.b $x) $_...) => $x }", classes),
        [0, 1]
    );
    assert_eq!(
        matches(
            "rule r { (t.many $_... (either $x, (t.b $x)) $_...) => $x }",
            classes
        ),
        [1]
    );
    assert_eq!(
        matches("rule r { (t.many (t.b $xs)...) => $xs[0] }", classes),
        []
    );
    assert_eq!(
        matches(
            "rule r { (t.many $_... (t.b $xs)...) where len($xs) > 0 => $xs[0] }",
            classes
        ),
        [1]
    );
}

#[test]
fn why_not_is_the_deepest_step_reached() {
    let library = library("rule r { (t.a (t.b $x)) where rank($x) == 1 && size($x) > 5 => $x }");
    let context = Context::new(&library);
    let graph = Classes::new(
        &context,
        &[&[("t.a", &[0]), ("t.b", &[0])], &[("t.a", &[2])]],
    );
    let (rule, (class, node)) = (RuleId(library.program.rules.len() as u32 - 1), graph.root());
    let miss = context
        .evaluate(&graph, |evaluator| evaluator.miss(rule, class, node))
        .unwrap()
        .unwrap();
    let source = &library.program.sources[miss.span.file.index()].text;
    assert_eq!(
        &source[miss.span.start as usize..miss.span.end as usize],
        "size($x) > 5"
    );
    assert!(matches!(
        miss.part,
        Part::Condition {
            is_unknown: false,
            ..
        }
    ));
}

#[test]
fn of_two_ranges_the_tighter_wins_in_any_order() {
    let library = library("");
    let (wide, narrow) = (Value::list([0i64, 9]), Value::list([-3i64, 5]));
    for (first, second) in [(&wide, &narrow), (&narrow, &wide)] {
        let joined = Context::new(&library).evaluate(&Unknowns, |evaluator| {
            evaluator.join(library.integer_range, first, second)
        });
        assert_eq!(joined.unwrap().to_string(), "[0, 5]");
    }
}
