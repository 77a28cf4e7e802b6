//! Tells the parser and the printer how the defined ops, enums, records and types are written.
//!
//! Each is compiled when a program first names it.

mod data;
mod implied;

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use satura_dsl::program::{
    self as source, Expr, OpId, RESULT_SLOT, RESULTS_SLOT, RecordId, Results, Storage, Syntax,
    Trait,
};
use satura_dsl::{Error, Program, Span, Ty};
use satura_ir::Symbol;
use satura_ir::assembly::{
    Arity, Data, EnumSyntax, Format, FormatError, Group, OpSyntax, RecordSyntax, Signature, Traits,
};

use self::data::{Named, enum_syntax};
use crate::Library;

pub(crate) struct Syntaxes {
    ops: Vec<OnceLock<OpSyntax>>,
    enums: Vec<OnceLock<Arc<EnumSyntax>>>,
    records: Vec<OnceLock<Arc<RecordSyntax>>>,
    /// By the start of their spelling, such as `#dialect.mnemonic`.
    data: OnceLock<FxHashMap<String, (Named, OnceLock<Data>)>>,
}

impl Syntaxes {
    pub fn new(program: &Program) -> Self {
        fn cells<T>(count: usize) -> Vec<OnceLock<T>> {
            std::iter::repeat_with(OnceLock::new).take(count).collect()
        }
        Syntaxes {
            ops: cells(program.ops.len()),
            enums: cells(program.enums.len()),
            records: cells(program.records.len()),
            data: OnceLock::new(),
        }
    }
}

impl Library {
    /// What is wrong with the formats and spellings in users' files, or with `all` of them.
    pub fn syntax_errors(&self, all: bool) -> Vec<Error> {
        let (program, mut errors) = (&self.program, Vec::new());
        let is_wanted = |span| all || !program.is_built_in(span);
        for own in program
            .enums
            .iter()
            .filter(|own| is_wanted(own.span) && enum_syntax(own).is_none())
        {
            let help = "write it as in \"#dialect.name<{}>\" or \"#dialect<name {}>\", where `{}` stands for the case";
            errors.push(Error::new(
                own.span,
                format!("`{}` has a spelling that cannot be read", own.name),
                help,
            ));
        }
        for (id, record) in (0..)
            .map(RecordId)
            .zip(&program.records)
            .filter(|pair| is_wanted(pair.1.span))
        {
            match self.holds_itself(id) {
                true => errors.push(Error::new(
                    record.span,
                    format!("`{}` has a format, and holds itself", record.name),
                    "declare that field as an `attribute`",
                )),
                false => _ = self.compile_record(id, &mut errors),
            }
        }
        if errors.is_empty() {
            for (id, op) in (0..)
                .map(OpId)
                .zip(&program.ops)
                .filter(|pair| is_wanted(pair.1.span) || pair.1.is_extended)
            {
                if !self
                    .syntax_source(op, |syntax| !syntax.formats.is_empty())
                    .0
                    .formats
                    .is_empty()
                {
                    self.compile_op(id, &mut errors);
                }
            }
        }
        errors.dedup();
        errors
    }

    pub(crate) fn op_syntax(&self, name: Symbol) -> Option<&OpSyntax> {
        let id = self.syntax_owner(name)?;
        Some(self.syntaxes.ops[id.index()].get_or_init(|| self.compile_op(id, &mut Vec::new())))
    }

    /// The definition by whose formats an op is read. A user's that has none leaves that to the built-in one.
    fn syntax_owner(&self, name: Symbol) -> Option<OpId> {
        let id = self.op(name)?;
        let has_formats = |id: OpId| {
            !self
                .syntax_source(&self.program[id], |syntax| !syntax.formats.is_empty())
                .0
                .formats
                .is_empty()
        };
        let replaced = self.linked_ops[id.index()]
            .replaces
            .filter(|&other| !has_formats(id) && has_formats(other));
        Some(replaced.unwrap_or(id))
    }

    /// Whether an op is read by the formats of a definition that a user has replaced, perhaps for another version of
    /// its dialect. The generic form is then the one that its consumer is sure to read.
    fn is_only_read(&self, owner: OpId) -> bool {
        self.op(self.name(owner)) != Some(owner) && !self.is_in(owner, self.stable_format)
    }

