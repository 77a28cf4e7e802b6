//! The open documents, and the files that they import.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use lsp_types::{PublishDiagnosticsParams, Uri};
use satura_dsl::{FileId, Import, Loader, Source};
use satura_rules::{BuiltIn, DIALECTS, FILES, TARGETS};
use tempfile::TempDir;

use super::diagnostics;
use super::protocol::{path_of, uri_of};
use super::view::View;
use crate::cli::temporary::{self, SignalGuard};

#[derive(Default)]
pub struct Workspace {
    /// By path, since one file has many addresses, such as `file:/a` and `file://localhost/a`.
    documents: BTreeMap<PathBuf, Document>,
    /// Holds copies of the built-in files, once an editor goes to a definition in one.
    copies: OnceCell<(TempDir, SignalGuard)>,
}

struct Document {
    /// As the editor spells it.
    uri: Uri,
    /// Its absolute path, or its key if it is the copy of a built-in file.
    key: String,
    text: String,
    view: Option<View>,
}

impl Workspace {
    pub fn open(&mut self, uri: Uri, text: String) {
        let key = key_of(&path_of(&uri));
        let is_it = |(name, _): &&(&str, &str)| {
            self.copies
                .get()
                .is_some_and(|(folder, _)| key_of(&folder.path().join(name)) == key)
        };
        let key = FILES
            .iter()
            .find(is_it)
            .map_or(key.clone(), |(name, _)| name.to_string());
        self.documents.insert(
            path_of(&uri),
            Document {
                uri,
                key,
                text,
                view: None,
            },
        );
    }

    pub fn close(&mut self, uri: &Uri) {
        self.documents.remove(&path_of(uri));
    }

    pub fn view(&self, uri: &Uri) -> Option<&View> {
        self.documents.get(&path_of(uri))?.view.as_ref()
    }

    /// Checks each document, and returns its diagnostics.
    pub fn check(&mut self) -> Vec<PublishDiagnosticsParams> {
        let open = self
            .documents
            .values()
            .map(|open| (open.key.clone(), open.text.clone()));
        let loader = Texts(RefCell::new(open.collect()));
        let checked = self.documents.values_mut().map(|document| {
            let roots = [DIALECTS.into(), TARGETS.into(), document.key.clone()];
            let survey = satura_dsl::survey(&loader, &roots);
            let sources = survey.program.sources.clone();
            let file = sources
                .iter()
                .position(|source| source.name == document.key);
            let view = View {
                file: FileId(file.expect("each root is loaded") as u32),
                sources,
                scopes: survey.scopes,
            };
            let diagnostics = diagnostics::all(&view, survey.program, survey.errors);
            document.view = Some(view);
            PublishDiagnosticsParams::new(document.uri.clone(), diagnostics, None)
        });
        checked.collect()
    }

    /// Where an editor finds the file.
    pub fn uri(&self, source: &Source) -> io::Result<Uri> {
        if let Some(open) = self.documents.values().find(|open| open.key == source.name) {
            return Ok(open.uri.clone());
        }
        if !source.built_in {
            return uri_of(Path::new(&source.name));
        }
        let (folder, _) = match self.copies.get() {
            Some(folder) => folder,
            None => {
                let folder = temporary::guarded(|| TempDir::with_prefix("satura-"))?;
                self.copies.get_or_init(|| folder)
            }
        };
        let path = folder.path().join(&source.name);
        if !path.exists() {
            fs::create_dir_all(path.with_file_name(""))?;
            fs::write(&path, source.text.as_bytes())?;
            let mut permissions = fs::metadata(&path)?.permissions();
            permissions.set_readonly(true);
            fs::set_permissions(&path, permissions)?;
        }
        uri_of(&path)
    }
}

/// The same for every way to reach a file. One that is not saved yet has only its path.
fn key_of(path: &Path) -> String {
    let path = path
        .canonicalize()
        .or_else(|_| std::path::absolute(path))
        .unwrap_or(path.into());
    path.display().to_string()
}

/// By key: what the editor holds, and then what imports have read from the disk.
struct Texts(RefCell<BTreeMap<String, String>>);

impl Loader for Texts {
    fn resolve(&self, import: Import) -> Result<String, (String, String)> {
        let (path, from) = match import {
            Import::Path { path, from } if !from.built_in => (path, from),
            _ => return BuiltIn.resolve(import),
        };
        let key = key_of(&Path::new(&from.name).with_file_name("").join(path));
        if !self.0.borrow().contains_key(&key) {
            let text = fs::read_to_string(&key).map_err(|why| {
                let help = format!("a path is relative to this file; {key}: {why}");
                (format!("cannot import \"{path}\""), help)
            })?;
            self.0.borrow_mut().insert(key.clone(), text);
        }
        Ok(key)
    }

    fn read(&self, key: &str) -> Source {
        match self.0.borrow().get(key) {
            Some(text) if Path::new(key).is_absolute() => Source {
                name: key.into(),
                text: text.clone().into(),
                built_in: false,
            },
            _ => BuiltIn.read(key),
        }
    }
}
