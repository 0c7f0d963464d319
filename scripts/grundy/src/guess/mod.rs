//! Patterns that a finite sequence suggests. Nothing here is a proof.

mod halving;
mod labels;
mod rare;
mod repeats;
mod report;
mod terms;
mod tokens;

pub use terms::Terms;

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

/// The pattern that fits a sequence best. It displays as a report, marked as a guess.
pub struct Guess {
    terms: Terms,
    pattern: Option<Pattern>,
}

impl Guess {
    /// Looks for a period, a rule that halves `n`, a rare answer and constant runs.
    ///
    /// ```
    /// use grundy::guess::{Guess, Pattern, Terms};
    ///
    /// let guess = Guess::new(Terms::read("7, 0 1 2, 0 1 2, 0 1 2".as_bytes())?);
    /// assert_eq!(guess.patterns(), [Pattern::Period { preperiod: 1, period: 3, step: 0 }]);
    /// # anyhow::Ok(())
    /// ```
    pub fn new(terms: Terms) -> Guess {
        let pattern = match repeats::period(&terms) {
            // 0 1 2 3 ... has a halving rule too, but its period says more.
            period @ Some(Pattern::Period { preperiod: 0..=2, .. }) => period,
            late_period => rule(&terms).or(late_period).or_else(|| repeats::runs(&terms)),
        };
        Guess { terms, pattern }
    }

    /// The patterns found, which may be none.
    pub fn patterns(&self) -> &[Pattern] {
        self.pattern.as_slice()
    }
}

/// With two answers, the places of one say everything. With more, a rule for all terms says more.
fn rule(terms: &Terms) -> Option<Pattern> {
    if terms.counts().len() <= 2 {
        rare::find(terms).or_else(|| halving::find(terms))
    } else {
        halving::find(terms).or_else(|| rare::find(terms))
    }
}
