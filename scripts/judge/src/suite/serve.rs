//! What a problem's test binary does when it starts.

use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, mem, thread};

use anyhow::Result;

use super::{Suite, attempt, bench, export, stress, study, trials};
use crate::protocol::{self, Event, Request, Task};
use crate::referee::Referee;
use crate::report::Report;
use crate::{Workspace, check, watch};

pub fn run(suite: Suite) -> Result<ExitCode> {
    if !watch::is_watched() {
        let mut copy = Command::new(env::current_exe()?);
        let status =
            watch::run(copy.args(env::args_os().skip(1)), watch::FOR_TESTS, &mut |_| Ok(()))?;
        return Ok(ExitCode::from(status.code().map_or(101, |code| code as u8)));
    }
    let Some(request) = protocol::request() else { return Ok(trials::run(suite)) };
    watch::quieten_panics();
    if let Err(error) = on_deep_stack(|| serve(suite, request)) {
        watch::announce(Event::Judged { title: String::new(), report: Report::failed(error) })?;
    }
    watch::announce(Event::Done).map(|()| ExitCode::SUCCESS)
}

fn serve(mut suite: Suite, request: Request) -> Result<()> {
    let referee = take_referee(&mut suite, &request.root)?;
    let listener = &mut watch::announce;
    match request.task {
        Task::Cases(program) => check::judge_cases(&referee, &program, listener),
        Task::Stress(task) => stress::run(&suite, &referee, &task, listener),
        Task::Bench(task) => bench::run(&suite, &referee, &task, listener),
        Task::Try(task) => attempt::run(&suite, &referee, &task, listener),
        Task::Export(task) => export::run(&suite, &referee, &task, listener),
        Task::Study(question) => study::answer(&suite, &referee, question, listener),
    }
}

pub fn take_referee(suite: &mut Suite, inside_workspace: &Path) -> Result<Referee> {
    let id = suite.manifest_dir.file_name().unwrap_or_default().to_string_lossy();
    let problem = Workspace::containing(inside_workspace)?.problem(&id)?;
    Referee::new(problem, mem::take(&mut suite.comparison))
}

/// Brute forces recurse, and the main thread's stack may be small.
pub fn on_deep_stack<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    thread::scope(|scope| {
        let builder = thread::Builder::new().name("judge".to_owned()).stack_size(256 << 20);
        let work = || watch::catching("the test", work).map_err(anyhow::Error::msg)?;
        builder.spawn_scoped(scope, work)?.join().expect("panics are caught")
    })
}
