//! A guess as text.

use std::fmt;

use super::sequence::SHOWN;
use super::{Finding, Guess, Pattern};
use crate::text::count;

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let reports = Vec::from_iter(self.findings.iter().map(Finding::to_string));
        f.write_str(&reports.join("\n"))
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.terms.title.iter().try_for_each(|title| writeln!(f, "{title}:"))?;
        // Under a wrong assumption every `n` is off, so it must be read before them.
        if self.pattern.is_some() && !self.terms.numbering.is_given {
            self.write_reading(f).and_then(|()| self.write_pattern(f))?;
        } else {
            self.write_pattern(f).and_then(|()| self.write_reading(f))?;
        }
        self.terms.notes.iter().try_for_each(|note| writeln!(f, "{note}"))
    }
}

impl Finding {
    fn write_pattern(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.pattern {
            None => {
                writeln!(f, "No guess: no pattern fits {}.", self.extent())?;
                writeln!(f, "A period must show at least twice, so more terms may help.")?;
            }
            Some(Pattern::Period { preperiod, period, step }) => {
                self.write_period(f, *preperiod, *period, *step)?
            }
            Some(Pattern::Runs(starts)) => self.write_runs(f, starts)?,
            Some(Pattern::Rule { statement, evidence, .. }) => {
                writeln!(f, "Guess, not a proof: {statement}\n  {evidence}")?;
                writeln!(f, "  seen among {}", self.extent())?;
            }
        }
        Ok(())
    }

    fn write_period(
        &self,
        f: &mut fmt::Formatter,
        start: usize,
        period: usize,
        step: i128,
    ) -> fmt::Result {
        let codes = &self.terms.codes;
        let (kind, added) = match step {
            0 => ("period", String::new()),
            1.. => ("arithmetic period", format!(" + {step}")),
            _ => ("arithmetic period", format!(" - {}", step.unsigned_abs())),
        };
        let stepping = if step == 0 { String::new() } else { format!(", step {step}") };
        writeln!(f, "Guess, not a proof: {kind} {period}, preperiod {start}{stepping}")?;
        let distance = period as i128 * self.terms.numbering.stride;
        writeln!(f, "  a(n + {distance}) = a(n){added} for n >= {}", self.n(start))?;
        if start > 0 {
            writeln!(f, "  before it: {}", self.terms.list(&codes[..start]))?;
        }
        writeln!(f, "  one period: {}", self.terms.list(&codes[start..start + period]))?;
        let repeats = (codes.len() - start) / period;
        writeln!(f, "  seen {repeats} times in full among {}", self.extent())
    }

    fn write_runs(&self, f: &mut fmt::Formatter, starts: &[usize]) -> fmt::Result {
        let codes = &self.terms.codes;
        writeln!(f, "Guess, not a proof: {} constant runs among {}", starts.len(), self.extent())?;
        let ends = starts[1..].iter().copied().chain([codes.len()]);
        for (&start, end) in starts.iter().zip(ends).take(4 * SHOWN) {
            let (first, last) = (self.n(start), self.n(end - 1));
            writeln!(f, "  {first} to {last}: {}", self.terms.show(codes[start]))?;
        }
        match starts.len().saturating_sub(4 * SHOWN) {
            0 => Ok(()),
            hidden => writeln!(f, "  ... and {hidden} more"),
        }
    }

    fn write_reading(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Read as {}, ", self.terms.reading)?;
        let (first, stride) = (self.n(0), self.terms.numbering.stride);
        match (self.terms.numbering.is_given, stride) {
            (false, _) => writeln!(f, "assuming that the first is n = {first}."),
            (true, 1) => writeln!(f, "paired with n from {first}."),
            (true, _) => writeln!(f, "paired with n from {first} in steps of {stride}."),
        }
    }

    fn n(&self, position: usize) -> i128 {
        let first = match self.pattern {
            Some(Pattern::Rule { first_n, .. }) => first_n,
            _ => self.terms.numbering.first,
        };
        self.terms.numbering.n(first, position)
    }

    fn extent(&self) -> String {
        let len = self.terms.codes.len();
        format!("{}, a({}) to a({})", count(len as u64, "term"), self.n(0), self.n(len - 1))
    }
}

/// Multiples as a formula, such as `2a(n) - n + 1`. The name of a constant is empty.
pub(super) fn sum(multiples: impl IntoIterator<Item = (i128, impl AsRef<str>)>) -> String {
    let mut formula = String::new();
    for (factor, name) in multiples.into_iter().filter(|&(factor, _)| factor != 0) {
        formula += match (formula.is_empty(), factor < 0) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        if factor.abs() != 1 || name.as_ref().is_empty() {
            formula += &factor.abs().to_string();
        }
        formula += name.as_ref();
    }
    if formula.is_empty() { "0".into() } else { formula }
}
