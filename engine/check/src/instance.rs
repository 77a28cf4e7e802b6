//! A small program as a plain graph, and the same as a function that can be printed and run.

use std::cell::OnceCell;
use std::rc::Rc;

use egg::Id;
use satura_dsl::program::FactId;
use satura_ir::{Attribute, Block, Location, Module, Op, Region, Symbol, Type, TypeKind, symbol};
use satura_ops::{Class, Graph, HeadId, Node, Operator, Value, Workspace, new_value};
use smallvec::SmallVec;

use super::generate::settings::USUAL_ROOM;
use satura_interp::Semantics;

/// The name of a program's function.
pub const MAIN: &str = "main";

/// Each node comes after its children, which are positions.
#[derive(Clone, Default)]
pub struct Instance {
    pub nodes: Vec<Node>,
    pub arguments: Vec<Argument>,
    /// The node at which the rule is tried.
    pub root: usize,
    /// For an example, the nodes that it returns.
    pub returned: Vec<usize>,
    /// For the first nodes, with folded constants.
    facts: Vec<Vec<Value>>,
    /// By node: what the arms alone say, if a definition has asked before `facts` had it.
    early_facts: Vec<OnceCell<Vec<Value>>>,
}

#[derive(Clone)]
pub struct Argument {
    /// With the sizes that it has when the program runs.
    pub ty: Type,
    /// The sizes that it holds, if other numbers would hardly be valid.
    pub numbers: Option<Vec<i64>>,
}

/// The part of an instance that some results need.
pub struct Function {
    pub module: Module,
    pub result_count: usize,
    /// The nodes whose values it returns after its results.
    pub traced: Vec<usize>,
    /// For each of those, its operands among them. `None` for an argument or an op without operands.
    pub sources: Sources,
    /// The most elements that a value has.
    pub largest: i64,
}

pub type Sources = Rc<[Option<SmallVec<[usize; 2]>>]>;

impl Function {
    /// The types of its arguments, and those of all that it returns.
    pub fn signature(&self) -> (&'static [Type], &'static [Type]) {
        let main = &self.module.root.regions[0].blocks[0].ops[0];
        satura_ir::functions::signature(main).expect("it was built with one")
    }
}

impl Graph for Instance {
    fn class(&self, id: Id) -> Class<'_> {
        let at = usize::from(id);
        Class {
            id,
            nodes: self.nodes.get(at..=at).unwrap_or_default(),
            facts: match self.early_facts.get(at) {
                Some(early) => self.facts.get(at).or(early.get()).map(Vec::as_slice),
                None => Some(&[]),
            },
        }
    }

    fn store_facts(&self, id: Id, facts: Vec<Value>) {
        self.early_facts[usize::from(id)].get_or_init(|| facts);
    }
}

impl Instance {
    pub fn add(&mut self, node: Node) -> Value {
        let value = Value::Ssa(self.nodes.len().into(), node.ty);
        self.nodes.push(node);
        self.early_facts.push(OnceCell::new());
        value
    }

    /// The equal node that is there already, or else a new one.
    pub fn intern(&mut self, node: Node) -> usize {
        let known = self.nodes.iter().position(|other| *other == node);
        known.unwrap_or_else(|| {
            self.add(node);
            self.nodes.len() - 1
        })
    }

    pub fn add_argument(&mut self, declared: Type, ty: Type, numbers: Option<Vec<i64>>) -> Value {
        let operator = Operator::Input(self.arguments.len() as u32);
        self.arguments.push(Argument { ty, numbers });
        self.add(Node::new(operator, [], declared))
    }

    pub fn add_op(&mut self, workspace: &Workspace, id: HeadId, operands: &[Value]) -> Value {
        let head = workspace.head(id);
        let children = operands.iter().filter_map(|value| Some(value.as_ssa()?.0));
        let ty = Node::type_for(&head.results);
        Value::Ssa(
            self.intern(Node::new(Operator::Op(head.op, id), children, ty))
                .into(),
            ty,
        )
    }

    pub fn truncate(&mut self, size: usize) {
        self.early_facts.truncate(size);
        let dropped = self.nodes.drain(size..);
        let inputs = dropped.filter(|node| matches!(node.operator, Operator::Input(_)));
        self.arguments
            .truncate(self.arguments.len() - inputs.count());
    }

    pub fn rooted_at(self, root: Id) -> Self {
        let root = root.into();
        Instance { root, ..self }
    }

    /// Gives each node the facts that it would have in an e-graph, folded constants among them.
    pub fn derive_facts(&mut self, semantics: &Semantics) {
        for at in self.facts.len()..self.nodes.len() {
            let facts = semantics.facts(self, at.into(), &self.nodes[at]);
            self.facts.push(facts.unwrap_or_default());
        }
    }

    /// What is known of a node whose facts have been derived.
    pub fn fact(&self, at: usize, fact: FactId) -> Option<&Value> {
        let value = self.facts.get(at)?.get(fact.index());
        value.filter(|value| !value.is_unknown())
    }

    /// The same program, as rules would see it if this node's fact were unknown.
    pub fn without_fact(&self, semantics: &Semantics, at: usize, fact: FactId) -> Instance {
        let mut instance = self.clone();
        instance.facts.truncate(at + 1);
        instance.facts[at][fact.index()] = Value::Unknown;
        instance.derive_facts(semantics);
        instance
    }

    /// Whether a value has more elements than any has without a special size.
    pub fn is_large(&self) -> bool {
        self.largest() > USUAL_ROOM
    }

    fn largest(&self) -> i64 {
        let declared = self.nodes.iter().map(|node| node.ty);
        let types = declared.chain(self.arguments.iter().map(|argument| argument.ty));
        types.filter_map(Type::element_count).max().unwrap_or(0)
    }

