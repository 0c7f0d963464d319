//! Luogu P7589, Black and White Counters: advance towards the other counter of a line, or retreat.
//!
//! The gap between the two counters of a line is a Nim heap. A retreat can be undone by an advance,
//! and retreats run out, so they change nothing. O(n) for each game.

use common::io::ensure;
use common::{input, nim};

/// The number of free places between two counters.
fn gap(black: i64, white: i64) -> u64 {
    ensure(black != white, "two counters must not share a place");
    black.abs_diff(white) - 1
}

fn main() {
    input! { games: usize }
    for _ in 0..games {
        input! { n: usize, _retreats: u64, _longest_retreat: u64 }
        let mut gaps = Vec::new();
        for _ in 0..n {
            input! { _height: i64, black: i64, white: i64 }
            gaps.push(gap(black, white));
        }
        println!("{}", if nim::is_win(gaps) { "Yes" } else { "No" });
    }
}
