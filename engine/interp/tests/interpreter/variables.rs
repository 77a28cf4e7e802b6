//! TensorFlow's variables and clusters. A run's results end with the last values of the variables that it writes.

use crate::{run, show};

const TYPES: &str = "!t = tensor<2xf32>\n!v = tensor<!tf_type.resource<!t>>";

#[test]
fn updates_in_clusters_and_calls_happen_in_order() {
    let text = format!(
        r#"{TYPES}
        func.func @main(%v: !v, %x: !t) -> !t {{
          %0 = "tf_device.cluster"() ({{
            func.call @add(%v, %x) : (!v, !t) -> ()
            %1 = "tf.ReadVariableOp"(%v) : (!v) -> !t
            tf_device.return %1 : !t
          }}) : () -> !t
          "tf_device.cluster_func"(%v, %x) {{func = @twice}} : (!v, !t) -> ()
          return %0 : !t
        }}
        func.func private @twice(%v: !v, %x: !t) {{
          func.call @add(%v, %x) : (!v, !t) -> ()
          func.call @add(%v, %x) : (!v, !t) -> ()
          return
        }}
        func.func private @add(%v: !v, %x: !t) {{
          %0 = "tf.ReadVariableOp"(%v) : (!v) -> !t
          %1 = stablehlo.add %0, %x : !t
          "tf.AssignVariableOp"(%v, %1) : (!v, !t) -> ()
          return
        }}"#
    );
    let outcome = run(&text, &["[10.0, 20.0] : 2xf32", "[1.0, 2.0] : 2xf32"]);
    assert_eq!(show(outcome), "[11.0, 22.0]; [13.0, 26.0]");
}

#[test]
fn handles_of_one_name_share_a_variable() {
    let read = |name: &str| {
        let text = format!(
            r#"{TYPES}
            func.func @main(%x: !t) -> !t {{
              %a = "tf.VarHandleOp"() {{shared_name = "a"}} : () -> !v
              %b = "tf.VarHandleOp"() {{shared_name = "{name}"}} : () -> !v
              "tf.AssignVariableOp"(%a, %x) : (!v, !t) -> ()
              %0 = "tf.ReadVariableOp"(%b) : (!v) -> !t
              return %0 : !t
            }}"#
        );
        run(&text, &["[1.0, 2.0] : 2xf32"])
    };
    assert_eq!(show(read("a")), "[1.0, 2.0]; [1.0, 2.0]");
    assert!(read("b").unwrap_err().message.contains("has no value yet"));
}
