//! Turns a solution, a learner's file or a command into something to run.

pub mod advice;
pub mod cargo;
pub mod command;
pub mod cpp;
mod dialect;
pub mod helper;
mod java;
mod languages;
mod native;
pub mod package;
mod python;

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use catalog::Problem;
pub use languages::Language;

use crate::run::{Launch, Limits};
use crate::verdict::excerpt;
use crate::verdict::report::{Report, Verdict};

/// A program that is ready to be judged.
pub struct Attempt {
    pub launch: Launch,
    /// What the compiler remarked, which is worth reading once the program has failed.
    pub warnings: String,
    /// What runs in place of the user's file, and so is what a runtime's messages name.
    pub copy: Option<PathBuf>,
    /// Its text, if possible without what the preprocessor leaves out.
    pub code: String,
}

impl Attempt {
    fn new(launch: Launch, warnings: String) -> Self {
        Self { launch, warnings, copy: None, code: String::new() }
    }
}

/// The inner error is the verdict on a file that will never run.
type Built = Result<Result<Attempt, Report>>;

/// What a language needs to know to build a file.
struct Job<'a> {
    problem: &'a Problem,
    /// An absolute path, by the time that a language gets it.
    source: &'a Path,
    /// A temporary one, where the program will also run.
    folder: &'a Path,
    limits: Limits,
    /// Whether the file is for the judge. If not, what the judge would refuse does not matter.
    is_submitted: bool,
}

impl Job<'_> {
    /// Tells what to mind when submitting.
    fn note(&self, note: String) {
        if self.is_submitted {
            plumbing::console::tell(format!("note: {note}"));
        }
    }

    fn binary(&self) -> PathBuf {
        self.folder.join(format!("attempt{EXE_SUFFIX}"))
    }
}

fn compile_error(message: &str) -> Built {
    refused(format!("it does not compile\n{}", excerpt::diagnostics(message)))
}

/// The verdict on a file that the judge would not build or start.
fn refused(cause: String) -> Built {
    Ok(Err(Report::unjudged(Verdict::CompileError, cause)))
}

/// Builds `source` in the temporary `folder`, to run under the judge's `limits`.
pub fn build(problem: &Problem, source: &Path, folder: &Path, limits: Limits) -> Built {
    run(Job { problem, source, folder, limits, is_submitted: true })
}

fn run(job @ Job { source, folder, .. }: Job) -> Built {
    let name = source.display();
    ensure!(source.is_file(), "there is no file {name}");
    let language = Language::of(source)?;
    let bytes = fs::read(source).with_context(|| format!("cannot read {name}"))?;
    ensure!(!bytes.contains(&0), "{name} is not text in UTF-8; save it as that");
    let source = &std::path::absolute(source)?;
    let mut built = (language.build)(&Job { source, ..job })?;
    if let Ok(attempt) = &mut built {
        attempt.launch.folder = Some(folder.into());
        if attempt.code.is_empty() {
            attempt.code = String::from_utf8_lossy(&bytes).into_owned();
        }
    }
    Ok(built)
}
