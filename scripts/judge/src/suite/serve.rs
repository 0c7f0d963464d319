//! What a problem's test binary does when it starts.

use std::process::{Command, ExitCode};
use std::{env, fs};

use anyhow::Result;
use rules::{Fault, Reading};

use super::examples::Examples;
use super::{Suite, attempt, bench, export, stress, study, trials};
use crate::event::Event;
use crate::protocol::{self, Request, Task};
use crate::report::Report;
use crate::watch;

pub fn run(suite: Suite) -> Result<ExitCode> {
    if !watch::is_watched() {
        let mut copy = Command::new(env::current_exe()?);
        let status =
            watch::run(copy.args(env::args_os().skip(1)), watch::FOR_TESTS, &mut |_| Ok(()))?;
        return Ok(ExitCode::from(status.code().map_or(101, |code| code as u8)));
    }
    let Some(request) = protocol::request() else { return Ok(trials::run(suite)) };
    watch::quieten_panics();
    if let Err(error) = watch::on_deep_stack(|| serve(suite, request)) {
        watch::announce(Event::Judged { title: String::new(), report: Report::failed(error) })?;
    }
    watch::announce(Event::Done).map(|()| ExitCode::SUCCESS)
}

fn serve(mut suite: Suite, request: Request) -> Result<()> {
    let referee = suite.take_referee(&request.root)?;
    let listener = &mut watch::announce;
    match request.task {
        Task::Cases(program) => referee.judge_cases(&program, listener),
        Task::Stress(task) => stress::run(&suite, &referee, &task, listener),
        Task::Bench(task) => bench::run(&suite, &referee, &task, listener),
        Task::Try(task) => attempt::run(&suite, &referee, &task, listener),
        Task::Export(task) => export::run(&suite, &referee, &task, listener),
        Task::Study(question) => study::answer(&suite, &referee, question, listener),
        Task::FindLeftOver(path) => {
            let input = String::from_utf8_lossy(&fs::read(path)?).into_owned();
            let read =
                Examples::by_reference(&suite, &referee).validate(&input, Reading::Trusting)?;
            // What cannot be read at all is the solution's to refuse.
            let left_over = read.ok().and_then(|findings| findings.left_over);
            left_over.map_or(Ok(()), |Fault(fault)| listener(Event::Output(fault)))
        }
    }
}
