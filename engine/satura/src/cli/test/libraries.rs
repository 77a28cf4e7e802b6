//! The rules that cases load. Cases that name the same files share them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

use satura_dsl::program::RuleId;
use satura_ops::Library;
use satura_saturate::Stats;

use crate::cli::failure::Failure;
use crate::loading;
use crate::rule_files::{self, Needs};

/// A rule in any library: its file, by absolute path if it is a user's, and its name.
pub type RuleKey = (PathBuf, String);

pub struct Loaded {
    /// Its messages name a user's file without the folder, so a snapshot is the same from anywhere.
    pub library: Library,
    /// By source: the path by which it was found.
    pub paths: Vec<String>,
}

/// A file, and the parts of it that are programs.
type Programs<'a> = (&'a crate::render::File, &'a [Range<usize>]);

type Slot = Arc<OnceLock<Result<Arc<Loaded>, String>>>;

#[derive(Default)]
pub struct Libraries(Mutex<BTreeMap<(Vec<PathBuf>, Needs), Slot>>);

impl Libraries {
    /// `None` if a user's file has errors, which [`Libraries::errors_with`] gives.
    pub fn load(
        &self,
        sets: &[PathBuf],
        needs: Needs,
        programs: Option<Programs>,
    ) -> Result<Option<Arc<Loaded>>, Failure> {
        let mut slots = self
            .0
            .lock()
            .expect("no job panics while it holds the lock");
        let slot = Arc::clone(slots.entry((sets.into(), needs)).or_default());
        drop(slots);
        // Built-in items alone are loaded as `opt` loads them: only those that the programs need.
        if !sets.iter().any(|set| rule_files::is_path(set)) {
            return Loaded::new(sets, needs, programs).map(Some);
        }
        let loaded =
            slot.get_or_init(|| Loaded::new(sets, needs, None).map_err(Failure::into_text));
        Ok(loaded.clone().ok())
    }

    /// Loads those of `rule_files` that no case has, and returns the errors of all.
    pub fn errors_with(&self, rule_files: &[PathBuf]) -> BTreeSet<String> {
        for path in rule_files {
            let wanted = absolute(path);
            let has_it =
                |loaded: &Arc<Loaded>| loaded.paths.iter().any(|own| absolute(own) == wanted);
            let is_named = |sets: &[PathBuf]| sets.iter().any(|set| absolute(set) == wanted);
            if !self.with_users_files().iter().any(has_it)
                && !self.slots().iter().any(|((sets, _), _)| is_named(sets))
            {
                let _ = self.load(std::slice::from_ref(path), Needs::definitions(&[]), None);
            }
        }
        let slots = self.slots().into_iter();
        slots
            .filter_map(|(_, slot)| slot.get()?.clone().err())
            .collect()
    }

    pub fn with_users_files(&self) -> Vec<Arc<Loaded>> {
        let slots = self.slots().into_iter();
        slots
            .filter_map(|(_, slot)| slot.get()?.clone().ok())
            .collect()
    }

    /// The whole of each library that was loaded in part.
    pub fn built_in(&self) -> Vec<Arc<Loaded>> {
        let slots = self.slots().into_iter();
        let partial = slots.filter(|(_, slot)| slot.get().is_none());
        partial
            .filter_map(|((sets, needs), _)| Loaded::new(&sets, needs, None).ok())
            .collect()
    }

    fn slots(&self) -> BTreeMap<(Vec<PathBuf>, Needs), Slot> {
        let slots = self
            .0
            .lock()
            .expect("no job panics while it holds the lock");
        slots.clone()
    }
}

impl Loaded {
    fn new(
        sets: &[PathBuf],
        needs: Needs,
        programs: Option<Programs>,
    ) -> Result<Arc<Self>, Failure> {
        let mut library = match programs {
            Some((file, parts)) => {
                loading::load(sets, needs, file, parts, &mut Stats::default())?.0
            }
            None => rule_files::load(sets, needs)?,
        };
        let sources = &mut library.program.sources;
        let paths = sources.iter().map(|source| source.name.clone()).collect();
        for source in sources.iter_mut().filter(|source| !source.built_in) {
            let name = Path::new(&source.name).file_name().unwrap_or_default();
            source.name = name.to_string_lossy().into();
        }
        Ok(Arc::new(Loaded { library, paths }))
    }

    pub fn is_built_in(&self, rule: RuleId) -> bool {
        let program = &self.library.program;
        program.sources[program[rule].span.file.index()].built_in
    }

    pub fn key(&self, id: RuleId) -> RuleKey {
        let rule = &self.library.program[id];
        let path = &self.paths[rule.span.file.index()];
        let path = if self.is_built_in(id) {
            path.into()
        } else {
            absolute(path)
        };
        (path, rule.name.clone())
    }
}

fn absolute(path: impl AsRef<Path>) -> PathBuf {
    let path = path.as_ref();
    path.canonicalize().unwrap_or_else(|_| path.into())
}
