//! Codeforces 1920B, Summation Game: Alice removes up to `k` numbers, then Bob negates up to `x`.
//!
//! Bob's best reply negates the largest that are left, so Alice removes the largest too. Only how
//! many is open, and prefix sums score each choice. O(n log n).

use std::cmp::Reverse;

use common::input;
use common::io::{Count, Output};

/// Item `i` is the sum of the `i` largest numbers.
fn sums_of_largest(mut numbers: Vec<u32>) -> Vec<i64> {
    numbers.sort_unstable_by_key(|&number| Reverse(number));
    let mut sums = vec![0];
    for (index, number) in numbers.into_iter().enumerate() {
        sums.push(sums[index] + i64::from(number));
    }
    sums
}

fn best_score(numbers: Vec<u32>, k: usize, x: usize) -> i64 {
    let n = numbers.len();
    let sums = sums_of_largest(numbers);
    let score = |removed: usize| {
        let end = removed + x.min(n - removed);
        let (negated, untouched) = (sums[end] - sums[removed], sums[n] - sums[end]);
        untouched - negated
    };
    (1..=k.min(n)).map(score).fold(score(0), i64::max)
}

fn main() {
    let mut output = Output::stdout();
    input! { games: usize }
    for _ in 0..games {
        input! { n: Count, k: usize, x: usize, numbers: [u32; n] }
        output.line(best_score(numbers, k, x));
    }
}
