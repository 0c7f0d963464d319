//! Patterns that a finite sequence suggests. Nothing here is a proof.
//!
//! Silence is better than a false pattern, so these are passed over:
//! - a rule whose fit chance could explain, or a recurrence of order k that predicts under 2k + 2 places;
//! - a late period that has not yet held three times as long as it once did before it broke;
//! - a period seen fewer than five times, if a shorter table would have suggested another that broke;
//! - a constant end, unless it is two thirds of the sequence, its value is new, and no run of three
//!   came before it.
//!
//! With no indices in the input, a rule is tried with the first term as n = 0 to 5.

mod exceptions;
mod grid;
mod halving;
mod labels;
mod margins;
mod rare;
mod repeats;
mod report;
mod sequence;
mod tokens;

use std::io::Read;

use anyhow::Result;
use serde_json::Value;

use exceptions::Exceptions;
use sequence::Sequence;

use crate::text::{content_lines, join, quote};

/// A sequence of integers, or of answers such as `First win` and `Second win`, or a grid of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms(Vec<Sequence>);

impl Terms {
    /// Reads integers, words, one answer to a line or a string of digits or letters. Brackets, `#`
    /// comments, labels such as `Case #1:`, titles and footers are skipped. Lines of `index value`
    /// pairs give the sequence of their values. In a grid, each column is a sequence.
    ///
    /// # Errors
    /// If there are no terms, words and numbers are mixed, the indices skip some, or the text can
    /// be read in two ways.
    pub fn read(source: impl Read) -> Result<Terms> {
        let text = crate::text::read(source)?;
        let text = labels::normalize(&from_json(&text).unwrap_or(text));
        let is_ruler = |line: &str| {
            !line.contains(char::is_alphanumeric) && (line.contains("--") || line.contains("==="))
        };
        let has_terms = |line| tokens::words(line).next().is_some() && !is_ruler(line);
        let mut lines = Vec::from_iter(content_lines(&text).filter(|it| has_terms(it.1)));
        let titles = margins::trim(&mut lines)?;
        let header = titles.iter().rfind(|title| **title < lines[0]).map(|&(_, line)| line);
        let lines = Vec::from_iter(lines.into_iter().flat_map(labels::one_to_a_piece));
        let mut sequences = grid::sequences(&lines, header)?;
        let skipped = titles.iter().filter(|(_, line)| !line.starts_with(grid::CORNER));
        let notes =
            skipped.map(|(number, line)| format!("Skipped line {number}, {}.", quote(line)));
        sequences.last_mut().expect("a grid has columns").notes.extend(notes);
        Ok(Terms(sequences))
    }
}

/// The `values` of a JSON object, or a list of lists, as lines of text.
fn from_json(text: &str) -> Option<String> {
    let json: Value = serde_json::from_str(&join(content_lines(text).map(|it| it.1), "\n")).ok()?;
    let rows = json.get("values").unwrap_or(&json).as_array()?;
    let line = |(n, row): (usize, &Value)| match (row, json.get("vertices")) {
        (Value::Array(cells), _) if json.is_object() => Some(format!("{n}: {}", join(cells, "\t"))),
        (Value::Array(cells), _) => Some(join(cells, "\t")),
        (_, Some(vertices)) => Some(format!("{}: {row}", vertices.get(n)?)),
        _ => json.is_object().then(|| format!("{n}: {row}")),
    };
    Some(rows.iter().enumerate().map(line).collect::<Option<Vec<_>>>()?.join("\n"))
}

/// A pattern in a sequence. Indices count from its first term, which is 0.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// A rule that depends on where `n` starts, such as an answer on the Fibonacci numbers.
    Rule {
        /// The `n` of the first term, as the input gives it or as the rule needs it.
        first_n: i128,
        /// The rule in words.
        statement: String,
        /// Where it was seen to hold.
        evidence: String,
    },
}

/// The pattern that fits each sequence best. It displays as a report, marked as a guess.
pub struct Guess {
    findings: Vec<Finding>,
    patterns: Vec<Pattern>,
}

struct Finding {
    terms: Sequence,
    pattern: Option<Pattern>,
}

impl Guess {
    /// Looks for a period, perhaps with exceptions, a rule that halves `n`, a rare answer and constant runs.
    ///
    /// ```
    /// use grundy::guess::{Guess, Pattern, Terms};
    ///
    /// let guess = Guess::new(Terms::read("7, 0 1 2, 0 1 2, 0 1 2".as_bytes())?);
    /// assert_eq!(guess.patterns(), [Pattern::Period { preperiod: 1, period: 3, step: 0 }]);
    /// # anyhow::Ok(())
    /// ```
    pub fn new(terms: Terms) -> Guess {
        let find = |terms| Finding { pattern: best_pattern(&terms), terms };
        let findings = Vec::from_iter(terms.0.into_iter().map(find));
        let patterns = findings.iter().filter_map(|it| it.pattern.clone()).collect();
        Guess { findings, patterns }
    }

    /// The patterns found, of which a sequence has one at most.
    pub fn patterns(&self) -> &[Pattern] {
        &self.patterns
    }
}

fn best_pattern(terms: &Sequence) -> Option<Pattern> {
    let exceptions = Exceptions::find(terms);
    match repeats::period(terms, exceptions.as_ref()) {
        // 0 1 2 3 ... has a halving rule too, but its period says more.
        period @ Some(Pattern::Period { preperiod: 0..=2, .. }) => period,
        late_period => (rule(terms).or(late_period))
            .or_else(|| exceptions?.pattern(terms))
            .or_else(|| repeats::runs(terms)),
    }
}

/// With two answers, the places of one say everything. With more, a rule for all terms says more.
fn rule(terms: &Sequence) -> Option<Pattern> {
    if terms.counts().len() <= 2 {
        rare::find(terms).or_else(|| halving::find(terms))
    } else {
        halving::find(terms).or_else(|| rare::find(terms))
    }
}
