//! Codeforces 1739C, Card Game: count the deals that each player wins, and the drawn ones.
//!
//! The two highest cards either decide the game or are played against each other, which leaves a
//! game on n - 2 cards with the roles exchanged. O(n^2) for each test.

use common::input;
use common::io::{Within, ensure};

const MODULUS: u128 = 998_244_353;
/// Up to here the exact counts fit in a `u128`.
const MOST_CARDS: u32 = 120;

/// The ways to choose `k` of `n` things. Each step gives the next binomial, so it divides exactly.
fn binomial(n: u32, k: u32) -> u128 {
    if k > n {
        return 0;
    }
    (0..k).fold(1, |ways, i| ways * u128::from(n - i) / u128::from(i + 1))
}

/// How many deals the leader wins, and how many the other player wins.
fn wins(cards: u32) -> (u128, u128) {
    let (mut leader, mut other) = (0, 0);
    for n in (2..=cards).step_by(2) {
        let leader_has_the_top = binomial(n - 1, n / 2);
        let other_has_the_top_two = binomial(n - 2, n / 2);
        (leader, other) = (leader_has_the_top + other, other_has_the_top_two + leader);
    }
    (leader, other)
}

fn main() {
    input! { tests: usize }
    for _ in 0..tests {
        input! { cards: with Within("n", 0..=MOST_CARDS) }
        ensure(cards % 2 == 0, "n must be even");
        let (alex, boris) = wins(cards);
        println!("{} {} 1", alex % MODULUS, boris % MODULUS);
    }
}
