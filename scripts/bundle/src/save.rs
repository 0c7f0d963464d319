//! Saves a bundle without ever losing a file of the user's.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::Workspace;

/// The folders of a package in which Cargo finds code.
const CODE_FOLDERS: &[&str] = &["src", "tests", "benches", "examples"];

impl Workspace {
    /// Fails if writing to `path` could replace one of the workspace's own files.
    ///
    /// Inside the workspace, only a `.rs` file that is no package's code, or a `.cpp` file that is
    /// in no package, may be replaced: those are what earlier bundles look like.
    pub fn check_destination(&self, path: &Path) -> Result<()> {
        ensure!(!path.is_dir(), "{} is a folder; name a file in it", path.display());
        let Ok(existing) = fs::canonicalize(path) else { return Ok(()) };
        let Ok(root) = fs::canonicalize(self.root()) else { return Ok(()) };
        if !existing.starts_with(&root) || existing.starts_with(root.join("target")) {
            return Ok(());
        }
        let folders = self.members().into_iter().map(|member| member.manifest_path.with_file_name(""));
        let package = folders.filter_map(|folder| fs::canonicalize(folder).ok()).find(|it| existing.starts_with(it));
        let extension = existing.extension().unwrap_or_default();
        let is_replaceable = match package {
            None => extension == "rs" || extension == "cpp" || fs::metadata(&existing)?.len() == 0 || looks_bundled(&existing),
            Some(folder) => looks_bundled(&existing) && !CODE_FOLDERS.iter().any(|it| existing.starts_with(folder.join(it))),
        };
        ensure!(is_replaceable, "{} is one of the workspace's own files; write the bundle elsewhere", path.display());
        Ok(())
    }

    /// Writes `text` to `path` in one step, so that a failure leaves an existing file as it was.
    pub fn save(&self, path: &Path, text: &str) -> Result<()> {
        self.check_destination(path)?;
        replace(path, text).with_context(|| format!("cannot write {}", path.display()))
    }
}

fn looks_bundled(path: &Path) -> bool {
    let introduction = crate::write::INTRODUCTION.trim();
    fs::read_to_string(path).is_ok_and(|text| text.lines().any(|line| line == introduction))
}

fn replace(path: &Path, text: &str) -> Result<()> {
    let existing = fs::metadata(path).ok();
    // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
    if existing.as_ref().is_some_and(|file| !file.is_file()) {
        return Ok(fs::write(path, text)?);
    }
    let path: PathBuf = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().context("it has no folder")?;
    fs::create_dir_all(folder)?;
    // Opened by hand, it gets the usual permissions and not a temporary file's private ones.
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(text.as_bytes())?;
    if let Some(existing) = existing {
        ensure!(!existing.permissions().readonly(), "it is read-only");
        fs::set_permissions(file.path(), existing.permissions())?;
    }
    file.persist(path)?;
    Ok(())
}
