//! Rules with several roots, composites, bounded recursion, and instances from a model.

mod common;

use common::{Project, assert_has, assert_lacks};

const BOTH: &str = r#"use stablehlo;
op toy.both($x: tensor) -> [type($x), type($x)] : Pure { cost COST; means [(sine $x), (cosine $x)]; }
rule both { [(sine $x), (cosine $x)] => (toy.both $x) }"#;

/// A program that returns each of these ops on `%x`, and on `%y` where the name ends with `y`.
fn program(ops: &[&str]) -> String {
    let lines = ops.iter().enumerate().map(|(at, op)| {
        let (name, operand) = op.strip_suffix(" y").map_or((*op, "x"), |name| (name, "y"));
        format!("%{at} = stablehlo.{name} %{operand} : !t\n")
    });
    let values = Vec::from_iter((0..ops.len()).map(|at| format!("%{at}"))).join(", ");
    let types = vec!["!t"; ops.len()].join(", ");
    let body = String::from_iter(lines);
    format!(
        "!t = tensor<4xf32>\nfunc.func @main(%x: !t, %y: !t) -> ({types}) {{\n{body}return {values} : {types}\n}}"
    )
}

fn both(cost: &str, ops: &[&str], flags: &str) -> common::Reply {
    let files = [
        ("mine.rules", &*BOTH.replace("COST", cost)),
        ("model.mlir", &program(ops)),
    ];
    Project::with(&files)
        .satura(&format!("opt model.mlir --rules mine.rules{flags}"))
        .success()
}

#[test]
fn several_roots_match_in_any_order_and_are_chosen_by_cost() {
    for ops in [["sine", "abs", "cosine"], ["cosine", "abs", "sine"]] {
        let output = both("5000", &ops, " --validate").out;
        assert_has(&output, "toy.both");
        assert_lacks(&output, "sine");
        assert_eq!(output, both("5000", &ops, " --engine reference").out);
    }
    assert_lacks(&both("9000", &["sine", "cosine"], "").out, "toy.both");
    assert_lacks(&both("5000", &["sine", "cosine y"], "").out, "toy.both");
    assert_has(
        &both("5000", &["sine", "cosine"], " --explain").errors,
        "both",
    );
}

#[test]
fn a_root_that_needs_another_is_not_joined_with_it() {
    let rules = r#"use stablehlo;
        op toy.sums($x: tensor, $a: tensor, $b: tensor) -> [type($x), type($x)] : Pure {
          cost 0;
          means [(subtract $x $a), (subtract $x $b)];
        }
        rule sums { [(subtract $x $a), (subtract $x $b)] => (toy.sums $x $a $b) }"#;
    let model = "!t = tensor<4xf32>
        func.func @main(%x: !t, %y: !t) -> !t {
          %0 = stablehlo.subtract %x, %y : !t
          %1 = stablehlo.subtract %x, %0 : !t
          return %1 : !t
        }";
    let project = Project::with(&[("mine.rules", rules), ("model.mlir", model)]);
    project
        .satura("opt model.mlir --rules mine.rules --validate")
        .success();
}

#[test]
fn a_thousand_users_of_one_value_give_few_matches() {
    let count = 1000;
    let arguments = String::from_iter((0..count).map(|at| format!(", %w{at}: !t")));
    let dots = (0..count).map(|at| {
        format!("%{at} = stablehlo.dot_general %x, %w{at}, contracting_dims = [1] x [0] : (!t, !t) -> !t\n")
    });
    let values = Vec::from_iter((0..count).map(|at| format!("%{at}"))).join(", ");
    let types = vec!["!t"; count].join(", ");
    let model = format!(
        "!t = tensor<32x32xf32>\nfunc.func @main(%x: !t{arguments}) -> ({types}) {{\n{}return {values} : {types}\n}}",
        String::from_iter(dots)
    );
    let costs = "include forms; fact cost { (forms.shared_dot $_... {..} -> [$_...]) => 0 }";
    let rules = satura::Rules::builder()
        .add_text("costs.rules", costs)
        .load()
        .unwrap();
    let optimized = rules
        .optimize(
            &rules.parse("model.mlir", model).unwrap(),
            &satura::Options::new(),
        )
        .unwrap();
    assert_eq!(optimized.statistics.applications["share_dot"], count / 8);
    assert_eq!(
        optimized.program.as_str().matches("dot_general").count(),
        count / 8
    );
}

#[test]
fn a_false_rule_with_several_roots_is_refuted() {
    let rules = BOTH
        .replace("COST", "0")
        .replace("[(sine $x), (cosine $x)] =>", "[(cosine $x), (sine $x)] =>");
    let errors = Project::with(&[("mine.rules", &rules)])
        .satura("check mine.rules")
        .failure(1);
    assert_has(&errors, "rule `both` is refuted");
}

