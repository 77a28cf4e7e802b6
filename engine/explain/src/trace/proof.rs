//! Says which applications of rules made two nodes equal.
//!
//! It replays the journal's unions with congruence closure, and keeps the edge of each union. The
//! edges form a forest, so the path between two equal nodes is their one proof.

use egg::{Id, Language};
use rustc_hash::FxHashMap;
use satura_ops::Node;

/// A union of two nodes.
#[derive(Clone, Copy)]
pub struct Edge {
    pub ends: [Id; 2],
    /// The position of the application at which it happened.
    pub time: usize,
    /// Whether the two are equal by their children, and not by that application's rule.
    pub is_congruence: bool,
}

pub struct Forest {
    pub edges: Vec<Edge>,
    /// By node: the positions of its edges.
    incident: Vec<Vec<usize>>,
    /// By node: its depth in its tree, and the edge that leads up.
    up: Vec<(u32, Option<usize>)>,
}

impl Forest {
    /// `nodes` are by id, with the children that they were added with. `joins` are in their order.
    pub fn replay(nodes: &[Node], joins: impl Iterator<Item = Edge>) -> Self {
        let edges = close(nodes, joins);
        let mut forest = Forest {
            incident: vec![Vec::new(); nodes.len()],
            up: vec![(0, None); nodes.len()],
            edges,
        };
        for (position, edge) in forest.edges.iter().enumerate() {
            for end in edge.ends {
                forest.incident[usize::from(end)].push(position);
            }
        }
        for root in (0..nodes.len()).map(Id::from) {
            let is_root = forest.up[usize::from(root)].1.is_none();
            let mut pending = Vec::from_iter(is_root.then_some(root));
            while let Some(node) = pending.pop() {
                let (depth, up) = forest.up[usize::from(node)];
                for &edge in forest.incident[usize::from(node)]
                    .iter()
                    .filter(|&&it| Some(it) != up)
                {
                    let below = forest.edges[edge].opposite(node);
                    forest.up[usize::from(below)] = (depth + 1, Some(edge));
                    pending.push(below);
                }
            }
        }
        forest
    }

    /// The positions of the edges between two nodes, if they were equal before `time`.
    pub fn path(&self, mut a: Id, mut b: Id, time: usize) -> Option<Vec<usize>> {
        let mut path = Vec::new();
        while a != b {
            if self.up[usize::from(a)].0 < self.up[usize::from(b)].0 {
                (a, b) = (b, a);
            }
            let edge = self.up[usize::from(a)].1;
            let edge = edge.filter(|&edge| self.edges[edge].time < time)?;
            path.push(edge);
            a = self.edges[edge].opposite(a);
        }
        Some(path)
    }

    /// The nearest node that was equal to `start` before `time`, and passes the test.
    pub fn nearest(&self, start: Id, time: usize, test: impl Fn(Id) -> bool) -> Option<Id> {
        let mut pending = std::collections::VecDeque::from([(start, None)]);
        while let Some((node, came_by)) = pending.pop_front() {
            if test(node) {
                return Some(node);
            }
            let edges = self.incident[usize::from(node)].iter();
            let edges = edges.filter(|&&it| Some(it) != came_by && self.edges[it].time < time);
            pending.extend(edges.map(|&it| (self.edges[it].opposite(node), Some(it))));
        }
        None
    }
}

impl Edge {
    fn opposite(&self, end: Id) -> Id {
        self.ends[usize::from(self.ends[0] == end)]
    }
}

/// The joins that united two classes, and the congruences that followed from each.
fn close(nodes: &[Node], joins: impl Iterator<Item = Edge>) -> Vec<Edge> {
    let ids = || (0..nodes.len()).map(Id::from);
    // By node: its class. By class: its nodes, and the nodes that use it.
    let mut classes: Vec<Id> = ids().collect();
    let mut members: Vec<Vec<Id>> = ids().map(|id| vec![id]).collect();
    let mut users = vec![Vec::new(); nodes.len()];
    for (id, node) in ids().zip(nodes) {
        node.for_each(|child| users[usize::from(child)].push(id));
    }
    let mut known: FxHashMap<Node, Id> = nodes.iter().cloned().zip(ids()).collect();
    let mut edges = Vec::new();
    for join in joins {
        let mut pending = vec![join];
        while let Some(edge) = pending.pop() {
            let mut ends = edge.ends.map(|end| usize::from(classes[usize::from(end)]));
            if ends[0] == ends[1] {
                continue;
            }
            edges.push(edge);
            ends.sort_by_key(|&class| members[class].len() + users[class].len());
            let [small, large] = ends;
            for member in std::mem::take(&mut members[small]) {
                classes[usize::from(member)] = large.into();
                members[large].push(member);
            }
            for user in std::mem::take(&mut users[small]) {
                users[large].push(user);
                let node = nodes[usize::from(user)].clone();
                let canonical = node.map_children(|child| classes[usize::from(child)]);
                pending.push(Edge {
                    ends: [user, *known.entry(canonical).or_insert(user)],
                    time: join.time,
                    is_congruence: true,
                });
            }
        }
    }
    edges
}
