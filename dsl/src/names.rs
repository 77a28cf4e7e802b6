//! Which definition a name means in a file.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::FileId;
use crate::files::File;
use crate::program::{
    ConstraintId, EnumId, FactId, FunctionId, KindId, OpId, RecordId, TargetId, TraitId,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Namespace {
    Op,
    Trait,
    Type,
    Case,
    /// Whatever is used as `name(...)`.
    Callable,
    Rule,
    Target,
    Assumption,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Definition {
    Op(OpId),
    Trait(TraitId),
    Kind(KindId),
    Enum(EnumId),
    Record(RecordId),
    Function(FunctionId),
    Constraint(ConstraintId),
    Fact(FactId),
    Target(TargetId),
    Assumption(u32),
    /// A sub-pattern, by its position among its file's items.
    Pattern(FileId, usize),
    Rule,
    /// An item with a syntax error.
    Broken,
}

/// A name that a file defines. An op has one with its dialect, and one without.
#[derive(Serialize, Deserialize)]
pub struct Declaration {
    space: Namespace,
    name: Box<str>,
    file: FileId,
    definition: Definition,
}

pub struct Names<'a> {
    files: &'a [File],
    /// Those of the files that were compiled earlier, sorted so that they need no table.
    earlier: &'a [Declaration],
    table: FxHashMap<(Namespace, &'a str), Vec<(FileId, Definition)>>,
}

impl Declaration {
    pub fn key(&self) -> (u8, &str) {
        (self.space as u8, &self.name)
    }
}

impl<'a> Names<'a> {
    pub fn new(files: &'a [File], earlier: &'a [Declaration]) -> Self {
        Names {
            files,
            earlier,
            table: FxHashMap::default(),
        }
    }

    /// Those that were added, in no order.
    pub fn into_declarations(self) -> Vec<Declaration> {
        let all = self.table.into_iter().flat_map(|((space, name), entries)| {
            entries
                .into_iter()
                .map(move |(file, definition)| Declaration {
                    space,
                    name: name.into(),
                    file,
                    definition,
                })
        });
        all.collect()
    }

    fn definitions<'s>(
        &'s self,
        space: Namespace,
        name: &'s str,
    ) -> impl Iterator<Item = (FileId, Definition)> {
        let key = (space as u8, name);
        let first = self.earlier.partition_point(|one| one.key() < key);
        let earlier = self.earlier[first..]
            .iter()
            .take_while(move |one| one.key() == key);
        let own = self.table.get(&(space, name));
        earlier
            .map(|one| (one.file, one.definition))
            .chain(own.into_iter().flatten().copied())
    }

    /// Adds `stablehlo.add` under that name and as `add`. False if the file has the name already.
    pub fn declare(
        &mut self,
        file: FileId,
        space: Namespace,
        name: &'a str,
        definition: Definition,
    ) -> bool {
        if let Some((_, short)) = name.split_once('.') {
            self.table
                .entry((space, short))
                .or_default()
                .push((file, definition));
        }
        let entries = self.table.entry((space, name)).or_default();
        let taken = entries
            .iter()
            .any(|&(owner, other)| owner == file && other != Definition::Broken);
        entries.push((file, definition));
        !taken
    }

    pub fn find(&self, from: FileId, space: Namespace, name: &str) -> Option<Definition> {
        let file = &self.files[from.index()];
        let (visible, name) = match name.split_once("::") {
            Some((module, name)) => (
                &file.modules.iter().find(|(known, _)| known == module)?.1,
                name,
            ),
            None => (&file.visible, name),
        };
        let rank = |owner: FileId| {
            // A built-in target, or the full name of a built-in op, needs no import.
            let anywhere = (space == Namespace::Target || name.contains('.'))
                && self.files[owner.index()].built_in;
            visible
                .iter()
                .position(|&file| file == owner)
                .or(anywhere.then_some(usize::MAX))
        };
        let ranked = self
            .definitions(space, name)
            .filter_map(|(owner, definition)| Some((rank(owner)?, definition)));
        ranked
            .min_by_key(|&(rank, _)| rank)
            .map(|(_, definition)| definition)
    }

    /// The visible name that `name` is most likely a slip for.
    pub fn near(&self, from: FileId, space: Namespace, name: &str) -> Option<&'a str> {
        let earlier = self.earlier.iter().map(|one| (one.space, &*one.name));
        let in_space = earlier
            .chain(self.table.keys().copied())
            .filter(|key| key.0 == space)
            .map(|key| key.1);
        nearest(
            name,
            in_space.filter(|known| self.find(from, space, known).is_some()),
        )
    }

    /// The files that define `name`, visible or not.
    pub fn owners<'s>(
        &'s self,
        space: Namespace,
        name: &'s str,
    ) -> impl Iterator<Item = (FileId, Definition)> {
        self.definitions(space, name)
    }
}

/// The candidate that `name` is most likely a slip for, if any is close.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = name.to_lowercase();
    let close = candidates.into_iter().filter_map(|candidate| {
        let lower = candidate.to_lowercase();
        let distance = strsim::osa_distance(&name, &lower);
        let shortened = name.len().min(lower.len()) >= 3
            && (lower.starts_with(&name) || name.starts_with(&lower));
        (distance <= name.len().div_ceil(3) || shortened).then_some((distance, candidate))
    });
    close.min().map(|(_, candidate)| candidate)
}
