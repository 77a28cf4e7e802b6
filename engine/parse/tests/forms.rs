//! Text in, text out. Each file in `programs/` is spelled as MLIR itself prints it, but for aliases and spaces.

mod common;

use common::{PROGRAMS, contents, parse, parse_attribute, print, print_generic};
use satura_ir::{Attribute, LocationAttr, Op, ValueId};

fn reprint(text: &str) -> String {
    print(&parse(text).unwrap_or_else(|errors| panic!("{errors:?} in\n{text}")))
}

#[test]
fn programs_print_as_they_were_read() {
    for text in PROGRAMS {
        let printed = reprint(text);
        for (got, want) in printed.lines().zip(text.lines()) {
            assert_eq!(got, want);
        }
        assert_eq!(printed, text);
    }
}

#[test]
fn custom_and_generic_forms_give_the_same_ops() {
    for text in PROGRAMS {
        let custom = parse(text).unwrap();
        let generic = parse(&print_generic(&custom)).unwrap();
        assert_eq!(contents(&custom), contents(&generic));
        assert_eq!(print(&generic), text);
    }
}

#[test]
fn executor_ops_are_read_with_groups_of_results_or_no_operands() {
    let text = r#"tf_executor.graph {
      %first = tf_executor.ControlTrigger
      %outputs:2, %control = tf_executor.island(%first) wraps "tf.Two"() : () -> (i1, i8)
      "tf.Use"(%outputs#1) : (i8) -> ()
    }"#;
    let printed = reprint(text);
    assert!(
        printed.contains(r#"%0 = "tf_executor.ControlTrigger"() :"#),
        "{printed}"
    );
    assert!(
        printed.contains("%1:3 = tf_executor.island(%0) wraps"),
        "{printed}"
    );
    assert!(printed.contains(r#""tf.Use"(%1#1)"#), "{printed}");
}

#[test]
fn files_as_editors_save_them() {
    for text in PROGRAMS {
        let saved = format!(
            "\u{feff}// é\n{}",
            text.trim_end().replace("\n  %", " // ü\n\t%")
        );
        assert_eq!(reprint(&saved.replace('\n', "\r\n")), reprint(text));
    }
    assert_eq!(reprint(""), "module {\n}\n");
    assert_eq!(reprint("// nothing"), "module {\n}\n");
}

#[test]
fn keywords_become_properties() {
    let text = "func.func @f(%x: tensor<2x3xf32>, %y: tensor<f32>) {
      %a = stablehlo.slice %x [0:1, 1:3:2] {note} : (tensor<2x3xf32>) -> tensor<1x1xf32>
      %b = stablehlo.reduce(%x init: %y) applies stablehlo.add across dimensions = [0, 1]
        : (tensor<2x3xf32>, tensor<f32>) -> tensor<f32>
      check.expect_eq_const %b, dense<1.0> : tensor<f32>
      return
    }";
    let generic = r#""builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x3xf32>, tensor<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<f32>):
    %0 = "stablehlo.slice"(%arg0) <{limit_indices = array<i64: 1, 3>, start_indices = array<i64: 0, 1>, strides = array<i64: 1, 2>}> {note} : (tensor<2x3xf32>) -> tensor<1x1xf32>
    %1 = "stablehlo.reduce"(%arg0, %arg1) <{dimensions = array<i64: 0, 1>}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      %2 = "stablehlo.add"(%arg2, %arg3) : (tensor<f32>, tensor<f32>) -> tensor<f32>
      "stablehlo.return"(%2) : (tensor<f32>) -> ()
    }) : (tensor<2x3xf32>, tensor<f32>) -> tensor<f32>
    "check.expect_eq_const"(%1) <{value = dense<1.000000e+00> : tensor<f32>}> : (tensor<f32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
"#;
    assert_eq!(print_generic(&parse(text).unwrap()), generic);
}

#[test]
fn other_spellings_of_attributes() {
    for (text, printed) in [
        ("255 : i8", "-1 : i8"),
        ("1 : i1", "true"),
        ("0x10", "16 : i64"),
        ("[0x7FF0000000000000 : f64]", "[0x7FF0000000000000 : f64]"),
        (r#""é\n""#, r#""\C3\A9\0A""#),
        ("{b, a = unit}", "{a, b}"),
        ("dense<[2, 2]> : tensor<2xi8>", "dense<2> : tensor<2xi8>"),
        (
            "dense<[[], []]> : tensor<2x0xi8>",
            "dense<> : tensor<2x0xi8>",
        ),
        (
            r#"dense<"0x0F01"> : tensor<2xi4>"#,
            "dense<[-1, 1]> : tensor<2xi4>",
        ),
        (
            r#"dense<"0xFF03"> : tensor<10xi1>"#,
            "dense<true> : tensor<10xi1>",
        ),
        (
            "#stablehlo.type_extensions<bounds = [4, ?]>",
            "#stablehlo.bounds<4, ?>",
        ),
        (
            "#stablehlo.gather<offset_dims = [], index_vector_dim = 0,>",
            "#stablehlo.gather<>",
        ),
        (
            "affine_set<(d0) : (d0 >= 0)>",
            "affine_set<(d0) : (d0 >= 0)>",
        ),
        (r#"loc(fused["a"(unknown), unknown])"#, r#"loc("a")"#),
    ] {
        assert_eq!(parse_attribute(text).unwrap().to_string(), printed);
    }
}

#[test]
fn a_convolution_has_the_fields_of_its_raw_form() {
    let raw = "#stablehlo.conv<raw input_feature_dimension = 2, input_spatial_dimensions = [1],
        kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2,
        kernel_spatial_dimensions = [0], output_feature_dimension = 1,
        output_spatial_dimensions = [2]>";
    let short = "#stablehlo.conv<[b, 0, f]x[0, i, o]->[b, f, 0]>";
    assert_eq!(parse_attribute(raw), parse_attribute(short));
    let broken = parse_attribute("#stablehlo.conv<raw input_batch_dimension = 7>").unwrap();
    assert_eq!(parse_attribute(&broken.to_string()), Ok(broken));
}

#[test]
fn aliases_are_replaced_in_opaque_spellings_too() {
    let text = r#"!t = tensor<2xf32>
        #n = 3 : i8
        %a, %b = "my.op"() {a = #my.pair<#n, "#
        .to_owned()
        + "\"#n\", #other>} : () -> (!t, !my.box<!t>)";
    let op = "%0:2 = \"my.op\"() {a = #my.pair<3 : i8, \"#n\", #other>} : () -> \
        (tensor<2xf32>, !my.box<tensor<2xf32>>)";
    assert_eq!(reprint(&text), format!("module {{\n  {op}\n}}\n"));
}

#[test]
fn ops_that_do_not_fit_their_form_lose_nothing() {
    let changes: [fn(&mut Op); 7] = [
        |op| op.properties = Default::default(),
        |op| op.attributes = op.properties.clone(),
        |op| {
            let entries = op.properties.entries().iter();
            op.properties = entries.map(|(name, _)| (*name, Attribute::Unit)).collect();
        },
        |op| _ = op.operands.pop(),
        |op| op.operands.extend(op.operands.first().copied()),
        |op| op.regions = Box::default(),
        |op| {
            op.regions = op
                .regions
                .iter()
                .cloned()
                .chain([Default::default()])
                .collect()
        },
    ];
    for (text, change) in PROGRAMS
        .iter()
        .flat_map(|text| changes.map(|change| (text, change)))
    {
        let original = parse(text).unwrap();
        let mut names = Vec::new();
        original.root.walk(&mut |op| names.push(op.name));
        for name in names {
            let mut module = original.clone();
            module.root.walk_mut(&mut |op| {
                if op.name == name {
                    change(op)
                }
            });
            let printed = print(&module);
            let read = parse(&printed).unwrap_or_else(|errors| panic!("{errors:?} in\n{printed}"));
            assert_eq!(contents(&read), contents(&module), "{printed}");
        }
    }
}

#[test]
fn names_do_not_depend_on_value_ids() {
    for text in PROGRAMS {
        let mut module = parse(text).unwrap();
        let top = 3 * module.value_count;
        module.value_count = top + 1;
        let scatter = |value: &mut satura_ir::Value| value.id = ValueId(top - 3 * value.id.0);
        module.root.walk_mut(&mut |op| {
            op.operands
                .iter_mut()
                .chain(&mut op.results)
                .for_each(scatter);
            op.blocks_mut()
                .flat_map(|block| &mut block.arguments)
                .for_each(scatter);
        });
        assert_eq!(print(&module), text);
    }
}

#[test]
fn deep_and_shared_location_attrs_stay_small() {
    let mut location_attr = LocationAttr::unknown();
    for _ in 0..100_000 {
        location_attr = LocationAttr::call_site(&location_attr, &location_attr);
    }
    assert!(location_attr.to_string().len() < 10_000);
    let mut module = parse("").unwrap();
    module.root.location.location_attr = Some(location_attr);
    let printed = print(&module);
    assert!(printed.len() < 10_000_000);
    assert!(reprint(&printed) == printed);

    let (open, close) = ("callsite(unknown at ".repeat(100_000), ")".repeat(100_000));
    assert!(parse(&format!("module {{}} loc({open}unknown{close})")).is_ok());
}
