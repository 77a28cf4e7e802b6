//! Cuts an e-graph into pieces of neighbouring classes.

use satura_explain::{DumpedNode, EGraphDump};

/// A piece stops growing at this many nodes.
const MAX_NODES: usize = 200;

pub type Class = usize;

pub struct Graph<'a> {
    dump: &'a EGraphDump,
    /// By class, the classes with a node that uses it.
    pub users: Vec<Vec<Class>>,
}

pub fn children(node: &DumpedNode) -> impl Iterator<Item = Class> {
    node.children.iter().map(|&child| child as Class)
}

impl<'a> Graph<'a> {
    pub fn new(dump: &'a EGraphDump) -> Self {
        let mut users = vec![Vec::new(); dump.classes.len()];
        for (user, class) in dump.classes.iter().enumerate() {
            for child in class.nodes.iter().flat_map(children) {
                users[child].push(user);
            }
        }
        Graph { dump, users }
    }

    pub fn nodes(&self, class: Class) -> &'a [DumpedNode] {
        &self.dump.classes[class].nodes
    }

    pub fn chosen(&self, class: Class) -> Option<&'a DumpedNode> {
        self.nodes(class).iter().find(|node| node.is_chosen)
    }

    /// An argument or a splat, which is there for nothing and would tie all layers together.
    pub fn is_free(&self, class: Class) -> bool {
        let mut nodes = self.nodes(class).iter();
        nodes.any(|node| node.children.is_empty() && node.cost == Some(0))
    }

    /// What the extracted program spends in the piece.
    pub fn cost(&self, piece: &[Class]) -> u64 {
        let chosen = piece.iter().filter_map(|&class| self.chosen(class));
        chosen.filter_map(|node| node.cost).sum()
    }

    /// Up to `count` pieces, spread evenly. Each grows from a class in which there was a choice.
    pub fn pieces(&self, count: usize) -> impl Iterator<Item = Vec<Class>> {
        let (mut pieces, mut is_covered) = (Vec::new(), vec![false; self.users.len()]);
        for seed in 0..self.users.len() {
            let has_choice = self.nodes(seed).len() > 1 && self.chosen(seed).is_some();
            if has_choice && !is_covered[seed] && !self.is_free(seed) {
                let piece = self.around(seed);
                piece.iter().for_each(|&class| is_covered[class] = true);
                pieces.push(piece);
            }
        }
        let step = pieces.len().div_ceil(count).max(1);
        pieces.into_iter().step_by(step)
    }

    fn around(&self, seed: Class) -> Vec<Class> {
        let (mut piece, mut next, mut size) = (vec![seed], 0, 0);
        while let Some(&class) = piece.get(next) {
            next += 1;
            let below = self.nodes(class).iter().flat_map(children);
            for other in below.chain(self.users[class].iter().copied()) {
                let is_wanted = !self.is_free(other) && other != self.dump.root as Class;
                if is_wanted && size < MAX_NODES && !piece.contains(&other) {
                    size += self.nodes(other).len();
                    piece.push(other);
                }
            }
        }
        piece
    }
}
