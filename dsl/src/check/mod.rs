//! Resolves names and checks types, turning syntax into a [`Program`].
//!
//! An error leaves [`Ty::Any`] behind, which fits everywhere, so checking goes on without echoes.

mod bodies;
mod build;
mod calls;
mod claims;
mod declarations;
mod dialects;
mod expr;
mod functions;
mod operators;
mod ops;
mod parameters;
mod pattern;
mod read_sets;
mod rules;
mod signatures;
mod structure;
mod sub_patterns;
mod targets;
mod text;

use crate::ast::{self, Name};
use crate::files::File;
use crate::names::{Declaration, Definition, Names, Namespace};
use crate::program::{Expr, Extent, FunctionId, Program, Reads, Slot};
use crate::{Error, FileId, Source, Span, Ty, nearest};

/// How deep expressions and patterns may nest, with sub-patterns expanded.
const MAX_DEPTH: usize = 200;

/// How many variables one item may have, with sub-patterns expanded.
const MAX_FRAME: usize = 10_000;

/// The greatest `depth` of a function or a sub-pattern, each level of which is a copy.
const MAX_LEVELS: i64 = 16;

/// Adds the files from position `known` on to `program`, and their names to `declarations`.
pub fn check(
    program: Program,
    files: &[File],
    known: usize,
    declarations: &mut Vec<Declaration>,
    errors: &mut Vec<Error>,
) -> Program {
    let (extent, sources) = (Extent::of(&program), program.sources.clone());
    let mut checker = Checker {
        files,
        sources: &sources,
        names: Names::new(files, declarations),
        program,
        errors,
        file: FileId::default(),
        scope: Scope::default(),
        calls: Vec::new(),
    };
    let items = checker.declare_items(known);
    checker.check_signatures(&items);
    for declared in &items {
        checker.reject_stored_values(declared.item, declared.definition);
    }
    checker.check_bodies(&items);
    checker.reject_recursion();
    checker.assign_rules();
    checker.assign_checks(&extent);
    if checker.errors.is_empty() {
        read_sets::analyze(&mut checker.program, &extent);
    }
    let (program, added) = (checker.program, checker.names.into_declarations());
    declarations.extend(added);
    declarations.sort_by(|a, b| a.key().cmp(&b.key()));
    program
}

struct Checker<'a> {
    files: &'a [File],
    sources: &'a [Source],
    names: Names<'a>,
    program: Program,
    errors: &'a mut Vec<Error>,
    /// Where names are looked up.
    file: FileId,
    scope: Scope<'a>,
    /// Who calls whom, and where.
    calls: Vec<(Definition, Definition, Span)>,
}

/// An item, and the definition that it became.
struct Declared<'a> {
    file: FileId,
    item: &'a ast::Item,
    definition: Definition,
}

/// The state of checking one item.
#[derive(Default)]
struct Scope<'a> {
    owner: Option<Definition>,
    generics: &'a [Name],
    variables: Vec<Variable>,
    reads: Reads,
    /// How many slots are taken.
    frame: usize,
    depth: usize,
    may_build: bool,
    /// Whether it is a rule of the stage `structure`.
    is_in_place: bool,
    /// Whether it has matched or built an op with regions of code.
    names_code: bool,
    /// Whether `f32` stands for itself in the arguments of a new body.
    has_exact_types: bool,
    /// How many `(...)...` enclose the pattern being checked.
    repeats: usize,
    /// The sub-patterns being expanded.
    expanding: Vec<Definition>,
    /// Whether the alternative being checked needs a sub-pattern past its `depth`.
    is_too_deep: bool,
    /// A function with a `depth`, and the copy that its calls of itself go to. The last copy has none.
    recursion: Option<(FunctionId, Option<FunctionId>)>,
    /// New ops that need a result type, which only the rule's root gets for free.
    untyped: Vec<(Span, String)>,
}

#[derive(Clone)]
struct Variable {
    name: Box<str>,
    slot: Slot,
    ty: Ty,
    /// Whether an enclosing `...` makes a list of it; otherwise all its elements share it.
    collected: bool,
}

