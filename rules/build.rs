//! Lists every `.rules` file here for the library to embed, and compiles the usual sets of them.

#[path = "src/loader.rs"]
mod loader;
#[path = "src/roots.rs"]
mod roots;

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::sync::OnceLock;

use satura_dsl::Rejected;

static FILES: OnceLock<Vec<(&str, &str)>> = OnceLock::new();

fn files() -> &'static [(&'static str, &'static str)] {
    FILES.get().expect("the files are read first")
}

fn main() -> Result<(), Box<dyn Error>> {
    let (root, out) = (
        std::env::var("CARGO_MANIFEST_DIR")?,
        std::env::var("OUT_DIR")?,
    );
    println!("cargo::rerun-if-changed={root}");
    let (mut table, mut files) = (String::new(), Vec::new());
    for entry in walkdir::WalkDir::new(&root).sort_by_file_name() {
        let path = entry?.into_path();
        if path
            .extension()
            .is_some_and(|extension| extension == "rules")
        {
            let name = Path::new("rules").join(path.strip_prefix(&root)?);
            let name = name.to_string_lossy().replace('\\', "/");
            writeln!(table, "({name:?}, include_str!({path:?})),")?;
            files.push((&*name.leak(), &*std::fs::read_to_string(path)?.leak()));
        }
    }
    FILES.get_or_init(|| files);
    std::fs::write(Path::new(&out).join("files.rs"), format!("&[{table}]"))?;

    let mut table = String::new();
    for (number, usual) in roots::USUAL.iter().enumerate() {
        let roots: Vec<_> = usual.iter().map(|root| root.to_string()).collect();
        let (program, interface) = match satura_dsl::extend(
            Default::default(),
            Default::default(),
            &loader::BuiltIn,
            &roots,
        ) {
            Ok(compiled) => compiled,
            Err(rejected) => {
                report(&rejected);
                return Ok(());
            }
        };
        let path = Path::new(&out).join(format!("program{number}"));
        std::fs::write(&path, postcard::to_stdvec(&(program, interface))?)?;
        writeln!(table, "include_bytes!({path:?}),")?;
    }
    Ok(std::fs::write(
        Path::new(&out).join("compiled.rs"),
        format!("[{table}]"),
    )?)
}

/// Cargo fails the build for these.
fn report(rejected: &Rejected) {
    for error in &rejected.errors {
        let source = &rejected.sources[error.span.file.index()];
        let line = source.text[..error.span.start as usize].split('\n').count();
        println!(
            "cargo::error={}:{line}: {}; {}",
            source.name, error.message, error.help
        );
    }
}
