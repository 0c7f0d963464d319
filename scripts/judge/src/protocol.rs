//! How a tool has a problem's test binary do what needs the code in its `tests/judge.rs`.
//!
//! The request goes in an environment variable, and events come back as lines of JSON.

use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::Problem;
use crate::referee::Program;
use crate::report::Report;

const VARIABLE: &str = "JUDGE_REQUEST";
/// Tells events from whatever a brute force prints while it is being debugged.
const MARK: &str = "\u{1e}judge-event ";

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
}

#[derive(Serialize, Deserialize)]
pub struct StressTask {
    pub on_small_inputs: Vec<Program>,
    pub on_worst_cases: Vec<Program>,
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

#[derive(Serialize, Deserialize)]
pub enum Event {
    Progress(String),
    Judged { title: String, report: Report },
    Measured(Measurement),
    Done,
}

/// The best runs of a solution and of the baseline on one worst case.
#[derive(Serialize, Deserialize)]
pub struct Measurement {
    pub case: String,
    pub input_bytes: u64,
    pub report: Report,
    /// The solution's one-line error, if it refused an input beyond the judge's limits.
    pub refusal: Option<String>,
    pub baseline: Option<Duration>,
}

/// Where events go. An error, such as a closed pipe, ends the work.
pub type Listener<'a> = &'a mut dyn FnMut(Event) -> Result<()>;

/// Has the test binary `suite` carry out `task`.
pub fn ask(suite: &Path, problem: &Problem, task: Task, listener: Listener) -> Result<()> {
    let request = Request { root: problem.root().to_owned(), task };
    let mut child = Command::new(suite)
        .current_dir(&problem.dir)
        .env(VARIABLE, serde_json::to_string(&request)?)
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .spawn()
        .context("cannot run tests/judge.rs")?;
    let heard = listen(BufReader::new(child.stdout.take().expect("stdout is piped")), listener);
    if heard.is_err() {
        _ = child.kill();
    }
    let status = child.wait()?;
    ensure!(heard?, "tests/judge.rs ended ({status}) before `judge::suite!().run()` was through");
    Ok(())
}

/// Returns whether the task was carried through.
fn listen(lines: impl BufRead, listener: Listener) -> Result<bool> {
    for line in lines.split(b'\n') {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        let (chatter, event) = line.split_once(MARK).unwrap_or((&line, ""));
        if !chatter.is_empty() {
            _ = writeln!(io::stderr(), "{chatter}");
        }
        match serde_json::from_str(event) {
            Ok(Event::Done) => return Ok(true),
            Ok(event) => listener(event)?,
            Err(_) => {}
        }
    }
    Ok(false)
}

/// In the test binary: the request, if a tool started it.
pub fn request() -> Option<Request> {
    serde_json::from_str(&std::env::var(VARIABLE).ok()?).ok()
}

/// In the test binary: tells the tool.
pub fn announce(event: Event) -> Result<()> {
    Ok(writeln!(io::stdout(), "{MARK}{}", serde_json::to_string(&event)?)?)
}
