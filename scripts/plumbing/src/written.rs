//! Tells what a tool wrote, and nobody has changed since, from a user's work.

use std::collections::HashSet;
use std::fs::{self, File};
use std::hash::Hasher;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use siphasher::sip::SipHasher13;

use crate::file;

/// The same on every system and with every compiler, so it may be stored.
pub fn checksum(parts: &[&[u8]]) -> String {
    let mut hasher = SipHasher13::new();
    for part in parts {
        hasher.write(part);
        hasher.write(b"\0");
    }
    format!("{:016x}", hasher.finish())
}

/// The files that a tool has written, kept as one checksum of each path and content to a line.
pub struct Ledger {
    path: PathBuf,
    entries: HashSet<String>,
}

impl Ledger {
    /// A ledger that is missing or damaged knows fewer files, which loses none.
    pub fn at(path: PathBuf) -> Self {
        let entries = file::read(&path).unwrap_or_default().lines().map(String::from).collect();
        Self { path, entries }
    }

    /// Whether the file is just as the tool left it.
    pub fn owns(&self, path: &Path) -> bool {
        fs::read(path).is_ok_and(|content| self.entries.contains(&self.entry(path, &content)))
    }

    /// Whether writing `content` there would lose nothing of a user's.
    pub fn may_write(&self, path: &Path, content: &[u8]) -> bool {
        let holds_anything = path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0);
        !holds_anything || self.owns(path) || fs::read(path).is_ok_and(|old| old == content)
    }

    /// Replaces the file and remembers it. Ask [`Self::may_write`] first.
    pub fn write(&self, path: &Path, content: &[u8]) -> Result<()> {
        file::replace(path, content).with_context(|| format!("cannot write {}", path.display()))?;
        let entry = self.entry(path, content);
        if path.is_file() && !self.entries.contains(&entry) {
            // Appending a whole line needs no lock against another run.
            let ledger = File::options().create(true).append(true).open(&self.path);
            ledger
                .and_then(|mut ledger| ledger.write_all(format!("{entry}\n").as_bytes()))
                .with_context(|| format!("cannot write {}", self.path.display()))?;
        }
        Ok(())
    }

    /// A file under the ledger's folder goes by its path from there, so that the folder may move.
    fn entry(&self, path: &Path, content: &[u8]) -> String {
        let resolved = |path: &Path| fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let (path, folder) = (resolved(path), resolved(&self.path.with_file_name("")));
        let name = path.strip_prefix(folder).unwrap_or(&path);
        checksum(&[name.as_os_str().as_encoded_bytes(), content])
    }
}
