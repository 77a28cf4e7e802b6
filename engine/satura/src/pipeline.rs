//! The way from a parsed program to its optimized form, which `opt`, `test` and `bench` share.

use rustc_hash::FxHashSet;
use satura_ir::{Module, Op};
use satura_saturate::{Optimizer, Options, Stats};
use satura_verify::OpError;

use satura_explain::{Leftovers, SourceNames, Trace, Tracer, Wanted};
use satura_saturate::Observer;

/// How far a program came.
#[derive(Clone, Copy, PartialEq)]
pub enum Reached {
    /// The input has errors.
    Invalid,
    /// No rewriting was asked for.
    Verified,
    /// Shapes clashed, or a rule reported an error.
    Interrupted,
    /// Any errors are in the output, such as ops that the target does not allow.
    Optimized,
}

/// One program on its way through the pipeline.
pub struct Job<'j> {
    pub optimizer: &'j Optimizer<'j>,
    pub options: &'j Options,
    /// Whether no rules were asked for.
    pub is_none: bool,
    /// What the program was parsed from.
    pub text: &'j str,
    /// What to trace, if anything.
    pub wanted: Option<Wanted>,
}

impl Job<'_> {
    /// Verifies, optimizes and verifies again.
    pub fn run(mut self, module: &mut Module, stats: &mut Stats) -> (Reached, Vec<OpError>, Trace) {
        let names = match self.wanted.is_some() || !self.optimizer.targets.is_empty() {
            true => SourceNames::new(module, self.text),
            false => SourceNames::default(),
        };
        let tracer = self
            .wanted
            .take()
            .map(|wanted| Tracer::new(self.optimizer.library, &names, wanted));
        let (reached, errors) = self.transform(module, &names, tracer.as_ref(), stats);
        (
            reached,
            errors,
            tracer.map(Tracer::finish).unwrap_or_default(),
        )
    }

    fn transform(
        &self,
        module: &mut Module,
        names: &SourceNames,
        tracer: Option<&Tracer>,
        stats: &mut Stats,
    ) -> (Reached, Vec<OpError>) {
        let (optimizer, lowers) = (self.optimizer, !self.optimizer.targets.is_empty());
        let errors = stats.time("verify", || satura_verify::verify(optimizer, module));
        if !errors.is_empty() {
            return (Reached::Invalid, errors);
        }
        if self.is_none
            && !lowers
            && self.options.input_shapes.is_none()
            && self.options.entry.is_none()
        {
            return (Reached::Verified, errors);
        }
        let errors = unpack(optimizer, module, &|op| optimizer.targets.is_illegal(op));
        if !errors.is_empty() {
            return (Reached::Invalid, errors);
        }
        let leftovers = lowers.then(|| Leftovers::new(optimizer, names));
        let mut observers: Vec<&dyn Observer> = Vec::new();
        observers.extend(tracer.map(|tracer| tracer as &dyn Observer));
        observers.extend(
            leftovers
                .as_ref()
                .map(|leftovers| leftovers as &dyn Observer),
        );
        let errors = optimizer.optimize(module, self.options, &observers, stats);
        if !errors.is_empty() {
            return (Reached::Interrupted, errors);
        }
        let errors = stats.time("verify", || {
            let illegal_ops = leftovers.map(|leftovers| leftovers.errors(module));
            all_errors(optimizer, module, illegal_ops.unwrap_or_default())
        });
        (Reached::Optimized, errors)
    }
}

/// Optimizes a program for the sake of what the observer sees on the way.
pub fn observe(
    optimizer: &Optimizer,
    options: &Options,
    module: &mut Module,
    observer: &dyn Observer,
) -> Vec<OpError> {
    let mut errors = satura_verify::verify(optimizer, module);
    if errors.is_empty() {
        errors = unpack(optimizer, module, &|op| optimizer.targets.is_illegal(op));
    }
    if errors.is_empty() {
        errors = optimizer.optimize(module, options, &[observer], &mut Stats::default());
    }
    errors
}

/// Brings into a valid program what it holds in other forms: the weights among its resources, and the modules of
/// the ops that `must_open`.
pub fn unpack(
    optimizer: &Optimizer,
    module: &mut Module,
    must_open: &dyn Fn(&Op) -> bool,
) -> Vec<OpError> {
    let read = |bytes: &[u8]| {
        crate::stored::embedded_module(optimizer, bytes)
            .map_err(|error| error.diagnostics()[0].message.clone())
    };
    let mut errors = satura_passes::unpack_modules(optimizer, module, must_open, &read);
    errors.extend(
        satura_parse::inline_resources(module)
            .into_iter()
            .map(OpError::from),
    );
    errors
}

/// The errors of the ops, of the structure and of the targets.
pub fn verify_all(optimizer: &Optimizer, module: &Module) -> Vec<OpError> {
    let mut errors = all_errors(optimizer, module, optimizer.targets.illegal_ops(module));
    errors.extend(satura_verify::unknown_ops(optimizer, module));
    errors.sort_by_key(|error| error.diagnostic.span.start);
    errors
}

/// One for each name of an op that is kept as it is, since a later release of its dialect may have it.
pub fn warnings(optimizer: &Optimizer, module: &Module) -> Vec<OpError> {
    let (mut warnings, mut seen) = (
        satura_verify::unknown_ops(optimizer, module),
        FxHashSet::default(),
    );
    warnings.retain(|warning| seen.insert(warning.diagnostic.message.clone()));
    for warning in &mut warnings {
        let note = "it is kept as it is, and taken to have effects; a rule file can define it";
        warning.diagnostic = warning.diagnostic.clone().with_note(None, note);
    }
    warnings
}

fn all_errors(optimizer: &Optimizer, module: &Module, illegal_ops: Vec<OpError>) -> Vec<OpError> {
    let mut errors = satura_verify::verify(optimizer, module);
    errors.extend(optimizer.targets.verify(optimizer, module, illegal_ops));
    // The leftovers of a lowering come with their root causes first, and stay so.
    errors.sort_by_key(|error| match error.leftover {
        Some(_) => u32::MAX,
        None => error.diagnostic.span.start,
    });
    errors
}

/// Visits every op inside a function, terminators and constants too.
pub fn visit_code<'m>(module: &'m Module, mut visit: impl FnMut(&'m Op)) {
    module.root.walk(&mut |op| {
        if !["builtin.module", "func.func"].contains(&op.name.as_str()) {
            visit(op);
        }
    });
}

pub fn count_ops(module: &Module) -> usize {
    let mut count = 0;
    visit_code(module, |_| count += 1);
    count
}
