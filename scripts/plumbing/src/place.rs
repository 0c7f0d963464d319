//! Where a running test's files are now.
//!
//! Cargo does not rebuild a test when its workspace is moved or copied, so a path from `env!` may
//! lead back to the original.

use std::env;
use std::path::{Path, PathBuf};

/// The package's folder, given `env!("CARGO_MANIFEST_DIR")`.
pub fn of_package(compiled_in: impl AsRef<Path>) -> PathBuf {
    let now = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let is_this_package = |now: &PathBuf| now.file_name() == compiled_in.as_ref().file_name();
    now.filter(is_this_package).unwrap_or_else(|| compiled_in.as_ref().to_owned())
}

/// One of the package's programs, given `env!("CARGO_BIN_EXE_NAME")`. Tests lie in a folder beside it,
/// unless Cargo's `build-dir` keeps them apart.
pub fn of_program(compiled_in: impl AsRef<Path>) -> PathBuf {
    let name = compiled_in.as_ref().file_name().unwrap_or_default();
    let beside = env::current_exe().ok().and_then(|test| Some(test.parent()?.with_file_name(name)));
    beside.filter(|path| path.is_file()).unwrap_or_else(|| compiled_in.as_ref().to_owned())
}
