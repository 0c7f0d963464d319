//! Sequences made by a finite state, whose period is proved as soon as the state repeats.

/// An infinite sequence that repeats from some index on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Periodic<T> {
    /// The terms before the repeating part, then one period.
    terms: Vec<T>,
    preperiod: usize,
}

impl<T: Copy + Eq> Periodic<T> {
    /// Calls `next_term`, which returns a term and advances the state, until the state repeats.
    ///
    /// `next_term` must depend on the state alone, or a repeat proves nothing. Returns `None`
    /// after `max_terms` calls; three times the number of reachable states is always enough.
    /// It stores the terms and only two states (Brent's method).
    ///
    /// ```
    /// // The last digits of the powers of 2.
    /// let digits = common::period::Periodic::find(1, 100, |digit| {
    ///     std::mem::replace(digit, *digit * 2 % 10)
    /// })
    /// .unwrap();
    /// assert_eq!((digits.preperiod(), digits.period()), (1, 4));
    /// assert_eq!(digits.at(10u64.pow(18)), 6);
    /// ```
    pub fn find<State: Clone + Eq>(
        mut state: State,
        max_terms: usize,
        mut next_term: impl FnMut(&mut State) -> T,
    ) -> Option<Self> {
        let mut terms = Vec::new();
        let (mut saved_state, mut saved_at) = (state.clone(), 0);
        while terms.len() < max_terms {
            terms.push(next_term(&mut state));
            if state == saved_state {
                return Some(Self::shortest(terms, saved_at));
            }
            if terms.len().is_power_of_two() {
                (saved_state, saved_at) = (state.clone(), terms.len());
            }
        }
        None
    }

    /// `terms[start..]` repeats for ever, but terms can repeat sooner and faster than states.
    fn shortest(mut terms: Vec<T>, start: usize) -> Self {
        let cycle = &terms[start..];
        let length = cycle.len();
        let period = (1..length)
            .find(|&period| length % period == 0 && cycle[period..] == cycle[..length - period])
            .unwrap_or(length);
        let last_exception = (0..start).rfind(|&index| terms[index] != terms[index + period]);
        let preperiod = last_exception.map_or(0, |index| index + 1);
        terms.truncate(preperiod + period);
        Self { terms, preperiod }
    }

    /// The least number of terms before the repeating part.
    pub fn preperiod(&self) -> usize {
        self.preperiod
    }

    /// The least period.
    pub fn period(&self) -> usize {
        self.terms.len() - self.preperiod
    }

    /// The term at `index`, counted from 0. O(1).
    #[inline]
    pub fn at(&self, index: u64) -> T {
        let within = match index.checked_sub(self.preperiod as u64) {
            Some(past) => self.preperiod + (past % self.period() as u64) as usize,
            None => index as usize,
        };
        self.terms[within]
    }
}
