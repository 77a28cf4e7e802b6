//! The names that may stand at a place. The editor narrows them to what has been typed.

use std::collections::HashSet;

use lsp_types::{CompletionItem, CompletionItemKind as Kind, Documentation, MarkupKind, TextEdit};
use satura_dsl::program::{Assumption, Stage, Tolerance};
use satura_dsl::{Cursor, ITEM_WORDS, Role};

use super::lookup::{CALLABLE, Entry, Found, Index, TYPES};
use super::protocol::Text;
use super::view::View;

struct Offers<'i> {
    index: &'i Index<'i>,
    /// Of two with one name, the first counts.
    list: Vec<(String, Kind, Option<Found>)>,
}

pub fn complete(view: &View, offset: usize, markup: &MarkupKind) -> Vec<CompletionItem> {
    let (index, cursor) = (Index::new(view), satura_dsl::cursor(view.text(), offset));
    let mut offers = Offers {
        index: &index,
        list: Vec::new(),
    };
    offers.gather(&cursor);
    let (range, mut seen) = (Text(view.text()).range(cursor.word), HashSet::new());
    offers.list.retain(|offer| seen.insert(offer.0.clone()));
    let items = offers.list.into_iter().map(|(label, kind, found)| {
        let documentation = found.map(|found| match markup {
            MarkupKind::Markdown => Documentation::MarkupContent(found.markup(markup)),
            MarkupKind::PlainText => Documentation::String(found.markup(markup).value),
        });
        CompletionItem {
            text_edit: Some(TextEdit::new(range, label.clone()).into()),
            label,
            kind: Some(kind),
            documentation,
            ..CompletionItem::default()
        }
    });
    items.collect()
}

impl Offers<'_> {
    fn gather(&mut self, cursor: &Cursor) {
        let (index, text) = (self.index, self.index.view.text());
        let word = &text[cursor.word.clone()];
        match &cursor.role {
            Role::Text | Role::Definition(_) => {}
            Role::Module | Role::Target if word.starts_with('"') => {}
            Role::Keyword => self.words(Kind::KEYWORD, ITEM_WORDS),
            Role::Module => self.words(Kind::MODULE, satura_rules::modules()),
            Role::Target => self.items(Kind::MODULE, word, &["target"]),
            Role::Option("assuming") => {
                self.words(Kind::ENUM_MEMBER, Assumption::NAMED.map(|named| named.0));
                self.items(Kind::ENUM_MEMBER, word, &["assumption"]);
            }
            Role::Option("within") => self.words(
                Kind::ENUM_MEMBER,
                Tolerance::NAMED
                    .map(|named| named.0)
                    .into_iter()
                    .chain(Tolerance::UNITS),
            ),
            Role::Option(_) => self.words(Kind::ENUM_MEMBER, Stage::NAMED.map(|named| named.0)),
            Role::Op => self.items(Kind::CONSTRUCTOR, word, &["op"]),
            Role::Type => self.items(Kind::CLASS, word, TYPES),
            Role::Field { path, given } => self.members(Kind::FIELD, index.owner(path), given),
            Role::Member => self.members(Kind::FIELD, index.visible(&["record"]), &[]),
            Role::Variable => {
                let others = cursor
                    .variables
                    .iter()
                    .filter(|&range| *range != cursor.word);
                self.words(Kind::VARIABLE, others.map(|range| &text[range.clone()]));
            }
            Role::FieldValue { path } => match index.owner(path) {
                Some(owner) if owner.item.keyword == "enum" => {
                    self.members(Kind::ENUM_MEMBER, [owner], &[])
                }
                _ => self.items(Kind::FUNCTION, word, CALLABLE),
            },
            Role::Callee => self.items(Kind::FUNCTION, word, CALLABLE),
            Role::Expression => {
                self.items(Kind::FUNCTION, word, CALLABLE);
                self.members(Kind::ENUM_MEMBER, index.visible(&["enum"]), &[]);
            }
        }
    }

    fn words<'w>(&mut self, kind: Kind, words: impl IntoIterator<Item = &'w str>) {
        self.list
            .extend(words.into_iter().map(|word| (word.into(), kind, None)));
    }

    /// Each by its short name. Full names are for what is shadowed, not imported, or begun with a dialect.
    fn items(&mut self, kind: Kind, word: &str, keywords: &[&str]) {
        let index = self.index;
        let mut offer =
            |label: String, entry| self.list.push((label, kind, Some(index.show(entry))));
        if let Some((module, _)) = word.split_once("::") {
            let known = index
                .view
                .scope()
                .modules
                .iter()
                .find(|known| known.0 == module);
            for entry in index.within(known.map_or(Vec::new(), |known| known.1.clone()), keywords) {
                offer(format!("{module}::{}", entry.short_name()), entry);
            }
            return;
        }
        let (mut short_names, mut full_names) = (HashSet::new(), HashSet::new());
        for entry in index.visible(keywords) {
            let is_short =
                !word.contains('.') && short_names.insert(entry.short_name().to_string());
            full_names.insert(entry.item.name);
            offer(
                if is_short {
                    entry.short_name()
                } else {
                    entry.item.name
                }
                .into(),
                entry,
            );
        }
        for entry in index
            .built_in(keywords)
            .filter(|entry| !full_names.contains(entry.item.name))
        {
            offer(entry.item.name.into(), entry);
        }
    }

    fn members<'e>(
        &mut self,
        kind: Kind,
        owners: impl IntoIterator<Item = Entry<'e>>,
        given: &[&str],
    ) {
        for owner in owners {
            let members = owner.item.members.iter();
            let members = members.filter(|member| {
                !given.contains(&member.name) && !self.index.is_operand(owner, member)
            });
            let offers = members.map(|member| {
                (
                    member.name.into(),
                    kind,
                    Some(self.index.show_member(owner, member)),
                )
            });
            self.list.extend(offers);
        }
    }
}
