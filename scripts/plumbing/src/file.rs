//! Reading and replacing files.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::text;

/// The file's text, [decoded](text::decode) and [tidied](text::tidy).
pub fn read(path: &Path) -> Result<String> {
    text::read(fs::File::open(path)?)
}

/// Writes the file in one step, so that a failure leaves an existing one as it was.
///
/// Follows a link, keeps the permissions, and refuses a read-only file.
pub fn replace(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let existing = fs::metadata(path).ok();
    // A device, a pipe or a link to nothing yet must be written to and not replaced.
    if existing.as_ref().map_or(path.is_symlink(), |file| !file.is_file()) {
        return Ok(fs::write(path, content)?);
    }
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().context("it has no folder")?;
    fs::create_dir_all(folder)?;
    let _uninterrupted = crate::scratch::hold();
    // Opened by hand, it gets the usual permissions and not a temporary file's private ones.
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(content.as_ref())?;
    if let Some(existing) = existing {
        ensure!(!existing.permissions().readonly(), "it is read-only");
        fs::set_permissions(file.path(), existing.permissions())?;
    }
    file.persist(path)?;
    Ok(())
}

/// Saves an edit of what [`read`] gave, with the line ends and the UTF-8 mark that the file has.
pub fn save_edit(path: &Path, text: &str) -> Result<()> {
    let old = fs::read(path).unwrap_or_default();
    let mark = if old.starts_with("\u{feff}".as_bytes()) { "\u{feff}" } else { "" };
    let line_end = if text::decode(&old)?.contains("\r\n") { "\r\n" } else { "\n" };
    replace(path, format!("{mark}{}", text.replace('\n', line_end)))
}

/// Writes all of the files or none, and never over another.
pub fn create_all(files: &[(PathBuf, impl AsRef<[u8]>)]) -> Result<()> {
    let _uninterrupted = crate::scratch::hold();
    let mut made = Vec::new();
    let written = files.iter().try_for_each(|(path, text)| {
        let mut create = || {
            fs::create_dir_all(path.with_file_name(""))?;
            let mut file = fs::File::create_new(path)?;
            made.push(path);
            file.write_all(text.as_ref())
        };
        create().with_context(|| format!("cannot create {}", path.display()))
    });
    if written.is_err() {
        made.into_iter().try_for_each(fs::remove_file)?;
    }
    written
}

/// Refuses what could lead out of a folder, or would need quoting anywhere.
pub fn check_name(name: &str) -> Result<()> {
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || "._-".contains(c));
    anyhow::ensure!(
        is_plain && name.starts_with(char::is_alphanumeric) && name.len() <= 100,
        "{name:.100?} is no plain file name, such as input.txt"
    );
    Ok(())
}

/// Whether the file at `path` was written after the last change to each of `sources`, which all exist.
pub fn is_newer(path: &Path, sources: &[PathBuf]) -> bool {
    let changed = |path: &Path| path.metadata().and_then(|it| it.modified()).ok();
    sources.iter().all(|source| changed(source).is_some_and(|time| changed(path) > Some(time)))
}
