//! Codeforces 346A, Alice and Bob: add to a set a difference of two members that it lacks.
//!
//! Every play ends with the same set: all multiples of the gcd, up to the largest number. A move
//! adds one of them, so Alice wins when an odd number are missing. O(n log n + log max).

use std::collections::BTreeSet;

use common::input;
use common::io::{Count, Within};

/// The greatest common divisor, by Euclid's algorithm.
fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn length_of_play(set: &BTreeSet<u64>) -> u64 {
    let Some(&largest) = set.last() else { return 0 };
    let step = set.iter().copied().fold(0, gcd);
    largest / step - set.len() as u64
}

fn main() {
    input! { n: Count, numbers: with Within("a number", 1..=u64::MAX).list(n) }
    let set = BTreeSet::from_iter(numbers);
    println!("{}", if length_of_play(&set) % 2 == 1 { "Alice" } else { "Bob" });
}
