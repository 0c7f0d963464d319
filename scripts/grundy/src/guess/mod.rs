//! Patterns that a finite sequence suggests. Nothing here is a proof.

mod exceptions;
mod halving;
mod labels;
mod layouts;
mod rare;
mod repeats;
mod report;
mod sequence;
mod tokens;

use std::io::Read;

use anyhow::{Context, Result};

use exceptions::Exceptions;
use sequence::Sequence;

/// A sequence of integers, or of answers such as `First win` and `Second win`, or a grid of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms(Vec<Sequence>);

impl Terms {
    /// Reads integers, words, one answer to a line or a string of digits or letters. Brackets, `#`
    /// comments, labels such as `Case #1:` and a header above numbers are skipped. Lines of
    /// `index value` pairs give the sequence of their values. In a grid with tabs, each column is a
    /// sequence.
    ///
    /// # Errors
    /// If there are no terms, words and numbers are mixed, or the indices skip some.
    pub fn read(source: impl Read) -> Result<Terms> {
        let text = crate::text::read(source)?;
        let text = layouts::from_json(&text).unwrap_or(text);
        let Some(columns) = layouts::columns(&text) else {
            return Ok(Terms(vec![Sequence::parse(&text)?]));
        };
        let parse = |(title, text): (String, String)| {
            let column = Sequence::parse(&text).with_context(|| title.to_lowercase())?;
            Ok(Sequence { title: Some(title), ..column })
        };
        columns.into_iter().map(parse).collect::<Result<_>>().map(Terms)
    }
}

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
    /// A rule that depends on where `n` starts, such as an answer on the Fibonacci numbers.
    #[non_exhaustive]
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
