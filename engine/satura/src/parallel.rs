//! Runs independent jobs on rayon.

use rayon::prelude::*;

use crate::stack::STACK_BYTES;

/// Is told how far the jobs have come.
pub trait Progress: Sync {
    fn start_job(&self, _name: String, _total: usize) {}
    fn finish_job(&self) {}
}

impl Progress for () {}

/// The results in the order of `jobs`.
pub fn map<J: Sync, R: Send>(
    progress: &dyn Progress,
    jobs: &[J],
    name: impl Fn(&J) -> String + Sync,
    run: impl Fn(&J) -> R + Sync,
) -> Vec<R> {
    let run = |job| {
        progress.start_job(name(job), jobs.len());
        let result = run(job);
        progress.finish_job();
        result
    };
    let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES);
    match (jobs.len() > 1).then(|| pool.build()) {
        // Jobs differ widely in length, so none may wait behind another in a batch.
        Some(Ok(pool)) => pool.install(|| jobs.par_iter().with_max_len(1).map(run).collect()),
        _ => jobs.iter().map(run).collect(),
    }
}
