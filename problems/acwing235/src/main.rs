//! AcWing 235, Magic Beads: a pile turns into its proper divisors, and one of them is deleted.
//!
//! The new piles are independent games, so an option is worth the xor of all the divisors'
//! values with one left out. O(A log A) for piles up to A, then O(n) for each case.

use common::io::{Count, Input, Output, Within};
use common::mex::Mex;
use common::nim;
use proconio::input;

/// The Grundy values of the piles `0..=largest`, by a sieve.
fn grundy_values(largest: usize) -> Vec<u64> {
    let mut values = vec![0; largest + 1];
    let mut divisor_values: Vec<Vec<u64>> = vec![Vec::new(); largest + 1];
    let mut mex = Mex::new();
    for pile in 1..=largest {
        let all = nim::sum(divisor_values[pile].iter().copied());
        values[pile] = mex.of(divisor_values[pile].iter().map(|deleted| all ^ deleted));
        for multiple in (2 * pile..=largest).step_by(pile) {
            divisor_values[multiple].push(values[pile]);
        }
    }
    values
}

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    let mut values = Vec::new();
    while input.has_more() {
        input! { from &mut input, n: Count, piles: with Within("a pile", 0..=100_000).list(n) }
        let largest: usize = piles.iter().copied().max().unwrap_or(0);
        if values.get(largest).is_none() {
            values = grundy_values(largest.next_power_of_two());
        }
        let freda_wins = nim::is_win(piles.iter().map(|&pile| values[pile]));
        output.line(if freda_wins { "freda" } else { "rainbow" });
    }
}
