//! What `cargo xtask samples`, `stress` and `bench` do.
//!
//! Each takes ids in any usual spelling, or none for every problem, and prints its results. A
//! problem that is broken is reported, and stops no other.

mod baseline;
mod bench;
mod console;
mod samples;
mod stress;

use std::process::ExitCode;

use anyhow::{Result, ensure};
pub use bench::{BenchOptions, bench};
use plumbing::console::is_closed_pipe;
pub use samples::samples;
pub use stress::{StressOptions, stress};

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

/// After `| head` has gone there is nobody to tell, but the run was cut short and is no pass.
fn exit_code(all_passed: Result<bool>) -> Result<ExitCode> {
    match all_passed {
        Ok(true) => Ok(ExitCode::SUCCESS),
        Err(error) if !is_closed_pipe(&*error) => Err(error),
        _ => Ok(ExitCode::FAILURE),
    }
}
