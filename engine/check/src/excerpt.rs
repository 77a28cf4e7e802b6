//! Copies a piece of a program out of its graph.

use egg::Id;
use rustc_hash::FxHashMap;
use satura_interp::Semantics;
use satura_ir::Type;
use satura_ops::{Graph, Node, Operator, Value, Workspace};

use super::counterexample::text;
use super::examples::add_argument;
use super::instance::Instance;

/// Gives the node to copy for a class. Without one, the class becomes an argument.
pub type Pick<'p, 'g> = &'p dyn Fn(Id) -> Option<&'g Node>;

/// A function that returns the results of `roots`. Its first arguments are those of `inputs` that are not picked.
pub fn excerpt(
    semantics: &Semantics,
    graph: &dyn Graph,
    roots: &[&Node],
    inputs: &[(Id, Type)],
    pick: Pick,
) -> String {
    let workspace = semantics.workspace.borrow();
    let mut copier = Copier::new(&workspace, graph, pick);
    inputs.iter().for_each(|&(id, ty)| _ = copier.class(id, ty));
    let roots = Vec::from_iter(roots.iter().map(|root| copier.node(root)));
    let instance = copier.instance;
    drop(workspace);
    text(semantics, &instance, &roots)
}

/// It recurses, so `pick` must end each way down soon.
pub struct Copier<'c, 'g> {
    workspace: &'c Workspace,
    graph: &'c dyn Graph,
    pick: Pick<'c, 'g>,
    pub instance: Instance,
    /// The place of each class so far. One that is still being copied has none.
    places: FxHashMap<Id, Option<usize>>,
}

impl<'c, 'g> Copier<'c, 'g> {
    pub fn new(workspace: &'c Workspace, graph: &'c dyn Graph, pick: Pick<'c, 'g>) -> Self {
        Copier {
            workspace,
            graph,
            pick,
            instance: Instance::default(),
            places: FxHashMap::default(),
        }
    }

    /// The place of its copy.
    pub fn node(&mut self, node: &Node) -> usize {
        let types = match node.operator {
            Operator::Op(_, head) => self.workspace.head(head).operands.clone(),
            _ => smallvec::smallvec![node.ty],
        };
        let children = node.children.iter().zip(types);
        let children = Vec::from_iter(children.map(|(&id, ty)| Id::from(self.class(id, ty))));
        self.instance
            .intern(Node::new(node.operator, children, node.ty))
    }

    /// A way back to a class that is being copied ends in an argument.
    fn class(&mut self, id: Id, ty: Type) -> usize {
        let id = self.graph.find(id);
        let picked = match self.places.get(&id) {
            Some(&Some(place)) => return place,
            Some(None) => None,
            None => (self.pick)(id).filter(|node| self.is_whole(node)),
        };
        self.places.insert(id, None);
        let place = match picked {
            Some(node) => self.node(node),
            None => place_of(&add_argument(&mut self.instance, ty)),
        };
        self.places.insert(id, Some(place));
        place
    }

    /// Whether it is an op, or a result of one that is copied too.
    fn is_whole(&self, node: &Node) -> bool {
        let is_op = |node: &Node| matches!(node.operator, Operator::Op(_, head) if !self.workspace.head(head).holds_code());
        match node.operator {
            Operator::Project(_) => {
                let producer = self.graph.find(node.children[0]);
                self.places.get(&producer) != Some(&None)
                    && (self.pick)(producer).is_some_and(is_op)
            }
            _ => is_op(node),
        }
    }
}

pub fn place_of(value: &Value) -> usize {
    value
        .as_ssa()
        .expect("it is a value of the instance")
        .0
        .into()
}
