//! Makes a small program that shows what a rule does.

use satura_dsl::program::RuleId;
use satura_ops::Library;

use super::Claim;
use super::application::apply;
use super::counterexample::text;
use super::search::Search;
use super::vocabulary::Vocabulary;
use satura_interp::Semantics;

/// How many programs are made to choose from, and how many while the rule has fired on none.
const TRIES: usize = 1500;
const MOST_TRIES: usize = 10_000;

/// The MLIR text before and after the rule, if a program is found on which it fires.
pub fn illustrate(library: &Library, rule: RuleId) -> Option<[String; 2]> {
    let (semantics, vocabulary) = (Semantics::new(library), Vocabulary::new(library));
    let assumed = library.program[rule].assumptions.clone();
    let mut search = Search::new(&semantics, &vocabulary, Claim::Rule(rule), assumed, 0);
    let assumed = &search.assumed.clone();
    let mut attempt = || {
        let mut sequence = search.next_sequence();
        let instance = search.make(&mut sequence)?;
        let mut applications = apply(&semantics, rule, &instance, instance.root).ok()?;
        applications.retain(|application| application.relaxations(assumed).is_some());
        let application = applications.first()?;
        let before = text(&semantics, &instance, &[instance.root]);
        let after = text(&semantics, &application.graph, &application.results);

        // A reader learns most from an everyday type, and from sizes that tell dimensions apart.
        let dims = instance
            .nodes
            .iter()
            .filter_map(|node| node.ty.shape())
            .flatten();
        let is_odd = dims
            .clone()
            .any(|dim| dim.size().is_none_or(|size| size == 0));
        let is_flat = !dims.clone().any(|dim| dim.size() == Some(3))
            || !dims.clone().any(|dim| dim.size() == Some(2));
        let rarity = ["f32>", "i32>"].map(|everyday| !before.contains(everyday));
        let score = (before == after, is_odd, is_flat, rarity, before.len());
        search
            .corpus
            .add(&semantics.workspace.borrow(), &instance, sequence);
        Some((score, [before, after]))
    };
    let best = (0..TRIES).filter_map(|_| attempt()).min();
    let found = best.or_else(|| (TRIES..MOST_TRIES).find_map(|_| attempt()));
    found.map(|(_, texts)| texts)
}
