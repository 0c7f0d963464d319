//! Codeforces 2004E, Not a Nim Problem: take from a pile an amount that is coprime to its size.
//!
//! An even pile has Grundy value 0, and a pile of 1 has value 1. Any other has the rank of its
//! smallest prime factor among the primes. One sieve up to the largest pile A serves all the
//! games. O(A log log A + piles).

use common::input;
use common::io::{Count, Output, Within};

/// The sieve takes two bytes for each stone of the largest pile.
const LARGEST_PILE: usize = 100_000_000;
const UNKNOWN: u32 = u32::MAX;

/// The Grundy values of the odd piles up to `largest`. That of pile `x` is at index `x / 2`.
fn odd_values(largest: usize) -> Vec<u32> {
    let mut values = vec![UNKNOWN; largest / 2 + 1];
    values[0] = 1;
    // The prime 2 has rank 1.
    let mut rank = 1;
    for prime in (3..=largest).step_by(2) {
        if values[prime / 2] != UNKNOWN {
            continue; // a smaller prime divides it
        }
        rank += 1;
        values[prime / 2] = rank;
        for multiple in (prime.saturating_mul(prime)..=largest).step_by(2 * prime) {
            values[multiple / 2] = values[multiple / 2].min(rank);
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
