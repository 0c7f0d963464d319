//! AtCoder ABC349 E, Weighted Tic-Tac-Toe: a line wins, and on a full grid the greater sum does.
//!
//! A position is two sets of cells, the mover's and the opponent's, which also fix both sums.
//! The whole game tree has under 10^6 nodes and depth 9, so search it with no table.

use common::input;
use common::io::{Within, ensure};

/// A set of cells. Each octal digit is one row.
type Cells = u16;

const GRID: Cells = 0o777;
const LINES: [Cells; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o124, 0o421];
/// Nine such numbers still fit in an `i64`.
const LARGEST: i64 = 1_000_000_000_000_000_000;

fn has_line(cells: Cells) -> bool {
    LINES.iter().any(|&line| line & !cells == 0)
}

fn sum(numbers: &[i64], cells: Cells) -> i64 {
    (0..9).filter(|cell| cells & (1 << cell) != 0).map(|cell| numbers[cell]).sum()
}

/// Whether the player to move, who owns `mine`, wins.
fn wins(numbers: &[i64], mine: Cells, theirs: Cells) -> bool {
    let free = GRID - mine - theirs;
    if has_line(theirs) {
        false
    } else if free == 0 {
        sum(numbers, mine) > sum(numbers, theirs)
    } else {
        let mut moves = (0..9).map(|cell| 1 << cell).filter(|cell| free & cell != 0);
        moves.any(|cell| !wins(numbers, theirs, mine | cell))
    }
}

fn main() {
    input! { numbers: with Within("a number", -LARGEST..=LARGEST).list(9) }
    ensure(sum(&numbers, GRID) % 2 != 0, "the total must be odd, or the game could be tied");
    println!("{}", if wins(&numbers, 0, 0) { "Takahashi" } else { "Aoki" });
}
