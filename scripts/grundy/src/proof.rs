//! Periods of Grundy sequences, and their proofs.
//!
//! If no move splits or takes more than t, a value depends only on the t before it, so the sequence
//! repeats once those do. Octal games have Guy and Smith's bound. Taking powers of b has the period 2
//! if b is odd, and b + 1 if it is even.

use crate::values::{Cell, Values, with_cells};

/// `G(n + period) = G(n)` for every `n >= preperiod`, with heaps counted from 0 and both numbers
/// as small as they can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// How many values come before the repeating part.
    pub preperiod: u64,
    /// The length of the repeating part.
    pub period: u64,
}

impl Period {
    /// The least heap that the period shows to have the value of `heap`.
    pub(crate) fn reduce(self, heap: u64) -> u64 {
        heap.checked_sub(self.preperiod).map_or(heap, |past| self.preperiod + past % self.period)
    }
}

/// Why a period holds for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// Each value depends only on the last few, and those have come round again.
    RepeatedState,
    /// It holds among the first `2 max(preperiod, 1) + 2 period + t` values of an octal game whose
    /// moves take at most `t` tokens (Guy and Smith, 1956).
    GuySmith,
    /// The values follow a formula, by induction on the heap.
    Formula,
}

/// The period, if `values` are enough to prove it in that way for moves that take at most `reach`.
pub(crate) fn prove(values: &Values, proof: Proof, reach: u64) -> Option<Period> {
    let reach = usize::try_from(reach).ok()?;
    let window = match proof {
        Proof::Formula => return None,
        Proof::RepeatedState => reach.max(1),
        // The bound, rearranged: the values from heap (len - t) / 2 on have appeared before.
        Proof::GuySmith => values.len() - values.len().checked_sub(reach)? / 2,
    };
    repeat_of_tail(values, window)
}

/// A period that the last eighth of the values follows at least twice over. It must also outlast
/// the longest move, `reach`: `subtract:100` is constant for 100 heaps at a time.
pub(crate) fn candidate(values: &Values, reach: u64) -> Option<Period> {
    let window = (values.len() / 8).max(8).max(reach.try_into().ok()?);
    repeat_of_tail(values, window).filter(|found| found.period <= window as u64)
}

/// Finds the latest earlier place where the last `window` values appear, and traces that repeat
/// back to where it starts. Heap 0 may not be in that place, since a split never leaves it: this
/// is what keeps 0, 0, 0 from proving a period for 0.4.
fn repeat_of_tail(values: &Values, window: usize) -> Option<Period> {
    with_cells!(&values.0, cells => {
        let period = distance_to_repeat(cells.get(1..)?, window)?;
        let last_exception = cells.iter().zip(&cells[period..]).rposition(|(a, b)| a != b);
        let preperiod = last_exception.map_or(0, |heap| heap as u64 + 1);
        Some(Period { preperiod, period: period as u64 })
    })
}

/// Rabin and Karp's search, run backwards. It takes O(len) time and no memory.
fn distance_to_repeat<C: Cell>(cells: &[C], window: usize) -> Option<usize> {
    const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
    let tail_start = cells.len().checked_sub(window)?;
    let tail = &cells[tail_start..];
    let prepend = |hash: u64, cell: &C| hash.wrapping_mul(BASE).wrapping_add(cell.index() as u64);
    let wanted = tail.iter().rev().fold(0, prepend);
    let leaving_weight = BASE.wrapping_pow(window as u32);
    let mut hash = wanted;
    let start = (0..tail_start).rfind(|&start| {
        let leaving = leaving_weight.wrapping_mul(cells[start + window].index() as u64);
        hash = prepend(hash, &cells[start]).wrapping_sub(leaving);
        hash == wanted && cells[start..start + window] == *tail
    })?;
    Some(tail_start - start)
}
