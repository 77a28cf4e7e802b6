//! An e-graph reduced to what extraction needs: classes, costs and edges, in flat arrays.

use std::cell::OnceCell;
use std::ops::Range;

pub type ClassIndex = u32;
pub type NodeIndex = u32;

#[derive(Debug, Default)]
pub struct Problem {
    /// Where each class's nodes start.
    class_starts: Vec<NodeIndex>,
    nodes: Vec<Node>,
    children: Vec<ClassIndex>,
    /// Where each class's parents start, and the parents.
    parents: OnceCell<(Vec<u32>, Vec<NodeIndex>)>,
}

#[derive(Debug)]
struct Node {
    class: ClassIndex,
    cost: u64,
    children: Range<u32>,
}

impl Problem {
    /// The cost of an op that the target does not allow: more than any legal program's.
    pub const ILLEGAL: u64 = 1 << 62;

    /// Starts the next class. Classes are numbered in this order.
    pub fn add_class(&mut self) {
        self.class_starts.push(self.nodes.len() as NodeIndex);
    }

    /// Adds a node to the latest class.
    pub fn add_node(
        &mut self,
        cost: u64,
        children: impl IntoIterator<Item = ClassIndex>,
    ) -> NodeIndex {
        let start = self.children.len() as u32;
        self.children.extend(children);
        let class = self.class_count() as ClassIndex - 1;
        self.nodes.push(Node {
            class,
            cost,
            children: start..self.children.len() as u32,
        });
        self.nodes.len() as NodeIndex - 1
    }

    pub fn class_count(&self) -> usize {
        self.class_starts.len()
    }

    pub fn nodes_of(&self, class: ClassIndex) -> Range<NodeIndex> {
        let end = self.class_starts.get(class as usize + 1).copied();
        self.class_starts[class as usize]..end.unwrap_or(self.nodes.len() as NodeIndex)
    }

    pub fn class_of(&self, node: NodeIndex) -> ClassIndex {
        self.nodes[node as usize].class
    }

    pub fn cost(&self, node: NodeIndex) -> u64 {
        self.nodes[node as usize].cost
    }

    pub fn children(&self, node: NodeIndex) -> &[ClassIndex] {
        let Range { start, end } = self.nodes[node as usize].children;
        &self.children[start as usize..end as usize]
    }

    /// It does not walk the children, of which a concatenation may have a million.
    pub(super) fn uses(&self, node: NodeIndex, class: ClassIndex) -> bool {
        self.parents(class).binary_search(&node).is_ok()
    }

    /// The nodes that have this class as a child, in order and once for each use.
    pub(super) fn parents(&self, class: ClassIndex) -> &[NodeIndex] {
        let (starts, parents) = self.parents.get_or_init(|| self.index_parents());
        &parents[starts[class as usize] as usize..starts[class as usize + 1] as usize]
    }

    fn index_parents(&self) -> (Vec<u32>, Vec<NodeIndex>) {
        let mut ends = vec![0; self.class_count() + 1];
        self.children
            .iter()
            .for_each(|&child| ends[child as usize] += 1);
        (1..ends.len()).for_each(|class| ends[class] += ends[class - 1]);
        let mut parents = vec![0; self.children.len()];
        for node in (0..self.nodes.len() as NodeIndex).rev() {
            for &child in self.children(node) {
                ends[child as usize] -= 1;
                parents[ends[child as usize] as usize] = node;
            }
        }
        (ends, parents)
    }
}
