//! Plays an interactor against a running program.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{BufRead, Write};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::excerpt;
use super::report::{Report, Verdict};
use crate::run::{Launch, Limits, Running};

const LINES_RECALLED: usize = 10;

/// An interactor's line to the solution.
pub struct Dialogue {
    solution: Running,
    /// A thread does the writing, so that a solution that reads nothing blocks no interactor.
    outgoing: Sender<Vec<u8>>,
    /// Lines go out together when the interactor next waits, which saves the solution its wakings.
    unsent: String,
    incoming: VecDeque<u8>,
    /// Of the last line that was received.
    unread_words: VecDeque<String>,
    recent: VecDeque<String>,
    state: State,
    excuse: fn(),
    last_excuse: Instant,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Open,
    /// The last line received had no newline, and may have been cut short.
    EndedInMidLine,
    /// The interactor waited for a line that never came.
    FellSilent,
}

impl Dialogue {
    /// Sends one line. If the solution has ended, the next read tells.
    pub fn send(&mut self, line: impl Display) {
        let line = format!("{line}\n");
        self.recall("judge:  ", line.as_bytes());
        self.unsent += &line;
    }

    /// Waits for one word, however the words are spread over lines, as real judges' interactors do.
    ///
    /// It fails once the solution has ended or has been stopped at a limit. Pass that error on
    /// with `?`, and the verdict will name the true cause.
    pub fn word(&mut self) -> Result<String, String> {
        while self.unread_words.is_empty() {
            self.unread_words =
                self.receive()?.split_ascii_whitespace().map(String::from).collect();
        }
        Ok(self.unread_words.pop_front().unwrap_or_default())
    }

    /// Waits for one line, and gives it without the blanks at its end. After a [`word`](Self::word)
    /// it is the rest of that line, if there is any. It fails as `word` does.
    pub fn receive(&mut self) -> Result<String, String> {
        if !self.unread_words.is_empty() {
            return Ok(Vec::from_iter(self.unread_words.drain(..)).join(" "));
        }
        _ = self.outgoing.send(std::mem::take(&mut self.unsent).into());
        let mut line = Vec::new();
        loop {
            _ = self.incoming.read_until(b'\n', &mut line);
            if line.ends_with(b"\n") {
                break;
            }
            match self.read() {
                Some(chunk) => self.incoming = chunk.into(),
                None if line.is_empty() => {
                    self.state = State::FellSilent;
                    return Err("the solution ended while the judge waited for a line".to_owned());
                }
                None => {
                    self.state = State::EndedInMidLine;
                    break;
                }
            }
        }
        self.recall("program:", &line);
        Ok(String::from_utf8_lossy(line.trim_ascii_end()).into_owned())
    }

    /// While the solution lives and is waited for, the interactor is not taken for stuck.
    fn read(&mut self) -> Option<Vec<u8>> {
        let mut excuse = || {
            if self.last_excuse.elapsed() > Duration::from_millis(100) {
                self.last_excuse = Instant::now();
                (self.excuse)();
            }
        };
        self.solution.read(&mut excuse).inspect(|_| excuse())
    }

    fn recall(&mut self, speaker: &str, line: &[u8]) {
        if self.recent.len() == LINES_RECALLED {
            self.recent.pop_front();
        }
        self.recent.push_back(format!("\n  {speaker} {}", excerpt::clip(line, 0)));
    }
}

/// Runs `program` against `interactor`. `input` is only for the report, and `excuse` is called
/// now and then while the program is waited for.
pub(crate) fn play(
    program: &Launch,
    limits: Limits,
    input: &[u8],
    excuse: fn(),
    interactor: impl FnOnce(&mut Dialogue) -> Result<(), String>,
) -> Result<Report> {
    // Only one side runs at a time. Waking the other on an idle processor would cost the solution
    // several times as much CPU time, enough for a TLE in a long dialogue.
    #[cfg(target_os = "linux")]
    let _together = crate::run::OneProcessor::keep();
    let mut solution = Running::start_dialogue(program, limits)?;
    let mut stdin = solution.take_stdin().expect("stdin is piped");
    let (outgoing, lines) = mpsc::channel::<Vec<u8>>();
    thread::spawn(move || lines.iter().try_for_each(|line| stdin.write_all(&line)));
    let (unsent, incoming, unread_words, recent) = Default::default();
    let (state, last_excuse) = (State::Open, Instant::now());
    let mut dialogue = Dialogue {
        solution,
        outgoing,
        unsent,
        incoming,
        unread_words,
        recent,
        state,
        excuse,
        last_excuse,
    };

    let ruling = interactor(&mut dialogue);
    let Dialogue { mut solution, outgoing, unsent, incoming, unread_words, recent, state, .. } =
        dialogue;
    _ = outgoing.send(unsent.into());
    drop(outgoing);
    if ruling.is_err() && state == State::Open {
        solution.stop();
    }
    let mut unread = String::from_iter(unread_words.into_iter().map(|it| it + " ")).into_bytes();
    unread.extend(incoming);
    unread.extend(std::iter::from_fn(|| solution.read(|| ())).flatten());
    let run = solution.finish()?;

    let report = Report::of_run(&run);
    // A bad move is the first thing that went wrong, whatever the solution did after it.
    let report = match (ruling, state, report.verdict) {
        (Err(cause), State::Open, _)
        | (Err(cause), State::EndedInMidLine, Verdict::RuntimeError)
        | (Err(cause), _, Verdict::Accepted) => report.wrong_answer(cause),
        (Err(_), ..) if report.was_waiting(limits) => {
            report.with(|| "the judge was waiting for a line: is the output flushed?".to_owned())
        }
        (Ok(()), _, Verdict::Accepted) if !unread.trim_ascii().is_empty() => {
            report.wrong_answer(excerpt::block("printed after the end", &unread))
        }
        _ => report,
    };
    let recent: String = recent.into_iter().collect();
    Ok(report.with(|| format!("end of the dialogue:{recent}")).with_evidence(input, &run))
}
