//! Answers the parser and the printer: what a definition implies of an op that is only partly written.

use satura_dsl::program::{
    Expr, FIRST_PARAMETER_SLOT, OpId, RESULT_SLOT, RESULTS_SLOT, Results, Syntax, Trait,
};
use satura_ir::assembly::{Data, Dialects, OpSyntax, RecordSyntax};
use satura_ir::{Dictionary, Module, Op, Symbol, Type};
use smallvec::SmallVec;

use crate::checks::run_checks;
use crate::definition::result_ranges;
use crate::fault::{Outcome, fault};
use crate::{Context, Evaluator, Unknowns, Value};

impl Context<'_> {
    pub fn parse(&self, text: &str) -> Result<Module, Vec<satura_ir::Diagnostic>> {
        satura_parse::parse(text, self)
    }

    pub fn print(&self, module: &Module) -> String {
        satura_ir::print(module, self)
    }

    /// Runs `work` in the frame of the op's definition, which has not judged the op. `None` if that faults.
    fn in_op<T>(
        &self,
        op: &Op,
        results: Option<Value>,
        work: impl for<'e> FnOnce(&mut Evaluator<'e>, OpId) -> Outcome<T>,
    ) -> Option<T> {
        let id = self.library.syntax_owner(op.name)?;
        self.evaluate(&Unknowns, |evaluator| {
            evaluator.in_unverified(id, op, results, work).ok()
        })
    }
}

impl Dialects for Context<'_> {
    fn op(&self, name: Symbol) -> Option<&OpSyntax> {
        self.library.op_syntax(name)
    }

    fn data(&self, name: &str) -> Option<&Data> {
        self.library.data(name)
    }

    fn is_complete(&self, dialect: &str) -> bool {
        self.library.is_complete(dialect)
    }

    fn objection(&self, syntax: &RecordSyntax, fields: &Dictionary) -> Option<String> {
        let mut records = (0..)
            .map(satura_dsl::program::RecordId)
            .zip(&self.library.program.records);
        let (id, record) = records.find(|(id, own)| {
            own.name == syntax.name.as_str()
                && std::ptr::eq(&**self.library.record_syntax(*id), syntax)
        })?;
        let mut workspace = self.workspace.borrow_mut();
        let mut evaluator = Evaluator::new(self.library, &Unknowns, &mut workspace);
        let values = evaluator.decode_record(id, fields)?;
        values
            .one_or_many()
            .iter()
            .for_each(|value| evaluator.push(value.clone()));
        let outcome = evaluator.in_frame(record.fields.len(), record.frame, |this| {
            run_checks(this, &record.checks)
        });
        outcome.err().map(|fault| fault.message)
    }

    fn implied_results(&self, op: &Op, stated: &[Option<Vec<Type>>]) -> Option<Vec<Type>> {
        let definition = &self.library.program[self.library.syntax_owner(op.name)?];
        // A group that is not stated counts as one result of an unknown type.
        let groups = stated.iter().zip(&definition.result_groups);
        let known = groups.flat_map(|(types, _)| {
            types.as_ref().map_or(vec![Value::Unknown], |own| {
                own.iter().copied().map(Value::Type).collect()
            })
        });
        let known = if definition.result_groups.is_empty() {
            Value::Unknown
        } else {
            Value::list(known)
        };
        let implied = self.in_op(op, Some(known), |evaluator, id| {
            match &evaluator.library.program[id].results {
                Results::One(types) | Results::Many(types) => evaluator.eval(types),
                Results::None => Ok(Value::Unknown),
            }
        })?;
        let mut implied: Vec<_> = implied
            .one_or_many()
            .iter()
            .map(Value::as_type)
            .collect::<Option<_>>()?;
        let ranges = result_ranges(definition, implied.len());
        for (range, types) in ranges.unwrap_or_default().into_iter().zip(stated).rev() {
            types
                .iter()
                .for_each(|types| _ = implied.splice(range.clone(), types.iter().copied()));
        }
        Some(implied)
    }

    fn implied_attributes(&self, op: &Op, format: usize) -> Option<Dictionary> {
        self.in_op(op, None, |evaluator, id| {
            let (library, definition) = (evaluator.library, &evaluator.library.program[id]);
            let entries = definition.syntax.formats[format]
                .implied
                .iter()
                .map(|(index, value)| {
                    let (declared, value) =
                        (&definition.attributes[*index], evaluator.eval(value)?);
                    match value.is_known() {
                        true => Ok(library
                            .encode(&value, &declared.ty, declared.storage)
                            .map(|own| (Symbol::new(&declared.name), own))),
                        false => fault(None, "it is unknown"),
                    }
                });
            entries.filter_map(Result::transpose).collect()
        })
    }

    fn admits(&self, op: &Op, format: usize) -> bool {
        let holds = self.in_op(op, None, |evaluator, id| {
            let library = evaluator.library;
            let (syntax, class) =
                library.syntax_source(&library.program[id], |syntax| !syntax.formats.is_empty());
            let condition = syntax.formats[format]
                .condition
                .as_ref()
                .filter(|_| !self.library.is_only_read(id));
            condition.map_or(Ok(Value::Unknown), |condition| {
                evaluator.eval_in(class, condition)
            })
        });
        holds == Some(Value::Bool(true))
    }

    fn add_implied_regions(&self, op: &mut Op, value_count: &mut u32) -> Result<(), String> {
        let unknown = "cannot build the region that its form leaves out";
        let (id, bodies) = self
            .in_op(op, None, |evaluator, id| {
                Ok((id, evaluator.implied_regions(id)))
            })
            .ok_or(unknown)?;
        let (workspace, declared) = (
            self.workspace.borrow(),
            self.library.program[id].attributes.iter(),
        );
        let regions = declared
            .filter(|own| own.is_region())
            .zip(bodies.map_err(|fault| format!("{unknown}: {}", fault.message))?);
        let regions = regions.map(|(own, body)| {
            let terminator = self.library.terminator_for(id, own);
            let block = self.library.write_body(
                &workspace,
                body.as_body().filter(|body| body.code.is_some())?,
                terminator,
                &op.location,
                value_count,
            );
            Some(satura_ir::Region {
                blocks: vec![block],
            })
        });
        op.regions = regions.collect::<Option<_>>().ok_or(unknown)?;
        Ok(())
    }

    fn has_implied_regions(&self, op: &Op) -> bool {
        let are_equal = self.in_op(op, None, |evaluator, id| {
            let own = evaluator.read_regions(id, &op.regions, true)?;
            Ok(evaluator.implied_regions(id)? == own)
        });
        // Bodies compare without discardable attributes, and without what a terminator holds. The form would lose those.
        let mut inner = op
            .regions
            .iter()
            .flat_map(|region| &region.blocks)
            .flat_map(|block| &block.ops);
        are_equal == Some(true)
            && inner.all(|inner| inner.attributes.is_empty() && inner.regions.is_empty())
    }

    /// Several results go by their own names, unless the definition gives others.
    fn names(&self, op: &Op, region: Option<usize>) -> Vec<Symbol> {
        let Some(definition) = self
            .library
            .syntax_owner(op.name)
            .map(|id| &self.library.program[id])
        else {
            return Vec::new();
        };
        let regions = (0..definition.attributes.len())
            .filter(|&index| definition.attributes[index].is_region());
        let subject =
            region.map(|position| regions.take(position + 1).last().unwrap_or(usize::MAX));
        let is_wanted = |syntax: &Syntax| syntax.names.iter().any(|own| own.0 == subject);
        if !is_wanted(self.library.syntax_source(definition, is_wanted).0) {
            let groups = Some(&definition.result_groups)
                .filter(|groups| region.is_none() && groups.len() > 1);
            return groups
                .into_iter()
                .flatten()
                .map(|group| Symbol::new(&group.name))
                .collect();
        }
        let names = self.in_op(op, None, |evaluator, id| {
            let (syntax, class) = evaluator
                .library
                .syntax_source(&evaluator.library.program[id], is_wanted);
            let names = syntax.names.iter().find(|own| own.0 == subject);
            names.map_or(Ok(Value::Unknown), |names| {
                evaluator.eval_in(class, &names.1)
            })
        });
        names
            .unwrap_or_default()
            .one_or_many()
            .iter()
            .map_while(|name| name.as_text().map(Symbol::new))
            .collect()
    }
}