impl<'a> Checker<'a> {
    fn items_of(&self, file: FileId) -> &'a [ast::Item] {
        self.files[file.index()].items(file, &self.sources[file.index()])
    }

    fn error(&mut self, span: Span, message: impl Into<String>, help: impl Into<String>) {
        self.errors.push(Error::new(span, message, help));
    }

    /// Reports an error in an expression, and stands in for that expression.
    fn invalid(
        &mut self,
        span: Span,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> (Expr, Ty) {
        self.error(span, message, help);
        (Expr::Unknown, Ty::Any)
    }

    /// The definition of `name`. `noun` says what was wanted, for the error.
    fn resolve(&mut self, space: Namespace, name: &Name, noun: &str) -> Option<Definition> {
        let found = self.names.find(self.file, space, &name.text);
        if found.is_none() && !self.files[self.file.index()].incomplete {
            let help = self.help_for_missing(space, &name.text, noun);
            self.error(name.span, format!("unknown {noun} `{}`", name.text), help);
        }
        found.filter(|&definition| definition != Definition::Broken)
    }

    fn help_for_missing(&self, space: Namespace, name: &str, noun: &str) -> String {
        let built_in = self
            .names
            .owners(space, name)
            .filter_map(|(file, definition)| match definition {
                Definition::Op(op) if self.files[file.index()].built_in => {
                    Some(&*self.program[op].name)
                }
                _ => None,
            });
        let built_in = Vec::from_iter(std::collections::BTreeSet::from_iter(built_in));
        match (&built_in[..], self.names.owners(space, name).next()) {
            ([full], _) => format!(
                "write `{full}`, or add `use {};`",
                full.split('.').next().unwrap_or(full)
            ),
            ([_, ..], _) => format!("write `{}`, or `use` that dialect", built_in.join("` or `")),
            (_, Some(_)) => "another file defines it; import that one with `use`".into(),
            (_, None) => match self.names.near(self.file, space, name) {
                Some(near) => format!("did you mean `{near}`?"),
                None => format!("define the {noun}, or import its file, as in `use stablehlo;`"),
            },
        }
    }

    /// The position of `name` among `choices`. `noun` says what they are, for the error.
    fn choose<'c>(
        &mut self,
        name: &Name,
        choices: impl Iterator<Item = &'c str> + Clone,
        noun: &str,
    ) -> Option<usize> {
        let position = choices.clone().position(|choice| choice == &*name.text);
        if position.is_none() {
            let all: Vec<_> = choices.map(|choice| format!("`{choice}`")).collect();
            let help = match nearest(&format!("`{}`", name.text), all.iter().map(String::as_str)) {
                Some(near) => format!("did you mean {near}?"),
                None if all.is_empty() => "there are none; remove it".into(),
                None => format!("choose from {}", all.join(", ")),
            };
            self.error(name.span, format!("`{}` is not {noun}", name.text), help);
        }
        position
    }

    fn new_slot(&mut self) -> Slot {
        self.scope.frame += 1;
        self.scope.frame - 1
    }

    fn declare(&mut self, name: &str, ty: Ty) -> Slot {
        let slot = self.new_slot();
        let collected = matches!(ty.element().unwrap_or(&ty), Ty::Value | Ty::Any);
        if name != "_" {
            self.scope.variables.push(Variable {
                name: name.into(),
                slot,
                ty,
                collected,
            });
        }
        slot
    }

    fn variable(&self, name: &str) -> Option<&Variable> {
        self.scope
            .variables
            .iter()
            .rev()
            .find(|variable| &*variable.name == name)
    }

    /// Runs `check`, and forgets the variables that it declares.
    fn scoped<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.scope.variables.len();
        let checked = check(self);
        self.scope.variables.truncate(mark);
        checked
    }

    /// Runs `check` one level deeper, unless that passes a limit.
    fn nested<T: Default>(&mut self, span: Span, check: impl FnOnce(&mut Self) -> T) -> T {
        if self.scope.depth >= MAX_DEPTH || self.scope.frame > MAX_FRAME {
            let message =
                format!("an item may nest {MAX_DEPTH} deep and bind {MAX_FRAME} variables");
            if self
                .errors
                .last()
                .is_none_or(|last| last.message != message)
            {
                self.error(span, message, "split it into functions or several rules");
            }
            return T::default();
        }
        self.scope.depth += 1;
        let checked = check(self);
        self.scope.depth -= 1;
        checked
    }

    fn levels(&mut self, depth: ast::Depth) -> usize {
        if (1..=MAX_LEVELS).contains(&depth.levels) {
            return depth.levels as usize;
        }
        let message = format!("a depth must be from 1 to {MAX_LEVELS}");
        self.error(depth.span, message, "write a number in that range");
        0
    }

    fn spelling(&self, ty: &Ty) -> String {
        ty.spelling(&self.program)
    }
}

/// "1 operand", "2 operands".
fn count(amount: usize, noun: &str) -> String {
    format!("{amount} {noun}{}", if amount == 1 { "" } else { "s" })
}
