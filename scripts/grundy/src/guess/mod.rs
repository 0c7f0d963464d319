//! Patterns that a finite sequence suggests. Nothing here is a proof.

mod terms;

use std::fmt;

pub use terms::Terms;

use crate::text::count;

/// How many terms and runs a report lists.
const SHOWN: usize = 60;

/// A pattern in a sequence. Indices count from its first term, which is 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pattern {
    /// `a(n + period) = a(n) + step` for every `n >= preperiod`. Unless the step is 0, the period
    /// is called arithmetic.
    Period {
        /// How many terms come before the repeating part.
        preperiod: usize,
        /// The length of the repeating part.
        period: usize,
        /// What each period adds.
        step: i128,
    },
    /// The terms are constant on a few long runs, which start at these indices.
    Runs(Vec<usize>),
}

/// The patterns that fit a sequence. It displays as a report, marked as a guess.
pub struct Guess {
    terms: Terms,
    patterns: Vec<Pattern>,
}

impl Guess {
    /// Looks for a period, an arithmetic period and constant runs, in O(terms).
    ///
    /// ```
    /// use grundy::guess::{Guess, Pattern, Terms};
    ///
    /// let guess = Guess::new(Terms::read("7, 0 1 2, 0 1 2, 0 1 2".as_bytes())?);
    /// assert_eq!(guess.patterns(), [Pattern::Period { preperiod: 1, period: 3, step: 0 }]);
    /// # anyhow::Ok(())
    /// ```
    pub fn new(terms: Terms) -> Guess {
        let codes = &terms.codes;
        let starts: Vec<usize> =
            (0..codes.len()).filter(|&i| i == 0 || codes[i] != codes[i - 1]).collect();
        let runs = (starts.len() > 1 && starts.len() * 3 <= codes.len()).then_some(starts);
        let mut patterns = Vec::new();
        match periodic(&terms) {
            // Every sequence of runs ends in a constant, which means little unless it dominates.
            Some(Pattern::Period { preperiod, period: 1, step: 0 }) if runs.is_some() => {
                if preperiod * 3 <= codes.len() {
                    patterns.push(Pattern::Period { preperiod, period: 1, step: 0 });
                }
                patterns.extend(runs.map(Pattern::Runs));
            }
            Some(period) => patterns.push(period),
            None => patterns.extend(runs.map(Pattern::Runs)),
        }
        Guess { terms, patterns }
    }

    /// The patterns found, which may be none.
    pub fn patterns(&self) -> &[Pattern] {
        &self.patterns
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
        writeln!(f, "  a(n + {period}) = a(n){added} for n >= {}", self.index(start))?;
        if start > 0 {
            writeln!(f, "  before it: {}", self.list(&codes[..start]))?;
        }
        writeln!(f, "  one period: {}", self.list(&codes[start..start + period]))?;
        let repeats = (codes.len() - start) / period;
        writeln!(f, "  seen {repeats} times in full among {}", self.extent())
    }

    fn write_runs(&self, f: &mut fmt::Formatter, starts: &[usize]) -> fmt::Result {
        let codes = &self.terms.codes;
        writeln!(f, "Guess, not a proof: {} constant runs among {}", starts.len(), self.extent())?;
        let ends = starts[1..].iter().copied().chain([codes.len()]);
        for (&start, end) in starts.iter().zip(ends).take(4 * SHOWN) {
            let (first, last) = (self.index(start), self.index(end - 1));
            writeln!(f, "  {first} to {last}: {}", self.terms.show(codes[start]))?;
        }
        match starts.len().saturating_sub(4 * SHOWN) {
            0 => Ok(()),
            hidden => writeln!(f, "  ... and {hidden} more"),
        }
    }

    fn index(&self, position: usize) -> i128 {
        self.terms.first_index.unwrap_or(0) + position as i128
    }

    fn extent(&self) -> String {
        let len = self.terms.codes.len();
        let source = self.terms.first_index.map_or("", |_| ", with n from the first column");
        format!(
            "{}, a({}) to a({}){source}",
            count(len as u64, "term"),
            self.index(0),
            self.index(len - 1)
        )
    }

    fn list(&self, codes: &[i128]) -> String {
        let shown: Vec<String> = codes.iter().take(SHOWN).map(|&c| self.terms.show(c)).collect();
        shown.join(" ") + if codes.len() > SHOWN { " ..." } else { "" }
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.patterns.is_empty() {
            writeln!(f, "No guess: no pattern fits {}.", self.extent())?;
            writeln!(f, "A period must show at least twice, so more terms may help.")?;
        }
        self.patterns.iter().try_for_each(|pattern| match *pattern {
            Pattern::Period { preperiod, period, step } => {
                self.write_period(f, preperiod, period, step)
            }
            Pattern::Runs(ref starts) => self.write_runs(f, starts),
        })
    }
}

/// The plain or the arithmetic period, whichever predicts more terms.
fn periodic(terms: &Terms) -> Option<Pattern> {
    let codes = &terms.codes;
    let plain = best_repeat(codes, 0).map(|repeat| (repeat, 0));
    let arithmetic = || {
        let differences = codes.windows(2).map(|pair| pair[1].checked_sub(pair[0]));
        let repeat = best_repeat(&differences.collect::<Option<Vec<_>>>()?, 1)?;
        let step = codes[repeat.start + repeat.period].checked_sub(codes[repeat.start])?;
        Some((repeat, step))
    };
    let arithmetic = terms.words.is_empty().then(arithmetic).flatten();
    let (Repeat { start, period }, step) = plain
        .into_iter()
        .chain(arithmetic)
        .min_by_key(|(repeat, _)| repeat.start + repeat.period)?;
    Some(Pattern::Period { preperiod: start, period, step })
}

#[derive(Clone, Copy)]
struct Repeat {
    start: usize,
    period: usize,
}

/// The repeat at the end of `items` that predicts the most of them, if chance hardly explains it.
/// `bonus` is how many more terms of the user's sequence it predicts than items.
fn best_repeat(items: &[i128], bonus: usize) -> Option<Repeat> {
    let len = items.len();
    let matched = matches_from_end(items);
    let convincing = |&period: &usize| {
        let predicted = matched[period] + bonus;
        let covered = predicted + period;
        // A short repeat must fill most of the sequence; a long one is telling even as a tail.
        let fills = covered * 3 >= (len + bonus) * 2 && matched[period] >= 2;
        predicted >= period && (fills || (predicted >= 12 && covered * 8 >= len))
    };
    let period = (1..len).filter(convincing).min_by_key(|&period| len - matched[period])?;
    Some(Repeat { start: len - period - matched[period], period })
}

/// For each shift, how many items at the end equal the items that far before them: the Z-function
/// of the reversed sequence.
fn matches_from_end(items: &[i128]) -> Vec<usize> {
    let len = items.len();
    let from_end = |i: usize| items[len - 1 - i];
    let mut matched = vec![0; len];
    let mut furthest = 0..0;
    for shift in 1..len {
        let known = furthest.contains(&shift);
        let mut run =
            if known { matched[shift - furthest.start].min(furthest.end - shift) } else { 0 };
        while shift + run < len && from_end(run) == from_end(shift + run) {
            run += 1;
        }
        matched[shift] = run;
        if shift + run > furthest.end {
            furthest = shift..shift + run;
        }
    }
    matched
}
