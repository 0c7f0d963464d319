//! What the verbs of `cargo xtask` that run programs do.
//!
//! Each takes ids in any usual spelling, and prints its results. Those that take a list take an
//! empty one for every problem; a problem that is broken is reported, and stops no other.

mod attempt;
mod baseline;
mod bench;
mod cases;
mod console;
mod games;
mod run;
mod samples;
mod stress;
mod study;
mod table;

use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
pub use attempt::{TryOptions, try_attempt};
pub use bench::{BenchOptions, bench, bench_programs};
pub use cases::{CasesOptions, cases};
pub use games::{Games, games};
use plumbing::console::{is_closed_pipe, print};
pub use run::run;
pub use samples::samples;
pub use stress::{StressOptions, stress};
pub use study::{explain, play};
pub use table::table;

use crate::cargo::Build;
use crate::event::Event;
pub use crate::interrupt::interruptible;
use crate::process::Limits;
pub use crate::protocol::TableOptions;
use crate::protocol::{self, Task};
use crate::referee::Program;
use crate::{Problem, Workspace};

/// The chosen problems, each with its metadata or what is wrong with that.
struct Selection(Vec<(String, Result<Problem>)>);

impl Selection {
    fn new(workspace: &Workspace, spellings: &[String]) -> Result<Self> {
        let (ids, root) = (workspace.select(spellings)?, workspace.root());
        ensure!(!ids.is_empty(), "there are no problems in {}", root.join("problems").display());
        Ok(Self(ids.into_iter().map(|id| (id.clone(), workspace.problem(&id))).collect()))
    }

    fn sound(&self) -> Vec<&Problem> {
        self.0.iter().filter_map(|(_, problem)| problem.as_ref().ok()).collect()
    }
}

/// The problem's own solution as a source of answers, if it compiles.
fn trusted_solution(problem: &Problem) -> Result<Option<Program>> {
    let build = Build::release(&[problem])?;
    Ok(build
        .binary(problem)
        .ok()
        .map(|path| Program::new(problem, path, Limits::of(problem).untimed())))
}

/// Has the problem's suite carry out a task that prints, and judges nothing.
fn print_from_suite(problem: &Problem, task: Task) -> Result<ExitCode> {
    let suites = Build::suites(&[problem])?;
    protocol::ask(
        suites.suite(problem)?,
        problem,
        task,
        &mut |event| match unless_refused(event)? {
            Event::Output(text) => Ok(print(&text)?),
            _ => Ok(()),
        },
    )?;
    Ok(ExitCode::SUCCESS)
}

/// A suite that cannot do its task says so in a report with no title.
fn unless_refused(event: Event) -> Result<Event> {
    match event {
        Event::Judged { title, report } if title.is_empty() => bail!(report.detail),
        event => Ok(event),
    }
}

/// After `| head` has gone there is nobody to tell, but the run was cut short and is no pass.
fn exit_code(all_passed: Result<bool>) -> Result<ExitCode> {
    match all_passed {
        Ok(true) => Ok(ExitCode::SUCCESS),
        Err(error) if !is_closed_pipe(&*error) => Err(error),
        _ => Ok(ExitCode::FAILURE),
    }
}