impl<'a> Evaluator<'a> {
    /// What the op lacks, or has of another kind, is unknown. `results` stands in for its result types.
    fn in_unverified<T>(
        &mut self,
        id: OpId,
        op: &Op,
        results: Option<Value>,
        work: impl FnOnce(&mut Self, OpId) -> Outcome<T>,
    ) -> Outcome<T> {
        let definition = &self.library.program[id];
        let operands = SmallVec::<[Value; 4]>::from_iter(
            op.operands
                .iter()
                .map(|own| Value::Ssa(own.id.index().into(), own.ty)),
        );
        let mut regions = self
            .read_regions(id, &op.regions, false)
            .unwrap_or_default()
            .into_iter();
        let declared = definition
            .attributes
            .iter()
            .zip(&self.library.linked_ops[id.index()].attributes);
        let attributes = declared.map(|(declared, &name)| match op.attribute(name) {
            _ if declared.is_region() => regions.next().into(),
            Some(attribute) => self
                .decode(attribute, &declared.ty, declared.storage)
                .into(),
            None => Value::Unbound,
        });
        let attributes: SmallVec<[Value; 4]> = attributes.collect();
        self.in_frame(0, definition.frame, |this| {
            this.bind_groups(definition, &operands, &attributes)?;
            let results =
                results.unwrap_or_else(|| Value::list(op.results.iter().map(|own| own.ty)));
            this.set(RESULT_SLOT, results.one_or_many().first().cloned().into());
            this.set(RESULTS_SLOT, results);
            for (index, (declared, given)) in
                definition.attributes.iter().zip(attributes).enumerate()
            {
                let value = match (given, &declared.default) {
                    (Value::Unbound, Some(default)) => this.eval(default)?,
                    (Value::Unbound, None) => Value::Unknown,
                    (given, _) => given,
                };
                this.set(
                    FIRST_PARAMETER_SLOT + definition.operands.len() + index,
                    value,
                );
            }
            this.bind_lets(definition)?;
            work(this, id)
        })
    }

    /// An expression of the current op's definition, or of one of its classes.
    fn eval_in(&mut self, class: Option<&'a Trait>, expr: &'a Expr) -> Outcome {
        match class {
            Some(class) => self.in_trait(class, |this| {
                let mut lets = class
                    .checks
                    .iter()
                    .filter(|check| matches!(check, satura_dsl::program::Check::Let(..)));
                lets.try_for_each(|check| run_checks(this, std::slice::from_ref(check)))?;
                this.eval(expr)
            }),
            None => self.eval(expr),
        }
    }

    /// The default of each region of the current op.
    fn implied_regions(&mut self, id: OpId) -> Outcome<Vec<Value>> {
        let regions = self.library.program[id]
            .attributes
            .iter()
            .filter(|own| own.is_region());
        regions
            .map(|own| {
                own.default
                    .as_ref()
                    .map_or(Ok(Value::Unknown), |default| self.eval(default))
            })
            .collect()
    }
}
