//! Codeforces 1921E, Eat the Chip: two chips walk towards each other, a row at each move.
//!
//! They share a row just once, and the parity of the gap says who moves into it. That hunter wins
//! if their reach, the columns that they can be in by then, covers the prey's. O(1) for each game.

use common::input;
use common::io::{Output, Within};

/// The first and last column that a chip can be in after `moves` moves.
fn reach(column: u64, moves: u64, width: u64) -> (u64, u64) {
    (column.saturating_sub(moves).max(1), column.saturating_add(moves).min(width))
}

fn covers(hunter: (u64, u64), prey: (u64, u64)) -> bool {
    hunter.0 <= prey.0 && prey.1 <= hunter.1
}

fn result(width: u64, (xa, ya): (u64, u64), (xb, yb): (u64, u64)) -> &'static str {
    if xb <= xa {
        return "Draw";
    }
    let gap = xb - xa;
    let alice = reach(ya, gap - gap / 2, width);
    let bob = reach(yb, gap / 2, width);
    match gap % 2 {
        1 if covers(alice, bob) => "Alice",
        0 if covers(bob, alice) => "Bob",
        _ => "Draw",
    }
}

fn main() {
    let mut output = Output::stdout();
    input! { games: usize }
    for _ in 0..games {
        input! {
            height: u64,
            width: u64,
            xa: with Within("a row", 1..=height),
            ya: with Within("a column", 1..=width),
            xb: with Within("a row", 1..=height),
            yb: with Within("a column", 1..=width),
        }
        output.line(result(width, (xa, ya), (xb, yb)));
    }
}
