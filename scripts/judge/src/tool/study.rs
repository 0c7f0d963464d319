//! `cargo xtask explain` and `play`, and how any question about a game is put to its suite.

use std::io;
use std::path::{Path, PathBuf, absolute};
use std::process::ExitCode;

use anyhow::Result;
use catalog::{Problem, Workspace};
use plumbing::console::print;

use super::console::Progress;
use crate::compile::cargo::Build;
use crate::remote::event::Event;
use crate::remote::protocol::{self, Question, Task};

/// Says who wins each game of an input, or only one `game`, and how. Without a file, it reads
/// standard input.
pub fn explain(
    workspace: &Workspace,
    id: &str,
    file: Option<&Path>,
    json: bool,
    game: Option<usize>,
) -> Result<ExitCode> {
    ask(workspace, id, Question::Explain { file: input_file(file)?, json, game })
}

/// Plays the first game of a file, or a small one, against moves from standard input.
pub fn play(
    workspace: &Workspace,
    id: &str,
    file: Option<&Path>,
    second: bool,
) -> Result<ExitCode> {
    ask(workspace, id, Question::Play { file: file.map(absolute).transpose()?, second })
}

pub(super) fn ask(workspace: &Workspace, id: &str, question: Question) -> Result<ExitCode> {
    hear(&workspace.problem(id)?, Task::Study(question), &mut |text| Ok(print(&text)?))?;
    Ok(ExitCode::SUCCESS)
}

/// Has the problem's suite carry out a task that prints, and gives `take` each piece as it comes.
pub(super) fn hear(
    problem: &Problem,
    task: Task,
    take: &mut dyn FnMut(String) -> Result<()>,
) -> Result<()> {
    let (suites, mut progress) = (Build::suites(&[problem])?, Progress::default());
    protocol::ask(suites.suite(problem)?, problem, task, &mut |event| {
        match event {
            Event::Progress(status) => progress.show(&problem.id, &status),
            Event::Output(text) => {
                progress.clear();
                take(text)?;
            }
            _ => {}
        }
        Ok(())
    })
}

/// The file as a suite finds it from its own folder, or `None` for standard input.
pub(super) fn input_file(file: Option<&Path>) -> io::Result<Option<PathBuf>> {
    file.filter(|&file| file != Path::new("-")).map(absolute).transpose()
}
