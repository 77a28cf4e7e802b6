//! Finds what the chosen nodes rest on, through the applications that made them and their matches.
//!
//! A match rests on more than the nodes that it covers. It sees a node as the operand of another
//! only because some union made it so, and likewise that two operands are the same, or constant.

use egg::Id;
use satura_ops::{Node, Operator};

use super::Finished;
use super::attribution::Attribution;
use super::proof::{Edge, Forest};
use satura_saturate::Maker;

/// Later than every application.
const END: usize = usize::MAX;

enum Need {
    /// The node exists.
    Node(Id),
    /// The application at this position took place.
    Application(usize),
    /// The two nodes were equal before this application, if they were.
    Equal(Id, Id, usize),
    /// The node was known to be a constant before this application, if it was.
    Constant(Id, usize),
}

struct Search<'s, 'f, 'a, 'j> {
    round: &'s Finished<'f, 'a>,
    attribution: &'s Attribution<'j>,
    forest: Forest,
    pending: Vec<Need>,
    /// What is already followed up: by application, by edge, and twice by node.
    applications: Vec<bool>,
    edges: Vec<bool>,
    nodes: Vec<bool>,
    constants: Vec<bool>,
}

/// Gives each application that the program rests on, and that has no owner yet, to the op that it matched.
pub(super) fn attribute_the_rest(round: &Finished, attribution: &mut Attribution) {
    let needed = needed_applications(round, attribution);
    for (position, application) in attribution.applications.iter().enumerate() {
        if needed[position] && attribution.owners[position].is_empty() {
            attribution.give(
                position,
                round.egraph.analysis.records[application.root as usize].source,
            );
        }
    }
}

/// By application: whether the extracted program rests on it. Those that have an owner do.
fn needed_applications(round: &Finished, attribution: &Attribution) -> Vec<bool> {
    let nodes = round.egraph.nodes();
    let joins = attribution
        .applications
        .iter()
        .enumerate()
        .flat_map(|(time, application)| {
            application
                .joins
                .iter()
                .filter_map(move |&(replaced, result)| {
                    Some(Edge {
                        ends: [attribution.id(replaced)?, attribution.id(result)?],
                        time,
                        is_congruence: false,
                    })
                })
        });
    let forest = Forest::replay(nodes, joins);
    let mut search = Search {
        round,
        attribution,
        pending: Vec::new(),
        applications: vec![false; attribution.applications.len()],
        edges: vec![false; forest.edges.len()],
        nodes: vec![false; nodes.len()],
        constants: vec![false; nodes.len()],
        forest,
    };
    search.start();
    while let Some(need) = search.pending.pop() {
        match need {
            Need::Node(id) => search.node(id),
            Need::Application(position) => search.application(position),
            Need::Equal(a, b, time) => search.equality(a, b, time),
            Need::Constant(id, time) => search.constant(id, time),
        }
    }
    search.applications
}