    /// About how many elements one run computes.
    pub fn elements(&self) -> u64 {
        let counts = self.nodes.iter().map(|node| node.ty.element_count());
        counts.map(|count| count.unwrap_or(16) as u64).sum()
    }

    /// Whether each op still passes its definition, now that the facts tell more of its operands.
    pub fn is_valid(&self, semantics: &Semantics) -> bool {
        self.nodes.iter().all(|node| {
            let Operator::Op(op, head) = node.operator else {
                return true;
            };
            let head = semantics.workspace.borrow().head(head).clone();
            let operands = node.children.iter().zip(head.operands);
            let operands: Vec<_> = operands.map(|(&id, ty)| Value::Ssa(id, ty)).collect();
            let verified = semantics.evaluate(self, |evaluator| {
                evaluator.verify_op(op, &head.attributes, &operands, &head.results)
            });
            verified.is_ok()
        })
    }

    /// Which nodes these ones need.
    pub fn needed_by(&self, roots: &[usize]) -> Vec<bool> {
        let mut is_needed = vec![false; self.nodes.len()];
        roots.iter().for_each(|&root| is_needed[root] = true);
        for (at, node) in self.nodes.iter().enumerate().rev() {
            for &child in &node.children {
                is_needed[usize::from(child)] |= is_needed[at];
            }
        }
        is_needed
    }

    pub fn is_telling(&self, at: usize) -> bool {
        let node = &self.nodes[at];
        let operands: Vec<_> = node
            .children
            .iter()
            .map(|&child| self.nodes[usize::from(child)].ty)
            .collect();
        is_telling(&operands, &[node.ty])
    }

    /// Smaller is simpler to read.
    pub fn size(&self) -> (usize, usize) {
        let weight = |node: &Node| {
            let rank = node.ty.shape().map_or(0, <[_]>::len);
            let is_usual = node.ty.element() == super::generate::settings::elements()[0];
            2 * node.ty.element_count().unwrap_or(50) as usize + 2 * rank + usize::from(!is_usual)
        };
        (self.nodes.len(), self.nodes.iter().map(weight).sum())
    }

    /// A function that returns all results of `roots`, and then if asked every value on the way.
    pub fn function(&self, semantics: &Semantics, roots: &[usize], is_traced: bool) -> Function {
        let (workspace, is_needed) = (semantics.workspace.borrow(), self.needed_by(roots));
        let (mut block, mut value_count) = (Block::default(), 0);
        let mut values = Vec::<SmallVec<[satura_ir::Value; 1]>>::new();
        for (node, &is_needed) in self.nodes.iter().zip(&is_needed) {
            let children = node
                .children
                .iter()
                .map(|&child| &values[usize::from(child)]);
            let results = match node.operator {
                Operator::Input(_) | Operator::Opaque(_) => {
                    block.arguments.push(new_value(node.ty, &mut value_count));
                    block.arguments.last().copied().into_iter().collect()
                }
                _ if !is_needed => SmallVec::new(),
                Operator::Project(index) => children.map(|all| all[index as usize]).collect(),
                Operator::Op(_, head) => {
                    let place = Location::default();
                    let mut op =
                        semantics
                            .library
                            .write(&workspace, head, &place, &mut value_count);
                    op.operands = children.map(|results| results[0]).collect();
                    let results = op.results.clone();
                    block.ops.push(op);
                    results
                }
            };
            values.push(results);
        }
        let mut returned: Vec<_> = roots
            .iter()
            .flat_map(|&root| values[root].clone())
            .collect();
        let result_count = returned.len();
        let traced =
            (0..values.len()).filter(|&at| is_traced && is_needed[at] && values[at].len() == 1);
        let traced: Vec<_> = traced.collect();
        returned.extend(traced.iter().map(|&at| values[at][0]));
        let sources = traced.iter().map(|&at| {
            let children = &self.nodes[at].children;
            let position = |&child: &Id| traced.binary_search(&child.into()).ok();
            (!children.is_empty()).then(|| children.iter().filter_map(position).collect())
        });
        Function {
            sources: sources.collect(),
            largest: self.largest(),
            module: wrap(block, returned, value_count),
            result_count,
            traced,
        }
    }
}

/// Nearly any attributes suit an op on one element or none, so such an op shows little.
pub fn is_telling(operands: &[Type], results: &[Type]) -> bool {
    let counts = operands.iter().chain(results).map(|ty| ty.element_count());
    counts
        .clone()
        .any(|count| count.is_none_or(|count| count > 1))
        && results.iter().all(|ty| ty.element_count() != Some(0))
}

fn wrap(mut block: Block, returned: Vec<satura_ir::Value>, value_count: u32) -> Module {
    let holding = |name: Symbol, block: Block| Op {
        regions: [Region {
            blocks: vec![block],
        }]
        .into(),
        ..Op::new(name, Location::default())
    };
    let signature = Type::new(TypeKind::Function {
        inputs: block.arguments.iter().map(|value| value.ty).collect(),
        results: returned.iter().map(|value| value.ty).collect(),
    });
    block.ops.push(Op {
        operands: returned.into(),
        ..Op::new(symbol!("func.return"), Location::default())
    });
    let mut function = holding(symbol!("func.func"), block);
    let properties = [
        (symbol!("sym_name"), Attribute::string(MAIN)),
        (symbol!("function_type"), Attribute::Type(signature)),
    ];
    function.properties = properties.into_iter().collect();
    let top = Block {
        ops: vec![function],
        ..Block::default()
    };
    Module {
        root: holding(symbol!("builtin.module"), top),
        value_count,
        metadata: String::new(),
    }
}
