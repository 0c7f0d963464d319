//! Turns a learner's file, or a command, into something to run.

pub mod advice;
mod java;
mod languages;
mod native;
pub mod package;
mod python;

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
pub use languages::Language;
use plumbing::text::shell_word;

use crate::process::{Launch, Limits};
use crate::report::{Report, Verdict};
use crate::{Problem, excerpt};

/// A program that is ready to be judged.
pub struct Attempt {
    pub launch: Launch,
    /// What the compiler remarked, which is worth reading once the program has failed.
    pub warnings: String,
}

/// The inner error is the verdict on a file that will never run.
type Built = Result<Result<Attempt, Report>>;

/// What a language needs to know to build a file.
struct Job<'a> {
    problem: &'a Problem,
    /// An absolute path.
    source: &'a Path,
    /// A temporary one, where the program will also run.
    folder: &'a Path,
    limits: Limits,
}

impl Job<'_> {
    fn binary(&self) -> PathBuf {
        self.folder.join(format!("attempt{EXE_SUFFIX}"))
    }
}

fn compile_error(message: &str) -> Built {
    let detail = format!("it does not compile\n{}", excerpt::diagnostics(message));
    Ok(Err(Report::unjudged(Verdict::CompileError, detail)))
}

/// Builds `source` in the temporary `folder`, to run under the judge's `limits`.
pub fn build(problem: &Problem, source: &Path, folder: &Path, limits: Limits) -> Built {
    let name = source.display();
    ensure!(source.is_file(), "there is no file {name}");
    let language = Language::of(source)?;
    let bytes = fs::read(source).with_context(|| format!("cannot read {name}"))?;
    ensure!(!bytes.contains(&0), "{name} is not text in UTF-8; save it as that");
    let source = &std::path::absolute(source)?;
    let mut built = (language.build)(&Job { problem, source, folder, limits })?;
    if let Ok(attempt) = &mut built {
        attempt.launch.folder = Some(folder.into());
    }
    Ok(built)
}

/// A shell command, run in the current folder. It gets `source` at its end unless it names it.
pub fn command(command: &str, source: Option<&Path>) -> Result<Launch> {
    ensure!(!command.trim().is_empty(), "the command is empty");
    let mut command = command.to_owned();
    if let Some(source) = source {
        ensure!(source.exists(), "there is no file {}", source.display());
        if !command.contains(&*source.file_name().unwrap_or_default().to_string_lossy()) {
            // Without a folder's last separator, which on Windows would escape the closing quote.
            let path = std::path::absolute(source)?;
            command = format!("{command} {}", quoted(path.components().as_path())?);
        }
    }
    Ok(Launch { folder: Some(env::current_dir()?.into()), ..Launch::shell(&command) })
}

/// On Windows the shell is `cmd`, even under Git Bash.
fn quoted(path: &Path) -> Result<String> {
    if !cfg!(windows) {
        return Ok(shell_word(path));
    }
    let path = path.to_string_lossy();
    ensure!(path.matches('%').count() < 2, "cmd may take part of {path} for a variable; rename it");
    Ok(format!("\"{path}\""))
}
