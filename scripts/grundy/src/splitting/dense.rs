//! The method for games with no sparse space, where the mex must be sought among all splits.
//!
//! The first few splits already give nearly every value below the mex. Each value still missing
//! is then looked for on its own, which vector instructions do far faster than they mark.

use super::kernels::mark_pairs;
use super::splits::Splits;
use crate::values::Cell;

/// How many splits to mark for each possible value before searching. Found by measuring.
const MARKS_PER_VALUE: usize = 12;

#[derive(Default)]
pub(super) struct Dense {
    seen: Vec<bool>,
}

impl Dense {
    /// Roughly the steps that one splitting move costs at `heap`.
    pub fn cost(heap: usize, bound: usize) -> usize {
        (heap / 2).min(MARKS_PER_VALUE * bound) + heap / 8
    }

    /// The value of the next heap. `bound` is a power of two above all `values`, and `unsplit`
    /// has the values of the options that are no splits.
    #[inline(always)]
    pub fn mex<C: Cell>(
        &mut self,
        splits: &Splits<C>,
        values: &[C],
        bound: usize,
        unsplit: impl Iterator<Item = usize>,
    ) -> usize {
        self.seen.clear();
        self.seen.resize(bound, false);
        unsplit.for_each(|value| self.seen[value] = true);
        let marked = 1..MARKS_PER_VALUE * bound;
        for &take in &splits.takes {
            let [small, large] = splits.parts(values, take, &marked);
            mark_pairs(&mut self.seen, small, large);
        }
        for (value, &seen) in self.seen.iter().enumerate() {
            if !seen && splits.find(values, marked.end..usize::MAX, value).is_none() {
                return value;
            }
        }
        bound
    }
}
