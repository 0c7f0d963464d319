//! Temporary folders that an interrupted program can still find and remove.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, fs};

use anyhow::{Context, Result};
use tempfile::TempDir;

static MADE: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub fn folder() -> Result<TempDir> {
    folder_in(&env::temp_dir())
}

pub fn folder_in(parent: &Path) -> Result<TempDir> {
    let mut made = hold();
    let folder = fs::create_dir_all(parent).and_then(|()| tempfile::tempdir_in(parent));
    let folder = folder.with_context(|| format!("cannot make a folder in {}", parent.display()))?;
    made.push(folder.path().to_owned());
    Ok(folder)
}

/// For a program that is about to end without unwinding. No folder can be made afterwards.
pub fn remove_all() {
    let made = hold();
    made.iter().for_each(|folder| _ = fs::remove_dir_all(folder));
    std::mem::forget(made);
}

/// While the guard lives, [`remove_all`] and so the end of the program wait.
pub(crate) fn hold() -> MutexGuard<'static, Vec<PathBuf>> {
    MADE.lock().unwrap_or_else(PoisonError::into_inner)
}
