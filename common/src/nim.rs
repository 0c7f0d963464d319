//! Nim: a move takes any positive number of stones from one heap.
//!
//! By the Sprague-Grundy theorem these functions also decide any sum of impartial games:
//! pass the parts' Grundy values as the heaps.

/// Takes `take` stones from the heap at index `heap`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The heap's index, from 0.
    pub heap: usize,
    /// How many stones leave it.
    pub take: u64,
}

/// The xor of heaps or Grundy values of any integer type. They are lost exactly when it is 0. O(n).
///
/// ```
/// assert_eq!(common::nim_sum([3u8, 6, 9]), 12);
/// ```
pub fn nim_sum<T: std::ops::BitXor<Output = T> + Default>(heaps: impl IntoIterator<Item = T>) -> T {
    heaps.into_iter().fold(T::default(), |xor, heap| xor ^ heap)
}

/// [`nim_sum`] for `u64`: the position's Grundy value.
pub fn sum(heaps: impl IntoIterator<Item = u64>) -> u64 {
    nim_sum(heaps)
}

/// Whether the player to move wins (Bouton's theorem). O(n).
///
/// ```
/// assert!(!common::nim::is_win([1, 2, 3]));
/// ```
pub fn is_win(heaps: impl IntoIterator<Item = u64>) -> bool {
    heaps.into_iter().fold(0, |xor, heap| xor ^ heap) != 0
}

/// The winning move in the first heap that has one, or `None` in a lost position. O(n).
///
/// ```
/// use common::nim::{self, Move};
/// assert_eq!(nim::winning_move(&[3, 6, 9]), Some(Move { heap: 2, take: 4 }));
/// ```
pub fn winning_move(heaps: &[u64]) -> Option<Move> {
    let sum = sum(heaps.iter().copied());
    let heap = heaps.iter().position(|&size| size ^ sum < size)?;
    Some(Move { heap, take: heaps[heap] - (heaps[heap] ^ sum) })
}
