//! The compiler on its own, with an empty prelude: text in, and errors or a program out.

use satura_dsl::program::{ReadSet, RuleId};
use satura_dsl::{Import, Interface, Loader, Program, Source, compile, extend, format};

const BASE: &str = "
class Pure;
op t.a($x: value) -> $result : Pure;
op t.two($x: value, $y: value) -> $result : Pure;
fact tag: int { (t.a $_) => 1 }
pattern twice($x: value) { (t.a (t.a $x)) }
check all_pure($op: Pure) { require true else \"never\"; }
rule first { twice($x) => $x }
";

/// The module `base`, and a user's file.
struct Files<'t>(&'t str);

impl Loader for Files<'_> {
    fn resolve(&self, import: Import) -> Result<String, (String, String)> {
        match import {
            Import::BuiltIn(name @ ("std" | "base")) => Ok(name.into()),
            _ => Err(("no such file".into(), "name another".into())),
        }
    }

    fn read(&self, key: &str) -> Source {
        let text = match key {
            "std" => String::new(),
            "base" => BASE.into(),
            _ => format!("use base; {}", self.0),
        };
        Source {
            name: key.into(),
            text: text.into(),
            built_in: key != "own",
        }
    }
}

fn whole(text: &str) -> Result<Program, Vec<String>> {
    compile(&Files(text), &["base".into(), "own".into()]).map_err(|rejected| {
        let each = rejected.errors.iter().map(|error| {
            let source = &rejected.sources[error.span.file.index()].text;
            format!(
                "{}: {}",
                &source[error.span.start as usize..error.span.end as usize],
                error.message
            )
        });
        each.collect()
    })
}

fn reads(rule: &str) -> ReadSet {
    whole(rule).unwrap().rules.last().unwrap().read_set
}

#[test]
fn one_run_reports_each_error_at_its_place() {
    let errors =
        whole("rule a { (t.b $x) => $x }\nfn f( = 1;\nrule c { (t.a $x) => $y }").unwrap_err();
    assert_eq!(errors.len(), 3, "{errors:?}");
    assert_eq!(errors[0], "t.b: unknown op `t.b`");
    assert!(
        errors[1].starts_with("=: ") && errors[2].starts_with("$y: "),
        "{errors:?}"
    );
}

#[test]
fn recursion_and_a_join_of_another_type_are_refused() {
    let errors = whole(
        "fn f($n: int) -> int = g($n); fn g($n: int) -> int = f($n); fact flag: bool join f;",
    )
    .unwrap_err();
    assert!(
        errors
            .iter()
            .any(|error| error.ends_with("this call leads back to its caller"))
    );
    assert!(
        errors.contains(&"f: `f` cannot join this fact".into()),
        "{errors:?}"
    );
}

#[test]
fn a_read_set_counts_what_conditions_and_functions_look_at() {
    let shallow = ReadSet {
        depth: 1,
        opens: false,
        facts: false,
        compares: false,
        root: false,
    };
    assert_eq!(
        reads("rule r { $r @ (t.a $x) => $x }"),
        ReadSet {
            root: true,
            ..shallow
        }
    );
    assert_eq!(reads("rule r { (t.a $x) => $x }"), shallow);
    assert_eq!(
        reads("rule r { (t.a twice($x)) => $x }"),
        ReadSet {
            depth: 3,
            ..shallow
        }
    );
    assert_eq!(
        reads("rule r { (t.a $x) where tag($x) == 1 => $x }"),
        ReadSet {
            facts: true,
            ..shallow
        }
    );
    assert_eq!(
        reads("rule r { (t.two $x $x) => $x }"),
        ReadSet {
            compares: true,
            ..shallow
        }
    );
    assert_eq!(
        reads(
            "fn same<T>($a: T, $b: T) -> bool = $a == $b; rule r { (t.two $x $y) where same($x, $y) => $x }"
        ),
        ReadSet {
            compares: true,
            ..shallow
        }
    );
    assert_eq!(
        reads(
            "fn inner($x: value) -> value = match $x { (t.a $y) => $y }; rule r { (t.a $x) where inner($x) is (t.a $_) => $x }"
        ),
        ReadSet {
            depth: 3,
            opens: true,
            ..shallow
        }
    );
}

#[test]
fn an_arm_that_looks_past_its_operands_deepens_every_rule() {
    assert_eq!(whole("").unwrap().indirect_depth, 0);
    assert_eq!(
        whole("fact tag { (t.a (t.a $_)) => 2 }")
            .unwrap()
            .indirect_depth,
        2
    );
    assert_eq!(
        whole("fact tag { twice($_) => 2 }").unwrap().indirect_depth,
        2
    );
}

#[test]
fn a_file_compiled_against_a_stored_program_is_as_if_compiled_with_it() {
    let text = "op u.b($x: value) -> $result : Pure; fact tag { (u.b $_) => 2 } rule second { (u.b twice($x)) => $x }";
    let files = Files(text);
    let base = extend(
        Program::default(),
        Interface::default(),
        &files,
        &["base".into()],
    )
    .unwrap();
    let (mut program, interface): (Program, Interface) =
        postcard::from_bytes(postcard::to_stdvec(&base).unwrap().leak()).unwrap();
    program.sources = base.0.sources;
    let extended = extend(program, interface, &files, &["own".into()])
        .unwrap()
        .0;
    assert_eq!(extended.active, [RuleId(0), RuleId(1)]);
    assert_eq!(
        extended.checks[0].ops.as_deref().unwrap(),
        ["t.a", "t.two", "u.b"]
    );
    assert_eq!(
        format!("{extended:#?}"),
        format!("{:#?}", whole(text).unwrap())
    );
}

#[test]
fn formatting_keeps_comments_and_comes_to_rest() {
    let once = format("rule   r{(t.a   $x)   // why\n=>$x}").unwrap();
    assert!(
        once.contains("(t.a $x)") && once.contains("// why"),
        "{once}"
    );
    assert_eq!(format(&once).unwrap(), once);
}
