//! Bad text gets a diagnostic, at the right place.

mod common;

use common::{parse, parse_attribute, print};
use satura_parse::MAX_NESTING;

/// Each case is `text => message`, with `§` in the text where the error begins.
fn check(cases: &str, error_of: fn(&str) -> Option<satura_ir::Diagnostic>) {
    for case in cases.lines() {
        let (marked, message) = case.trim().split_once(" => ").unwrap();
        let error =
            error_of(&marked.replace('§', "")).unwrap_or_else(|| panic!("accepted {marked}"));
        assert!(
            error.message.contains(message),
            "{marked}: {}",
            error.message
        );
        assert_eq!(
            marked.find('§'),
            Some(error.span.start as usize),
            "{marked}"
        );
    }
}

fn first_message(text: &str) -> String {
    parse(text).unwrap_err().remove(0).message
}

#[test]
fn bad_ops() {
    check(
        r#"§my.op %x : i32 => custom op 'my.op' is unknown
        §stablehlo.sort %x => has no custom assembly form
        "a.b"(§%x) : (i32) -> () => use of undeclared SSA value name
        "a.b"(§%x) : (i1) -> () "a.c"() ({ %x = "a.d"() : () -> i1 }) : () -> () => undeclared
        %x = "a.b"() : () -> i1 §%x = "a.b"() : () -> i1 => redefinition of SSA value '%x'
        %x = "a.b"() : () -> i1 "a.c"(§%x) : (i8) -> () => than prior uses: 'i8' vs 'i1'
        "a.c"(%x) : (i8) -> () §%x = "a.b"() : () -> i1 => SSA value '%x#0' has type 'i1'
        %x = "a.b"() : () -> i1 "a.c"(§%x#1) : (i1) -> () => invalid result number
        §%x:2 = "a.b"() : () -> i1 => defines 1 results but was provided 2 to bind
        §%x = "a.b"() : () -> () => cannot name an operation with no results
        "a.b"() : §(i1) -> () => expected 0 operand types but had 1
        "a.b"() (§) => expected '{' to begin a region
        "a.b"() ({ "a.c"()[§^x] : () -> () }) : () -> () => reference to an undefined block
        "a.b"() ({ ^x: §^x: }) : () -> () => redefinition of block '^x'
        "a.b"() : () -> () loc(§#a) => location alias was never defined
        #a = 1 §#a = 2 => redefinition of attribute alias id 'a'
        #a = [§#a] => undefined symbol alias id 'a'
        func.func @f() §{} => expected non-empty function body
        func.func @f(%x: i1, §i1) => expected SSA identifier
        %y = stablehlo.transpose %x, §axes = [0] => expected 'dims'
        %y = stablehlo.compare §LESS, %x, %x => to be one of: EQ, NE
        %y = stablehlo.complex %x, %x : §tensor<f32> => expected tensor with complex element type
        %y = stablehlo.reduce_precision %x, format = §e5 => in format e#m#
        %y = stablehlo.reduce(%x init: %x) applies §stablehlo.divide => commutative binary-op
        %y = §stablehlo.iota dim = 0 {iota_dimension = 1} : tensor<i1> => more than once"#,
        |text| parse(text).err().map(|mut errors| errors.remove(0)),
    );
}

#[test]
fn bad_types() {
    check(
        "tensor<2§f32> => expected 'x' in dimension list
        tensor<§99999999999999999999xf32> => invalid dimension
        tensor<2x§tuple<>> => invalid tensor element type
        tensor<2xf32, #stablehlo.bounds<4>§> => Static dimension 0 cannot have a bound
        tensor<?xf32, #stablehlo.bounds<4, 4>§> => Bounds length is 2
        complex<§index> => invalid element type for complex
        §i99999999 => integer bitwidth is limited
        !my.type<(§> => unbalanced '(' character
        !quant.uniform<§i64:f32, 1.0> => illegal storage type size: 64
        !quant.uniform<i8<§-200:1>:f32, 1.0> => illegal storage type minimum: -200
        §!quant.uniform<i8<5:1>:f32, 1.0> => illegal storage min and storage max: (5:1)
        !quant.uniform<i8:f16, §1.0e10> => 1.000000e+10 out of expressed type range
        §!quant.uniform<i8:f32:-1, {1.0}> => illegal quantized dimension: -1",
        |text| parse_attribute(text).err(),
    );
}

#[test]
fn bad_attributes() {
    check(
        r#"§256 : i8 => integer constant out of range
        §1 : f32 => unexpected decimal integer literal
        §0x10000 : f16 => hexadecimal float constant out of range
        "a§\q" => unknown escape
        {a, §a} => duplicate key 'a'
        §dense<[1]> : tensor<2xi8> => inferred shape of elements literal ([1])
        dense<[[1], §2]> : tensor<2x1xi8> => ranks are not consistent
        dense<[[1], [2, 3]§]> : tensor<2x1xi8> => ranks are not consistent
        dense<§1.5> : tensor<i8> => expected integer elements
        dense<1> : §tensor<?xi8> => must have static shape
        §dense<"0x010203"> : tensor<2xi8> => hex data size is invalid
        §dense<1> : tensor<9999999999x9999999999xi8> => more than the limit
        #stablehlo.dot<§lhs = [0]> => expected one of: `lhs_batching_dimensions`
        #stablehlo.channel_handle<handle = 1§> => expected 'type'
        #stablehlo.conv<§[b, 1, f]x[0, i, o]->[b, 0, f]> => spatial dimensions 0 not specified
        #stablehlo.result_accuracy§<ulps = 1, mode = #stablehlo.result_accuracy_mode<HIGHEST>> => must be all zero"#,
        |text| parse_attribute(text).err(),
    );
}

#[test]
fn only_known_dot_algorithms_are_accepted() {
    let algorithm = |operations| {
        parse_attribute(&format!(
            "#stablehlo.dot_algorithm<lhs_precision_type = bf16, rhs_precision_type = bf16,
            accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1,
            num_primitive_operations = {operations}, allow_imprecise_accumulation = false>"
        ))
    };
    assert!(algorithm(6).is_ok());
    assert!(
        algorithm(5)
            .unwrap_err()
            .message
            .contains("not known to be supported")
    );
    assert!(
        algorithm(0)
            .unwrap_err()
            .message
            .contains("must be positive")
    );
}

#[test]
fn every_bad_value_is_reported() {
    let errors = parse(r#""a.b"(%x, %y) : (i1, i1) -> ()"#).unwrap_err();
    assert_eq!(errors.len(), 2);
}

#[test]
fn an_unknown_custom_form_suggests_the_generic_one() {
    assert!(
        parse("my.op").unwrap_err()[0].notes[0]
            .message
            .contains("generic form")
    );
}

#[test]
fn nesting_is_limited() {
    let limit = format!("limit of {MAX_NESTING}");
    for (start, open) in [
        ("", "module {"),
        ("", "func.func @f() {"),
        ("", "\"a.b\"() ({"),
        ("", "sdy.named_computation<\"n\">() () {"),
        ("#a = ", "["),
        ("#a = ", "{a = "),
        ("#a = ", "loc(fused<"),
        ("!a = ", "tuple<"),
        ("!a = ", "("),
        ("!a = ", "tensor<f32, "),
    ] {
        assert!(first_message(&(start.to_owned() + &open.repeat(100_000))).contains(&limit));
    }
    let deepest = "module {".repeat(MAX_NESTING) + &"}".repeat(MAX_NESTING);
    assert!(parse(&print(&parse(&deepest).unwrap())).is_ok());
}

#[test]
fn aliases_cannot_get_around_the_limits() {
    let chain = |define: fn(usize) -> String| {
        let definitions: String = (0..1000).map(define).collect();
        first_message(&format!("#a0 = 1\n{definitions}"))
    };
    assert!(chain(|n| format!("#a{} = [#a{n}]\n", n + 1)).contains("nest deeper"));
    assert!(chain(|n| format!("#a{} = [#a{n}, #a{n}]\n", n + 1)).contains("aliases expand"));
}
