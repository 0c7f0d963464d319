//! Verdicts, and how they are told.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::excerpt;
use super::panic::Cause;
use crate::run::{Limits, MB, Run, Usage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    /// Of an attempt.
    CompileError,
    /// Nothing was judged: a file is missing, or something does not compile.
    Failed,
    Skipped,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
            Self::Failed => "FAIL",
            Self::Skipped => "SKIP",
        }
    }

    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Accepted | Self::Skipped)
    }
}

/// What came of one case.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    pub verdict: Verdict,
    pub usage: Option<Usage>,
    /// The cause, with the input and a diff. It may hold colours, for `anstream` to strip.
    pub detail: String,
    /// The whole output of a run that failed.
    #[serde(skip)]
    pub printed: Vec<u8>,
    /// Why a function gave no output.
    #[serde(skip)]
    pub panic: Option<Cause>,
}

impl Report {
    pub fn unjudged(verdict: Verdict, cause: impl fmt::Display) -> Self {
        Self {
            verdict,
            usage: None,
            detail: format!("{cause:#}"),
            printed: Vec::new(),
            panic: None,
        }
    }

    pub fn failed(cause: impl fmt::Display) -> Self {
        Self::unjudged(Verdict::Failed, cause)
    }

    /// Judges everything about a run but its answer.
    pub fn of_run(run: &Run) -> Self {
        let (limits, usage) = (run.limits, run.exit.usage);
        let (verdict, detail) = if run.printed_too_much {
            (Verdict::OutputLimit, format!("printed over {} MB", limits.output_bytes / MB))
        } else if run.stderr.contains("java.lang.OutOfMemoryError") {
            // Whatever the exit code, as the error ends only the thread that meets it.
            (Verdict::MemoryLimit, "filled its heap".to_owned())
        } else if usage.memory_bytes > Some(limits.memory_bytes) {
            (Verdict::MemoryLimit, format!("used over {} MB", limits.memory_bytes / MB))
        } else if usage.cpu > limits.cpu {
            (Verdict::TimeLimit, format!("used over {} ms of CPU time", limits.cpu.as_millis()))
        } else if run.exit.timed_out {
            let wall = limits.wall.as_millis();
            let or_busy = if cfg!(target_os = "linux") { "" } else { ", or the machine is busy" };
            let why = format!("it was waiting for input, a lock or a timer{or_busy}");
            (Verdict::TimeLimit, format!("had not ended after {wall} ms; {why}"))
        } else if let Some(complaint) = failure_to_start(run) {
            (Verdict::Failed, format!("the program cannot be started: {complaint}"))
        } else if !run.exit.status.success() {
            (Verdict::RuntimeError, format!("ended with {}", run.exit.status))
        } else {
            (Verdict::Accepted, String::new())
        };
        Self { verdict, usage: Some(usage), detail, printed: Vec::new(), panic: None }
    }

    pub fn wrong_answer(self, cause: String) -> Self {
        Self { verdict: Verdict::WrongAnswer, detail: cause, ..self }
    }

    /// Of some runs that passed, the one to show.
    pub fn slowest(passed: impl IntoIterator<Item = Self>) -> Self {
        let slowest = passed.into_iter().max_by_key(|report| report.usage.map(|usage| usage.cpu));
        slowest.unwrap_or_else(|| Self::unjudged(Verdict::Skipped, ""))
    }

    pub fn saying(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    /// Adds a paragraph to a failure.
    pub fn with(mut self, paragraph: impl FnOnce() -> String) -> Self {
        if self.verdict.is_failure() {
            self.detail = format!("{}\n{}", self.detail, paragraph());
        }
        self
    }

    /// Whether it ran out of time while it was asleep, and not because it is slow.
    pub fn was_waiting(&self, limits: Limits) -> bool {
        self.verdict == Verdict::TimeLimit && self.usage.is_some_and(|it| it.cpu <= limits.cpu)
    }

    /// Whether it is a skip for which nothing was run.
    pub fn was_left_out(&self) -> bool {
        self.verdict == Verdict::Skipped && self.usage.is_none()
    }

    /// Of a run that had no right output to be held against.
    pub fn uncompared(self, why: &str) -> Self {
        Self { verdict: Verdict::Skipped, ..self.saying(why) }
    }

    /// Adds the input to a failure, and what the program said on stderr.
    pub fn with_evidence(self, input: &[u8], run: &Run) -> Self {
        let mut report = self.with(|| excerpt::block("input", input));
        if report.verdict.is_failure() {
            report.printed.clone_from(&run.stdout);
        }
        if run.stderr.trim().is_empty() {
            return report;
        }
        report.with(|| excerpt::stderr(&run.stderr, !run.exit.status.success()))
    }

    pub fn into_result(self) -> anyhow::Result<()> {
        anyhow::ensure!(!self.verdict.is_failure(), "{self}");
        Ok(())
    }
}

/// What a shell, the loader or an interpreter said, if that ended the run before the program began.
fn failure_to_start(run: &Run) -> Option<String> {
    const NOT_FOUND: [&str; 3] =
        ["Could not find or load main class", ": can't open file ", "is not recognized as an"];
    let complaint = run.stderr.lines().next().filter(|_| run.stdout.is_empty())?;
    let has_failed = match run.exit.status.code()? {
        0 => false,
        126 | 127 | 9009 => true,
        _ => NOT_FOUND.iter().any(|words| complaint.contains(words)),
    };
    has_failed.then(|| plumbing::text::one_line(complaint))
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.verdict.code(), self.detail)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::run::Exit;

    #[test]
    fn a_slow_run_is_told_from_one_that_waits() {
        let [cpu, wall] = [100, 700].map(Duration::from_millis);
        let limits = Limits { cpu, wall, memory_bytes: MB, output_bytes: MB };
        let judged = |cpu_ms, timed_out| {
            let usage = Usage { cpu: Duration::from_millis(cpu_ms), memory_bytes: None };
            let exit = Exit { status: Default::default(), usage, timed_out };
            let (stdout, stderr) = Default::default();
            let report =
                Report::of_run(&Run { exit, limits, stdout, stderr, printed_too_much: false });
            (report.verdict, report.was_waiting(limits))
        };
        assert_eq!(judged(100, false), (Verdict::Accepted, false));
        assert_eq!(judged(101, false), (Verdict::TimeLimit, false));
        assert_eq!(judged(700, true), (Verdict::TimeLimit, false));
        assert_eq!(judged(2, true), (Verdict::TimeLimit, true));
    }
}
