//! The splits of one heap, laid out as two slices to xor.

use std::ops::Range;

use super::Rules;
use super::kernels::find_last_pair;
use crate::values::Cell;

/// One way to split a heap: what is taken, and the size of the smaller part.
#[derive(Clone, Copy)]
pub(super) struct Split {
    pub take: usize,
    pub small: usize,
}

pub(super) struct Splits<C> {
    pub rules: Rules,
    /// The numbers of tokens that a splitting move can take.
    pub takes: Vec<usize>,
    /// The first values in reverse. One part shrinks as the other grows, and with this copy both
    /// run the same way in memory.
    mirror: Vec<C>,
}

impl<C: Cell> Splits<C> {
    pub fn new(rules: &Rules) -> Self {
        Splits { rules: rules.clone(), takes: rules.takes_leaving(2).collect(), mirror: Vec::new() }
    }

    /// Gets ready for the heaps below `limit`, which is at most twice the number of `values`.
    pub fn prepare(&mut self, values: &[C], limit: usize) {
        self.mirror = Vec::new();
        self.mirror.extend(values.iter().take(limit / 2 + 1).rev());
    }

    /// The values of the small and the large parts of the next heap's legal splits, for the small
    /// parts in `smalls`, largest first.
    #[inline(always)]
    pub fn parts<'a>(
        &'a self,
        values: &'a [C],
        take: usize,
        smalls: &Range<usize>,
    ) -> [&'a [C]; 2] {
        let tokens = values.len().saturating_sub(take);
        let legal = self.rules.small_parts(tokens as u64);
        let (start, end) = (smalls.start, smalls.end.min(legal.end as usize));
        if start >= end {
            return [&[], &[]];
        }
        let mirrored = self.mirror.len();
        [&self.mirror[mirrored - end..mirrored - start], &values[tokens + 1 - end..=tokens - start]]
    }

    /// A split of the next heap that has the value `target` and its small part in `smalls`.
    #[inline(always)]
    pub fn find(&self, values: &[C], smalls: Range<usize>, target: usize) -> Option<Split> {
        for &take in &self.takes {
            let [small, large] = self.parts(values, take, &smalls);
            if let Some(index) = find_last_pair(small, large, C::new(target)) {
                return Some(Split { take, small: smalls.start + small.len() - 1 - index });
            }
        }
        None
    }
}
