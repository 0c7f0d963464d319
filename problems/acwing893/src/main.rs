//! AcWing 893, Set Nim: take one of k given amounts from a pile.
//!
//! Tabulate one pile's Grundy values, then play Nim on the piles' values. O(k · largest pile).

use common::io::{Count, Within, ensure};
use common::{input, nim, subtraction};

fn first_player_wins(amounts: &[usize], piles: &[usize]) -> bool {
    let values = subtraction::table(amounts, piles.iter().copied().max().unwrap_or(0));
    nim::is_win(piles.iter().map(|&pile| values[pile]))
}

fn main() {
    // These bounds keep the table quick. The statement needs only 100 and 10^4.
    input! {
        k: with Within("k", 0..=2000),
        amounts: [usize; k],
        n: Count,
        piles: with Within("a pile", 0..=1_000_000).list(n),
    }
    ensure(!amounts.contains(&0), "an amount must be positive");
    println!("{}", if first_player_wins(&amounts, &piles) { "Yes" } else { "No" });
}
