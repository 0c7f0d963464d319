//! Codeforces 1382B, Sequential Nim: take any number of stones from the first pile that has any.
//!
//! A pile of 1 is a forced move. Whoever first meets a larger pile chooses who starts the rest, and
//! so has control and wins. O(n).

use common::input;
use common::io::{Count, Within};

fn first_wins(piles: &[u64]) -> bool {
    let forced_moves = piles.iter().take_while(|&&pile| pile == 1).count();
    if forced_moves == piles.len() {
        // Nobody ever has a choice, and the last move wins.
        forced_moves % 2 == 1
    } else {
        // The player who moves after the forced moves has control.
        forced_moves % 2 == 0
    }
}

fn main() {
    input! { games: usize }
    for _ in 0..games {
        input! { n: Count, piles: with Within("a pile", 1..=u64::MAX).list(n) }
        println!("{}", if first_wins(&piles) { "First" } else { "Second" });
    }
}
