//! Periods of Grundy sequences, and their proofs.

use anyhow::Result;

use crate::search::{Effort, Search};
use crate::values::{Cell, Values, with_cells};
use crate::{Game, Progress};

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
#[non_exhaustive]
pub enum Proof {
    /// Each value depends only on the last few, and those have come round again.
    RepeatedState,
    /// It holds among the first `2 max(preperiod, 1) + 2 period + t` values of an octal game whose
    /// moves take at most `t` tokens (Guy and Smith, 1956).
    GuySmith,
}

/// What [`find`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The period holds for every heap.
    Proved(Period, Proof),
    /// The heaps searched prove nothing.
    Unproved {
        /// The largest heap computed.
        searched: u64,
        /// A period that the last values follow, and that may yet break.
        candidate: Option<Period>,
    },
    /// The game has no period, for this reason.
    Never(&'static str),
}

impl Finding {
    /// The period, if it is proved.
    pub fn proved(self) -> Option<Period> {
        match self {
            Finding::Proved(period, _) => Some(period),
            _ => None,
        }
    }
}

/// Looks for the period among the heaps up to `max_heap`, and stops as soon as it is proved.
/// With no `max_heap` it gives up after a fixed amount of work, some seconds' worth.
///
/// # Errors
/// If the game has no sequence of heap values, or the heaps would not fit in memory.
pub fn find(game: &Game, max_heap: Option<u64>, progress: Progress) -> Result<Finding> {
    let never = match game {
        Game::Nim => "a heap's value is its size",
        Game::Lasker => "G(n + 4) = G(n) + 4 from heap 1 on, so the values grow without bound",
        Game::Fibonacci => {
            "the lost heaps are the Fibonacci numbers, whose gaps grow without bound"
        }
        Game::SubtractSquares => {
            "with a period p, some lost heap n would make n + p^2 lost too, yet it has a move to n"
        }
        Game::Bash(most) => {
            let period = most.checked_add(1);
            let period = period.ok_or_else(|| anyhow::anyhow!("the period is 2^64, too large"))?;
            return Ok(Finding::Proved(Period { preperiod: 0, period }, Proof::RepeatedState));
        }
        _ => {
            let effort = max_heap.map_or(Effort::Default, Effort::UpTo);
            let Search { values, proved } = Search::run(game, effort, progress)?;
            return Ok(match proved {
                Some((period, proof)) => Finding::Proved(period, proof),
                None => Finding::Unproved {
                    searched: values.len() as u64 - 1,
                    candidate: candidate(&values),
                },
            });
        }
    };
    Ok(Finding::Never(never))
}

/// The period, if `values` are enough to prove it in that way for moves that take at most `reach`.
pub(crate) fn prove(values: &Values, proof: Proof, reach: u64) -> Option<Period> {
    let reach = usize::try_from(reach).ok()?;
    let window = match proof {
        Proof::RepeatedState => reach.max(1),
        // The bound, rearranged: the values from heap (len - t) / 2 on have appeared before.
        Proof::GuySmith => values.len() - values.len().checked_sub(reach)? / 2,
    };
    repeat_of_tail(values, window)
}

/// A period that the last eighth of the values follows at least twice over.
fn candidate(values: &Values) -> Option<Period> {
    let window = (values.len() / 8).max(8);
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
