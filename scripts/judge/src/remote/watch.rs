//! Runs a problem's test binary under watch.
//!
//! A function of `tests/judge.rs` may hang, overflow its stack or end the process, and none of that
//! can be caught inside it. So the binary announces each call, and its parent names the culprit.

use std::io::{self, BufRead, BufReader, Write};
use std::panic::{self, AssertUnwindSafe};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result, bail, ensure};
use plumbing::console::tell;
use serde::{Deserialize, Serialize};

use super::event::{Event, Listener};
use crate::run::cores::DEEP_STACK;
use crate::run::{self, MB, Stopwatch};
use crate::verdict::panic::{Cause, Panic};

/// Holds the path of the watched binary, since the programs that it starts inherit the variable.
const WATCHED: &str = "JUDGE_WATCHED";
/// Holds the seconds that one call may take.
const PATIENCE: &str = "JUDGE_PATIENCE";
/// Tells messages from whatever a brute force prints while it is being debugged.
const MARK: &str = "\u{1e}judge-event ";
/// A search's limit is on its work, so each sign of work sets the clock back. Past this many, a call
/// is asking for one search after another, perhaps for ever.
const MOST_SIGNS_OF_WORK: usize = 2 * rules::SIGNS_IN_A_BUDGET;

/// What one call may take.
#[derive(Clone, Copy)]
pub struct Allowance {
    time: Duration,
    memory_bytes: u64,
    /// What to make of a call that takes more.
    diagnosis: &'static str,
}

impl Allowance {
    /// For inputs that are `scale` times as large.
    pub fn with_time_for(self, scale: u32) -> Self {
        Self { time: self.time * scale, ..self }
    }
}

/// For functions that are meant to cope with their inputs.
pub const FOR_TESTS: Allowance =
    Allowance { time: Duration::from_secs(20), memory_bytes: 4096 * MB, diagnosis: "" };
/// For a position that somebody has typed.
pub const FOR_QUESTIONS: Allowance = Allowance {
    time: Duration::from_secs(10),
    memory_bytes: 1024 * MB,
    diagnosis: "the position is too large to search: ",
};

#[derive(Serialize, Deserialize)]
enum Message {
    Entered(u64, Call),
    Left(u64),
    Worked,
    /// The calls are waiting for a program, which has limits of its own.
    Waited,
    Event(Event),
}

#[derive(Serialize, Deserialize)]
struct Call {
    who: String,
    /// Lines that tell which input it is working on.
    context: String,
}

/// The time of one call.
struct Clock {
    stopwatch: Stopwatch,
    signs_of_work: usize,
}

impl Clock {
    fn set_back(&mut self, afresh: Stopwatch) {
        self.signs_of_work += 1;
        if self.signs_of_work <= MOST_SIGNS_OF_WORK {
            self.stopwatch = afresh;
        }
    }
}

/// Runs `command` to its end, and passes on its events.
pub fn run(
    command: &mut Command,
    mut allowance: Allowance,
    listener: Listener,
) -> Result<ExitStatus> {
    if let Ok(seconds) = env::var(PATIENCE) {
        let time = seconds.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
        allowance.time = time.with_context(|| format!("{PATIENCE} must be a number of seconds"))?;
    }
    let path = command.get_program().to_owned();
    command.env(WATCHED, path).stderr(Stdio::piped());
    let mut child = command.spawn().context("cannot run tests/judge.rs")?;
    let heard = listen(&mut child, allowance, listener);
    if heard.is_err() {
        _ = child.kill();
    }
    let status = child.wait()?;
    match heard? {
        None => Ok(status),
        Some((Call { who, context }, None)) => bail!("{who} ended the process ({status}){context}"),
        Some((Call { who, context }, Some(fate))) => {
            bail!("{}{who} {fate}{context}", allowance.diagnosis)
        }
    }
}

