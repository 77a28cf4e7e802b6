//! The built-in `.rules` files, embedded. Each file at the top of the folder is a module.

mod loader;
mod roots;

pub use loader::{BuiltIn, modules};
pub use roots::*;
use satura_dsl::{Import, Loader, Program, Rejected, Source};

/// Each file's path from the project's root, and its text.
pub static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// How dialects are encoded in bytecode.
pub static BYTECODE_TABLE: &str = include_str!("../bytecode.table");

/// What `satura prove` says of the built-in rules.
static VERDICTS: &str = include_str!("../verdicts.txt");

/// The recorded verdict on a rule in a built-in file.
pub fn verdict(rule: &str, file: &str) -> Option<&'static str> {
    let lines = VERDICTS.lines().filter_map(|line| line.split_once(": "));
    let is_its =
        |subject: &str| subject == rule || subject.split_once(" in ") == Some((rule, file));
    lines
        .filter(|line| is_its(line.0))
        .map(|line| line.1)
        .next()
}

/// The recorded verdicts on the built-in arms of a fact.
pub fn arm_verdicts(fact: &str) -> impl Iterator<Item = &'static str> {
    let arms = VERDICTS.lines().filter_map(move |line| {
        line.strip_prefix("fact ")?
            .strip_prefix(fact)?
            .strip_prefix(" at ")
    });
    arms.filter_map(|rest| Some(rest.split_once(": ")?.1))
}

/// What the compiler made of each of [`USUAL`], serialized: a program, and then its interface.
static COMPILED: [&[u8]; USUAL.len()] = include!(concat!(env!("OUT_DIR"), "/compiled.rs"));

/// The modules that [`STABLEHLO_FAMILY`], [`REFINE`] and [`SIMPLIFY`] hold between them.
pub const FAMILY_MODULES: [&str; 9] = [
    "std",
    "check",
    "quant",
    "stablehlo",
    "chlo",
    "func",
    "sdy",
    "refine",
    "simplify",
];

/// Whether a dialect has definitions that [`STABLEHLO_FAMILY`] lacks. `tf_device`, `tfl` and the like count too.
pub fn is_beyond_family(dialect: &str) -> bool {
    dialect.starts_with("tf")
        || !FAMILY_MODULES.contains(&dialect) && modules().any(|module| module == dialect)
}

fn files() -> &'static [(&'static str, &'static str)] {
    FILES
}

/// The built-in files, and one text beside them or in the place of one. For tests and benchmarks.
pub struct WithFile<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

impl Loader for WithFile<'_> {
    fn resolve(&self, import: Import) -> Result<String, (String, String)> {
        BuiltIn.resolve(import)
    }

    fn read(&self, key: &str) -> Source {
        if key != self.name {
            return BuiltIn.read(key);
        }
        Source {
            name: key.into(),
            text: self.text.to_string().into(),
            built_in: FILES.iter().any(|(path, _)| *path == key),
        }
    }
}

/// Compiles `roots` against the longest of the [`USUAL`] lists that is among them, which was compiled
/// with this crate. The rules of that list come first.
pub fn compile(loader: &dyn Loader, roots: &[String]) -> Result<Program, Rejected> {
    let is_wanted = |usual: &[&str]| {
        usual
            .iter()
            .all(|&name| roots.iter().any(|root| root == name))
    };
    let bases = USUAL
        .iter()
        .zip(COMPILED)
        .filter(|(usual, _)| is_wanted(usual));
    let Some((usual, bytes)) = bases.max_by_key(|(_, bytes)| bytes.len()) else {
        return satura_dsl::compile(loader, roots);
    };
    let (mut program, rest): (Program, _) =
        postcard::take_from_bytes(bytes).expect("the build script wrote a program");
    for source in &mut program.sources {
        *source = BuiltIn.read(&source.name);
    }
    if roots.iter().all(|root| usual.contains(&root.as_str())) {
        return Ok(program);
    }
    let interface = postcard::from_bytes(rest).expect("the build script wrote an interface");
    Ok(satura_dsl::extend(program, interface, loader, roots)?.0)
}

/// Every built-in dialect and target, which is all that it takes to read and print a program.
pub fn definitions() -> Program {
    compile(&BuiltIn, &[DIALECTS, TARGETS].map(String::from))
        .expect("the build script compiled these")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One arm or definition that did would turn the engine's memo tables off for every program.
    #[test]
    fn no_built_in_arm_looks_past_its_operands() {
        let all: Vec<_> = FILES.iter().map(|(path, _)| path.to_string()).collect();
        assert_eq!(compile(&BuiltIn, &all).unwrap().indirect_depth, 0);
    }

    #[test]
    fn what_the_build_compiled_is_what_the_compiler_gives_now() {
        for usual in USUAL {
            let roots: Vec<_> = usual.iter().map(|root| root.to_string()).collect();
            let [built, fresh] = [compile, satura_dsl::compile]
                .map(|compile| format!("{:?}", compile(&BuiltIn, &roots).unwrap()));
            assert!(built == fresh, "{usual:?}");
        }
    }
}
