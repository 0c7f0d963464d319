//! Runs a program on all of a problem's stored cases.

use std::path::Path;

use anstream::adapter::strip_str;
use anyhow::{Result, bail, ensure};
use catalog::{Comparison, Problem};

use crate::compile::cargo::{Build, has_suite};
use crate::compile::cpp;
use crate::harness::attempt;
use crate::remote::event::{Event, Listener};
use crate::remote::protocol::{self, Scope, Task, TryTask};
use crate::run::{Limits, Program};
use crate::suite::Suite;
use crate::suite::referee::{CustomRules, Referee, unread_files};
use crate::verdict::report::Verdict;

/// Runs the executable `program` on the problem's stored cases, under the judge's limits.
///
/// Returns the number of cases. The first that fails gives an error with its verdict, input and
/// diff, and so does having no cases. A checker or an interactor is built with Cargo first.
pub fn check_program(problem: &Problem, program: &Path) -> Result<usize> {
    check(problem, &Program::new(problem, &std::path::absolute(program)?, Limits::of(problem)))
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
    for (title, report) in unread_files(problem) {
        hear(problem, Event::Judged { title, report })?;
    }
    run_cases(problem, &suites, program, &mut |event| hear(problem, event).map(drop))?;
    Ok(problem.cases()?.len())
}

/// As [`check_program`], but leaves out the cases that the problem's validator rejects.
pub fn check_attempt(problem: &Problem, program: &Path) -> Result<usize> {
    let attempt = Program::new(problem, &std::path::absolute(program)?, Limits::of(problem));
    let task = TryTask {
        attempt,
        solution: None,
        scope: Scope::StoredCases,
        own: Default::default(),
        command: None,
        advice_on_files: None,
    };
    let mut passed = 0;
    try_attempt(problem, &Build::suites(&[problem])?, task, &mut |event| {
        hear(problem, event).map(|ac| passed += usize::from(ac))
    })?;
    Ok(passed)
}

/// Turns a failure into an error, and a skip into a warning. Returns whether a case has passed.
fn hear(problem: &Problem, event: Event) -> Result<bool> {
    let Event::Judged { title, report } = event else { return Ok(false) };
    let place = format!("{}/{title}", problem.id);
    ensure!(!report.verdict.is_failure(), "{place}: {}", strip_str(&report.to_string()));
    if report.verdict == Verdict::Skipped {
        plumbing::console::tell(format!("warning: {place}: {}", report.detail));
    }
    Ok(report.verdict == Verdict::Accepted)
}

pub(crate) fn try_attempt(
    problem: &Problem,
    suites: &Build,
    task: TryTask,
    listener: Listener,
) -> Result<()> {
    if has_suite(problem) {
        protocol::ask(suites.suite(problem)?, problem, Task::Try(Box::new(task)), listener)
    } else {
        let referee = Referee::new(problem.clone(), CustomRules::default())?;
        attempt::run(&Suite::default(), &referee, &task, listener)
    }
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
        Referee::new(problem.clone(), CustomRules::default())?.judge_cases(program, listener)
    }
}
