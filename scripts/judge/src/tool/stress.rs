//! `cargo xtask stress`.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use catalog::Workspace;

use super::{Selection, console, exit_code};
use crate::compile::cargo::Build;
use crate::compile::cpp;
use crate::remote::event::Event;
use crate::remote::protocol::{self, StressTask, Task};
use crate::run::{Limits, Program};

pub struct StressOptions {
    /// How long to try random inputs, for each problem. At least one is always tried.
    pub duration: Duration,
    /// The first input's seed, or else a random one. The next inputs count on from it.
    pub seed: Option<u64>,
    /// Whether a failing input joins the stored cases.
    pub save: bool,
}

/// Holds solutions against their brute forces on random inputs, then runs their worst cases.
pub fn stress(workspace: &Workspace, ids: &[String], options: &StressOptions) -> Result<ExitCode> {
    let selection = Selection::new(workspace, ids)?;
    let mut problems = selection.sound();
    let release = Build::release(&problems)?;
    problems.retain(|problem| release.binary(problem).is_ok());
    let suites = Build::suites(&problems)?;
    let first_seed = options.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000));

    exit_code(console::judge_each(&selection, |problem, listener| {
        // The debug build catches overflow, and the release build is the one to hold to the limits.
        let release = Program::new(problem, release.binary(problem)?, Limits::of(problem));
        let suite = suites.suite(problem)?;
        let debug = Program::new(problem, suites.binary(problem)?, release.limits.untimed())
            .labelled("debug build");
        let mut task = StressTask {
            on_small_inputs: vec![debug.clone()],
            on_large_inputs: vec![release.clone().labelled("release build"), debug],
            first_seed,
            duration: options.duration,
            save: options.save,
        };
        match cpp::program(problem, release.limits) {
            None => {}
            Some(Ok(cpp)) => {
                task.on_small_inputs.push(cpp.clone());
                task.on_large_inputs.push(cpp);
            }
            Some(Err(report)) => listener(Event::Judged { title: cpp::LABEL.to_owned(), report })?,
        }
        protocol::ask(suite, problem, Task::Stress(task), listener)
    }))
}
