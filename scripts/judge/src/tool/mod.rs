//! What the verbs of `cargo xtask` that run programs do.
//!
//! Each takes ids in any usual spelling, and prints its results. Those that take a list take an
//! empty one for every problem; a problem that is broken is reported, and stops no other.

mod attempt;
mod bench;
mod cases;
mod check;
mod console;
mod games;
mod marking;
mod results;
mod run;
mod samples;
mod stress;
mod study;
mod subject;
mod table;

use std::process::ExitCode;

use anyhow::{Result, ensure};
pub use attempt::{TryOptions, try_attempt};
pub use bench::{BenchOptions, bench};
pub use cases::{CasesOptions, cases};
use catalog::{Problem, Workspace};
pub use check::{check_attempt, check_cpp, check_program};
pub use games::{Games, games};
use plumbing::console::is_closed_pipe;
pub use run::run;
pub use samples::samples;
pub use stress::{StressOptions, stress};
pub use study::{explain, play};
pub use table::{table, table_by_file};

use crate::compile::cargo::Build;
pub use crate::compile::package::Package as AttemptPackage;
pub use crate::remote::table::{Items, TableOptions};
pub use crate::run::cores::in_order;
pub use crate::run::interrupt::interruptible;
use crate::run::{Limits, Program};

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

/// The problem's own solution as a source of answers, if it is written and compiles.
fn trusted_solution(problem: &Problem, suites: &Build) -> Result<Option<Program>> {
    // The template plays Nim, and may pass another game's samples by chance.
    let code = plumbing::file::read(&problem.dir.join("src/main.rs")).unwrap_or_default();
    if code.contains("// TODO: this plays Nim") && code.contains("common::nim::is_win(heaps)") {
        return Ok(None);
    }
    // The course's solutions pass their worst cases as their suites have them, which spares a build.
    // A user's own may need full optimisation, or arithmetic that wraps.
    let is_at_hand = problem.is_published() && suites.binary(problem).is_ok();
    let build = if is_at_hand { suites } else { &Build::release(&[problem])? };
    let limits = Limits::of(problem).untimed();
    Ok(build.binary(problem).ok().map(|path| Program::new(problem, path, limits)))
}

/// After `| head` has gone there is nobody to tell, but the run was cut short and is no pass.
fn exit_code(all_passed: Result<bool>) -> Result<ExitCode> {
    match all_passed {
        Ok(true) => Ok(ExitCode::SUCCESS),
        Err(error) if !is_closed_pipe(&*error) => Err(error),
        _ => Ok(ExitCode::FAILURE),
    }
}
