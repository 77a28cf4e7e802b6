//! Finds the applications that an extracted program rests on.
//!
//! Those on the shortest way from an op of the input to the node that took its place belong to that
//! op. `support` adds all that these and the chosen nodes rest on, each for the op that it matched.

use std::collections::VecDeque;

use egg::{Id, Language};
use rustc_hash::FxHashMap;
use satura_ops::Operator;

use super::Finished;
use satura_saturate::Application;
use satura_saturate::Maker;

pub struct Attribution<'j> {
    pub applications: &'j [Application],
    /// By application: the positions of the ops whose change it is part of.
    pub owners: Vec<Vec<u32>>,
    /// By serial: the earliest node that came to have the same operator and children.
    twins: Vec<u32>,
    /// By serial. The node of an erased op is not in the graph.
    ids: Vec<Option<Id>>,
}

/// The next node on the way to the chosen one, and the application between the two.
type Step = Option<(u32, usize)>;

impl<'j> Attribution<'j> {
    pub(super) fn assign(round: &Finished, applications: &'j [Application]) -> Self {
        let (egraph, records) = (round.egraph, &round.egraph.analysis.records);
        let mut attribution = Attribution {
            applications,
            owners: vec![Vec::new(); applications.len()],
            twins: (0..records.len() as u32).collect(),
            ids: vec![None; records.len()],
        };
        let mut earliest = FxHashMap::default();
        for (id, node) in egraph.nodes().iter().enumerate() {
            let canonical = node.clone().map_children(|child| egraph.find(child));
            attribution.twins[node.serial as usize] =
                *earliest.entry(canonical).or_insert(node.serial);
            attribution.ids[node.serial as usize] = Some(id.into());
        }

        let chosen: Vec<_> = round.chosen().map(|(_, node)| node.serial).collect();
        let steps = attribution.ways_to(round, &chosen);
        let is_input = |serial: u32| records[serial as usize].maker == Maker::Input;
        for start in (0..records.len() as u32).filter(|&serial| is_input(serial)) {
            let (owner, mut at) = (records[start as usize].source, start);
            // From another op of the input on, it is that op's story.
            while let Some((next, application)) = steps[at as usize] {
                attribution.give(application, owner);
                at = next;
                if is_input(at) {
                    break;
                }
            }
        }
        attribution
    }

    pub(super) fn give(&mut self, position: usize, owner: u32) {
        let owners = &mut self.owners[position];
        if owners.last() != Some(&owner) {
            owners.push(owner);
        }
    }

    /// By serial: the first step of the shortest way to the chosen node of its class.
    fn ways_to(&self, round: &Finished, chosen: &[u32]) -> Vec<Step> {
        let mut edges = vec![Vec::new(); self.twins.len()];
        for (position, application) in self.applications.iter().enumerate() {
            for &(replaced, result) in &application.joins {
                let (replaced, result) = (self.twin(replaced), self.twin(result));
                edges[replaced as usize].push((result, position));
                edges[result as usize].push((replaced, position));
            }
        }
        // A captured constant and its copy are one without any rule.
        let nodes = round.egraph.nodes().iter();
        let captured = nodes.filter(|node| matches!(node.operator, Operator::Input(_)));
        let captured = captured.map(|node| node.serial).filter(|&serial| {
            let class = self.id(serial).map(round.extraction.class_of);
            class.is_some_and(|class| round.extraction.choices[class as usize].is_some())
        });
        let ends = chosen.iter().map(|&serial| self.twin(serial));
        let mut pending: VecDeque<_> = ends.chain(captured).collect();
        let (mut steps, mut is_seen) = (vec![None; edges.len()], vec![false; edges.len()]);
        pending.iter().for_each(|&end| is_seen[end as usize] = true);
        while let Some(near) = pending.pop_front() {
            for &(far, application) in &edges[near as usize] {
                if !std::mem::replace(&mut is_seen[far as usize], true) {
                    steps[far as usize] = Some((near, application));
                    pending.push_back(far);
                }
            }
        }
        steps
    }

    pub fn twin(&self, serial: u32) -> u32 {
        self.twins[serial as usize]
    }

    pub fn id(&self, serial: u32) -> Option<Id> {
        self.ids[serial as usize]
    }

    /// In the order in which they happened, each with the positions of the ops that it changed.
    pub fn used(&self) -> impl Iterator<Item = (&[u32], &'j Application)> {
        let all = self.owners.iter().map(Vec::as_slice).zip(self.applications);
        all.filter(|(owners, _)| !owners.is_empty())
    }
}
