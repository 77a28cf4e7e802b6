//! Runs independent jobs on rayon, under a progress bar.

use rayon::prelude::*;

use crate::{STACK_BYTES, terminal};

/// The results in the order of `jobs`. The bar shows `verb`, and the name of the latest job.
pub fn map<J: Sync, R: Send>(
    verb: &str,
    jobs: &[J],
    name: impl Fn(&J) -> String + Sync,
    run: impl Fn(&J) -> R + Sync,
) -> Vec<R> {
    let progress = terminal::progress(verb, jobs.len());
    let run = |job| {
        progress.set_message(name(job));
        let result = run(job);
        progress.inc(1);
        result
    };
    let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES);
    match (jobs.len() > 1).then(|| pool.build()) {
        // Jobs differ widely in length, so none may wait behind another in a batch.
        Some(Ok(pool)) => pool.install(|| jobs.par_iter().with_max_len(1).map(run).collect()),
        _ => jobs.iter().map(run).collect(),
    }
}
