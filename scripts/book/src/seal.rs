//! A checksum in each generated part of a page, which shows whether somebody has written in it.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use plumbing::written::checksum;

const OPENING: &str = "<!-- checksum:";

/// What stands between two markers for `content`.
pub(crate) fn sealed(content: &str) -> String {
    format!("\n{content}\n{}\n", seal_of(content))
}

/// Refuses to lose a line of `old` by putting `new` in its place, unless `old` is as generated.
pub(crate) fn ensure_replaceable(path: &str, old: &str, new: &str) -> Result<()> {
    if old.lines().any(|line| line.starts_with(OPENING) && line.trim() == seal_of(old)) {
        return Ok(());
    }
    // After a merge the checksum is wrong, and yet every line may be a generated one.
    let kept = HashSet::<&str>::from_iter(lines(new));
    ensure!(
        lines(old).all(|line| kept.contains(line)),
        "{path} has text between its markers that may be yours; \
         move that outside them, and delete the other lines there"
    );
    Ok(())
}

fn seal_of(content: &str) -> String {
    let lines = Vec::from_iter(lines(content).map(str::as_bytes));
    format!("{OPENING}{:.8} -->", checksum(&lines))
}

/// Without the blanks that editors and git change.
fn lines(content: &str) -> impl Iterator<Item = &str> {
    let is_seal = |line: &str| line.starts_with(OPENING) && line.ends_with("-->");
    content.lines().map(str::trim).filter(move |line| !line.is_empty() && !is_seal(line))
}