#[test]
fn misplaced_roots_and_depths_are_errors() {
    for (item, message) in [
        (
            "rule r { [(sine $x)] => [$x] }",
            "a list of roots has from 2 to 4",
        ),
        (
            "rule r { [(sine $x), $x] => [$x, $x] }",
            "a pattern must start with an op",
        ),
        (
            "rule r stage finish { [(sine $x), (cosine $x)] => [$x, $x] }",
            "applies in place has one root",
        ),
        (
            "fn f($n: int) -> int depth 99 = f($n);",
            "a depth must be from 1 to 16",
        ),
        (
            "fn f($n: int) -> int depth 2 = g($n); fn g($n: int) -> int = f($n);",
            "leads back to its caller",
        ),
        (
            "record r { x: value } op toy.o($r: r) -> f32;",
            "`r` cannot be stored, since it holds a value",
        ),
    ] {
        let project = Project::with(&[
            ("mine.rules", &format!("use stablehlo; {item}")),
            ("model.mlir", &program(&["abs"])),
        ]);
        assert_has(
            &project.satura("opt model.mlir --rules mine.rules").errors,
            message,
        );
    }
}

#[test]
fn recursion_goes_as_deep_as_it_says() {
    let by_pattern = "pattern under($x: value) depth 2 { (abs $x), (negate under($x)) }
        rule r { (cosine under($x)) => (cosine $x) }";
    let by_function = "fn under($y: value) -> value depth 2 = match $y { (abs $x) => $x, (negate $z) => under($z) };
        rule r { (cosine $y) => (cosine under($y)) }";
    for rules in [by_pattern, by_function] {
        for count in 0..4 {
            let negations =
                (0..count).map(|at| format!("%{} = stablehlo.negate %{at} : !t\n", at + 1));
            let model = format!(
                "!t = tensor<4xf32>\nfunc.func @main(%x: !t) -> !t {{\n%0 = stablehlo.abs %x : !t\n{}\
                 %y = stablehlo.cosine %{count} : !t\nreturn %y : !t\n}}",
                String::from_iter(negations)
            );
            let project = Project::with(&[
                ("mine.rules", &format!("use stablehlo; {rules}")),
                ("model.mlir", &model),
            ]);
            let output = project
                .satura("opt model.mlir --rules mine.rules")
                .success()
                .out;
            assert_eq!(output.contains("abs"), count > 2, "{rules} on {count}");
        }
    }
}

const SCALED: &str = r#"use stablehlo;
op toy.twice($x: tensor, $axes: [int]) -> type($x) : Composite { means (add $x $x); }
op toy.four_times($x: tensor) -> type($x) : Composite {
  means (toy.twice (toy.twice $x {axes = [1, 1]}) {axes = [1, 1]});
}
rule twice { (add $x $x) => (toy.twice $x {axes = [1, 1]}) }
target plain { composites; }
target small { composites "toy.four_times"; }"#;

const SUMS: &str = "!t = tensor<4xf32>
    func.func @main(%x: !t) -> !t {
      %0 = stablehlo.add %x, %x : !t
      %1 = stablehlo.add %0, %0 : !t
      return %1 : !t
    }";

/// A project whose `composites.mlir` holds two of `toy.twice`.
fn with_composites() -> Project {
    let further = r#"include "mine.rules";
        rule four_times { (toy.twice (toy.twice $x {axes = [1, 1]}) {..}) => (toy.four_times $x) }"#;
    let project = Project::with(&[
        ("mine.rules", SCALED),
        ("further.rules", further),
        ("model.mlir", SUMS),
    ]);
    project
        .satura("opt model.mlir --rules mine.rules --validate -o composites.mlir")
        .success();
    project
}

