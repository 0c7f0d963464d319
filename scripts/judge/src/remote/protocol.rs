//! How a tool has a problem's test binary do what needs the code in its `tests/judge.rs`.
//!
//! The request goes in an environment variable, and events come back through the [`watch`].

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, io};

use anyhow::{Context, Result, anyhow};
use catalog::Problem;
use serde::{Deserialize, Serialize};

use super::event::{Event, Listener};
use super::table::TableOptions;
use super::watch;
use crate::run::Program;

const VARIABLE: &str = "JUDGE_REQUEST";

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub root: PathBuf,
    pub task: Task,
}

#[derive(Serialize, Deserialize)]
pub enum Task {
    Cases(Program),
    Stress(StressTask),
    Bench(BenchTask),
    Try(Box<TryTask>),
    Export(ExportTask),
    Study(Question),
    /// Prints where the input in this file goes on past its last game, if it does.
    FindLeftOver(PathBuf),
}

/// A question about a problem's game, whose answer is printed. Without a file, the input is stdin.
#[derive(Serialize, Deserialize)]
pub enum Question {
    BruteForce {
        file: Option<PathBuf>,
    },
    Explain {
        file: Option<PathBuf>,
        json: bool,
        /// The number of the one game to explain, with nothing left out.
        game: Option<usize>,
    },
    /// The moves come from stdin, and without a file the positions are the suite's starts.
    Play {
        file: Option<PathBuf>,
        second: bool,
    },
    /// With a template, each output is one cell.
    Table(TableOptions),
    /// A JSON object of the suite's games for the site, by their names there.
    Games,
}

#[derive(Serialize, Deserialize)]
pub struct TryTask {
    pub attempt: Program,
    /// The workspace's own, which answers the inputs that are too large for the brute force.
    pub solution: Option<Program>,
    pub scope: Scope,
    pub own: OwnFiles,
    /// The command that was typed, to which `--input` can be added.
    pub command: Option<String>,
    /// What to say if it fails as a program that neither reads nor prints would.
    pub advice_on_files: Option<String>,
}

/// The user's own programs for a stress, each labelled with its file. With neither, there is none.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct OwnFiles {
    pub brute_force: Option<Program>,
    pub generator: Option<Program>,
    pub first_seed: u64,
    pub duration: Duration,
}

#[derive(Serialize, Deserialize)]
pub enum Scope {
    Everything,
    /// All that there is without a problem.
    OwnStress,
    StoredCases,
    /// Fewer random inputs, whatever the clock says, and a failure is left as it is.
    KeptAttempt,
    OneInput(PathBuf),
}

#[derive(Serialize, Deserialize)]
pub struct ExportTask {
    pub solution: Option<Program>,
    pub folder: PathBuf,
    pub random_inputs: usize,
    pub first_seed: u64,
}

#[derive(Serialize, Deserialize)]
pub struct StressTask {
    pub on_small_inputs: Vec<Program>,
    pub on_large_inputs: Vec<Program>,
    pub first_seed: u64,
    pub duration: Duration,
    pub save: bool,
}

#[derive(Serialize, Deserialize)]
pub struct BenchTask {
    pub solution: Program,
    pub baseline: Option<Program>,
    pub scale: u32,
}

/// Has the test binary `suite` carry out `task`.
pub fn ask(suite: &Path, problem: &Problem, task: Task, listener: Listener) -> Result<()> {
    let (stdin, allowance) = match &task {
        Task::Bench(bench) => (Stdio::null(), watch::FOR_TESTS.with_time_for(bench.scale)),
        Task::Study(_) => (Stdio::inherit(), watch::FOR_QUESTIONS),
        _ => (Stdio::null(), watch::FOR_TESTS),
    };
    let is_on_cases = matches!(task, Task::Cases(_));
    let request = serde_json::to_string(&Request { root: problem.root().to_owned(), task })?;
    let mut command = Command::new(suite);
    command.current_dir(&problem.dir).env(VARIABLE, request).stdin(stdin).stdout(io::stderr());
    let (mut ending, mut case) = (None, None);
    let status = watch::run(&mut command, allowance, &mut |event| {
        match &event {
            Event::Progress(title) if is_on_cases => case = Some(title.clone()),
            Event::Judged { .. } => case = None,
            Event::Refused(why) => ending = Some(Err(anyhow!("{why}"))),
            Event::Done => ending = Some(Ok(())),
            _ => {}
        }
        listener(event)
    });
    let status = case.into_iter().fold(status, Context::context)?;
    ending.with_context(|| {
        format!("tests/judge.rs ended ({status}) before `judge::suite!().run()` was through")
    })?
}

/// In the test binary: the request, if a tool started it.
pub fn request() -> Result<Option<Request>> {
    let request = env::var_os(VARIABLE).map(|it| serde_json::from_str(&it.to_string_lossy()));
    request.transpose().with_context(|| format!("cannot read the request in {VARIABLE}"))
}
