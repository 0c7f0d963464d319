//! What the words after `try` stand for: a problem and files, or files alone.

use std::path::{Path, PathBuf};

use anyhow::Result;
use catalog::{Comparison, Judge, Problem, Workspace};

use crate::compile::Language;

/// The problem, if the first word names one, and the files.
///
/// `cf2030.c` is a file though it spells an id, and `cf2030c` is an id though a compiler has left
/// a file of that name.
pub fn read<'a>(
    workspace: &Workspace,
    words: &'a [PathBuf],
) -> Result<(Option<Problem>, &'a [PathBuf])> {
    let Some((first, files)) = words.split_first() else { return Ok((None, words)) };
    let id = [first.to_string_lossy().into_owned()];
    let may_be_file = first.is_file() || first.extension().is_some();
    if Language::of(first).is_ok() || may_be_file && workspace.select(&id).is_err() {
        anyhow::ensure!(first.exists(), "there is no file {}", first.display());
        return Ok((None, words));
    }
    Ok((Some(workspace.problem(&id[0])?), files))
}

/// The terms for a `file` that belongs to no problem. It has no folders and no cases.
pub fn stand_in(workspace: &Workspace, file: Option<&Path>) -> Problem {
    let id = file.and_then(Path::file_name).map_or("command".into(), |it| it.to_string_lossy());
    // No id starts with a dot.
    let nowhere = |folder| workspace.root().join(folder).join(".unlisted");
    Problem {
        id: id.into_owned(),
        dir: nowhere("problems"),
        testdata: nowhere("testdata"),
        judge: Judge::Other,
        url: None,
        title: String::new(),
        original_title: None,
        time_limit_ms: 2000,
        memory_limit_mb: 256,
        topics: Vec::new(),
        difficulty: None,
        personal: true,
        unconfirmed: Vec::new(),
        compare: Comparison::Lines,
        ignore_case: false,
        input_file: None,
        output_file: None,
    }
}
