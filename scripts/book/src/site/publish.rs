//! Moves a finished site into its folder, which may also hold files of the user's.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use plumbing::written::Ledger;
use walkdir::WalkDir;

const LEDGER: &str = ".checksums";

/// Replaces and removes only what an earlier build wrote, and nothing if another file is in the way.
pub(super) fn publish(built: &Path, site: &Path) -> Result<()> {
    let ledger = Ledger::at(site.join(LEDGER));
    let read = |name: PathBuf| Ok((site.join(&name), fs::read(built.join(name))?));
    let files: Vec<_> = files_in(built).map(read).collect::<Result<_>>()?;

    let mut in_the_way = files.iter().filter(|(path, content)| !ledger.may_write(path, content));
    if let Some((first, _)) = in_the_way.next() {
        let others = match in_the_way.count() {
            0 => String::new(),
            count => format!(" (and {count} more)"),
        };
        bail!(
            "{}{others} is kept, as `book` did not write it or it has changed since; \
             remove it, or the whole folder",
            first.display()
        );
    }
    for name in files_in(site).filter(|name| !built.join(name).exists()) {
        let path = site.join(name);
        if ledger.owns(&path) {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
    }
    files.iter().try_for_each(|(path, content)| ledger.write(path, content))
}

/// By their paths from `folder`.
fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let files = entries.filter(|entry| entry.file_type().is_file());
    files.filter_map(move |file| Some(file.path().strip_prefix(folder).ok()?.to_owned()))
}