    /// The op's own syntax if that is wanted, or else that of its first class whose is.
    fn syntax_source<'p>(
        &'p self,
        op: &'p source::Op,
        is_wanted: impl Fn(&Syntax) -> bool,
    ) -> (&'p Syntax, Option<&'p Trait>) {
        let mut classes = op
            .traits
            .iter()
            .map(|&id| &self.program[id])
            .filter(|_| !is_wanted(&op.syntax));
        classes
            .find(|class| is_wanted(&class.syntax))
            .map_or((&op.syntax, None), |class| (&class.syntax, Some(class)))
    }

    fn compile_op(&self, id: OpId, errors: &mut Vec<Error>) -> OpSyntax {
        let (op, signature) = (&self.program[id], self.signature(id));
        let formats = &self
            .syntax_source(op, |syntax| !syntax.formats.is_empty())
            .0
            .formats;
        let compiled = formats.iter().filter_map(|format| {
            let implied = format
                .implied
                .iter()
                .map(|&(index, _)| Symbol::new(&op.attributes[index].name));
            let compiled = Format::of_op(
                &format.text,
                &signature,
                implied.collect(),
                format.condition.is_some() || self.is_only_read(id),
            );
            compiled
                .map_err(|error| errors.push(format_error(format, &op.name, error)))
                .ok()
        });
        let has_properties = !formats.is_empty() || self.is_in(id, self.has_properties);
        let inherent = op.attributes.iter().filter(|own| {
            has_properties && !own.is_region() && own.storage != Storage::Discardable
        });
        OpSyntax {
            name: self.name(id),
            formats: compiled.collect(),
            inherent: inherent.map(|own| Symbol::new(&own.name)).collect(),
            traits: Traits {
                is_segmented: op.segments.is_some(),
                keeps_defaults: self.is_in(id, self.explicit_defaults),
                implies_terminators: self.is_in(id, self.implicit_terminator),
                is_terminator: self.is_in(id, self.terminator),
                is_commutative: self.is_in(id, self.commutative),
                has_names: !self.is_only_read(id)
                    && (op.result_groups.len() > 1
                        || !self
                            .syntax_source(op, |syntax| !syntax.names.is_empty())
                            .0
                            .names
                            .is_empty()),
            },
            signature,
        }
    }

    fn signature(&self, id: OpId) -> Signature {
        let (program, op) = (&self.program, &self.program[id]);
        let group = |name: &str, own: source::Arity, kind: Option<source::KindId>, is_implied| {
            let type_name = kind
                .and_then(|kind| program[kind].record)
                .map(|id| format!("!{}", program[id].name));
            Group {
                name: name.into(),
                arity: arity(own),
                type_name,
                is_implied,
                ..Group::default()
            }
        };
        let is_implied = |types: &Expr| !matches!(types, Expr::Local(RESULT_SLOT | RESULTS_SLOT));
        let results = match &op.results {
            Results::One(ty) if op.result_groups.is_empty() => vec![group(
                "result",
                source::Arity::One,
                op.result_kind,
                is_implied(ty),
            )],
            Results::Many(types) if op.result_groups.is_empty() => vec![group(
                "results",
                source::Arity::Many,
                None,
                is_implied(types),
            )],
            _ => op
                .result_groups
                .iter()
                .map(|own| group(&own.name, own.arity, own.kind, own.is_implied))
                .collect(),
        };
        let regions = op
            .attributes
            .iter()
            .filter(|own| own.is_region())
            .map(|own| Group {
                name: own.name.clone(),
                arity: match own.ty {
                    Ty::List(_) => Arity::Many,
                    Ty::Optional(_) => Arity::Optional,
                    _ => Arity::One,
                },
                type_name: None,
                is_implied: own
                    .default
                    .as_ref()
                    .is_some_and(|default| !matches!(default, Expr::None)),
                terminator: self.terminator_for(id, own),
                is_single_block: own.storage != Storage::Blocks,
            });
        let successors = op.successors.iter().map(|(name, is_many)| {
            group(
                name,
                if *is_many {
                    source::Arity::Many
                } else {
                    source::Arity::One
                },
                None,
                false,
            )
        });
        Signature {
            operands: op
                .operands
                .iter()
                .map(|own| group(&own.name, own.arity(), own.kind, false))
                .collect(),
            results,
            regions: regions.collect(),
            successors: successors.collect(),
            attributes: op
                .attributes
                .iter()
                .filter(|own| !own.is_region())
                .map(|own| self.field(own))
                .collect(),
        }
    }
}

pub(crate) fn arity(arity: source::Arity) -> Arity {
    match arity {
        source::Arity::One => Arity::One,
        source::Arity::Optional => Arity::Optional,
        source::Arity::Many => Arity::Many,
    }
}

/// An escape in the format makes its text shorter than its span, so the error then points at all of it.
fn format_error(
    format: &source::Format,
    owner: &str,
    FormatError { range, message }: FormatError,
) -> Error {
    let Span { file, start, end } = format.span;
    let span = match format.text.len() == (end - start) as usize {
        true => Span {
            file,
            start: start + range.start as u32,
            end: start + range.end as u32,
        },
        false => format.span,
    };
    Error::new(
        span,
        message,
        format!(
            "the format of `{owner}` is in MLIR's declarative syntax, over the names that it declares"
        ),
    )
}
