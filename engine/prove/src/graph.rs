//! The program that a path has made up: values, and the ops that define them.

use std::rc::Rc;

use satura_dsl::program::{FactId, OpId};

use crate::language::Val;
use crate::stop::{Step, needs};
use crate::terms::{Role, Sort, Term, types};
use crate::walker::Walker;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(pub u32);

/// A type with a static shape, whose sizes and element are terms.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shaped {
    /// `None` for a bare number type, such as `f32`.
    pub shape: Option<Rc<[Term]>>,
    pub element: Term,
}

/// A value of the program, or a constant tensor of the rule.
#[derive(Clone)]
pub struct Node {
    pub ty: Shaped,
    /// An e-class may have several, which are then equal. One with none is arbitrary.
    pub definitions: Vec<Definition>,
    /// For a value in a body, that body's arguments.
    pub parameters: Rc<[NodeId]>,
    /// The node that it has turned out to be.
    pub alias: Option<NodeId>,
    pub facts: Vec<(FactId, Val)>,
    /// What facts say of each element.
    pub claims: Vec<Claim>,
    /// Whether it is a constant of one element, once a path has decided that.
    pub is_splat: Option<bool>,
    /// Whether `number` knows that element.
    pub has_number: Option<bool>,
    /// Whether the rule built it. Otherwise the original program has it.
    pub is_built: bool,
}

#[derive(Clone)]
pub enum Definition {
    Result(Rc<Head>, usize),
    Splat(Term),
    Listed(Rc<[Term]>),
    Reshaped(NodeId),
    /// One element that stands for any, in the `means` of a fact.
    Sample(Term),
    /// A result of a body, applied to each element of these values.
    Applied(Rc<Body>, Rc<[NodeId]>, usize),
    /// An argument of a body.
    Parameter,
}

/// A condition in which `element` stands for any element.
#[derive(Clone, Copy)]
pub struct Claim {
    pub element: Term,
    pub condition: Term,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Head {
    pub op: OpId,
    pub operands: Vec<NodeId>,
    pub attributes: Vec<Val>,
    /// By attribute. Unbound for one that has none.
    pub defaults: Vec<Val>,
    pub results: Vec<Shaped>,
    /// Whether it stands for all the elementwise ops that take the same types.
    pub is_representative: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Body {
    pub arguments: Rc<[NodeId]>,
    pub results: Vec<NodeId>,
}

impl Shaped {
    pub fn tensor(shape: impl Into<Rc<[Term]>>, element: Term) -> Self {
        Shaped {
            shape: Some(shape.into()),
            element,
        }
    }

    /// A bare number has none, as a tensor of rank 0 has.
    pub fn sizes(&self) -> &[Term] {
        self.shape.as_deref().unwrap_or_default()
    }

    pub fn rank(&self) -> Option<usize> {
        self.shape.as_ref().map(|shape| shape.len())
    }

    pub fn with_element(&self, element: Term) -> Self {
        Shaped {
            shape: self.shape.clone(),
            element,
        }
    }
}

impl Walker<'_> {
    pub fn find(&self, mut id: NodeId) -> NodeId {
        while let Some(other) = self.state.nodes[id.0 as usize].alias {
            id = other;
        }
        id
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.state.nodes[self.find(id).0 as usize]
    }

    pub fn node_mut(&mut self, id: NodeId) -> &mut Node {
        let id = self.find(id);
        &mut self.state.nodes[id.0 as usize]
    }

    pub fn type_of(&self, id: NodeId) -> Shaped {
        self.node(id).ty.clone()
    }

    pub fn add_node(&mut self, ty: Shaped, definition: Option<Definition>) -> NodeId {
        self.state.nodes.push(Node {
            ty,
            definitions: definition.into_iter().collect(),
            parameters: Rc::default(),
            alias: None,
            facts: Vec::new(),
            claims: Vec::new(),
            is_splat: None,
            has_number: None,
            is_built: self.state.is_building,
        });
        NodeId(self.state.nodes.len() as u32 - 1)
    }

    pub fn add_results(&mut self, head: &Rc<Head>) -> Vec<NodeId> {
        let each = head.results.iter().enumerate();
        each.map(|(at, ty)| self.add_node(ty.clone(), Some(Definition::Result(head.clone(), at))))
            .collect()
    }

    pub fn fresh_element_type(&mut self) -> Step<Term> {
        self.fresh_case(types::ALL & !self.left_out)
    }

    /// Any tensor type of this rank, or with none, any number type.
    pub fn fresh_type(&mut self, rank: Option<usize>) -> Step<Shaped> {
        let shape = rank.map(|rank| {
            (0..rank)
                .map(|_| self.fresh(Role::Size, Sort::Int))
                .collect()
        });
        Ok(Shaped {
            shape,
            element: self.fresh_element_type()?,
        })
    }

    pub fn size_of(&mut self, ty: &Shaped) -> Term {
        self.terms.product(ty.sizes().iter().copied())
    }

    pub fn same_type(&mut self, a: &Shaped, b: &Shaped) -> Term {
        let pairs = a
            .sizes()
            .iter()
            .zip(b.sizes())
            .chain([(&a.element, &b.element)]);
        let each = Vec::from_iter(pairs.map(|(&a, &b)| self.terms.same(a, b)));
        let has_same_rank = self.terms.truth(a.rank() == b.rank());
        self.terms.all(each.into_iter().chain([has_same_rank]))
    }

    fn uses(&self, user: NodeId, used: NodeId) -> bool {
        let operands = self
            .node(user)
            .definitions
            .iter()
            .flat_map(|own| match own {
                Definition::Result(head, _) => &head.operands[..],
                Definition::Applied(_, values, _) => values,
                Definition::Reshaped(source) => std::slice::from_ref(source),
                _ => &[],
            });
        self.find(user) == used || { operands }.any(|&one| self.uses(one, used))
    }

    /// Goes on with the case in which the two are one value.
    pub fn merge(&mut self, a: NodeId, b: NodeId) -> Step<()> {
        let (a, b) = (self.find(a), self.find(b));
        if a == b {
            return Ok(());
        }
        let (kept, gone) = if a.0 < b.0 { (a, b) } else { (b, a) };
        let (own, other) = (self.node(kept).clone(), self.node(gone).clone());
        // In a body, and among what a rule has built, a value has one definition.
        let is_fixed = |node: &Node| {
            (node.is_built || !node.parameters.is_empty()) && !node.definitions.is_empty()
        };
        let is_parameter = |node: &Node| matches!(node.definitions[..], [Definition::Parameter]);
        needs(
            !(is_fixed(&own) && is_fixed(&other) && (is_parameter(&own) || is_parameter(&other))),
        )?;
        let has_same_type = self.same_type(&own.ty, &other.ty);
        self.assume(has_same_type)?;
        // An e-class may be its own operand. Here the two stay apart, and only their elements are equal.
        if let Some((user, used)) = [(kept, gone), (gone, kept)]
            .into_iter()
            .find(|&(user, used)| self.uses(user, used))
        {
            self.node_mut(user)
                .definitions
                .push(Definition::Reshaped(used));
            return Ok(());
        }
        let node = self.node_mut(kept);
        node.definitions.extend(other.definitions);
        node.facts.extend(other.facts);
        node.claims.extend(other.claims);
        (node.is_splat, node.has_number) = (
            own.is_splat.max(other.is_splat),
            own.has_number.max(other.has_number),
        );
        self.state.nodes[gone.0 as usize].alias = Some(kept);
        Ok(())
    }
}
