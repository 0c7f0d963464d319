//! Untidy and damaged copies of a stored case, and what a solution owes each.

use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};
use catalog::Problem;
use libtest_mimic::Completion;

use super::checks::unless_empty;
use crate::run::{Program, Run};
use crate::verdict::excerpt;
use crate::verdict::report::{Report, Verdict};

/// How many places in the case are damaged, one at a time, in each way.
const PLACES: usize = 8;
const NO_NUMBER: &str = "the first case has no number";

/// The message of a clean refusal: one `error:` line, and an exit code that is not a panic's.
pub fn refusal(run: &Run) -> Option<&str> {
    let message = run.stderr.trim_end().strip_prefix("error: ")?;
    let exited = Report::of_run(run).verdict == Verdict::RuntimeError
        && run.exit.status.code().is_some_and(|code| code != 101);
    (exited && !message.contains('\n')).then_some(message)
}

pub fn refuses(program: &Program, input: &str, words: &str) -> Result<()> {
    let run = program.run(input.as_bytes())?;
    let is_named = refusal(&run).is_some_and(|message| has_words(message, words));
    demand(is_named, &format!("one `error:` line containing {words:?}"), input, &run)
}

/// A letter or two are part of almost any message, so they count only as a whole word.
pub fn has_words(message: &str, words: &str) -> bool {
    match words.len() {
        1 | 2 if words.chars().all(char::is_alphanumeric) => {
            message.split(|c: char| !c.is_alphanumeric()).any(|word| word == words)
        }
        _ => message.contains(words),
    }
}

fn demand(is_met: bool, wanted: &str, input: &str, run: &Run) -> Result<()> {
    if is_met {
        return Ok(());
    }
    let report = Report::of_run(run);
    let happened = match report.verdict {
        Verdict::Accepted => excerpt::block("answered", &run.stdout),
        _ => report.detail,
    };
    let report = Report::failed(format!("expected {wanted}, but the solution {happened}"));
    bail!(report.with_evidence(input.as_bytes(), run).detail)
}

fn answered(run: &Run) -> bool {
    Report::of_run(run).verdict == Verdict::Accepted
}

/// The first stored case, and the solution's run on it.
pub struct Specimen {
    program: Program,
    input: String,
    tokens: Vec<Range<usize>>,
    clean: Run,
}

impl Specimen {
    pub fn new(problem: &Problem, program: Program) -> Result<Self> {
        let (input, _) = problem.cases()?[0].read()?;
        let input = String::from_utf8(input).context("the first case is not UTF-8")?;
        let input = plumbing::text::without_crlf(input.trim()) + "\n";
        let start_of = |token: &str| token.as_ptr().addr() - input.as_ptr().addr();
        let tokens = input.split_ascii_whitespace().map(|t| start_of(t)..start_of(t) + t.len());
        let tokens: Vec<_> = tokens.collect();
        ensure!(!tokens.is_empty(), "the first case has no input to damage");
        Ok(Self { clean: program.run(input.as_bytes())?, program, tokens, input })
    }

    pub fn untidy(&self) -> Result<()> {
        let input = &self.input;
        let has_coped = answered(&self.clean) || refusal(&self.clean).is_some();
        demand(has_coped, "no crash", input, &self.clean)?;
        for (change, copy) in [
            ("CRLF", input.replace('\n', "\r\n")),
            ("a BOM", format!("\u{feff}{input}")),
            ("a final 0x1A", format!("{input}\x1a")),
            ("blank lines", format!("\n{}\n", input.replace('\n', "\n\n"))),
            ("no final newline", input.trim_end().to_owned()),
            ("all of them", format!("\u{feff}{}\x1a", input.trim_end().replace('\n', " \r\n\r\n"))),
        ] {
            let run = self.program.run(copy.as_bytes())?;
            let is_same =
                run.exit.status == self.clean.exit.status && run.stdout == self.clean.stdout;
            demand(is_same, &format!("the same answer with {change}"), &copy, &run)?;
        }
        Ok(())
    }

    /// Where cases run until the end of the file, a cut between two leaves a valid input. So a cut
    /// at a line's end may also give the first few answers.
    pub fn truncated(&self) -> Result<()> {
        for token in spread(self.before_terminator()) {
            let copy = &self.input[..token.start];
            let run = self.program.run(copy.as_bytes())?;
            let is_between_cases = (copy.is_empty() || copy.ends_with('\n'))
                && answered(&run)
                && run.stdout.len() < self.clean.stdout.len()
                && self.clean.stdout.starts_with(&run.stdout);
            let is_met = refusal(&run).is_some() || is_between_cases;
            demand(is_met, "one `error:` line for a truncated input", copy, &run)?;
        }
        Ok(())
    }

    pub fn words_for_numbers(&self) -> Result<Completion> {
        let numbers = self.numbers(self.before_terminator());
        for token in spread(&numbers) {
            let (copy, run) = self.run_with(token, "abc")?;
            demand(refusal(&run).is_some(), "one `error:` line for \"abc\"", &copy, &run)?;
        }
        Ok(unless_empty(&numbers, NO_NUMBER))
    }

    pub fn extreme_numbers(&self) -> Result<Completion> {
        let numbers = self.numbers(&self.tokens);
        for token in spread(&numbers) {
            for number in ["0", "-1", "1000000000000000000"] {
                let (copy, run) = self.run_with(token, number)?;
                let is_met = answered(&run) || refusal(&run).is_some();
                demand(is_met, "an answer or one `error:` line", &copy, &run)?;
            }
        }
        Ok(unless_empty(&numbers, NO_NUMBER))
    }

    /// The tokens without a last line of zeros, which a solution may do without.
    fn before_terminator(&self) -> &[Range<usize>] {
        let last_line = self.input.trim_end().rfind('\n').map_or(0, |newline| newline + 1);
        let is_terminator =
            last_line > 0 && self.input[last_line..].split_ascii_whitespace().all(|t| t == "0");
        let end = if is_terminator { last_line } else { self.input.len() };
        &self.tokens[..self.tokens.partition_point(|token| token.start < end)]
    }

    fn numbers(&self, tokens: &[Range<usize>]) -> Vec<Range<usize>> {
        let is_number =
            |token: &&Range<usize>| self.input[(*token).clone()].parse::<i128>().is_ok();
        tokens.iter().filter(is_number).cloned().collect()
    }

    fn run_with(&self, token: &Range<usize>, replacement: &str) -> Result<(String, Run)> {
        let mut copy = self.input.clone();
        copy.replace_range(token.clone(), replacement);
        let run = self.program.run(copy.as_bytes())?;
        Ok((copy, run))
    }
}

/// The first few items, where the counts are, and then evenly to the last.
fn spread<T>(items: &[T]) -> Vec<&T> {
    if items.len() <= PLACES {
        return items.iter().collect();
    }
    let half = PLACES / 2;
    let (first, rest) = items.split_at(half);
    first.iter().chain((1..=half).map(|step| &rest[step * rest.len() / half - 1])).collect()
}
