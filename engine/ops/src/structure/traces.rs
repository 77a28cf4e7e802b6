//! Evaluates traces: functions of one op or value that may call themselves.
//!
//! A call never runs a body from inside another. It gives what is known so far and notes what is
//! missing, and the caller runs again once that is there. So a chain of any length takes no stack.

use std::collections::VecDeque;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use satura_dsl::program::FunctionId;

use super::{Structure, position};
use crate::fault::Outcome;
use crate::{Evaluator, Value};

/// How often one result may change around a cycle before it stays as it is.
const MAX_CHANGES: u8 = 16;

#[derive(Default)]
pub(super) struct Traces {
    calls: IndexMap<(FunctionId, Value), Call, FxBuildHasher>,
    /// The call whose body is running.
    current: Option<usize>,
    /// The new calls that it has made.
    missing: Vec<usize>,
    /// The calls that used a result which has changed since.
    stale: VecDeque<usize>,
}

#[derive(Default)]
struct Call {
    result: Option<Value>,
    state: State,
    changes: u8,
    readers: Vec<usize>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    New,
    /// It is going to run again.
    Waiting,
    Done,
}

/// The result of a trace for this op or value.
pub(crate) fn trace(evaluator: &mut Evaluator, id: FunctionId, argument: Value) -> Outcome {
    let structure = super::of(evaluator, id)?;
    if position(&argument).is_none() && structure.site(&argument).is_none() {
        return Ok(Value::Unknown);
    }
    let (call, must_solve) = structure.traces.borrow_mut().ask(id, argument);
    if must_solve {
        solve(evaluator, structure, call)?;
    }
    Ok(structure.traces.borrow().calls[call].result.clone().into())
}

/// A call that faults is unknown, so the others still settle.
fn solve(evaluator: &mut Evaluator, structure: &Structure, first: usize) -> Outcome<()> {
    let (steps, mut verdict) = (evaluator.steps, Ok(()));
    let mut pending = vec![first];
    loop {
        let Some((id, argument)) = structure.traces.borrow_mut().start(&mut pending) else {
            evaluator.steps = steps;
            return verdict;
        };
        let function = &evaluator.library.program[id];
        let body = function.body.as_ref().expect("a trace has a body");
        evaluator.steps = 0;
        evaluator.push(argument);
        let outcome = evaluator.in_frame(1, function.frame, |this| this.eval(body));
        let mut traces = structure.traces.borrow_mut();
        let call = traces.current.take().expect("a call was started");
        if traces.missing.is_empty() {
            traces.finish(call, outcome.as_ref().ok().cloned().into());
            verdict = verdict.and(outcome.map(drop));
        } else {
            pending.push(call);
            pending.append(&mut traces.missing);
        }
    }
}

impl Traces {
    /// The call, and whether it is for the asker to work it out.
    fn ask(&mut self, id: FunctionId, argument: Value) -> (usize, bool) {
        let entry = self.calls.entry((id, argument));
        let (index, call) = (entry.index(), entry.or_default());
        let is_new = call.state == State::New;
        if let Some(current) = self.current {
            call.readers.push(current);
            self.missing.extend(is_new.then_some(index));
        }
        (index, is_new && self.current.is_none())
    }

    fn start(&mut self, pending: &mut Vec<usize>) -> Option<(FunctionId, Value)> {
        loop {
            let index = pending.pop().or_else(|| self.stale.pop_front())?;
            let (key, call) = self.calls.get_index_mut(index)?;
            if call.state != State::Done {
                (call.state, self.current) = (State::Waiting, Some(index));
                return Some(key.clone());
            }
        }
    }

    fn finish(&mut self, index: usize, result: Value) {
        let call = &mut self.calls[index];
        call.state = State::Done;
        if call.changes == MAX_CHANGES || *call.result.as_ref().unwrap_or(&Value::Unknown) == result
        {
            return;
        }
        (call.result, call.changes) = (Some(result), call.changes + 1);
        for reader in std::mem::take(&mut call.readers) {
            if self.calls[reader].state == State::Done {
                self.calls[reader].state = State::Waiting;
                self.stale.push_back(reader);
            }
        }
    }
}
