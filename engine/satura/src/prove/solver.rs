//! Finds z3.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::time::Duration;

use satura_prove::Solver;

/// How long a solver may take for a trivial query, and for any other. No query needs a tenth of that.
const FIRST_PATIENCE: Duration = Duration::from_secs(10);
const PATIENCE: Duration = Duration::from_secs(120);

const HOW_TO_GET: &str = "get it with `pip install 'satura[prove]'` or from your system's packages, or name it with `--solver PATH`";

/// The given one, or else the first on the PATH or beside this program, where pip puts it.
pub fn find(given: Option<&Path>) -> Result<Solver, String> {
    let path = given.map(PathBuf::from).or_else(|| {
        let own = std::env::args_os()
            .take(2)
            .filter_map(|program| Some(Path::new(&program).parent()?.to_owned()));
        let own = own.filter(|folder| folder.ends_with("bin") || folder.ends_with("Scripts"));
        let listed = std::env::var_os("PATH").unwrap_or_default();
        let mut files = std::env::split_paths(&listed)
            .chain(own)
            .map(|folder| folder.join(format!("z3{EXE_SUFFIX}")));
        files.find(|file| file.is_file())
    });
    let path = path
        .ok_or_else(|| format!("proofs need the solver z3, which was not found; {HOW_TO_GET}"))?;
    let solver = Solver {
        path,
        patience: FIRST_PATIENCE,
    };
    match solver.fault() {
        Some(fault) => Err(format!(
            "{}: {fault}. Proofs need z3: {HOW_TO_GET}",
            solver.path.display()
        )),
        None => Ok(Solver {
            patience: PATIENCE,
            ..solver
        }),
    }
}
