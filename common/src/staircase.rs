//! Staircase Nim: a move carries stones one step down, and stones on the ground stay there.
//!
//! Steps are listed from the lowest, without the ground. The game is Nim on the first, third,
//! fifth... of them, since whatever leaves another step can be sent one further at once.

use crate::nim::{self, Move};

/// The position's Grundy value. O(n).
///
/// ```
/// assert_eq!(common::staircase::value([2, 9, 3]), 2 ^ 3);
/// ```
pub fn value(steps: impl IntoIterator<Item = u64>) -> u64 {
    nim::sum(steps.into_iter().step_by(2))
}

/// Whether the player to move wins. O(n).
///
/// ```
/// assert!(!common::staircase::is_win([3, 9, 3]));
/// ```
pub fn is_win(steps: impl IntoIterator<Item = u64>) -> bool {
    value(steps) != 0
}

/// The step to carry stones down from and how many, or `None` in a lost position. O(n).
///
/// ```
/// use common::nim::Move;
/// assert_eq!(common::staircase::winning_move(&[2, 9, 3]), Some(Move { heap: 2, take: 1 }));
/// ```
pub fn winning_move(steps: &[u64]) -> Option<Move> {
    let heaps: Vec<u64> = steps.iter().copied().step_by(2).collect();
    nim::winning_move(&heaps).map(|Move { heap, take }| Move { heap: 2 * heap, take })
}
