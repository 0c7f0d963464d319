//! Extends a table heap by heap, choosing now and then between the dense and the sparse method.

use super::Rules;
use super::classes::Classes;
use super::dense::Dense;
use super::sparse::Sparse;
use super::splits::Splits;
use crate::values::Cell;

/// The next value does not fit in the table's cells.
pub(super) struct TooWide;

pub(super) struct Solver<C> {
    /// The numbers of tokens whose taking may leave no heap, and one heap.
    emptying_takes: Vec<usize>,
    shrinking_takes: Vec<usize>,
    splits: Splits<C>,
    /// `counts[p][v]` counts the heaps of parity `p` and value `v`, for `v` below the bound.
    counts: [Vec<i64>; 2],
    next_review: usize,
    dense: Dense,
    sparse: Option<Sparse<C>>,
}

impl<C: Cell> Solver<C> {
    /// A solver that goes on from `values`.
    pub fn new(rules: &Rules, values: &[C]) -> Self {
        let mut solver = Solver {
            emptying_takes: rules.takes_leaving(0).collect(),
            shrinking_takes: rules.takes_leaving(1).collect(),
            splits: Splits::new(rules),
            counts: [vec![0], vec![0]],
            next_review: 0,
            dense: Dense::default(),
            sparse: None,
        };
        for (heap, &value) in values.iter().enumerate() {
            solver.count(heap, value);
        }
        solver
    }

    /// Roughly the steps that `heap` costs.
    pub fn cost(&self, heap: usize) -> usize {
        const OVERHEAD: usize = 32;
        let splitting = match &self.sparse {
            Some(sparse) => sparse.cost(),
            None => self.splits.takes.len() * Dense::cost(heap, self.bound()),
        };
        OVERHEAD + self.shrinking_takes.len() + splitting
    }

    /// Extends `values` to `len` heaps, with AVX2 if it is allowed and the processor has it.
    #[allow(unsafe_code)]
    pub fn extend(
        &mut self,
        values: &mut Vec<C>,
        len: usize,
        allow_avx2: bool,
    ) -> Result<(), TooWide> {
        if allow_avx2 {
            #[cfg(target_arch = "x86_64")]
            if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
                // SAFETY: the processor has both features that the function is compiled for.
                return unsafe { self.extend_avx2(values, len) };
            }
        }
        self.extend_portable(values, len)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,popcnt")]
    fn extend_avx2(&mut self, values: &mut Vec<C>, len: usize) -> Result<(), TooWide> {
        self.extend_portable(values, len)
    }

    #[inline(always)]
    fn extend_portable(&mut self, values: &mut Vec<C>, len: usize) -> Result<(), TooWide> {
        for heap in values.len()..len {
            if heap >= self.next_review {
                self.review(values);
            }
            let empties =
                heap <= self.splits.rules.most_taken() && self.emptying_takes.contains(&heap);
            let shrunk = self.shrinking_takes.iter().filter(|&&take| take < heap);
            let unsplit =
                shrunk.map(|take| values[heap - take].index()).chain(empties.then_some(0));
            let [even, odd] = &self.counts;
            let frequency = |value: C| even[value.index()] + odd[value.index()];
            let mex = match &mut self.sparse {
                Some(sparse) => sparse.mex(&self.splits, values, unsplit, frequency),
                None => self.dense.mex(&self.splits, values, even.len(), unsplit),
            };
            if mex > C::MAX {
                return Err(TooWide);
            }
            values.push(C::new(mex));
            self.count(heap, C::new(mex));
            if let Some(sparse) = &mut self.sparse {
                sparse.record(&self.splits, heap, C::new(mex));
            }
        }
        Ok(())
    }

    /// A power of two above every value so far, and so above every xor of two.
    fn bound(&self) -> usize {
        self.counts[0].len()
    }

    #[inline(always)]
    fn count(&mut self, heap: usize, value: C) {
        if value.index() >= self.bound() {
            let bound = (value.index() + 1).next_power_of_two();
            self.counts.iter_mut().for_each(|counts| counts.resize(bound, 0));
            // A new bit offers new masks, and the sparse method's tables are too short for it.
            (self.sparse, self.next_review) = (None, 0);
        }
        self.counts[heap % 2][value.index()] += 1;
    }

    /// Picks the method for the next heaps. The gaps between reviews grow, so all cost O(heaps).
    fn review(&mut self, values: &[C]) {
        self.next_review = values.len() + values.len() / 4 + 1;
        self.splits.prepare(values, self.next_review);
        let classes =
            Classes::best(&self.counts, &self.splits.takes).filter(|_| !values.is_empty());
        if classes != self.sparse.as_ref().map(|sparse| sparse.classes) {
            let bound = self.bound();
            self.sparse = classes.map(|classes| Sparse::new(classes, &self.splits, values, bound));
        }
    }
}
