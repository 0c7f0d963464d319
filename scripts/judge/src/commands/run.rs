//! `cargo xtask run`.

use std::io;
use std::process::ExitCode;

use anyhow::{Context, Result};

use crate::Workspace;
use crate::cargo::Build;
use crate::process::{self, Limits};
use crate::protocol::Question;
use crate::referee::Program;

/// Runs the solution on standard input, with the judge's stack, and ends as it does.
pub fn run(workspace: &Workspace, id: &str) -> Result<ExitCode> {
    let problem = workspace.problem(id)?;
    let limits = Limits::of(&problem).untimed();
    let solution = Program::new(&problem, Build::release(&[&problem])?.binary(&problem)?, limits);
    let status = if solution.files.are_used() {
        let run = solution.run(io::read_to_string(io::stdin())?.as_bytes())?;
        plumbing::console::print(&String::from_utf8_lossy(&run.stdout))?;
        eprint!("{}", run.stderr);
        run.exit.status
    } else {
        let mut command = solution.launch.command();
        process::deepen_stack(&mut command, limits.memory_bytes);
        command.status().context("cannot run the solution")?
    };
    let code = status.code().with_context(|| format!("the solution ended with {status}"))?;
    Ok(ExitCode::from(u8::try_from(code).unwrap_or(1)))
}

/// Prints what the problem's brute force makes of standard input.
pub fn run_brute_force(workspace: &Workspace, id: &str) -> Result<ExitCode> {
    super::study::ask(workspace, id, Question::BruteForce)
}
