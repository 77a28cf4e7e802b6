//! Finds what a name stands for, from the outlines of the files, which need not be free of errors.

use std::ops::Range;
use std::path::Path;

use lsp_types::{MarkupContent, MarkupKind};
use satura_dsl::{Cursor, FileId, Member, Outline, Role, outline};

use super::view::View;

pub const CALLABLE: &[&str] = &["fn", "primitive", "trace", "pattern", "fact", "constraint"];
pub const TYPES: &[&str] = &["class", "kind", "enum", "record"];

pub struct Index<'v> {
    pub view: &'v View,
    /// By file.
    outlines: Vec<Vec<Outline<'v>>>,
}

#[derive(Clone, Copy)]
pub struct Entry<'i> {
    pub file: FileId,
    pub item: &'i Outline<'i>,
}

/// A definition, to go to or to show.
pub struct Found {
    pub file: FileId,
    pub range: Range<usize>,
    /// Empty if there is nothing to show.
    pub signature: String,
    pub doc: String,
}

impl Found {
    pub fn markup(&self, kind: &MarkupKind) -> MarkupContent {
        let text = match kind {
            MarkupKind::Markdown => format!("```satura\n{}\n```\n\n{}", self.signature, self.doc),
            MarkupKind::PlainText => format!("{}\n\n{}", self.signature, self.doc),
        };
        MarkupContent {
            kind: kind.clone(),
            value: text.trim_end().into(),
        }
    }

    fn place(file: FileId, range: Range<usize>) -> Self {
        let (signature, doc) = Default::default();
        Found {
            file,
            range,
            signature,
            doc,
        }
    }
}

impl Entry<'_> {
    /// Without its dialect.
    pub fn short_name(&self) -> &str {
        let name = self.item.name;
        name.split_once('.').map_or(name, |(_, short)| short)
    }
}

impl<'v> Index<'v> {
    pub fn new(view: &'v View) -> Self {
        let outlines = view.sources.iter().map(|source| outline(&source.text));
        Index {
            view,
            outlines: outlines.collect(),
        }
    }

    pub fn find(&self, cursor: &Cursor) -> Option<Found> {
        let (text, own) = (self.view.text(), self.view.file);
        let name = text[cursor.word.clone()].trim_matches('"');
        let item = |keywords: &[&str]| Some(self.show(self.named(own, name, keywords)?));
        let member = |owner: Entry| {
            let member = owner
                .item
                .members
                .iter()
                .find(|member| member.name == name)?;
            Some(self.show_member(owner, member))
        };
        match &cursor.role {
            Role::Text | Role::Keyword | Role::Option(_) => None,
            Role::Definition(keyword) => item(&[keyword]),
            Role::Module => self.module(name).map(|file| Found::place(file, 0..0)),
            Role::Target => item(&["target"]),
            Role::Op => item(&["op"]),
            Role::Callee => item(CALLABLE),
            Role::Type => item(TYPES).or_else(|| item(&["op"])),
            Role::Field { path, .. } => member(self.owner(path)?),
            Role::Member => self.visible(&["record"]).find_map(member),
            Role::Variable => {
                let first = cursor
                    .variables
                    .iter()
                    .find(|&known| text[known.clone()] == *name)?;
                Some(Found::place(own, first.clone()))
            }
            Role::FieldValue { path } => self.owner(path).and_then(member),
            Role::Expression => {
                let case = || self.visible(&["enum"]).find_map(member);
                case().or_else(|| item(TYPES)).or_else(|| item(&["op"]))
            }
        }
    }

    pub fn within<'i>(
        &'i self,
        files: Vec<FileId>,
        keywords: &'i [&str],
    ) -> impl Iterator<Item = Entry<'i>> {
        let all = files.into_iter().flat_map(|file| {
            self.outlines[file.index()]
                .iter()
                .map(move |item| Entry { file, item })
        });
        all.filter(|entry| keywords.contains(&entry.item.keyword))
    }

    /// Those that the document sees, the winners of a clash first.
    pub fn visible<'i>(&'i self, keywords: &'i [&str]) -> impl Iterator<Item = Entry<'i>> {
        self.within(self.view.scope().visible.clone(), keywords)
    }

    /// A built-in target, or the full name of a built-in op, needs no import.
    pub fn built_in<'i>(&'i self, keywords: &'i [&str]) -> impl Iterator<Item = Entry<'i>> {
        let files = (0..).map(FileId).zip(&self.view.sources);
        let files = files.filter_map(|(file, source)| source.built_in.then_some(file));
        let entries = self.within(files.collect(), keywords);
        entries.filter(|entry| entry.item.keyword == "target" || entry.item.name.contains('.'))
    }

    /// What `name` means in the file `from`.
    fn named<'i>(&'i self, from: FileId, name: &str, keywords: &[&str]) -> Option<Entry<'i>> {
        let scope = &self.view.scopes[from.index()];
        let (files, name) = match name.split_once("::") {
            Some((module, name)) => (
                &scope.modules.iter().find(|known| known.0 == module)?.1,
                name,
            ),
            None => (&scope.visible, name),
        };
        let is_fit = |entry: &Entry| keywords.contains(&entry.item.keyword);
        let mut seen = self
            .within(files.clone(), &satura_dsl::ITEM_WORDS)
            .filter(is_fit);
        let mut others = self.built_in(&satura_dsl::ITEM_WORDS).filter(is_fit);
        seen.find(|entry| entry.item.name == name || entry.short_name() == name)
            .or_else(|| others.find(|entry| entry.item.name == name))
    }

    /// The op that a path starts with, or the record or enum that its attributes lead to.
    pub fn owner(&self, path: &[&str]) -> Option<Entry<'_>> {
        let op = self.named(self.view.file, path.first()?, &["op"])?;
        path[1..].iter().try_fold(op, |owner, name| {
            let member = owner
                .item
                .members
                .iter()
                .find(|member| member.name == *name)?;
            self.named(owner.file, member.ty, &["record", "enum"])
        })
    }

    pub fn is_operand(&self, owner: Entry, member: &Member) -> bool {
        member.ty == "value" || self.named(owner.file, member.ty, &["kind"]).is_some()
    }

    fn module(&self, name: &str) -> Option<FileId> {
        let stem = Path::new(name)
            .file_name()?
            .to_str()?
            .trim_end_matches(".rules");
        let imported = self
            .view
            .scope()
            .modules
            .iter()
            .find(|module| module.0 == stem);
        // What `lower with` brings is no module of the file.
        let mut files = (0..).map(FileId).zip(&self.view.sources);
        let loaded =
            files.find(|(_, source)| Path::new(&source.name).ends_with(format!("{stem}.rules")));
        imported
            .map(|module| module.1[0])
            .or(loaded.map(|(file, _)| file))
    }

    pub fn show(&self, Entry { file, item }: Entry) -> Found {
        Found {
            file,
            range: item.name_range.clone(),
            signature: self.view.sources[file.index()].text[item.head.clone()].into(),
            doc: item.doc.clone(),
        }
    }

    pub fn show_member(&self, owner: Entry, member: &Member) -> Found {
        Found {
            file: owner.file,
            range: member.range.clone(),
            signature: self.view.sources[owner.file.index()].text[member.range.clone()].into(),
            doc: format!("Of the {} `{}`.", owner.item.keyword, owner.item.name),
        }
    }
}
