//! AtCoder ABC368 F, Dividing Game: replace a number by one of its smaller divisors.
//!
//! A move removes any prime factors that it likes, so a number is a Nim heap of its prime factors,
//! repeats included. A sieve counts them. O(N + A log log A) for numbers up to A.

use common::io::{Count, Within};
use common::{input, nim};

/// How many prime factors each number up to `largest` has, repeats included.
fn factor_counts(largest: usize) -> Vec<u64> {
    let mut counts = vec![0; largest + 1];
    for number in 2..=largest {
        let is_prime = counts[number] == 0;
        if is_prime {
            // A multiple's count is right once its largest prime factor has come.
            for other_factor in 1..=largest / number {
                counts[number * other_factor] = counts[other_factor] + 1;
            }
        }
    }
    counts
}

fn main() {
    input! { n: Count, numbers: with Within("a number", 1..=10_000_000).list(n) }
    let counts = factor_counts(numbers.iter().copied().max().unwrap_or(0));
    let anna_wins = nim::is_win(numbers.iter().map(|&number| counts[number]));
    println!("{}", if anna_wins { "Anna" } else { "Bruno" });
}
