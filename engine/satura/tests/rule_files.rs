//! Loading users' rule files: imports, and every error in one run.

mod common;

use common::Project;
use insta::assert_snapshot;

const PROGRAM: &str = "func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.negate %x : tensor<4xf32>
  %1 = stablehlo.negate %0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}";

const CANCEL: &str = "use stablehlo;\nrule cancel { (negate (negate $x)) => $x }\n";

fn errors(rules: &str) -> String {
    Project::with(&[("mine.rules", rules), ("main.mlir", PROGRAM)])
        .satura("opt main.mlir --rules mine.rules")
        .failure(1)
}

fn cancels(files: &[(&str, &str)]) -> bool {
    let project = Project::with(files);
    project.write("main.mlir", PROGRAM.as_bytes());
    !project
        .satura("opt main.mlir --rules mine.rules")
        .success()
        .out
        .contains("negate")
}

#[test]
fn include_runs_rules_and_use_only_sees_names() {
    assert!(cancels(&[
        ("mine.rules", "include \"lib/cancel.rules\";"),
        ("lib/cancel.rules", CANCEL)
    ]));
    assert!(!cancels(&[
        ("mine.rules", "use \"lib/cancel.rules\";"),
        ("lib/cancel.rules", CANCEL)
    ]));
    assert!(cancels(&[("mine.rules", "include simplify;")]));
}

#[test]
fn files_may_import_each_other() {
    let mine = "use stablehlo; use \"lib/other.rules\";\nfn yes() -> bool = true;\nrule r { (negate (negate $x)) where other::agrees() => $x }";
    assert!(cancels(&[
        ("mine.rules", mine),
        (
            "lib/other.rules",
            "use \"../mine.rules\";\nfn agrees() -> bool = yes();"
        )
    ]));
}

#[test]
fn keywords_are_names_too_and_own_names_win() {
    let rules = "use stablehlo;
fn rank($rule: type) -> int = 7;
fn target($where: int) -> bool = $where == 7;
rule rule { (negate (negate $op)) where target(rank($op)) && std::rank($op) == 1 => $op }";
    assert!(cancels(&[("mine.rules", rules)]));
}

/// The engine sifts nodes by what a rule needs before it matches them, and must hold back no match.
#[test]
fn conditions_on_constants_hold_through_sub_patterns() {
    let program = "func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %c = stablehlo.constant dense<1.0> : tensor<4xf32>
  %0 = stablehlo.negate %x : tensor<4xf32>
  %1 = stablehlo.multiply %0, %c : tensor<4xf32>
  return %1 : tensor<4xf32>
}";
    for (pattern, fires) in [
        (
            "product($x, $c) where is_constant($c) && !is_constant($x)",
            true,
        ),
        (
            "product($x, $c) where is_constant($c) && is_constant($x)",
            false,
        ),
        ("product($x @ (negate $_), $c) where is_constant($c)", true),
        ("product($x @ (abs $_), $c) where is_constant($c)", false),
        ("(multiply $x $c) where !is_constant($c)", false),
        (
            "(multiply $x $c) where !(is_constant($c) && rank($c) == 2)",
            true,
        ),
        (
            "(multiply $x $c) where !is_constant($c) || rank($c) == 1",
            true,
        ),
    ] {
        let rules = format!(
            "use stablehlo;
pattern product($a: value, $b: value) {{ (multiply (either $a, $b)), (add $b $a) }}
rule r {{ {pattern} => $x }}"
        );
        let project = Project::with(&[("mine.rules", &rules), ("main.mlir", program)]);
        let out = project
            .satura("opt main.mlir --rules mine.rules")
            .success()
            .out;
        assert_eq!(!out.contains("multiply"), fires, "{pattern}");
    }
}

#[test]
fn a_users_definition_replaces_the_built_in_one() {
    let rules = "include simplify;\nop stablehlo.negate($x: tensor) -> type($x) : Pure;";
    assert!(!cancels(&[("mine.rules", rules)]));
}

