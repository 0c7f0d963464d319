//! Saves a bundle without ever losing a file of the user's.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use plumbing::written::Ledger;

use crate::Workspace;

/// At the workspace's root, where `cargo clean` spares it. A mark in the file itself would make
/// the copy of a `submit.cpp` differ from what its tests ran.
const LEDGER: &str = ".bundles";

impl Workspace {
    /// Writes `text` to `path` in one step, so that a failure leaves an existing file as it was.
    ///
    /// Replaces only an earlier output that is unchanged, and never one of `sources`.
    pub fn save(&self, path: &Path, text: &str, sources: &[PathBuf]) -> Result<()> {
        let name = path.display();
        ensure!(!path.is_dir(), "{name} is a folder; name a file in it");
        if let Ok(existing) = fs::canonicalize(path) {
            let is_it = |source| fs::canonicalize(source).is_ok_and(|it| it == existing);
            ensure!(
                !sources.iter().any(is_it),
                "{name} is the bundle's source; write it elsewhere"
            );
        }
        let ledger = Ledger::at(self.root().join(LEDGER));
        ensure!(
            ledger.may_write(path, text.as_bytes()),
            "{name} is kept, as `bundle` did not write it or it has changed since; \
             remove it, or write elsewhere"
        );
        ledger.write(path, text.as_bytes())
    }
}
