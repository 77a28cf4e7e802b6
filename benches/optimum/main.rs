//! Holds extraction against an exact solver, on pieces of the e-graphs of real models.
//!
//! It reads the models in `examples/`, or in the folder that `MODELS` names.

mod piece;
mod solver;

use std::io::Read;
use std::path::{Path, PathBuf};

use satura_dsl::program::Assumption;
use satura_explain::{EGraphDump, SourceNames, Tracer, Wanted};
use satura_ops::Library;
use satura_rules::{BuiltIn, DIALECTS, REFINE, SIMPLIFY};
use satura_saturate::{Optimizer, Options, Stats};

use piece::Graph;

/// How many pieces of each e-graph are solved. `PIECES` asks for another number.
const PIECES: usize = 4;

#[test]
fn extraction_is_within_one_percent_of_the_optimum() {
    let roots = [DIALECTS, REFINE, SIMPLIFY].map(String::from);
    let library = satura_dsl::compile(&BuiltIn, &roots).and_then(Library::link);
    let library = library.expect("the rules load");
    let fast_math = vec![
        Assumption::NoSignedZeros,
        Assumption::Reassociate,
        Assumption::Reciprocal,
    ];
    let count = std::env::var("PIECES").map_or(PIECES, |count| count.parse().unwrap());
    let mut misses = Vec::new();
    for path in models() {
        let text = read(&path);
        for (mode, granted) in [("exact", Vec::new()), ("fast-math", fast_math.clone())] {
            let (mut pieces, mut optimal, mut extracted, mut optimum) = (0, 0, 0, 0);
            for dump in egraphs(&library, &text, granted) {
                let graph = Graph::new(&dump);
                for piece in graph.pieces(count) {
                    let (own, best) = (graph.cost(&piece), solver::optimum(&graph, &piece));
                    assert!(best <= own, "the extracted program is one of the solver's");
                    (pieces, optimal) =
                        (pieces + 1, optimal + usize::from(own * 1000 <= best * 1001));
                    (extracted, optimum) = (extracted + own, optimum + best);
                }
            }
            let name = path.file_name().unwrap().display();
            let excess = 100.0 * (extracted - optimum) as f64 / optimum as f64;
            let line = format!(
                "{name} {mode}: {excess:.2}% above; {optimal} of {pieces} pieces within 0.1%"
            );
            println!("{line}");
            misses.extend((pieces == 0 || excess > 1.0).then_some(line));
        }
    }
    assert!(misses.is_empty(), "{misses:#?}");
}

fn models() -> Vec<PathBuf> {
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples");
    let folder = std::env::var_os("MODELS").map_or(examples, PathBuf::from);
    let entries = std::fs::read_dir(folder).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| {
        path.to_string_lossy()
            .trim_end_matches(".gz")
            .ends_with(".mlir")
    });
    paths.sort();
    assert!(!paths.is_empty());
    paths
}

fn read(path: &Path) -> String {
    if path
        .extension()
        .is_some_and(|extension| extension == "mlir")
    {
        return std::fs::read_to_string(path).unwrap();
    }
    let (file, mut text) = (std::fs::File::open(path).unwrap(), String::new());
    flate2::read::GzDecoder::new(file)
        .read_to_string(&mut text)
        .unwrap();
    text
}

/// Every e-graph of the optimization, each with the nodes that were extracted from it.
fn egraphs(
    library: &Library,
    text: &str,
    granted: Vec<Assumption>,
) -> impl Iterator<Item = EGraphDump> {
    let optimizer = Optimizer::new(library, &[]);
    let mut module = optimizer.parse(text).expect("the model parses");
    let options = Options {
        granted,
        ..Options::default()
    };
    let wanted = Wanted {
        dumps: true,
        ..Wanted::default()
    };
    let names = SourceNames::default();
    let tracer = Tracer::new(library, &names, wanted);
    let errors = optimizer.optimize(&mut module, &options, &[&tracer], &mut Stats::default());
    let trace = tracer.finish();
    assert!(errors.is_empty());
    trace.rounds.into_iter().filter_map(|round| round.dump)
}
