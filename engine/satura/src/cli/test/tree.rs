//! Finds the cases, the rule files and the stale snapshots under the given paths.

use std::collections::HashSet;
use std::path::PathBuf;

use super::snapshot;
use crate::cli::failure::Failure;
use crate::cli::folders;

#[derive(Default)]
pub struct Tree {
    pub cases: Vec<PathBuf>,
    pub rule_files: Vec<PathBuf>,
    pub stale: Vec<PathBuf>,
}

impl Tree {
    pub fn search(paths: &[PathBuf]) -> Result<Tree, Failure> {
        let (mut tree, mut seen) = (Tree::default(), HashSet::new());
        for path in folders::search(paths)? {
            // Paths may overlap, and two jobs must not write one snapshot.
            if !seen.insert(std::path::absolute(&path).unwrap_or_else(|_| path.clone())) {
                continue;
            }
            match path.extension().and_then(|extension| extension.to_str()) {
                Some("mlir") => tree.cases.push(path),
                Some("rules") => tree.rule_files.push(path),
                Some("snap") if snapshot::is_stale(&path) => tree.stale.push(path),
                _ => {}
            }
        }
        Ok(tree)
    }
}
