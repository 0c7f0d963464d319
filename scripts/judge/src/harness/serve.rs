//! What a problem's test binary does when it starts.

use std::process::{Command, ExitCode};
use std::{env, fs};

use anyhow::Result;
use rules::{Fault, Reading};

use super::{attempt, bench, export, stress, trials};
use crate::remote::event::Event;
use crate::remote::protocol::{self, Request, Task};
use crate::remote::watch;
use crate::run::interrupt::interruptible;
use crate::study;
use crate::suite::Suite;
use crate::suite::examples::Examples;

impl Suite {
    /// Runs the tests, or the task that `cargo xtask` asked for.
    pub fn run(self) -> ExitCode {
        interruptible(|| run(self))
    }
}

fn run(suite: Suite) -> Result<ExitCode> {
    if !watch::is_watched() {
        let mut copy = Command::new(env::current_exe()?);
        let status =
            watch::run(copy.args(env::args_os().skip(1)), watch::FOR_TESTS, &mut |_| Ok(()))?;
        return Ok(ExitCode::from(status.code().map_or(101, |code| code as u8)));
    }
    let Some(request) = protocol::request()? else { return Ok(trials::run(suite)) };
    watch::quieten_panics();
    let served = watch::on_deep_stack(Box::new(|| serve(suite, request)));
    watch::announce(
        served.map_or_else(|why| Event::Refused(format!("{why:#}")), |()| Event::Done),
    )?;
    Ok(ExitCode::SUCCESS)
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