/// Returns the call that never came back, if any, and what befell it, if that is known.
fn listen(
    child: &mut Child,
    allowance: Allowance,
    listener: Listener,
) -> Result<Option<(Call, Option<&'static str>)>> {
    let pipe = BufReader::new(child.stderr.take().expect("stderr is piped"));
    let (sender, lines) = mpsc::sync_channel(64);
    thread::spawn(move || pipe.split(b'\n').map_while(Result::ok).try_for_each(|l| sender.send(l)));

    let (tick, mut last_look) = (Duration::from_millis(100), Instant::now());
    let (mut calls, mut fate) = (Vec::<(u64, Clock, Call)>::new(), None);
    loop {
        let line = match lines.recv_timeout(tick) {
            Err(RecvTimeoutError::Disconnected) => break,
            line => line.unwrap_or_default(),
        };
        let line = String::from_utf8_lossy(&line);
        let (chatter, message) = line.split_once(MARK).unwrap_or((&line, ""));
        if chatter.ends_with("has overflowed its stack") {
            fate = Some("overflowed its stack");
        } else if chatter.starts_with("memory allocation of") {
            fate = Some("ran out of memory");
        }
        if !chatter.is_empty() && (fate.is_none() || calls.is_empty()) {
            tell(chatter);
        }
        let afresh = || Stopwatch::start(child.id(), allowance.time);
        match serde_json::from_str(message) {
            Ok(Message::Entered(number, call)) => {
                calls.push((number, Clock { stopwatch: afresh(), signs_of_work: 0 }, call));
            }
            Ok(Message::Left(number)) => calls.retain(|&(it, ..)| it != number),
            Ok(Message::Worked) => calls.iter_mut().for_each(|(_, it, _)| it.set_back(afresh())),
            Ok(Message::Waited) => calls.iter_mut().for_each(|(_, it, _)| it.stopwatch = afresh()),
            Ok(Message::Event(event)) => listener(event)?,
            Err(_) => {}
        }
        // The innermost call is the one to blame.
        if last_look.elapsed() > tick
            && let Some((.., Call { who, context })) = calls.last()
        {
            last_look = Instant::now();
            let (who, context) = (who.clone(), context.clone());
            let Allowance { time, memory_bytes, diagnosis } = allowance;
            ensure!(
                !calls.iter_mut().any(|(_, clock, _)| clock.stopwatch.has_run_out()),
                "{diagnosis}{who} had not returned after {time:?} ({PATIENCE}=SECONDS waits longer){context}"
            );
            let fits = run::resident_bytes(child) < Some(memory_bytes);
            ensure!(fits, "{diagnosis}{who} used over {} MB{context}", memory_bytes / MB);
        }
    }
    Ok(calls.pop().map(|(.., call)| (call, fate)))
}

/// Whether this process was started by [`run`].
pub fn is_watched() -> bool {
    env::var_os(WATCHED).is_some_and(|path| Some(path) == env::args_os().next())
}

/// In the test binary: tells the parent.
pub fn announce(event: Event) -> Result<()> {
    send(&Message::Event(event))
}

fn send(message: &Message) -> Result<()> {
    let line = format!("{MARK}{}\n", serde_json::to_string(message)?);
    Ok(io::stderr().write_all(line.as_bytes())?)
}

/// Does `work` on behalf of `who`, a function of `tests/judge.rs`. Each line of `context` starts
/// with a line break.
pub fn during<T>(who: &str, context: &str, work: impl FnOnce() -> T) -> T {
    static CALLS: AtomicU64 = AtomicU64::new(0);
    if !is_watched() {
        return work();
    }
    rules::SIGN_OF_WORK.get_or_init(|| || _ = send(&Message::Worked));
    let number = CALLS.fetch_add(1, Ordering::Relaxed);
    _ = send(&Message::Entered(number, Call { who: who.to_owned(), context: context.to_owned() }));
    let result = work();
    _ = send(&Message::Left(number));
    result
}

/// In the test binary: the time until now was a running program's, and not that of the calls.
pub fn excuse() {
    if is_watched() {
        _ = send(&Message::Waited);
    }
}

/// Calls a function of `tests/judge.rs` under watch, turning its panic into an error.
pub fn call<T>(who: &str, context: &str, function: impl FnOnce() -> T) -> Result<T, Panic> {
    during(who, context, || catching(who, function))
        .map_err(|panic| Panic { context: context.to_owned(), ..panic })
}

thread_local!(static PLACE: std::cell::Cell<String> = const { std::cell::Cell::new(String::new()) });

/// From now on a panic prints nothing, and [`catching`] tells its place.
pub fn quieten_panics() {
    panic::set_hook(Box::new(|panic| {
        PLACE.set(panic.location().map(|place| format!(" (at {place})")).unwrap_or_default());
    }));
}

pub fn catching<T>(who: &str, function: impl FnOnce() -> T) -> Result<T, Panic> {
    panic::catch_unwind(AssertUnwindSafe(function)).map_err(|payload| Panic {
        who: who.to_owned(),
        cause: Cause::of(&*payload),
        place: PLACE.take(),
        context: String::new(),
    })
}

/// Brute forces recurse, and the main thread's stack may be small.
///
/// The box lets all callers share one copy of the code for threads, which is slow to compile.
pub fn on_deep_stack<T: Send>(work: Box<dyn FnOnce() -> Result<T> + Send + '_>) -> Result<T> {
    thread::scope(|scope| {
        let builder = thread::Builder::new().name("judge".to_owned()).stack_size(DEEP_STACK);
        let work = || catching("the test", work)?;
        builder.spawn_scoped(scope, work)?.join().expect("panics are caught")
    })
}
