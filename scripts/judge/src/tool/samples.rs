//! `cargo xtask samples`.

use std::process::ExitCode;

use anyhow::Result;
use catalog::Workspace;

use super::check::{needs_suite, run_cases};
use super::{Selection, console, exit_code};
use crate::compile::cargo::Build;
use crate::compile::cpp;
use crate::remote::event::Event;
use crate::run::{Limits, Program};
use crate::suite::referee::unread_files;

/// Runs release builds, and each `submit.cpp`, on the stored cases under the judge's limits.
pub fn samples(workspace: &Workspace, ids: &[String]) -> Result<ExitCode> {
    let selection = Selection::new(workspace, ids)?;
    let mut problems = selection.sound();
    let release = Build::release(&problems)?;
    problems.retain(|problem| needs_suite(problem) && release.binary(problem).is_ok());
    let suites = Build::suites(&problems)?;

    exit_code(console::judge_each(&selection, |problem, listener| {
        let rust = Program::new(problem, release.binary(problem)?, Limits::of(problem));
        run_cases(problem, &suites, &rust, listener)?;
        unread_files(problem)
            .try_for_each(|(title, report)| listener(Event::Judged { title, report }))?;
        match cpp::program(problem, rust.limits) {
            None => Ok(()),
            Some(Ok(cpp)) => run_cases(problem, &suites, &cpp, listener),
            Some(Err(report)) => listener(Event::Judged { title: cpp::LABEL.to_owned(), report }),
        }
    }))
}
