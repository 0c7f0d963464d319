//! Runs a program on all of a problem's stored cases.

use std::path::Path;

use anstream::adapter::strip_str;
use anyhow::{Result, bail};

use crate::cargo::Build;
use crate::process::Limits;
use crate::protocol::{self, Event, Listener, Task};
use crate::referee::{CustomRules, Program, Referee};
use crate::report::Verdict;
use crate::{Comparison, Problem, cpp};

/// Runs the executable `program` on the problem's stored cases, under the judge's limits.
///
/// Returns the number of cases. The first that fails gives an error with its verdict, input and
/// diff, and so does having no cases. A checker or an interactor is built with Cargo first.
pub fn check_program(problem: &Problem, program: &Path) -> Result<usize> {
    check(problem, &Program::new(std::path::absolute(program)?, Limits::of(problem)))
}

/// Compiles the problem's `submit.cpp` and does as [`check_program`] does.
///
/// Gives `None` where there is no C++ compiler, unless the variable `CI` is set: then it fails.
pub fn check_cpp(problem: &Problem) -> Result<Option<usize>> {
    match cpp::program(problem, Limits::of(problem)) {
        None => bail!("there is no problems/{}/submit.cpp", problem.id),
        Some(Ok(program)) => check(problem, &program).map(Some),
        Some(Err(report)) if report.verdict == Verdict::Skipped => Ok(None),
        Some(Err(report)) => bail!("{}/submit.cpp: {}", problem.id, report.detail),
    }
}

fn check(problem: &Problem, program: &Program) -> Result<usize> {
    let suites = Build::suites(needs_suite(problem).then_some(problem).as_slice())?;
    run_cases(problem, &suites, program, &mut |event| match event {
        Event::Judged { title, report } if report.verdict.is_failure() => {
            bail!("{}/{title}: {}", problem.id, strip_str(&report.to_string()))
        }
        _ => Ok(()),
    })?;
    Ok(problem.cases()?.len())
}

/// Whether judging takes code from `tests/judge.rs`. If not, a broken one stops nothing.
pub(crate) fn needs_suite(problem: &Problem) -> bool {
    matches!(problem.compare, Comparison::Checker | Comparison::Interactor)
}

pub(crate) fn run_cases(
    problem: &Problem,
    suites: &Build,
    program: &Program,
    listener: Listener,
) -> Result<()> {
    if needs_suite(problem) {
        protocol::ask(suites.suite(problem)?, problem, Task::Cases(program.clone()), listener)
    } else {
        judge_cases(&Referee::new(problem.clone(), CustomRules::default())?, program, listener)
    }
}

pub(crate) fn judge_cases(referee: &Referee, program: &Program, listener: Listener) -> Result<()> {
    for case in referee.problem.cases()? {
        for round in 0..referee.rounds() {
            let title = program.title(&referee.title(&case.name, round));
            listener(Event::Progress(title.clone()))?;
            listener(Event::Judged { title, report: referee.judge_case(program, &case, round) })?;
        }
    }
    Ok(())
}
