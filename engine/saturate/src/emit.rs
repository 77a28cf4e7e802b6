//! Extracts the cheapest program from an e-graph, and writes it as a block's ops.

use egg::{Id, Language};
use rustc_hash::FxHashMap;
use satura_ir::{Op, Span, Substitution, Symbol, Value, ValueId};
use satura_ops::{Node, Operator};
use smallvec::{SmallVec, smallvec};

use crate::load::{BoundOp, Loaded};
use crate::{EGraph, Maker};
use satura_extract::{ClassIndex, NodeIndex, Problem, extract};
use satura_passes::Outer;
/// An e-graph whose program has just been extracted.
pub struct Finished<'f, 'a> {
    pub egraph: &'f EGraph<'a>,
    pub loaded: &'f Loaded,
    /// Empty unless there is a journal.
    pub input: &'f [InputOp],
    pub extraction: &'f Extraction<'f>,
    pub output: &'f [Op],
}

/// An op of a block, as it was when its e-graph was loaded.
pub struct InputOp {
    pub name: Symbol,
    pub span: Span,
    pub results: SmallVec<[Value; 1]>,
}

/// What was taken from an e-graph.
pub struct Extraction<'e> {
    pub problem: &'e Problem,
    /// By index in the problem.
    pub nodes: &'e [&'e Node],
    pub class_of: &'e dyn Fn(Id) -> ClassIndex,
    /// By class: its node and the values that it became, if the program needs it.
    pub choices: &'e [Option<NodeIndex>],
    pub values: &'e [Option<SmallVec<[Value; 1]>>],
}

impl Finished<'_, '_> {
    /// The op that the node with this serial is, or descends from.
    pub fn source(&self, serial: u32) -> &InputOp {
        &self.input[self.egraph.analysis.records[serial as usize].source as usize]
    }

    pub fn chosen(&self) -> impl Iterator<Item = (ClassIndex, &Node)> {
        let choices = (0..).zip(self.extraction.choices);
        choices.filter_map(|(class, node)| Some((class, self.extraction.nodes[(*node)? as usize])))
    }
}

/// Replaces `ops`, from which the e-graph was loaded. Ops keep their order where they can.
/// What is known of the operands and captures of ops with regions goes into `outer`.
pub fn emit(
    egraph: &EGraph,
    loaded: &Loaded,
    ops: &mut Vec<Op>,
    value_count: &mut u32,
    outer: &mut FxHashMap<ValueId, Outer>,
) {
    let flat = Flat::new(egraph, loaded);
    let input: Vec<_> = loaded
        .nodes
        .iter()
        .filter_map(|&id| flat.input_node(id))
        .collect();
    let choices = extract(&flat.problem, flat.index(loaded.root), &input);

    let traced = ops.iter().filter(|_| egraph.analysis.journal.is_some());
    let traced = traced.map(|op| InputOp {
        name: op.name,
        span: op.location.span,
        results: op.results.clone(),
    });
    let traced: Vec<_> = traced.collect();
    let mut order: Vec<_> = choices.iter().flatten().copied().collect();
    order.sort_by_cached_key(|&node| egraph.analysis.record(flat.nodes[node as usize]).source);
    let mut emitter = Emitter {
        flat: &flat,
        loaded,
        input: std::mem::take(ops),
        values: vec![None; choices.len()],
        value_count,
        outer,
    };
    let mut pending = Vec::new();
    ops.reserve(order.len());
    // The terminator needs all the others, so it comes last wherever it is sorted.
    for start in order {
        pending.push(start);
        while let Some(node) = pending.pop() {
            let is_missing = |class: &&ClassIndex| emitter.values[**class as usize].is_none();
            if !is_missing(&&flat.problem.class_of(node)) {
                continue;
            }
            let missing = flat.problem.children(node).iter().rev().filter(is_missing);
            match missing
                .filter_map(|&class| choices[class as usize])
                .collect::<SmallVec<[_; 4]>>()
            {
                children if children.is_empty() => emitter.node(node, ops),
                children => pending.extend([node].into_iter().chain(children)),
            }
        }
    }
    emitter.move_bindings(&choices, ops);
    for observer in egraph.analysis.observers {
        let extraction = Extraction {
            problem: &flat.problem,
            nodes: &flat.nodes,
            class_of: &|id| flat.index(id),
            choices: &choices,
            values: &emitter.values,
        };
        observer.extracted(&Finished {
            egraph,
            loaded,
            input: &traced,
            extraction: &extraction,
            output: ops,
        });
    }
}

