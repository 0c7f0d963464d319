//! Lasker's Nim: a move takes stones from one heap, or splits it into two non-empty heaps.

/// A move in Lasker's Nim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Takes stones from a heap.
    Take {
        /// The heap's index, from 0.
        heap: usize,
        /// How many stones leave it.
        take: u64,
    },
    /// Splits a heap in two.
    Split {
        /// The heap's index, from 0.
        heap: usize,
        /// The sizes of the two new heaps.
        into: (u64, u64),
    },
}

/// The heap's Grundy value: 0, 1, 2, 4, 3, 5, 6, 8, 7, ... O(1).
///
/// # Panics
/// On `u64::MAX`, whose value is 2^64. The other functions here accept that heap.
///
/// # Example
/// ```
/// assert_eq!([3, 4, 5].map(common::lasker::value), [4, 3, 5]);
/// ```
pub fn value(heap: u64) -> u64 {
    u64::try_from(wide_value(heap.into())).expect("the value of a heap of u64::MAX is 2^64")
}

/// Whether the player to move wins. O(n).
///
/// ```
/// assert!(common::lasker::is_win([1, 2, 3]));
/// ```
pub fn is_win(heaps: impl IntoIterator<Item = u64>) -> bool {
    sum(heaps) != 0
}

/// A winning move, or `None` in a lost position. O(n).
///
/// ```
/// use common::lasker::{self, Move};
/// assert_eq!(lasker::winning_move(&[3, 4]), Some(Move::Split { heap: 0, into: (1, 2) }));
/// ```
pub fn winning_move(heaps: &[u64]) -> Option<Move> {
    let sum = sum(heaps.iter().copied());
    heaps.iter().enumerate().find_map(|(heap, &size)| {
        let value = wide_value(size.into());
        if value ^ sum >= value {
            return None;
        }
        // Values swap sizes in pairs, so the same function finds the size that has a value.
        Some(match u128::from(size).checked_sub(wide_value(value ^ sum)) {
            Some(take) => Move::Take { heap, take: take as u64 },
            // Only 4j + 3 wanting the value 4j + 3 gets here, and that is 1 xor (4j + 2).
            None => Move::Split { heap, into: (1, size - 1) },
        })
    })
}

fn sum(heaps: impl IntoIterator<Item = u64>) -> u128 {
    heaps.into_iter().fold(0, |sum, heap| sum ^ wide_value(heap.into()))
}

/// In 128 bits, since the largest heap's value needs 65.
fn wide_value(heap: u128) -> u128 {
    match heap % 4 {
        0 if heap > 0 => heap - 1,
        3 => heap + 1,
        _ => heap,
    }
}
