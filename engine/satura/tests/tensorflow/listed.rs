//! Holds the table of ops in `docs/lowering.md` to the rule files.

use std::collections::BTreeMap;

use crate::common::project_root;

#[test]
fn the_manual_lists_the_ops_that_lower() {
    let program = crate::library().program;
    let mut files = BTreeMap::<&str, Vec<&str>>::new();
    for op in &program.ops {
        let file = &program.sources[op.span.file.index()].name;
        if let Some((file, name)) = file
            .strip_prefix("rules/tf/ops/")
            .zip(op.name.strip_prefix("tf."))
        {
            files.entry(file).or_default().push(name);
        }
    }
    let rows = files.iter_mut().map(|(file, names)| {
        names.sort();
        format!(
            "| [{}](../rules/tf/ops/{file}) | {} |\n",
            file.trim_end_matches(".rules"),
            names.join(", ")
        )
    });
    let table = format!("| file | ops |\n|---|---|\n{}\n", String::from_iter(rows));
    let page = std::fs::read_to_string(project_root().join("docs/lowering.md")).unwrap();
    assert!(
        page.contains(&table),
        "docs/lowering.md must have this table:\n{table}"
    );
}