/// The e-graph as a problem of extraction.
struct Flat<'g, 'a> {
    egraph: &'g EGraph<'a>,
    problem: Problem,
    /// By index in the problem.
    nodes: Vec<&'g Node>,
    /// By canonical id.
    indices: Vec<ClassIndex>,
}

impl<'g, 'a> Flat<'g, 'a> {
    fn new(egraph: &'g EGraph<'a>, loaded: &Loaded) -> Self {
        let mut indices = vec![0; egraph.nodes().len()];
        (0..)
            .zip(egraph.classes())
            .for_each(|(index, class)| indices[usize::from(class.id)] = index);
        let (analysis, semantics) = (&egraph.analysis, &egraph.analysis.optimizer.semantics);
        let (mut problem, mut nodes) = (Problem::default(), Vec::new());
        for class in egraph.classes() {
            problem.add_class();
            let usable = class.nodes.iter().filter(|node| !node.is_loop(class.id));
            // Costs cannot go below zero, so a benefit is a charge on the other nodes.
            let best_benefit = usable
                .clone()
                .map(|node| analysis.record(node).benefit)
                .max()
                .unwrap_or(0);
            for node in usable {
                let work = match node.operator {
                    Operator::Op(_, head) if analysis.is_illegal(head) => Problem::ILLEGAL,
                    Operator::Op(_, head) => (analysis.record(node).cost)
                        .unwrap_or_else(|| semantics.workspace.borrow().cost(head)),
                    Operator::Opaque(source) => loaded.opaque[&source].cost,
                    Operator::Input(_) | Operator::Project(_) => 0,
                };
                let children = node
                    .children
                    .iter()
                    .map(|&child| indices[usize::from(child)]);
                problem.add_node(
                    work + best_benefit - analysis.record(node).benefit,
                    children,
                );
                nodes.push(node);
            }
        }
        Flat {
            egraph,
            problem,
            nodes,
            indices,
        }
    }

    fn index(&self, id: Id) -> ClassIndex {
        self.indices[usize::from(self.egraph.find(id))]
    }

    /// What became of a node of the input. `None` if it is now its own child.
    fn input_node(&self, id: Id) -> Option<NodeIndex> {
        let mut candidates = self.problem.nodes_of(self.index(id));
        let node = self
            .egraph
            .id_to_node(id)
            .clone()
            .map_children(|child| self.egraph.find(child));
        candidates.find(|&candidate| *self.nodes[candidate as usize] == node)
    }
}

struct Emitter<'e, 'a> {
    flat: &'e Flat<'e, 'a>,
    loaded: &'e Loaded,
    input: Vec<Op>,
    /// By class, once it is written.
    values: Vec<Option<SmallVec<[Value; 1]>>>,
    value_count: &'e mut u32,
    outer: &'e mut FxHashMap<ValueId, Outer>,
}

impl Emitter<'_, '_> {
    fn node(&mut self, index: NodeIndex, output: &mut Vec<Op>) {
        let (node, children) = (
            self.flat.nodes[index as usize],
            self.flat.problem.children(index),
        );
        let analysis = &self.flat.egraph.analysis;
        let record = analysis.record(node);
        let values = match node.operator {
            Operator::Input(input) => smallvec![analysis.inputs[input as usize]],
            Operator::Project(result) => smallvec![self.results(children[0])[result as usize]],
            Operator::Op(_, head) => {
                let mut op = match record.maker {
                    Maker::Input => self.take(record.source),
                    Maker::Outer | Maker::Rule(_) => {
                        let location = &analysis.locations[record.location as usize];
                        analysis.optimizer.library.write(
                            &analysis.optimizer.workspace.borrow(),
                            head,
                            location,
                            self.value_count,
                        )
                    }
                };
                op.operands = children
                    .iter()
                    .map(|&child| self.results(child)[0])
                    .collect();
                output.push(op);
                output[output.len() - 1].results.clone()
            }
            Operator::Opaque(source) => {
                output.push(self.opaque(source, node));
                output[output.len() - 1].results.clone()
            }
        };
        self.values[self.flat.problem.class_of(index) as usize] = Some(values);
    }

