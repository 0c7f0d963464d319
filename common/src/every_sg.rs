//! Every-SG: a turn makes one move in every part that is not over.
//!
//! Only the part that ends last counts, so a part's winner stalls and its loser hurries. Its
//! *steps* are the moves it then lasts: odd exactly when the player to move wins that part.

/// A position's steps, from the steps of its options. O(options).
///
/// ```
/// assert_eq!(common::every_sg::steps([]), 0);
/// assert_eq!(common::every_sg::steps([0, 2, 5]), 3); // won: the longest lost option
/// assert_eq!(common::every_sg::steps([1, 5]), 2); // lost: the shortest option
/// ```
pub fn steps(options: impl IntoIterator<Item = u64>) -> u64 {
    options.into_iter().max_by_key(|&steps| preference(steps)).map_or(0, |steps| steps + 1)
}

/// Whether the player to move wins, given each part's steps. O(parts).
///
/// ```
/// assert!(common::every_sg::is_win([2, 3, 3]));
/// ```
pub fn is_win(parts: impl IntoIterator<Item = u64>) -> bool {
    parts.into_iter().max().unwrap_or(0) % 2 == 1
}

/// The index of the option to choose in one part, given its options' steps, or `None` if the
/// part is over. Choosing so in every part wins whenever the position is won. O(options).
///
/// ```
/// assert_eq!(common::every_sg::best_move(&[0, 2, 5]), Some(1));
/// ```
pub fn best_move(options: &[u64]) -> Option<usize> {
    (0..options.len()).max_by_key(|&option| preference(options[option]))
}

/// Options lost for the opponent rank highest, the longer the better. Then short beats long.
fn preference(steps: u64) -> i128 {
    if steps % 2 == 0 { i128::from(steps) } else { -i128::from(steps) }
}
