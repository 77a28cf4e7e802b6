//! The expressions that build ops and bodies. Each `require` of a new op is an obligation.

use super::{Frame, Val};
use crate::graph::{Body, Definition, Head, Shaped};
use crate::stop::{Step, Stop};
use crate::walker::Walker;
use satura_dsl::program::*;
use std::rc::Rc;

impl<'a> Walker<'a> {
    pub fn build(&mut self, build: &'a Build, frame: &mut Frame) -> Step<Val> {
        let Some(operands) = self.spliced(&build.operands, frame)? else {
            return Ok(Val::Unknown);
        };
        let (op, attributes, original) = match &build.head {
            BuildHead::Op(op, given) => {
                let each = given.iter().map(|given| {
                    given
                        .as_ref()
                        .map_or(Ok(Val::Unbound), |value| self.eval(value, frame))
                });
                (*op, each.collect::<Step<Vec<_>>>()?, None)
            }
            BuildHead::Copy(slot) => match frame[*slot].clone() {
                Val::Op(head) => (head.op, self.explicit_attributes(&head)?, Some(head)),
                _ => return Ok(Val::Unknown),
            },
        };
        let hint = match &build.result {
            ResultHint::None => Val::None,
            ResultHint::Stated(types) => self.eval(types, frame)?,
            ResultHint::Root => frame[RESULTS_SLOT].clone(),
        };
        let operands: Option<Vec<_>> = operands.iter().map(Val::as_node).collect();
        let Some(operands) =
            operands.filter(|_| hint.is_known() && attributes.iter().all(Val::is_known))
        else {
            return Ok(Val::Unknown);
        };
        let mut stated =
            Vec::from_iter(hint.one_or_many().iter().filter_map(|ty| self.as_type(ty)));
        let binds = !matches!(build.result, ResultHint::Root);
        match (
            original.as_ref().and_then(|head| head.results.first()),
            &mut stated[..],
        ) {
            (Some(own), []) => stated.push(Shaped {
                shape: None,
                ..*own
            }),
            (Some(own), [root]) if !binds => root.element = own.element,
            _ => {}
        }
        let is_representative = original.is_some_and(|head| head.is_representative);
        let head = Head {
            op,
            operands,
            attributes,
            defaults: Vec::new(),
            results: stated,
            is_representative,
        };
        let head = Rc::new(self.completed(head, binds)?);
        self.state
            .heads
            .extend((!self.state.is_running).then(|| head.clone()));
        match self.add_results(&head)[..] {
            ref all if build.many => Ok(Val::list(all.iter().copied().map(Val::Ssa))),
            [only] => Ok(Val::Ssa(only)),
            _ => Err(Stop::Fault(
                "it builds an op with several results where one value is needed".into(),
            )),
        }
    }

    /// A copy works out anew each default that depends on anything.
    fn explicit_attributes(&mut self, head: &Head) -> Step<Vec<Val>> {
        let declared = self.program[head.op]
            .attributes
            .iter()
            .zip(head.attributes.iter().zip(&head.defaults));
        let each = declared.map(|(declared, (value, default))| match declared.default {
            Some(
                Expr::Call(..)
                | Expr::Comprehension(..)
                | Expr::Binary(..)
                | Expr::If(..)
                | Expr::Local(_),
            ) => {
                let is_default = self.identical(value, default)?;
                Ok(if self.branch(is_default)? {
                    Val::Unbound
                } else {
                    value.clone()
                })
            }
            _ => Ok(value.clone()),
        });
        each.collect()
    }

