//! The sparse space: a division of values into common and rare.
//!
//! A value is common when it has an odd number of one bits under a mask. Two values of one class
//! then xor to a rare value, so every split with a common value has exactly one rare part. With a
//! good mask few heaps are rare, and their short list gives all the common options of any heap.

/// Above this share of rare heaps, searching all splits in vectors beats walking the list.
const MAX_RARE_SHARE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Classes {
    mask: usize,
    /// If set, the classes trade places on heaps where an odd number of tokens gets split. That
    /// needs all splitting moves to take an even number (0) or all an odd number (1).
    take_parity: Option<usize>,
}

impl Classes {
    /// The classes with the fewest rare heaps, or `None` if even those have too many.
    /// `counts[p][v]` counts the heaps of parity `p` and value `v`, for a power of two of values.
    pub fn best(counts: &[Vec<i64>; 2], splitting_takes: &[usize]) -> Option<Classes> {
        let heaps: i64 = counts.iter().flatten().sum();
        let [even, odd] = counts.clone().map(rare_minus_common);
        let parity = splitting_takes.first()? % 2;
        let parities_agree = splitting_takes.iter().all(|take| take % 2 == parity);
        let sign = if parity == 0 { 1 } else { -1 };

        let masks = 0..even.len();
        let plain = masks.clone().map(|mask| (even[mask] + odd[mask], mask, None));
        let alternating = masks
            .filter(|_| parities_agree)
            .map(|mask| (sign * (even[mask] - odd[mask]), mask, Some(parity)));
        let (surplus, mask, take_parity) = plain.chain(alternating).min()?;
        let rare = (heaps + surplus) / 2;
        (rare <= heaps / MAX_RARE_SHARE as i64).then_some(Classes { mask, take_parity })
    }

    /// Whether `value` is common for `heap`.
    #[inline(always)]
    pub fn is_common(self, heap: usize, value: usize) -> bool {
        let swap = self.take_parity.map_or(0, |parity| heap + parity);
        ((value & self.mask).count_ones() as usize + swap) % 2 == 1
    }
}

/// For every mask at once, how many more heaps are rare than common: the Walsh-Hadamard transform.
fn rare_minus_common(mut counts: Vec<i64>) -> Vec<i64> {
    for bit in 0..counts.len().ilog2() {
        for block in counts.chunks_exact_mut(2 << bit) {
            let (clear, set) = block.split_at_mut(1 << bit);
            for (a, b) in clear.iter_mut().zip(set) {
                (*a, *b) = (*a + *b, *a - *b);
            }
        }
    }
    counts
}
