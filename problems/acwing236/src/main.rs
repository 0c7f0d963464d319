//! AcWing 236, Georgia and Bob: slide a piece left without passing another.
//!
//! A slide moves empty cells from the gap on the piece's left to the gap on its right, so the
//! gaps, read from the right, are the steps of staircase Nim. O(n log n).

use common::io::{Count, ensure};
use common::{input, staircase};

/// The number of empty cells on the left of each piece, the rightmost piece first.
fn gaps(mut cells: Vec<u64>) -> Vec<u64> {
    cells.push(0); // the wall
    cells.sort_unstable();
    ensure(
        cells.windows(2).all(|pair| pair[0] != pair[1]),
        "two pieces share a cell, or one is on 0",
    );
    cells.windows(2).rev().map(|pair| pair[1] - pair[0] - 1).collect()
}

fn main() {
    input! { cases: usize }
    for _ in 0..cases {
        input! { n: Count, cells: [u64; n] }
        let georgia_wins = staircase::is_win(gaps(cells));
        println!("{}", if georgia_wins { "Georgia will win" } else { "Bob will win" });
    }
}
