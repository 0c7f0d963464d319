//! Verdicts, and how they are told.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::excerpt;
use crate::process::{MB, Run, Usage};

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
}

impl Report {
    pub fn unjudged(verdict: Verdict, cause: impl fmt::Display) -> Self {
        Self { verdict, usage: None, detail: format!("{cause:#}"), printed: Vec::new() }
    }

    pub fn failed(cause: impl fmt::Display) -> Self {
        Self::unjudged(Verdict::Failed, cause)
    }

    /// Judges everything about a run but its answer.
    pub fn of_run(run: &Run) -> Self {
        let (limits, usage) = (run.limits, run.exit.usage);
        let (verdict, detail) = if run.printed_too_much {
            (Verdict::OutputLimit, format!("printed over {} MB", limits.output_bytes / MB))
        } else if usage.memory_bytes > Some(limits.memory_bytes) {
            (Verdict::MemoryLimit, format!("used over {} MB", limits.memory_bytes / MB))
        } else if usage.cpu > limits.cpu {
            (Verdict::TimeLimit, format!("used over {} ms of CPU time", limits.cpu.as_millis()))
        } else if run.exit.timed_out {
            let is_idle = usage.cpu < limits.wall / 100;
            let why = if is_idle { "; it was waiting, for input or a lock" } else { "" };
            (Verdict::TimeLimit, format!("had not ended after {} ms{why}", limits.wall.as_millis()))
        } else if !run.exit.status.success() {
            (Verdict::RuntimeError, format!("ended with {}", run.exit.status))
        } else {
            (Verdict::Accepted, String::new())
        };
        Self { verdict, usage: Some(usage), detail, printed: Vec::new() }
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

    /// Adds the input to a failure, and what the program said on stderr.
    pub fn with_evidence(self, input: &[u8], run: &Run) -> Self {
        let mut report = self.with(|| excerpt::block("input", input));
        if report.verdict.is_failure() {
            report.printed.clone_from(&run.stdout);
        }
        let said = run.stderr.trim();
        if said.is_empty() {
            return report;
        }
        let last_lines = said.rmatch_indices('\n').nth(9).map_or(said, |(at, _)| &said[at + 1..]);
        report.with(|| excerpt::block("end of stderr", last_lines.as_bytes()))
    }

    pub fn into_result(self) -> anyhow::Result<()> {
        anyhow::ensure!(!self.verdict.is_failure(), "{self}");
        Ok(())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.verdict.code(), self.detail)
    }
}
