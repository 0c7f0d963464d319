//! Bash's game: a move takes 1 to `max_take` stones from a heap.

/// The heap's Grundy value, `heap mod (max_take + 1)`. O(1).
///
/// ```
/// assert_eq!(common::bash::value(23, 4), 3);
/// ```
pub fn value(heap: u64, max_take: u64) -> u64 {
    max_take.checked_add(1).map_or(heap, |round| heap % round)
}

/// Whether the player to move wins. O(1).
///
/// ```
/// assert!(!common::bash::is_win(4, 3));
/// ```
pub fn is_win(heap: u64, max_take: u64) -> bool {
    value(heap, max_take) != 0
}

/// The number of stones to take, or `None` in a lost position. O(1).
///
/// ```
/// assert_eq!(common::bash::winning_move(23, 2), Some(2));
/// ```
pub fn winning_move(heap: u64, max_take: u64) -> Option<u64> {
    Some(value(heap, max_take)).filter(|&take| take != 0)
}
