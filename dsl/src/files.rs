//! Follows imports, and works out which files each file can see.

use std::cell::OnceCell;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use crate::ast::{Item, ItemKind, Name, TargetMember};
use crate::lexer::tokens;
use crate::parse::pieces;
use crate::{Error, FileId, LANGUAGE_VERSION, Source, Span};

/// The built-in module that every file sees.
pub const PRELUDE: &str = "std";

/// What follows `use` or `include`.
#[derive(Clone, Copy, Debug)]
pub enum Import<'a> {
    /// `use stablehlo;`
    BuiltIn(&'a str),
    /// `use "helpers.rules";`, relative to the file `from`.
    Path { path: &'a str, from: &'a Source },
}

/// Finds and reads rule files.
pub trait Loader {
    /// A key that is the same for every way to import one file, or else an error and its help.
    fn resolve(&self, import: Import) -> Result<String, (String, String)>;

    /// The file that `resolve` found.
    fn read(&self, key: &str) -> Source;
}

#[derive(Default, Serialize, Deserialize)]
pub struct File {
    /// What its loader knows it by.
    key: String,
    /// A file that was compiled earlier is parsed again only if a new one uses its sub-patterns.
    #[serde(skip)]
    items: OnceCell<Vec<Item>>,
    edges: Vec<Edge>,
    pub built_in: bool,
    /// Whether its rules run.
    pub active: bool,
    /// The files whose names it sees, those that win a clash first.
    pub visible: Vec<FileId>,
    /// Itself, and all that it includes at any depth.
    pub included: Vec<FileId>,
    /// What may stand before `::`, and the files that each such module holds.
    pub modules: Vec<(String, Vec<FileId>)>,
    /// Each of its targets, by the span of its name, with files whose rules lower to it.
    pub lowerings: Vec<(Span, Vec<FileId>)>,
    /// An import failed, so a name that is missing may just have been there.
    pub incomplete: bool,
}

#[derive(Serialize, Deserialize)]
struct Edge {
    module: String,
    file: FileId,
    link: Link,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Link {
    Use,
    Include,
    /// By the target whose name stands here.
    Lower(Span),
}

impl File {
    pub fn items(&self, id: FileId, source: &Source) -> &[Item] {
        self.items
            .get_or_init(|| parse(id, source, &mut Vec::new()))
    }
}

/// Adds `roots` and all that they import to `sources` and `files`, unless they are there.
pub fn load(
    loader: &dyn Loader,
    roots: &[String],
    sources: &mut Vec<Source>,
    files: &mut Vec<File>,
    errors: &mut Vec<Error>,
) {
    let known = files.len();
    let mut opened = Opened {
        loader,
        sources,
        files,
    };
    let prelude = loader
        .resolve(Import::BuiltIn(PRELUDE))
        .expect("the loader has the prelude");
    let prelude = opened.open(prelude);
    let roots: Vec<_> = roots.iter().map(|root| opened.open(root.clone())).collect();
    let mut next = known;
    while next < opened.files.len() {
        opened.follow_imports(FileId(next as u32), prelude, errors);
        next += 1;
    }
    for file in known..files.len() {
        find_visible(files, FileId(file as u32));
    }
    for file in Vec::from_iter(roots.into_iter().flat_map(|root| included(files, root))) {
        files[file.index()].active = true;
    }
}

struct Opened<'o> {
    loader: &'o dyn Loader,
    sources: &'o mut Vec<Source>,
    files: &'o mut Vec<File>,
}

