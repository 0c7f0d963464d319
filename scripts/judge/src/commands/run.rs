//! `cargo xtask run`.

use std::process::ExitCode;

use anyhow::{Context, Result};

use crate::Workspace;
use crate::cargo::Build;
use crate::process::{self, Launch, Limits};
use crate::protocol::Question;

/// Runs the solution on standard input, with the judge's stack, and ends as it does.
pub fn run(workspace: &Workspace, id: &str) -> Result<ExitCode> {
    let problem = workspace.problem(id)?;
    let mut solution = Launch::of(Build::release(&[&problem])?.binary(&problem)?).command();
    process::deepen_stack(&mut solution, Limits::of(&problem).memory_bytes);
    let status = solution.status().context("cannot run the solution")?;
    let code = status.code().with_context(|| format!("the solution ended with {status}"))?;
    Ok(ExitCode::from(u8::try_from(code).unwrap_or(1)))
}

/// Prints what the problem's brute force makes of standard input.
pub fn run_brute_force(workspace: &Workspace, id: &str) -> Result<ExitCode> {
    super::study::ask(workspace, id, Question::BruteForce)
}
