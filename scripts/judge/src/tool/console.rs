//! One line for each verdict, and a summary. Colour and progress appear only on a terminal.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use anyhow::Result;
use catalog::Problem;
use plumbing::console::is_closed_pipe;

use super::Selection;
use crate::remote::event::{Event, Listener};
use crate::run::MB;
use crate::verdict::report::{Report, Verdict};

/// A status line on stderr that each update overwrites.
#[derive(Default)]
pub struct Progress {
    shown: Option<Instant>,
}

impl Progress {
    pub fn show(&mut self, id: &str, status: &str) {
        let is_due = self.shown.is_none_or(|time| time.elapsed() > Duration::from_millis(100));
        if is_due && io::stderr().is_terminal() {
            // A line that wraps could not be overwritten.
            _ = write!(io::stderr(), "\r{:70.70}\r", format!("{id}: {status}"));
            self.shown = Some(Instant::now());
        }
    }

    pub fn clear(&mut self) {
        if self.shown.take().is_some() {
            _ = write!(io::stderr(), "\r{:70}\r", "");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}

#[derive(Default)]
pub struct Console {
    progress: Progress,
    counts: BTreeMap<&'static str, usize>,
    failed_ids: Vec<String>,
}

/// Does `work` for each problem, printing what it finds. Returns whether everything passed.
pub fn judge_each(
    selection: &Selection,
    mut work: impl FnMut(&Problem, Listener) -> Result<()>,
) -> Result<bool> {
    let mut console = Console::default();
    for (id, problem) in &selection.0 {
        match problem.as_ref().map(|problem| work(problem, &mut |event| console.hear(id, event))) {
            Ok(Ok(())) => {}
            Ok(Err(error)) if is_closed_pipe(&*error) => return Err(error),
            Ok(Err(ref error)) | Err(&ref error) => {
                console.print(id, "", &Report::failed(error))?
            }
        }
    }
    console.summarise(selection.0.len())?;
    Ok(console.failed_ids.is_empty())
}

impl Console {
    pub fn hear(&mut self, id: &str, event: Event) -> Result<()> {
        match event {
            Event::Progress(status) => self.progress.show(id, &status),
            Event::Judged { title, report } => self.print(id, &title, &report)?,
            Event::Measured(_) | Event::Output(_) | Event::Refused(_) | Event::Done => {}
        }
        Ok(())
    }

    pub fn print(&mut self, id: &str, title: &str, report: &Report) -> Result<()> {
        crate::run::interrupt::hush();
        let Report { verdict, usage, detail, .. } = report;
        *self.counts.entry(verdict.code()).or_default() += 1;
        if verdict.is_failure() && !self.failed_ids.iter().any(|failed| failed == id) {
            self.failed_ids.push(id.to_owned());
        }
        let figures = usage.map_or_else(String::new, |usage| {
            let memory = usage.memory_bytes.map_or("memory n/a".to_owned(), megabytes);
            format!("{:>9} {memory:>10}", milliseconds(usage.cpu))
        });
        let code = paint(*verdict, &format!("{:4}", verdict.code()));
        let slash = if title.is_empty() { "" } else { "/" };
        let mut text = format!("{code} {figures:20}  {id}{slash}{title}");
        if !detail.is_empty() {
            text += if detail.contains('\n') { "\n     " } else { ": " };
            text += &detail.replace('\n', "\n     ");
        }
        self.progress.clear();
        Ok(writeln!(anstream::stdout(), "{text}")?)
    }

    /// Prints the one verdict of an attempt, which scripts look for on the last line.
    pub fn conclude(&mut self, next_step: Option<String>, verdict: Verdict) -> Result<()> {
        self.progress.clear();
        let next_step =
            next_step.map(|step| format!("\n{}\n", step.trim_end())).unwrap_or_default();
        let verdict = paint(verdict, verdict.code());
        Ok(writeln!(anstream::stdout(), "{next_step}\nVerdict: {verdict}")?)
    }

    fn summarise(&mut self, problems: usize) -> Result<()> {
        let counts: Vec<_> = self.counts.iter().map(|(code, n)| format!("{n} {code}")).collect();
        let noun = if problems == 1 { "problem" } else { "problems" };
        let ending = match &self.failed_ids[..] {
            [] => paint(Verdict::Accepted, "passed"),
            ids => paint(Verdict::Failed, &format!("failed: {}", ids.join(" "))),
        };
        self.progress.clear();
        Ok(writeln!(anstream::stdout(), "\n{problems} {noun}, {}; {ending}", counts.join(", "))?)
    }
}

fn paint(verdict: Verdict, text: &str) -> String {
    let (red, green, yellow) = (31, 32, 33);
    let colour = match verdict {
        Verdict::Accepted => green,
        Verdict::Skipped => yellow,
        _ => red,
    };
    format!("\x1b[1;{colour}m{text}\x1b[0m")
}

fn milliseconds(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1e3)
}

fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / MB as f64)
}
