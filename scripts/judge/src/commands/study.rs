//! `cargo xtask explain`, `play` and `table`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;

use super::print_from_suite;
use crate::Workspace;
use crate::protocol::{Question, TableOptions, Task};

/// Says who wins each game of an input, and how. Without a file, it reads standard input.
pub fn explain(
    workspace: &Workspace,
    id: &str,
    file: Option<&Path>,
    json: bool,
) -> Result<ExitCode> {
    let file = absolute(file.filter(|&file| file != Path::new("-")))?;
    ask(workspace, id, Question::Explain { file, json })
}

/// Plays the first game of a file, or a small one, against moves from standard input.
pub fn play(
    workspace: &Workspace,
    id: &str,
    file: Option<&Path>,
    second: bool,
) -> Result<ExitCode> {
    ask(workspace, id, Question::Play { file: absolute(file)?, second })
}

/// Prints the brute force's answer for each value of one or two variables, or the lost positions.
pub fn table(workspace: &Workspace, id: &str, options: &TableOptions) -> Result<ExitCode> {
    let labels = options.labels || io::stdout().is_terminal();
    ask(workspace, id, Question::Table(TableOptions { labels, ..options.clone() }))
}

pub(super) fn ask(workspace: &Workspace, id: &str, question: Question) -> Result<ExitCode> {
    print_from_suite(&workspace.problem(id)?, Task::Study(question))
}

fn absolute(file: Option<&Path>) -> io::Result<Option<PathBuf>> {
    file.map(std::path::absolute).transpose()
}