impl<'f> Search<'_, 'f, '_, '_> {
    fn start(&mut self) {
        let owned = self.attribution.owners.iter().enumerate();
        let owned = owned.filter(|(_, owners)| !owners.is_empty());
        self.pending
            .extend(owned.map(|(position, _)| Need::Application(position)));

        let extraction = self.round.extraction;
        let earliest = |node: &Node| self.attribution.id(self.attribution.twin(node.serial));
        let chosen = |id| {
            let choice = extraction.choices[(extraction.class_of)(id) as usize]?;
            earliest(extraction.nodes[choice as usize])
        };
        for id in self.round.chosen().filter_map(|(_, node)| earliest(node)) {
            self.pending.push(Need::Node(id));
            let children = self.children(id).iter();
            let links = children.filter_map(|&child| Some(Need::Equal(child, chosen(child)?, END)));
            self.pending.extend(links);
        }
    }

    fn children(&self, id: Id) -> &'f [Id] {
        &self.round.egraph.id_to_node(id).children
    }

    fn node(&mut self, id: Id) {
        let serial = self.round.egraph.id_to_node(id).serial;
        let maker = self.round.egraph.analysis.records[serial as usize].maker;
        if is_first_time(&mut self.nodes[usize::from(id)]) && matches!(maker, Maker::Rule(_)) {
            let applications = self.attribution.applications;
            let after = applications.partition_point(|one| one.first_made <= serial);
            self.pending.push(Need::Application(after - 1));
        }
    }

    fn application(&mut self, position: usize) {
        if !is_first_time(&mut self.applications[position]) {
            return;
        }
        let (attribution, egraph) = (self.attribution, self.round.egraph);
        let application = &attribution.applications[position];
        let covered = [&application.root].into_iter().chain(&application.matched);
        let covered: Vec<_> = covered
            .filter_map(|&serial| attribution.id(serial))
            .collect();
        self.pending
            .extend(covered.iter().map(|&id| Need::Node(id)));

        // Nodes that the application used in the place of one another.
        let mut used: Vec<_> = covered
            .iter()
            .flat_map(|&id| self.children(id))
            .copied()
            .collect();
        self.pending
            .extend(used.iter().map(|&id| Need::Constant(id, position)));
        let projections = used
            .iter()
            .filter(|&&id| matches!(egraph.id_to_node(id).operator, Operator::Project(_)));
        let producers: Vec<_> = projections.map(|&id| self.children(id)[0]).collect();
        used.extend(producers.iter().chain(&covered[1.min(covered.len())..]));
        let results = application
            .joins
            .iter()
            .filter_map(|join| attribution.id(join.1));
        let (mut built, seen) = (Vec::from_iter(results), used.len());
        while let Some(id) = built.pop() {
            if used[seen..].contains(&id) {
                continue;
            }
            let is_operand = |&other: &Id| self.forest.path(id, other, position).is_some();
            if egraph.id_to_node(id).serial >= application.first_made {
                built.extend(self.children(id));
            } else if !used[..seen].iter().any(is_operand) {
                // The rule built a node that was there already, on equal children.
                used.extend(self.children(id));
            }
            used.push(id);
        }
        used.sort_by_key(|&id| (egraph.find(id), id));
        used.dedup();
        for class in used.chunk_by(|&a, &b| egraph.find(a) == egraph.find(b)) {
            for (at, &id) in class.iter().enumerate() {
                let is_equal = |&&other: &&Id| self.forest.path(id, other, position).is_some();
                let other = class[..at].iter().find(is_equal);
                self.pending
                    .extend(other.map(|&other| Need::Equal(id, other, position)));
            }
        }
    }

    fn equality(&mut self, a: Id, b: Id, time: usize) {
        for position in self.forest.path(a, b, time).unwrap_or_default() {
            let edge = self.forest.edges[position];
            if !is_first_time(&mut self.edges[position]) {
                continue;
            }
            if edge.is_congruence {
                let [a, b] = edge.ends.map(|end| self.children(end));
                self.pending
                    .extend(a.iter().zip(b).map(|(&a, &b)| Need::Equal(a, b, END)));
            } else {
                self.pending.push(Need::Application(edge.time));
            }
        }
    }

    /// A node is constant if its children are, or if it is equal to such a node.
    fn constant(&mut self, id: Id, time: usize) {
        let egraph = self.round.egraph;
        let is_constant = |&id: &Id| egraph.analysis.constant(&egraph[id].data).is_some();
        if !is_constant(&id) || self.constants[usize::from(id)] {
            return;
        }
        let folds = |id| {
            let node = egraph.id_to_node(id);
            node.children.iter().all(is_constant)
                && !node
                    .children
                    .iter()
                    .any(|&it| egraph.find(it) == egraph.find(id))
        };
        if let Some(source) = self.forest.nearest(id, time, folds) {
            self.constants[usize::from(id)] = true;
            self.pending.push(Need::Equal(id, source, time));
            let children = self.children(source).iter();
            self.pending
                .extend(children.map(|&child| Need::Constant(child, time)));
        }
    }
}

fn is_first_time(is_done: &mut bool) -> bool {
    !std::mem::replace(is_done, true)
}