#[test]
fn equal_composites_share_their_decomposition() {
    let project = with_composites();
    let output = String::from_utf8(project.read("composites.mlir")).unwrap();
    assert_eq!(
        output.matches(r#"stablehlo.composite "toy.twice""#).count(),
        2
    );
    assert_eq!(output.matches("func.func private").count(), 1);
    assert_has(
        &output,
        "composite_attributes = {axes = dense<1> : tensor<2xi64>}, decomposition = @toy.twice",
    );
    assert_eq!(
        project
            .satura("opt composites.mlir --rules mine.rules")
            .success()
            .out,
        output
    );
    project
        .satura("opt composites.mlir -o composites.mlirbc")
        .success();
    assert_eq!(
        project.satura("run composites.mlirbc").success().out,
        project.satura("run model.mlir").out
    );
}

#[test]
fn rules_match_a_composite_by_its_name() {
    let project = with_composites();
    let output = project
        .satura("opt composites.mlir --rules further.rules --validate")
        .success()
        .out;
    assert_eq!(
        output
            .matches(r#"stablehlo.composite "toy.four_times""#)
            .count(),
        1
    );
    assert_eq!(output.matches("func.func private").count(), 2);

    // The definition says nothing of another version, or of one with a further attribute.
    let text = String::from_utf8(project.read("composites.mlir")).unwrap();
    for (old, new) in [
        ("decomposition =", "version = 1 : i32, decomposition ="),
        ("{axes", "{mode = 1, axes"),
    ] {
        project.write("other.mlir", text.replace(old, new).as_bytes());
        let output = project
            .satura("opt other.mlir --rules further.rules")
            .success()
            .out;
        assert_lacks(&output, "four_times");
        assert_has(
            &output,
            if new.contains("version") {
                "version = 1"
            } else {
                "mode = 1"
            },
        );
    }
}

#[test]
fn a_target_inlines_the_composites_that_it_lacks() {
    let project = with_composites();
    for input in ["model.mlir", "composites.mlir"] {
        let output = project
            .satura(&format!(
                "opt {input} --rules mine.rules --target plain --validate"
            ))
            .success()
            .out;
        assert_lacks(&output, "toy.");
        assert_has(
            &project
                .satura(&format!("opt {input} --rules mine.rules --target xla"))
                .success()
                .out,
            "toy.twice",
        );
    }
    let output = project
        .satura("opt model.mlir --rules further.rules --target small --validate")
        .success()
        .out;
    assert_has(&output, r#"composite "toy.four_times""#);
    assert_lacks(&output, r#"composite "toy.twice""#);
}

/// No guess reaches a mean whose divisor is its length, over a length that only a model has.
const MEAN: &str = r#"use stablehlo;
rule mean_of_negation assuming no_signed_zeros {
  (divide (reduce (negate (reshape (transpose $x {permutation = [0, 2, 1, 3]}) -> $flat)) $zero
    {dimensions = [2], body = $body @ |$a, $b| (add $a $b)}) $n)
  where is_zero($zero) && is_float($x) && number(constant($n)) == shape($flat)[2]
  where shape($flat) == [shape($x)[0], shape($x)[2], shape($x)[1] * shape($x)[3]] && all($m > 1 for $m in shape($x))
  => (SIGN (divide (reduce (reshape (transpose $x {permutation = [0, 2, 1, 3]}) -> $flat) $zero
    {dimensions = [2], body = $body}) $n))
}"#;

const LARGE: &str = "func.func @main(%x: tensor<8x12x197x64xf32>) -> tensor<8x197xf32> {
      %zero = stablehlo.constant dense<0.0> : tensor<f32>
      %n = stablehlo.constant dense<768.0> : tensor<8x197xf32>
      %e = stablehlo.sine %x : tensor<8x12x197x64xf32>
      %0 = stablehlo.transpose %e, dims = [0, 2, 1, 3] : (tensor<8x12x197x64xf32>) -> tensor<8x197x12x64xf32>
      %1 = stablehlo.reshape %0 : (tensor<8x197x12x64xf32>) -> tensor<8x197x768xf32>
      %2 = stablehlo.negate %1 : tensor<8x197x768xf32>
      %3 = stablehlo.reduce(%2 init: %zero) applies stablehlo.add across dimensions = [2]
        : (tensor<8x197x768xf32>, tensor<f32>) -> tensor<8x197xf32>
      %4 = stablehlo.divide %3, %n : tensor<8x197xf32>
      return %4 : tensor<8x197xf32>
    }";

#[test]
fn a_model_gives_small_instances_of_a_large_pattern() {
    let [right, wrong] = ["negate", "abs"].map(|op| MEAN.replace("SIGN", op));
    let project = Project::with(&[
        ("right.rules", &right),
        ("wrong.rules", &wrong),
        ("model.mlir", LARGE),
        ("sums.mlir", SUMS),
    ]);
    assert_has(
        &project.satura("check right.rules").failure(1),
        "no instance",
    );
    assert_has(
        &project
            .satura("check right.rules --on sums.mlir")
            .failure(1),
        "sums.mlir: 0 of 1 rule matched",
    );
    assert_has(
        &project
            .satura("check right.rules --on model.mlir")
            .success()
            .errors,
        "1 passed",
    );
    let errors = project
        .satura("check wrong.rules --on model.mlir")
        .failure(1);
    assert_has(&errors, "is refuted: result 0 differs");
    for large in ["197", "768", "sine"] {
        assert_lacks(&errors, large);
    }
}

#[test]
fn roundings_excuse_another_order_and_no_other_value() {
    let rule = |result: &str| {
        let rule = format!(
            "use stablehlo; rule r within roundings {{
              (multiply (exponential $x) (exponential $y)) where is_float($x) && bit_width($x) >= 16 => {result}
            }}"
        );
        Project::with(&[("mine.rules", &rule)]).satura("check mine.rules")
    };
    rule("(exponential (add $x $y))").success();
    let nearly = "(multiply (exponential (add $x $y)) (constant {value = splat(1.0001, $x)}))";
    assert_has(&rule(nearly).failure(1), "is refuted");
}
