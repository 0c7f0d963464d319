//! Anti-SG (the SJ theorem): misère Nim's test, applied to the Grundy values of a sum's parts.
//!
//! It holds for a game that **ends, lost by the last mover, as soon as every part has value 0**.
//! A part is one starting game with everything that it becomes. **The pieces of a split stay one
//! part**, whose value is the xor of theirs: the test is false if they count as parts.
//!
//! It also decides ordinary misère play if a part that has value 0 and a move can always move to
//! value 1. It does not decide misère sums in general. In Kayles a row of 5 can become 2 + 2, of
//! value 0, whose options have the values 2 and 3. A row of 9 has value 4 and is lost in misère play.

use crate::{misere_nim, nim};

/// Move in the part at index `part` to any option whose Grundy value is `value`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The part's index, from 0.
    pub part: usize,
    /// Less than the part's present value, so such an option exists.
    pub value: u64,
}

/// Whether the player to move wins, given each part's normal-play Grundy value. O(n).
///
/// A part that has split still gives one value, the xor of its pieces' values.
///
/// ```
/// assert!(!common::anti_sg::is_win([1, 0, 0]));
/// ```
pub fn is_win(values: impl IntoIterator<Item = u64>) -> bool {
    misere_nim::is_win(values)
}

/// A winning move, or `None` if the position is lost or the game is over. O(n).
///
/// ```
/// use common::anti_sg::{self, Move};
/// assert_eq!(anti_sg::winning_move(&[0, 4]), Some(Move { part: 1, value: 1 }));
/// ```
pub fn winning_move(values: &[u64]) -> Option<Move> {
    let nim::Move { heap: part, take } = misere_nim::winning_move(values)?;
    Some(Move { part, value: values[part] - take })
}
