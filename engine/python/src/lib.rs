//! `satura._native`: the Rust library in plain Python values. The package's modules dress them.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;

use pyo3::exceptions::{PyException, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use satura::{Error, Options, Program, Rules};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

pyo3::create_exception!(satura._native, Failure, PyException);

#[pymodule(name = "_native")]
fn native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("Failure", module.py().get_type::<Failure>())?;
    module.add_function(wrap_pyfunction!(optimize, module)?)?;
    module.add_function(wrap_pyfunction!(offers, module)?)?;
    module.add_function(wrap_pyfunction!(verify, module)?)?;
    module.add_function(wrap_pyfunction!(check, module)?)?;
    module.add_function(wrap_pyfunction!(prove, module)?)?;
    module.add_function(wrap_pyfunction!(text, module)?)?;
    module.add_function(wrap_pyfunction!(bytecode, module)?)?;
    module.add_function(wrap_pyfunction!(command_line, module)?)
}

#[derive(FromPyObject)]
enum Input {
    /// A name, and what a file would hold.
    Bytes(String, PyBackedBytes),
    File(PathBuf),
}

#[derive(IntoPyObject)]
enum Output {
    Text(String),
    Bytecode(Vec<u8>),
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Request {
    targets: Vec<String>,
    fast_math: bool,
    assume: Vec<String>,
    input_shapes: Option<String>,
    entry: Option<String>,
}

#[derive(IntoPyObject)]
struct Statistics {
    ops_before: usize,
    ops_after: usize,
    applications: BTreeMap<String, usize>,
    saturated: bool,
    seconds: f64,
}

#[pyfunction]
fn optimize(
    python: Python,
    input: Input,
    sets: Vec<PathBuf>,
    request: Request,
) -> PyResult<(Output, Statistics, String, Vec<String>)> {
    let rules = detached(python, || load(sets))?;
    let options = request.options(&rules)?;
    let optimized = detached(python, || rules.optimize(&input.read(&rules)?, &options))?;
    let statistics = Statistics {
        ops_before: optimized.statistics.ops_before,
        ops_after: optimized.statistics.ops_after,
        applications: optimized.statistics.applications,
        saturated: optimized.statistics.is_saturated,
        seconds: optimized.statistics.time.as_secs_f64(),
    };
    let explanation = optimized.explanation.unwrap_or_default();
    let output = detached(python, || match optimized.program.is_bytecode() {
        true => rules.encode(&optimized.program).map(Output::Bytecode),
        false => Ok(Output::Text(optimized.program.to_string())),
    })?;
    Ok((output, statistics, explanation, optimized.warnings))
}

#[derive(IntoPyObject)]
struct Offer {
    rule: String,
    pattern: String,
    programs: [String; 2],
    cost: u64,
    count: usize,
}

#[pyfunction]
fn offers(
    python: Python,
    input: Input,
    sets: Vec<PathBuf>,
    request: Request,
) -> PyResult<Vec<Offer>> {
    let rules = detached(python, || load(sets))?;
    let options = request.options(&rules)?;
    let offers = detached(python, || rules.offers(&input.read(&rules)?, &options))?;
    let plain = offers.into_iter().map(|offer| Offer {
        rule: offer.rule,
        pattern: offer.pattern,
        programs: offer.programs,
        cost: offer.cost,
        count: offer.count,
    });
    Ok(plain.collect())
}

#[pyfunction]
fn verify(python: Python, input: Input, sets: Vec<PathBuf>, targets: Vec<String>) -> PyResult<()> {
    let targets: Vec<_> = targets.iter().map(String::as_str).collect();
    detached(python, || {
        let rules = load(sets)?;
        rules.verify(&input.read(&rules)?, &targets)
    })
}

#[pyfunction]
fn check(python: Python, sets: Vec<PathBuf>, seed: u64) -> PyResult<String> {
    detached(python, || load(sets)?.check(seed))
}

#[pyfunction]
fn prove(python: Python, sets: Vec<PathBuf>, solver: Option<PathBuf>) -> PyResult<String> {
    detached(python, || load(sets)?.prove(solver.as_deref()))
}

#[pyfunction]
fn text(python: Python, input: Input, sets: Vec<PathBuf>) -> PyResult<String> {
    detached(python, || Ok(input.read(&load(sets)?)?.to_string()))
}

#[pyfunction]
fn bytecode(python: Python, input: Input, sets: Vec<PathBuf>) -> PyResult<Vec<u8>> {
    detached(python, || {
        let rules = load(sets)?;
        rules.encode(&input.read(&rules)?)
    })
}

#[pyfunction]
fn command_line(python: Python, arguments: Vec<OsString>) -> u8 {
    python.detach(|| satura::command_line(arguments))
}

/// Runs `work` without the GIL.
fn detached<T: Send>(
    python: Python,
    work: impl FnOnce() -> Result<T, Error> + Send,
) -> PyResult<T> {
    python.detach(work).map_err(|error| {
        let parts = error.diagnostics().iter().map(|one| {
            let (file, message) = (one.file.clone(), one.message.clone());
            (file, one.line, one.column, message, one.to_string())
        });
        Failure::new_err((error.to_string(), parts.collect::<Vec<_>>()))
    })
}

fn load(sets: Vec<PathBuf>) -> Result<Rules, Error> {
    let builder = (sets.into_iter()).fold(Rules::builder(), |builder, set| builder.add(set));
    builder.load()
}

impl Input {
    fn read(self, rules: &Rules) -> Result<Program, Error> {
        match self {
            Input::Bytes(name, bytes) => rules.decode(name, bytes.to_vec()),
            Input::File(path) => rules.read(path),
        }
    }
}

impl Request {
    fn options(self, rules: &Rules) -> PyResult<Options> {
        let mut options =
            (self.targets.into_iter()).fold(Options::new().explain(), Options::target);
        if self.fast_math {
            options = options.fast_math();
        }
        if let Some(shapes) = self.input_shapes {
            options = options.input_shapes(shapes);
        }
        if let Some(name) = self.entry {
            options = options.entry(name);
        }
        for name in self.assume {
            if !rules.assumptions().any(|known| known == name) {
                let known = Vec::from_iter(rules.assumptions()).join(", ");
                return Err(PyValueError::new_err(format!(
                    "unknown assumption {name:?}; they are {known}"
                )));
            }
            options = options.assume_named(name);
        }
        Ok(options)
    }
}
