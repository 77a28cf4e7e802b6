//! Applies one rule to an instance, with the engine's own matcher.

use egg::{Id, Language};
use satura_dsl::Span;
use satura_dsl::program::{Assumption, RuleId, Tolerance};
use satura_ops::{Drafted, Fault, Found, Operator};

use super::instance::Instance;
use satura_interp::Semantics;
use satura_ops::{Exactness, check_results, exactness};

/// More matches than this at one op are hardly different.
const MAX_MATCHES: usize = 4;

/// A rule that builds an op for each element would take too long on a special size.
const MAX_BUILT: usize = 2048;

/// One match, with the rule's result added to the instance.
pub struct Application {
    pub graph: Instance,
    pub results: Vec<usize>,
    pub tolerances: Vec<Tolerance>,
    pub rule: RuleId,
    /// The branches and alternatives that the match took.
    pub branches: Vec<Span>,
    /// Whether an op that the rule built promises the back end something. [`apply`] leaves it false.
    pub promises: bool,
    /// What the engine makes of it if the rule assumes something, and if that is `reciprocal`.
    exactness: [Exactness; 2],
}

impl Application {
    /// The nodes that only the original needs, and those that only the rule's result needs.
    pub fn removed_and_built(&self) -> [Vec<usize>; 2] {
        let [before, after] =
            [&[self.graph.root][..], &self.results].map(|roots| self.graph.needed_by(roots));
        [(&before, &after), (&after, &before)]
            .map(|(own, other)| (0..own.len()).filter(|&at| own[at] && !other[at]).collect())
    }

    /// The assumptions that relax this match, or `None` if with these the engine would refuse it.
    pub fn relaxations<'a>(&self, assumed: &'a [Assumption]) -> Option<&'a [Assumption]> {
        match self.exactness[usize::from(assumed.contains(&Assumption::Reciprocal))] {
            _ if assumed.is_empty() => Some(assumed),
            Exactness::Assumed => Some(assumed),
            Exactness::Exact => Some(&[]),
            Exactness::False => None,
        }
    }
}

/// The matches at the node `root`. The instance must have its facts.
pub fn apply(
    semantics: &Semantics,
    rule: RuleId,
    instance: &Instance,
    root: usize,
) -> Result<Vec<Application>, Box<Fault>> {
    let (node, library) = (&instance.nodes[root], semantics.library);
    if is_hidden(semantics, instance) {
        return Ok(Vec::new());
    }
    let (mut applications, mut mistake) = (Vec::new(), None);
    let (outcome, _) = with_branches(semantics, || {
        semantics.evaluate(instance, |evaluator| {
            evaluator.search(rule, root.into(), node, &mut |found| {
                if found.draft.len() > MAX_BUILT {
                    return;
                }
                let judge = |assumed: &[Assumption]| exactness(library, assumed, &found);
                let is_refused =
                    matches!(judge(&library.program[rule].assumptions), Exactness::False);
                match check_results(node, &found).and_then(|_| extend(instance, &found)) {
                    Ok((graph, results)) if applications.len() < MAX_MATCHES => {
                        applications.push(Application {
                            graph,
                            results,
                            branches: found.workspace.branches.clone().unwrap_or_default(),
                            promises: false,
                            rule,
                            tolerances: library.program[rule].tolerances.clone(),
                            exactness: [
                                judge(&[Assumption::Finite]),
                                judge(&[Assumption::Reciprocal]),
                            ],
                        })
                    }
                    Err(message) if !is_refused => {
                        mistake = Some(Box::new(Fault::new(None, message)))
                    }
                    _ => {}
                }
            })
        })
    });
    outcome?;
    mistake.map_or(Ok(applications), Err)
}

/// An op with effects is seen only if it has no results, as one that a rule may erase.
pub fn is_hidden(semantics: &Semantics, instance: &Instance) -> bool {
    let library = semantics.library;
    instance.nodes.iter().any(|node| match node.operator {
        Operator::Op(op, head) if !library.is_in(op, library.pure) => {
            !semantics.workspace.borrow().head(head).results.is_empty()
        }
        _ => false,
    })
}

/// Runs `work` while branches are recorded. Those that it has not backtracked from come second.
pub fn with_branches<T>(semantics: &Semantics, work: impl FnOnce() -> T) -> (T, Vec<Span>) {
    semantics.workspace.borrow_mut().branches = Some(Vec::new());
    let outcome = work();
    let branches = semantics.workspace.borrow_mut().branches.take();
    (outcome, branches.unwrap_or_default())
}

fn extend(instance: &Instance, found: &Found) -> Result<(Instance, Vec<usize>), String> {
    let mut graph = instance.clone();
    // What uses a body's argument has no place in the graph.
    let mut places = Vec::<Option<usize>>::new();
    let place = |places: &[Option<usize>], id: Id| {
        Drafted::position(id).map_or(Some(id.into()), |at| places[at])
    };
    for Drafted { node, .. } in found.draft {
        let is_outside = !matches!(node.operator, Operator::Input(_))
            && node
                .children
                .iter()
                .all(|&child| place(&places, child).is_some());
        let moved = node
            .clone()
            .map_children(|child| place(&places, child).unwrap_or(0).into());
        places.push(is_outside.then(|| graph.intern(moved)));
    }
    let results = found
        .results
        .iter()
        .map(|value| place(&places, value.as_ssa()?.0));
    let results = results.collect::<Option<_>>();
    Ok((
        graph,
        results.ok_or("it uses a body's argument outside that body")?,
    ))
}