impl Opened<'_> {
    fn open(&mut self, key: String) -> FileId {
        let position = self
            .files
            .iter()
            .position(|file| file.key == key)
            .unwrap_or_else(|| {
                let source = self.loader.read(&key);
                self.files.push(File {
                    key,
                    built_in: source.built_in,
                    ..File::default()
                });
                self.sources.push(source);
                self.files.len() - 1
            });
        FileId(position as u32)
    }

    fn follow_imports(&mut self, id: FileId, prelude: FileId, errors: &mut Vec<Error>) {
        let source = self.sources[id.index()].clone();
        let (items, mut edges) = (parse(id, &source, errors), Vec::new());
        items.iter().for_each(|item| check_version(item, errors));
        for (name, quoted, link) in items.iter().flat_map(imports) {
            let path = &*name.text;
            let import = if quoted {
                Import::Path {
                    path,
                    from: &source,
                }
            } else {
                Import::BuiltIn(path)
            };
            match self.loader.resolve(import) {
                Ok(key) => {
                    let stem = path
                        .rsplit('/')
                        .next()
                        .unwrap_or(path)
                        .trim_end_matches(".rules");
                    edges.push(Edge {
                        module: stem.into(),
                        file: self.open(key),
                        link,
                    });
                }
                Err((message, help)) => {
                    errors.push(Error::new(name.span, message, help));
                    self.files[id.index()].incomplete = true;
                }
            }
        }
        edges.push(Edge {
            module: PRELUDE.into(),
            file: prelude,
            link: Link::Use,
        });
        let file = &mut self.files[id.index()];
        (file.items, file.edges) = (items.into(), edges);
    }
}

fn parse(id: FileId, source: &Source, errors: &mut Vec<Error>) -> Vec<Item> {
    let tokens = tokens(&source.text, 0);
    pieces(&tokens, &source.text)
        .filter_map(|piece| piece.parse(id, &source.text, errors))
        .collect()
}

fn find_visible(files: &mut [File], id: FileId) {
    let (mut modules, mut lowerings) = (Vec::new(), Vec::new());
    for edge in &files[id.index()].edges {
        match edge.link {
            Link::Lower(target) => lowerings.push((target, included(files, edge.file))),
            Link::Use | Link::Include => {
                modules.push((edge.module.clone(), included(files, edge.file)))
            }
        }
    }
    let mut visible = IndexSet::<_, FxBuildHasher>::from_iter([id]);
    // A user's files come first, so that a name added by a later release changes nothing.
    for built_in in [false, true] {
        let imported = modules.iter().flat_map(|(_, files)| files);
        visible.extend(imported.filter(|file| files[file.index()].built_in == built_in));
    }
    let included = included(files, id);
    let file = &mut files[id.index()];
    (file.modules, file.lowerings, file.included) = (modules, lowerings, included);
    file.visible = Vec::from_iter(visible);
}

/// What the item imports: each name, whether it is quoted, and to what end.
fn imports(item: &Item) -> Vec<(&Name, bool, Link)> {
    match &item.kind {
        &ItemKind::Import { quoted, include } => vec![(
            &item.name,
            quoted,
            if include { Link::Include } else { Link::Use },
        )],
        ItemKind::Target { members } => {
            let modules = members.iter().flat_map(|member| match member {
                TargetMember::Lower(modules) => &modules[..],
                _ => &[],
            });
            modules
                .map(|module| (&module.name, module.quoted, Link::Lower(item.name.span)))
                .collect()
        }
        _ => Vec::new(),
    }
}

/// `root`, and all that it includes at any depth.
fn included(files: &[File], root: FileId) -> Vec<FileId> {
    let mut found = IndexSet::<_, FxBuildHasher>::from_iter([root]);
    let mut next = 0;
    while let Some(&file) = found.get_index(next) {
        found.extend(
            files[file.index()]
                .edges
                .iter()
                .filter(|edge| edge.link == Link::Include)
                .map(|edge| edge.file),
        );
        next += 1;
    }
    Vec::from_iter(found)
}

fn check_version(item: &Item, errors: &mut Vec<Error>) {
    if let ItemKind::Language(version) = item.kind
        && version != LANGUAGE_VERSION
    {
        let message = format!("this file is in version {version} of the rule language");
        let help = format!("this satura reads version {LANGUAGE_VERSION}; upgrade it");
        errors.push(Error::new(item.name.span, message, help));
    }
}