    /// The op with its defaults and result types. Those that it has so far are hints, and must hold if it `binds`.
    fn completed(&mut self, mut head: Head, binds: bool) -> Step<Head> {
        let (library, definition) = (self.library, &self.program[head.op]);
        let mut frame = self.frame_of(definition, &head.operands)?;
        let first = FIRST_PARAMETER_SLOT + definition.operands.len();
        let is_stated = matches!(
            definition.results,
            Results::One(Expr::Local(RESULT_SLOT)) | Results::Many(Expr::Local(RESULTS_SLOT))
        );
        let is_exact = library.is_in(head.op, library.exact_types)
            && !library.is_in(head.op, library.on_tensors);
        if let (Some(&like), true) = (
            head.operands.first(),
            !is_stated && is_exact && library.is_in(head.op, library.elementwise),
        ) {
            let bare = head.results.iter_mut().filter(|ty| ty.shape.is_none());
            bare.for_each(|ty| *ty = self.type_of(like).with_element(ty.element));
        }
        // A bare number type then says only what the elements are.
        let is_partial = |ty: &Shaped| ty.shape.is_none() && !is_stated && !is_exact;
        if !head.results.is_empty() {
            Self::bind_results(&mut frame, &head.results);
        }
        for (at, declared) in definition.attributes.iter().enumerate() {
            let default = declared
                .default
                .as_ref()
                .map_or(Ok(Val::Unbound), |default| self.eval(default, &mut frame))?;
            let is_empty = head.attributes[at] == Val::list([])
                && library.is_in(head.op, library.empty_is_default);
            if head.attributes[at] == Val::Unbound || is_empty && default != Val::Unbound {
                head.attributes[at] = default.clone();
            }
            frame[first + at] = head.attributes[at].clone();
            head.defaults.push(default);
        }
        self.bind_lets(definition, &mut frame)?;
        let inferred = self
            .infer(definition, &mut frame)?
            .unwrap_or_else(|| vec![None; head.results.len().max(1)]);
        let mut open = vec![
            self.terms
                .truth(!binds || head.results.is_empty() || head.results.len() == inferred.len()),
        ];
        let stated = std::mem::take(&mut head.results);
        for (at, inferred) in inferred.into_iter().enumerate() {
            head.results.push(match (inferred, stated.get(at)) {
                (Some(inferred), Some(stated)) if binds => {
                    let stated = if is_partial(stated) {
                        inferred.with_element(stated.element)
                    } else {
                        stated.clone()
                    };
                    open.push(self.same_type(&inferred, &stated));
                    stated
                }
                (Some(inferred), _) => inferred,
                (None, Some(stated)) if !is_partial(stated) => stated.clone(),
                (None, _) => {
                    return Err(Stop::Fault(format!(
                        "the result type of '{}' cannot be inferred",
                        definition.name
                    )));
                }
            });
        }
        Self::bind_results(&mut frame, &head.results);
        self.check_op(definition, &mut frame, &mut open)?;
        let is_valid = self.terms.all(open);
        self.oblige(
            is_valid,
            &format!("the '{}' that it builds is ill-typed", definition.name),
        )?;
        Ok(head)
    }

    pub fn build_body(&mut self, body: &'a NewBody, frame: &mut Frame) -> Step<Val> {
        let mut arguments = Vec::new();
        for (slot, types) in &body.arguments {
            let (types, first) = (self.eval(types, frame)?, arguments.len());
            for ty in types.one_or_many() {
                let Some(mut ty) = self.as_type(ty) else {
                    return Ok(Val::Unknown);
                };
                ty.shape = ty.shape.or((!body.has_exact_types).then(Rc::default));
                arguments.push(self.add_node(ty, Some(Definition::Parameter)));
            }
            let mut own = arguments[first..].iter().copied().map(Val::Ssa);
            frame[*slot] = if let Val::List(_) = types {
                Val::list(own)
            } else {
                own.next().into()
            };
        }
        let results = self
            .eval(&body.results, frame)?
            .one_or_many()
            .iter()
            .map(Val::as_node)
            .collect::<Option<_>>();
        Ok(results
            .map(|results| {
                Val::Body(Rc::new(Body {
                    arguments: arguments.into(),
                    results,
                }))
            })
            .into())
    }
}
