//! Tests a rule on a program and inputs that a prover has found.

use satura_dsl::Ty;
use satura_dsl::program::{OpId, Role};
use satura_interp::{Semantics, Tensor};
use satura_ir::{Attribute, Elements, Type};
use satura_ops::{Body, Library, Node, Operator, Value};

use crate::inputs::Inputs;
use crate::instance::Instance;
use crate::search::{Failure, Search};
use crate::vocabulary::Vocabulary;
use crate::{Claim, Counterexample, counterexample, examples, trial};

/// A program that is built op by op. A method gives `None` for what is not valid.
pub struct Replay<'l> {
    semantics: Semantics<'l>,
    claim: Claim,
    instance: Instance,
    inputs: Inputs,
    /// The latest op.
    root: usize,
}

/// The program around a body that is being built.
pub struct Outer(Instance);

pub enum Replayed {
    Missed,
    Fired,
    Refuted(Box<Counterexample>),
}

impl<'l> Replay<'l> {
    pub fn new(library: &'l Library, claim: Claim) -> Self {
        Replay {
            semantics: Semantics::new(library),
            claim,
            instance: Instance::default(),
            inputs: Inputs::new(),
            root: 0,
        }
    }

    pub fn argument(&mut self, elements: &Elements) -> Option<Value> {
        self.inputs
            .push(Tensor::from_elements(elements).ok()?.into());
        Some(examples::add_argument(&mut self.instance, elements.ty()))
    }

    pub fn constant(&mut self, elements: Elements) -> Option<Value> {
        let library = self.semantics.library;
        let op = match elements.ty().is_tensor() {
            true => library.op(satura_ir::symbol!("stablehlo.constant"))?,
            false => library.role("arith", Role::Constant)?,
        };
        let value = match library.program[op].attributes[0].ty {
            Ty::Attribute => Value::from(&Attribute::constant(&elements)),
            _ => elements.clone().into(),
        };
        self.op(op, &[value], &[], &[elements.ty()])?.pop()
    }

    pub fn op(
        &mut self,
        op: OpId,
        attributes: &[Value],
        operands: &[Value],
        results: &[Type],
    ) -> Option<Vec<Value>> {
        let head = self.semantics.evaluate(&self.instance, |evaluator| {
            evaluator.verify_op(op, attributes, operands, results)
        });
        let whole = self
            .instance
            .add_op(&self.semantics.workspace.borrow(), head.ok()?, operands);
        let id = whole.as_ssa()?.0;
        self.root = id.into();
        let parts = (0..).zip(results).map(|(at, &ty)| {
            self.instance
                .add(Node::new(Operator::Project(at), [id], ty))
        });
        Some(if results.len() == 1 {
            vec![whole]
        } else {
            parts.collect()
        })
    }

    /// Further ops go into a body with these arguments.
    pub fn open_body(&mut self, types: &[Type]) -> (Outer, Vec<Value>) {
        let outer = Outer(std::mem::take(&mut self.instance));
        (
            outer,
            types
                .iter()
                .map(|&ty| self.instance.add_argument(ty, ty, None))
                .collect(),
        )
    }

    pub fn close_body(&mut self, outer: Outer, results: Option<Vec<Value>>) -> Option<Value> {
        let nodes = std::mem::replace(&mut self.instance, outer.0).nodes;
        let results = results?
            .iter()
            .map(|value| Some(value.as_ssa()?.0))
            .collect::<Option<_>>()?;
        Some(Value::Body(Body::new(nodes, results).into()))
    }

    /// What the interpreter makes of the latest op, unless the spec leaves that open.
    pub fn results(&self) -> Option<Vec<Elements>> {
        let function = self.instance.function(&self.semantics, &[self.root], false);
        let (trace, None) = trial::run(&self.semantics, &function, &self.inputs).ok()? else {
            return None;
        };
        trace
            .results
            .iter()
            .map(|value| Some(value.as_tensor()?.to_elements()))
            .collect()
    }

    /// Tries the rule at the latest op and at each of its results, on the given inputs first.
    pub fn run(&mut self) -> Replayed {
        let (library, mut instance) = (self.semantics.library, std::mem::take(&mut self.instance));
        let assumed = match self.claim {
            Claim::Rule(rule) => library.program[rule].assumptions.clone(),
            Claim::Arm(_) => Vec::new(),
        };
        let vocabulary = Vocabulary::new(library);
        let mut search = Search::new(&self.semantics, &vocabulary, self.claim, assumed, 0);
        search.given = Some(self.inputs.clone());
        instance.derive_facts(&self.semantics);
        for root in self.root..instance.nodes.len() {
            instance.root = root;
            if let Err(mistake) = search.test(&instance) {
                let failure = Failure {
                    instance,
                    sequence: None,
                    mistake,
                };
                return Replayed::Refuted(Box::new(counterexample::describe(&search, &failure)));
            }
        }
        if search.tally.matches > 0 {
            Replayed::Fired
        } else {
            Replayed::Missed
        }
    }
}
