//! Luogu P4077, Coin Game: turn a coin x that shows tails, with x / s, x / s², ... for a power s of
//! 2 or of 3.
//!
//! A row is worth the xor of its tails, each taken alone. A coin's value depends only on the
//! exponents of 2 and 3 in its number, so a small table has them all. O(n) for each game.

use common::io::{Count, Within};
use common::{input, mex, nim_sum};

const TAILS: u8 = 0;

/// The values that the moves along one exponent leave. `value_at` tells the value of the coin that
/// has a lower exponent there, and is otherwise alike.
fn options(exponent: usize, max_q: usize, value_at: impl Fn(usize) -> u32) -> Vec<u32> {
    let mut options = Vec::new();
    for stride in 1..=exponent {
        let mut xor = 0;
        for q in 1..=max_q.min(exponent / stride) {
            xor ^= value_at(exponent - q * stride);
            options.push(xor);
        }
    }
    options
}

/// The value of a lone tail among `n` coins, by its exponents of 2 and of 3.
fn values(n: usize, max_q: usize) -> Vec<Vec<u32>> {
    let [rows, columns] = [2, 3].map(|base| n.max(1).ilog(base) as usize + 1);
    let mut values = vec![vec![0; columns]; rows];
    for twos in 0..rows {
        for threes in 0..columns {
            let by_twos = options(twos, max_q, |lower| values[lower][threes]);
            let by_threes = options(threes, max_q, |lower| values[twos][lower]);
            values[twos][threes] = mex(by_twos.into_iter().chain(by_threes));
        }
    }
    values
}

/// How many times `base` divides `number`.
fn exponent(base: usize, mut number: usize) -> usize {
    let mut count = 0;
    while number % base == 0 {
        (number, count) = (number / base, count + 1);
    }
    count
}

fn alice_wins(coins: &[u8], max_q: usize) -> bool {
    let values = values(coins.len(), max_q);
    let tails = (1..=coins.len()).filter(|&number| coins[number - 1] == TAILS);
    nim_sum(tails.map(|number| values[exponent(2, number)][exponent(3, number)])) != 0
}

fn main() {
    input! { games: Count }
    for _ in 0..games {
        input! { n: Count, max_q: usize, coins: with Within("a coin", 0..=1).list(n) }
        println!("{}", if alice_wins(&coins, max_q) { "win" } else { "lose" });
    }
}
