//! `cargo xtask run`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::{ExitCode, ExitStatus, Stdio};

use anyhow::{Context, Result, ensure};
use catalog::{Comparison, Problem, Workspace};
use plumbing::console::{ask_for, tell};
use plumbing::{scratch, text};

use super::study;
use crate::compile::cargo::{Build, has_suite};
use crate::remote::protocol::{Question, Task};
use crate::run::{self, Limits, Program};

/// Runs the solution on a file or on standard input, with the judge's stack, and ends as it does.
/// Or else it prints what the brute force makes of that input.
pub fn run(
    workspace: &Workspace,
    id: &str,
    file: Option<&Path>,
    brute_force: bool,
) -> Result<ExitCode> {
    let file = study::input_file(file)?;
    if brute_force {
        return study::ask(workspace, id, Question::BruteForce { file });
    }
    let problem = workspace.problem(id)?;
    let limits = Limits::of(&problem).untimed();
    let solution = Program::new(&problem, Build::release(&[&problem])?.binary(&problem)?, limits);
    let status = if problem.compare == Comparison::Interactor && file.is_none() {
        ask_for(io::stdin(), "an input");
        run_freely(&solution, Stdio::inherit())?
    } else {
        run_on(&problem, &solution, &read_input(file.as_deref())?)?
    };
    let code = status.code().with_context(|| format!("the solution ended with {status}"))?;
    Ok(ExitCode::from(u8::try_from(code).unwrap_or(1)))
}

fn read_input(file: Option<&Path>) -> Result<Vec<u8>> {
    let bytes = match file {
        Some(path) => (|| text::read_bytes(File::open(path)?))()
            .with_context(|| format!("cannot read {}", path.display()))?,
        None => {
            text::read_bytes(ask_for(io::stdin(), "an input")).context("cannot read the input")?
        }
    };
    Ok(text::tidy_bytes(bytes))
}

fn run_on(problem: &Problem, solution: &Program, input: &[u8]) -> Result<ExitStatus> {
    let folder = scratch::folder()?;
    let path = folder.path().join("input");
    fs::write(&path, input).context("cannot store the input")?;
    if has_suite(problem) && problem.compare != Comparison::Interactor {
        refuse_what_is_left_over(problem, &path)?;
    }
    if !solution.files.are_used() {
        return run_freely(solution, File::open(path)?.into());
    }
    let run = solution.run(input)?;
    io::stdout().write_all(&run.stdout)?;
    eprint!("{}", run.stderr);
    Ok(run.exit.status)
}

/// A solution ignores what follows its last case, and so would answer an input with a mistyped count.
fn refuse_what_is_left_over(problem: &Problem, input: &Path) -> Result<()> {
    let mut left_over = String::new();
    let read = study::hear(problem, Task::FindLeftOver(input.to_owned()), &mut |fault| {
        left_over = fault;
        Ok(())
    });
    if let Err(error) = read {
        tell(format!("warning: the input's counts are not checked: {error:#}"));
    }
    ensure!(left_over.is_empty(), "cannot read the input: {left_over}");
    Ok(())
}

fn run_freely(solution: &Program, stdin: Stdio) -> Result<ExitStatus> {
    let mut command = solution.launch.command();
    run::deepen_stack(&mut command, solution.limits.memory_bytes);
    command.stdin(stdin).status().context("cannot run the solution")
}
