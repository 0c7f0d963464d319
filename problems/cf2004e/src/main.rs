//! Codeforces 2004E, Not a Nim Problem: take from a pile an amount that is coprime to its size.
//!
//! An even pile has Grundy value 0, and a pile of 1 has value 1. Any other has the rank of its
//! smallest prime factor among the primes. One linear sieve up to the largest pile A serves
//! all the games. O(A + piles).

use common::input;
use common::io::{Count, Output, Within};

/// The sieve takes two bytes for each stone of the largest pile.
const LARGEST_PILE: usize = 100_000_000;

/// The Grundy values of the odd piles up to `largest`. That of pile `x` is at index `x / 2`.
fn odd_values(largest: usize) -> Vec<u32> {
    let mut values = vec![0; largest / 2 + 1];
    values[0] = 1;
    // The odd primes, whose ranks count from 2.
    let mut primes = Vec::new();
    for pile in (3..=largest).step_by(2) {
        if values[pile / 2] == 0 {
            primes.push(pile);
            values[pile / 2] = primes.len() as u32 + 1;
        }
        // Each of these primes is the smallest factor of its product with the pile.
        for (rank, prime) in (2..=values[pile / 2]).zip(&primes) {
            let Some(value) = values.get_mut(pile * prime / 2) else { break };
            *value = rank;
        }
    }
    values
}

fn is_win(piles: &[usize], odd_values: &[u32]) -> bool {
    let value = |&pile: &usize| if pile % 2 == 0 { 0 } else { odd_values[pile / 2] };
    common::nim_sum(piles.iter().map(value)) != 0
}

fn main() {
    let mut output = Output::stdout();
    input! { count: usize }
    let mut games = Vec::new();
    for _ in 0..count {
        input! { n: Count, piles: with Within("a pile", 0..=LARGEST_PILE).list(n) }
        games.push(piles);
    }
    let odd_values = odd_values(games.iter().flatten().copied().max().unwrap_or(0));
    for piles in &games {
        output.line(if is_win(piles, &odd_values) { "Alice" } else { "Bob" });
    }
}
