//! The files that `cargo xtask book` offers: what `bundle` gives, with as little compiling as is safe.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;

use anyhow::Result;
use catalog::{Problem, Workspace};
use plumbing::file;
use plumbing::written::checksum;

use crate::command::{BundleOptions, Bundler, on_all_cores};

/// The text that each problem's judge takes, and the language to choose there.
/// A problem that fails stops no other.
pub fn files(
    workspace: &Workspace,
    problems: &[Problem],
) -> Result<Vec<Result<(String, &'static str)>>> {
    let options = BundleOptions { no_check: true, ..BundleOptions::default() };
    let mut bundler = Bundler::new(workspace, &options)?;
    bundler.trusted = as_tested(workspace.root(), problems);
    let stamp = stamp(workspace.root());
    let file_of = |problem: &Problem| {
        let kept = workspace.root().join(format!("target/submissions/{}.txt", problem.id));
        let is_trusted = bundler.trusted.contains(&problem.id.as_str());
        let earlier = fs::read_to_string(&kept).unwrap_or_default();
        if let Some(text) = earlier.strip_prefix(&stamp).filter(|_| is_trusted) {
            return Ok((text.to_owned(), problem.judge.language_entry()));
        }
        let submission = bundler.make(Some(problem), bundler.language_of(Some(problem))?)?;
        if is_trusted {
            file::replace(&kept, stamp.clone() + &submission.text)?;
        }
        Ok((submission.text, submission.entry))
    };
    let files = Vec::from_iter(problems.iter().map(|_| OnceLock::new()));
    on_all_cores(problems.len(), &|at| _ = files[at].set(file_of(&problems[at])));
    Ok(files.into_iter().filter_map(OnceLock::into_inner).collect())
}

/// The published problems that are as committed. The workspace's tests compile their files.
fn as_tested<'a>(root: &Path, problems: &'a [Problem]) -> Vec<&'a str> {
    let changes = git(root, "status --porcelain --untracked-files=all -- common problems");
    let Some(changes) = changes.filter(|it| !it.contains("common/")) else { return Vec::new() };
    let is_tested =
        |it: &&Problem| it.is_published() && !changes.contains(&format!("problems/{}/", it.id));
    problems.iter().filter(is_tested).map(|problem| problem.id.as_str()).collect()
}

/// A line that changes with anything that a committed problem's file depends on.
fn stamp(root: &Path) -> String {
    let [commit, changes] =
        ["rev-parse HEAD", "diff HEAD -- Cargo.* scripts/bundle scripts/catalog"]
            .map(|words| git(root, words).unwrap_or_default());
    checksum(&[commit.as_bytes(), changes.as_bytes()]) + "\n"
}

/// What git prints, if `root` is the top of a checkout.
fn git(root: &Path, words: &str) -> Option<String> {
    let output = Command::new("git").args(words.split(' ')).current_dir(root).output().ok()?;
    let is_answer = output.status.success() && root.join(".git").exists();
    is_answer.then(|| String::from_utf8_lossy(&output.stdout).into_owned())
}