#[test]
fn expressions_have_these_values() {
    let truths = [
        "-7 / 2 == -4 && -7 % 2 == 1 && 1.0 / 4 == 0.25",
        "[1, 2] * 3 + [10, 20] == [13, 26] && [1] ++ [2, [3, 4]...] == range(4) + 1",
        "[$a * $b for $a, $b in [1, 2], [3, 4] if $a > 1] == [8] && [$a + $b for $a in [0, 2] for $b in [0, 1]] == range(4)",
        "!is_known(? + 1) && !is_known(? == 1) && !is_known(9223372036854775807 + 1) && (? ?? 3) == 3",
        "(? == 1 || true) && !(? == 1 && false) && [?, 1] != [2, 2] && !is_known([?, 1] == [2, 1])",
        "!is_known(is_zero($x)) && !is_known(!is_zero($x)) && !is_constant($x)",
        "(none ?? 2) == 2 && 2 in [1, 2] && (if 1 < 2 then 3 else 4) == (let $n = 3; $n)",
        r#""{shape($x)} of {element($x)} \{\}" == "[4] of f32 \{" ++ "\}""#,
        "match [1, 2, 3] { [$a, $a, $_] => 0, [$a, $rest...] => $a + sum($rest) } == 6 && !($x is (negate $_))",
        "element(tensor([2], !stablehlo.token)) != i1 && number(lowest(tensor([], i4))) == -8",
    ];
    for truth in truths {
        let rules =
            format!("use stablehlo;\nrule r {{ (negate (negate $x)) where {truth} => $x }}");
        assert!(cancels(&[("mine.rules", &rules)]), "{truth}");
    }
    assert!(!cancels(&[(
        "mine.rules",
        "use stablehlo;\nrule r { (negate (negate $x)) where ? == 1 => $x }"
    )]));
}

#[test]
fn misspelt_names_get_suggestions() {
    assert_snapshot!(errors(
        "use stablehlo;
rule a { (tranpose $x {permutation = $p}) => (transpose $x {permutation = $p}) }
rule b { (transpose $x {permutaton = $p}) => (transpose $xx {permutation = invers($p)}) }
rule c assuming finit stage lowr { ($op: Elementwize $x) => (square $x) }
rule d { (compare $a $b {comparison_direction = EQUAL, ..}) => $a }
rule e { (dot_general $a $b {dot_dimension_numbers = $d, ..}) where $d.lhs_batch == [] => $a }
fn f($x: itn) -> int = 1;
rule a { (negate $x) => $x }
"
    ));
}

#[test]
fn type_errors_say_what_to_write() {
    assert_snapshot!(errors(
        "use stablehlo;
rule a { (add $x) => (negate $x $x) }
rule b { (transpose $x) => (transpose $x) }
rule c { (add $x 0) where shape($x) => 0 }
rule d { (concatenate $xs... {dimension = $xs}) => (negate $xs) }
rule e { (add $x $y) => (negate (reshape $x)) }
rule f { $x => $x + $x }
rule g { (while $x {..}) => $x }
fn even($n: int) -> bool = $n == 0 || odd($n - 1);
fn odd($n: int) -> bool = even($n - 1, 2);
pattern nested($x: value) { (negate nested($x)), (abs $_) }
op plain($x: tensor) -> type($x) { require is_float($x); }
"
    ));
}

#[test]
fn a_syntax_error_hides_no_other_error() {
    assert_snapshot!(errors(
        "language 2;
use stablehlo
use stablehlo;
rule unclosed { (negate (negate $x) => $x }
fn broken($x: int) -> int = $x +;
rule fine { (negate $x) where broken(1) == 2 and true => $x }
rule touching { (negate(negate $x)) => $x }
rlue misspelt { }
rule last { (negate $x) where \"{$x +}\" == \"\" => $y }
"
    ));
}

#[test]
fn a_missing_import_is_the_only_error() {
    assert_snapshot!(errors(
        "use stablehl;\nuse helpers;\nrule r { (negate $x) where helper($x) => $x }\n"
    ));
    assert!(
        errors("use \"gone.rules\";")
            .starts_with("mine.rules:1:5: error: cannot import \"gone.rules\"")
    );
}

#[test]
fn limits_end_what_would_run_for_too_long() {
    let deep = format!(
        "fn f() -> int = {}1{};",
        "(".repeat(5_000),
        ")".repeat(5_000)
    );
    assert!(errors(&deep).contains("an item may nest 200 deep"));
    assert!(
        errors(&format!("fn f() -> int = 1{};", " + 1".repeat(50_000)))
            .contains("at most 20000 tokens")
    );
    let long = "use stablehlo;\nrule r { (negate $x) where len(range(1000000000)) > 0 => $x }";
    assert!(errors(long).contains("a list grows past the limit"));
}
