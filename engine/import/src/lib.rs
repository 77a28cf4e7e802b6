//! Turns a dialect's ODS records into a rule file.
//!
//! Common C++ idioms are translated, and other C++ is never guessed: the op then keeps the generic form or gets a
//! looser constraint, and both a comment and the report say so.

mod attributes;
mod cpp;
mod data;
mod ops;
mod predicates;
mod records;
mod report;
mod spelling;
mod traits;

use indexmap::IndexSet;
use satura_dsl::Error;
use satura_ops::Library;
use satura_rules::WithFile;

use crate::data::Declarations;
use crate::ops::{Omissions, Op};
use crate::records::{Record, Records};
use crate::spelling::comment;

pub struct Imported {
    /// A rule file that loads.
    pub text: String,
    /// For a person: what was kept, and what was not.
    pub report: String,
}

/// `json` is what `llvm-tblgen --dump-json` wrote for the file `source`. Without `dialects`, all with ops are taken.
pub fn import(json: &str, source: &str, dialects: &[String]) -> Result<Imported, String> {
    let records = Records::parse(json)?;
    let dialects = chosen(&records, dialects)?;
    let ops = Vec::from_iter(
        records
            .instances("Op")
            .filter(|op| dialects.contains(op.dialect())),
    );
    let mut omissions = vec![Omissions::default(); ops.len()];
    // Only the language's own compiler knows whether it can say all of a definition, so what it refuses is left out.
    loop {
        let mut declarations = Declarations::new(&records);
        let own = records
            .instances("AttrOrTypeDef")
            .filter(|own| dialects.contains(own.dialect()));
        own.for_each(|own| _ = declarations.definition(own));
        let defined = Vec::from_iter(
            ops.iter()
                .zip(&omissions)
                .map(|(&op, omissions)| declarations.op(op, omissions)),
        );
        let head = header(source, &dialects, &ops) + &declarations.text();
        let text = defined
            .iter()
            .fold(head.clone(), |text, op| text + "\n" + &op.text);
        let errors = load(&text);
        if errors.is_empty() {
            let text = satura_dsl::format(&text).expect("a file that loads has no syntax error");
            return Ok(Imported {
                text,
                report: report::text(&dialects, &defined, &declarations.opaque),
            });
        }
        omit(&errors, &text, head.len(), &defined, &mut omissions)?;
    }
}

fn chosen<'r>(records: &'r Records, named: &'r [String]) -> Result<IndexSet<&'r str>, String> {
    let all: IndexSet<_> = records.instances("Op").map(Record::dialect).collect();
    let names = || Vec::from_iter(all.iter().copied()).join(", ");
    match named.iter().find(|name| !all.contains(name.as_str())) {
        _ if all.is_empty() => {
            Err("it defines no op; name the file that does, such as `MyOps.td`".into())
        }
        Some(name) => Err(format!(
            "it defines no op of the dialect `{name}`; its dialects are: {}",
            names()
        )),
        None if named.is_empty() => Ok(all),
        None => Ok(named.iter().map(String::as_str).collect()),
    }
}

fn header(source: &str, dialects: &IndexSet<&str>, ops: &[Record]) -> String {
    let about = format!(
        "Imported from {source} by `satura import`, which writes this file anew each time. Add `means`, costs and checks in a file of your own, with `extend`."
    );
    let items = dialects.iter().map(|&dialect| {
        let is_constant = |op: &&Record| {
            let holds_elements = |own: &Record| {
                ["ElementsAttr", "TypedAttr"]
                    .iter()
                    .any(|class| own.text("storageType").ends_with(class))
            };
            let attributes = Vec::from_iter(
                op.arguments("arguments")
                    .filter_map(|argument| argument.record),
            );
            op.dialect() == dialect
                && traits::Traits::of(**op).has("ConstantLike")
                && matches!(&attributes[..], [only] if holds_elements(only))
        };
        let constant = ops
            .iter()
            .find(is_constant)
            .map(|op| format!(" constant {}", spelling::name(&op.full_name())));
        format!(
            "dialect {dialect} : ExactTypes, HasProperties{};\n",
            constant.unwrap_or_default()
        )
    });
    format!("{}\n{}\n", comment("//", &about), items.collect::<String>())
}

fn load(text: &str) -> Vec<Error> {
    const NAME: &str = "imported.rules";
    let library =
        satura_dsl::compile(&WithFile { name: NAME, text }, &[NAME.into()]).and_then(Library::link);
    library.err().map_or(Vec::new(), |rejected| rejected.errors)
}

/// Takes the part with the error from each op that has one. Fails if there is nothing more to take.
fn omit(
    errors: &[Error],
    text: &str,
    head: usize,
    ops: &[Op],
    omissions: &mut [Omissions],
) -> Result<(), String> {
    let ends = Vec::from_iter(ops.iter().scan(head, |end, op| {
        *end += 1 + op.text.len();
        Some(*end)
    }));
    let mut has_changed = false;
    for error in errors
        .iter()
        .filter(|error| error.span.start as usize >= head)
    {
        let Some(own) =
            omissions.get_mut(ends.partition_point(|&end| end <= error.span.start as usize))
        else {
            continue;
        };
        if error.help.starts_with("the format of") {
            let why = error.message.replace(
                "this format leaves out the type of the result",
                "C++ infers the type of its result",
            );
            has_changed |= own.format.replace(why).is_none();
        } else {
            has_changed |= !std::mem::replace(&mut own.checks, true);
        }
    }
    let first = &errors[0];
    let line = text.lines().nth(
        text.bytes()
            .take(first.span.start as usize)
            .filter(|&byte| byte == b'\n')
            .count(),
    );
    has_changed.then_some(()).ok_or_else(|| {
        format!(
            "a definition cannot be translated: {}, in `{}`",
            first.message,
            line.unwrap_or_default().trim()
        )
    })
}
