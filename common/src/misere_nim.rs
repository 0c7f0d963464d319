//! Misère Nim: Nim in which whoever takes the last stone loses.

use crate::nim::{self, Move};

/// Whether the player to move wins. With no stones left, that player has won. O(n).
///
/// ```
/// assert!(common::misere_nim::is_win([1, 1]));
/// assert!(!common::misere_nim::is_win([2, 2]));
/// ```
pub fn is_win(heaps: impl IntoIterator<Item = u64>) -> bool {
    let (sum, largest) =
        heaps.into_iter().fold((0, 0), |(sum, largest), heap| (sum ^ heap, heap.max(largest)));
    if largest <= 1 { sum == 0 } else { sum != 0 }
}

/// A winning move, or `None` if the position is lost or no stones are left. O(n).
///
/// ```
/// use common::nim::Move;
/// assert_eq!(common::misere_nim::winning_move(&[1, 5]), Some(Move { heap: 1, take: 5 }));
/// ```
pub fn winning_move(heaps: &[u64]) -> Option<Move> {
    if heaps.iter().filter(|&&size| size > 1).count() > 1 {
        return nim::winning_move(heaps);
    }
    // The endgame: shrink the largest heap so that an odd number of single stones remains.
    let heap = (0..heaps.len()).max_by_key(|&heap| heaps[heap])?;
    let others_parity = nim::sum(heaps.iter().copied()) ^ heaps[heap];
    let keep = 1 - others_parity;
    (keep < heaps[heap]).then(|| Move { heap, take: heaps[heap] - keep })
}
