//! The files that `cargo xtask book` offers: what `bundle --no-check` gives.

use std::env;
use std::path::PathBuf;

use anyhow::Result;
use catalog::{Problem, Workspace};
use judge::tool::in_order;
use plumbing::file;

use crate::command::{BundleOptions, Bundler};

/// The text that each problem's judge takes, and the language to choose there.
/// A problem that fails stops no other.
pub fn files(workspace: &Workspace, problems: &[Problem]) -> Result<Vec<Result<(String, String)>>> {
    let options = BundleOptions { no_check: true, ..BundleOptions::default() };
    let bundler = Bundler::new(workspace, &options)?;
    let mut files = Vec::new();
    let keep = |file| {
        files.push(file);
        Ok(())
    };
    in_order(problems.iter(), |problem| file_of(&bundler, problem), keep)?;
    Ok(files)
}

/// It is kept in `target/submissions` until something changes that it was made from.
fn file_of(bundler: &Bundler, problem: &Problem) -> Result<(String, String)> {
    let kept = problem.root().join(format!("target/submissions/{}.json", problem.id));
    let earlier = file::read(&kept).unwrap_or_default();
    if let Ok((text, entry, sources)) = serde_json::from_str::<(_, _, Vec<PathBuf>)>(&earlier)
        && file::is_newer(&kept, &sources)
    {
        return Ok((text, entry));
    }
    let mut made = bundler.make(Some(problem), bundler.language_of(Some(problem))?)?;
    let (manifest, lock) = (problem.dir.join("Cargo.toml"), problem.root().join("Cargo.lock"));
    made.sources.extend([manifest, lock, env::current_exe()?]);
    file::replace(&kept, &serde_json::to_string(&(&made.text, made.entry, &made.sources))?)?;
    Ok((made.text, made.entry.to_owned()))
}
