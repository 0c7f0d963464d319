//! `cargo xtask try`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use plumbing::console::tell;
use plumbing::scratch;
use plumbing::text::shell_word;

use super::console::Console;
use super::{exit_code, trusted_solution};
use crate::files::Files;
use crate::process::Limits;
use crate::protocol::{Scope, TryTask};
use crate::referee::Program;
use crate::report::{Report, Verdict};
use crate::{Workspace, attempt, check};

/// What to judge: a file, a command, or a command that runs a file.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct TryOptions {
    pub file: Option<PathBuf>,
    pub command: Option<String>,
    /// What the time limit is multiplied by.
    pub time_factor: Option<f64>,
    /// The only input to run.
    pub input: Option<PathBuf>,
}

/// Judges a learner's own attempt at a problem, and ends with one verdict.
pub fn try_attempt(workspace: &Workspace, id: &str, options: &TryOptions) -> Result<ExitCode> {
    let problem = workspace.problem(id)?;
    let folder = scratch::folder()?;
    let built = match (&options.command, options.file.as_deref()) {
        (Some(command), file) => Ok(attempt::command(command, file)?),
        (None, file) => attempt::build(
            &problem,
            file.context("name a file, or give --command")?,
            folder.path(),
        )?,
    };
    let mut console = Console::default();
    let judged = match built {
        Err(message) => {
            crate::interrupt::hush();
            tell(format_args!("{message:#}"));
            console.print(
                &problem.id,
                "",
                &Report::unjudged(Verdict::CompileError, "it does not compile"),
            )
        }
        Ok(launch) => {
            let limits = Limits::of(&problem).stretched(options.time_factor.unwrap_or(1.0));
            let input = options.input.as_ref().map(std::path::absolute).transpose()?;
            let task = TryTask {
                attempt: Program { label: None, launch, limits, files: Files::of(&problem) },
                solution: trusted_solution(&problem)?,
                scope: input.map_or(Scope::Everything, Scope::OneInput),
                command: Some(options.as_typed(&problem.id)),
            };
            let mut listener = |event| console.hear(&problem.id, super::unless_refused(event)?);
            check::try_attempt(&problem, task, &mut listener)
        }
    };
    exit_code(judged.and_then(|()| console.conclude()))
}

impl TryOptions {
    fn as_typed(&self, id: &str) -> String {
        let words = [
            Some(format!("cargo xtask try {}", shell_word(id))),
            self.file.as_ref().map(shell_word),
            self.command.as_ref().map(|command| format!("--command {}", shell_word(command))),
            self.time_factor.map(|factor| format!("--time-factor {factor}")),
        ];
        Vec::from_iter(words.into_iter().flatten()).join(" ")
    }
}
