//! Saves a bundle without ever losing a file of the user's.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::Workspace;

/// The folders of a package in which Cargo finds code.
const CODE_FOLDERS: &[&str] = &["src", "tests", "benches", "examples"];

impl Workspace {
    /// Writes `text` to `path` in one step, so that a failure leaves an existing file as it was.
    ///
    /// Refuses to replace one of `sources`, or any other of the workspace's own files.
    pub fn save(&self, path: &Path, text: &str, sources: &[PathBuf]) -> Result<()> {
        ensure!(!path.is_dir(), "{} is a folder; name a file in it", path.display());
        if let Ok(existing) = fs::canonicalize(path) {
            let is_source =
                sources.iter().any(|it| fs::canonicalize(it).is_ok_and(|it| it == existing));
            ensure!(
                !is_source && self.may_replace(&existing, text),
                "{} is one of the workspace's own files; write the bundle elsewhere",
                path.display()
            );
        }
        plumbing::file::replace(path, text)
            .with_context(|| format!("cannot write {}", path.display()))
    }

    /// Inside the workspace, only what passes for an earlier output may go.
    fn may_replace(&self, file: &Path, text: &str) -> bool {
        let is_in = |folder: &Path| fs::canonicalize(folder).is_ok_and(|it| file.starts_with(it));
        if !is_in(self.root()) || is_in(&self.root().join("target")) {
            return true;
        }
        let mut packages =
            self.members().into_iter().map(|it| it.manifest_path.as_std_path().with_file_name(""));
        match packages.find(|folder| is_in(folder)) {
            Some(package) if CODE_FOLDERS.iter().any(|name| is_in(&package.join(name))) => false,
            None if file.extension().is_some_and(|it| it == "rs" || it == "cpp") => true,
            _ => fs::read_to_string(file).is_ok_and(|old| old == text || looks_bundled(&old)),
        }
    }
}

fn looks_bundled(text: &str) -> bool {
    text.lines().any(|line| line == crate::write::INTRODUCTION.trim())
}
