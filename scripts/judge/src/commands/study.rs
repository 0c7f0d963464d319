//! `cargo xtask explain` and `play`, and how any question about a game is put to its suite.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use plumbing::console::print;

use super::console::Progress;
use crate::Workspace;
use crate::cargo::Build;
use crate::event::Event;
use crate::protocol::{self, Question, Task};

/// Says who wins each game of an input, or only one `game`, and how. Without a file, it reads
/// standard input.
pub fn explain(
    workspace: &Workspace,
    id: &str,
    file: Option<&Path>,
    json: bool,
    game: Option<usize>,
) -> Result<ExitCode> {
    let file = absolute(file.filter(|&file| file != Path::new("-")))?;
    ask(workspace, id, Question::Explain { file, json, game })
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

pub(super) fn ask(workspace: &Workspace, id: &str, question: Question) -> Result<ExitCode> {
    hear(workspace, id, question, &mut |text| Ok(print(&text)?)).map(|()| ExitCode::SUCCESS)
}

/// Gives `take` each piece of the answer as it comes.
pub(super) fn hear(
    workspace: &Workspace,
    id: &str,
    question: Question,
    take: &mut dyn FnMut(String) -> Result<()>,
) -> Result<()> {
    let problem = workspace.problem(id)?;
    let (suites, mut progress) = (Build::suites(&[&problem])?, Progress::default());
    protocol::ask(suites.suite(&problem)?, &problem, Task::Study(question), &mut |event| {
        match super::unless_refused(event)? {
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

fn absolute(file: Option<&Path>) -> io::Result<Option<PathBuf>> {
    file.map(std::path::absolute).transpose()
}