    fn opaque(&mut self, source: u32, node: &Node) -> Op {
        let mut op = self.take(source);
        let (operands, others) = node.children.split_at(op.operands.len());
        let mut renamed = Substitution::default();
        for (captured, &child) in self.loaded.opaque[&source].captures.iter().zip(others) {
            renamed.replace_all_uses(captured.id, self.expose(child));
        }
        renamed.apply(&mut op);
        let operands = operands.iter().map(|&child| match op.regions.is_empty() {
            true => self.results(self.flat.index(child))[0],
            false => self.expose(child),
        });
        op.operands = operands.collect();
        op
    }

    /// Gives the binding attributes of each op that was lowered to the new op that computes its results.
    fn move_bindings(&self, choices: &[Option<NodeIndex>], output: &mut [Op]) {
        let heirs = self.loaded.bound.iter();
        let heirs: FxHashMap<_, _> = heirs
            .filter_map(|bound| Some((self.heir(bound, choices)?, bound)))
            .collect();
        for op in output.iter_mut().filter(|_| !heirs.is_empty()) {
            let bound = op.results.first().and_then(|result| heirs.get(&result.id));
            // A sharding has a part for each result.
            if let Some(bound) = bound.filter(|bound| bound.results.len() == op.results.len()) {
                op.attributes = bound.attributes.clone();
            }
        }
    }

    /// The new value that stands for the op's first result, behind any casts that have cancelled.
    fn heir(&self, bound: &BoundOp, choices: &[Option<NodeIndex>]) -> Option<ValueId> {
        let analysis = &self.flat.egraph.analysis;
        let is_descendant = |node: &Node| {
            let record = analysis.record(node);
            record.source == bound.source && matches!(record.maker, Maker::Rule(_))
        };
        let mut id = self.loaded.values[&bound.results.first()?.id];
        // Casts may form a cycle, and a way without one has no more steps than there are nodes.
        for _ in 0..self.flat.nodes.len() {
            let class = self.flat.index(id);
            if let Some(choice) = choices[class as usize] {
                return is_descendant(self.flat.nodes[choice as usize])
                    .then(|| self.results(class)[0].id);
            }
            let casts = self.flat.egraph[id].nodes.iter().filter(|node| {
                matches!(node.operator, Operator::Op(op, _) if analysis.optimizer.targets.is_conversion_cast(op))
            });
            let cast = casts
                .filter(|node| is_descendant(node))
                .min_by_key(|node| node.serial)?;
            id = cast.children[0];
        }
        None
    }

    /// The value of a class that a region may come to use, which is told what is known of it.
    fn expose(&mut self, id: Id) -> Value {
        let (class, value) = (&self.flat.egraph[id], self.results(self.flat.index(id))[0]);
        let leaf = class
            .nodes
            .iter()
            .find(|node| matches!(node.operator, Operator::Op(..)) && node.is_leaf());
        let (facts, leaf) = (class.data.facts.to_vec(), leaf.cloned());
        self.outer.insert(value.id, Outer { facts, leaf });
        value
    }

    fn results(&self, class: ClassIndex) -> &[Value] {
        self.values[class as usize]
            .as_deref()
            .expect("children are written first")
    }

    fn take(&mut self, source: u32) -> Op {
        let op = &mut self.input[source as usize];
        std::mem::replace(op, Op::new(op.name, Default::default()))
    }
}
