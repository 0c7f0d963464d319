//! Codeforces 1728D, Letter Picking: take a letter from either end, and put it in front of your
//! word. The word that comes first in the dictionary wins.
//!
//! Later letters weigh more, so earlier ones only break ties. A position is then just an interval
//! of even length with Alice to move. Go from short intervals to long. O(n^2) time, O(n) memory.

use std::cmp::Ordering;

use common::input;
use common::io::ensure;
use proconio::marker::Bytes;

/// The time grows with the square of the length.
const LONGEST: usize = 50_000;

/// Alice's word compared with Bob's. She wants the least result, and he the greatest.
fn best_result(letters: &[u8]) -> Ordering {
    // `results[left]` is for the interval from `left` that has the last length done.
    let mut results = vec![Ordering::Equal; letters.len() + 1];
    for length in (2..=letters.len()).step_by(2) {
        let count = letters.len() - length + 1;
        // The letter at one place in each interval. Slices of one length let the loop be vectorised.
        let [first, second, last_but_one, last] =
            [0, 1, length - 2, length - 1].map(|place| &letters[place..place + count]);
        let [keeps_start, middle, keeps_end] =
            [0, 1, 2].map(|place| &results[place..place + count]);
        let result = |left: usize| {
            let round = |alice: &[u8], bob: &[u8], rest: &[Ordering]| {
                rest[left].then(alice[left].cmp(&bob[left]))
            };
            let takes_left = round(first, second, keeps_end).max(round(first, last, middle));
            let takes_right =
                round(last, last_but_one, keeps_start).max(round(last, first, middle));
            takes_left.min(takes_right)
        };
        results = (0..count).map(result).collect();
    }
    results[0]
}

fn main() {
    input! { tests: usize }
    for _ in 0..tests {
        input! { letters: Bytes }
        ensure(letters.iter().all(u8::is_ascii_lowercase), "the letters must be a to z");
        ensure(letters.len() % 2 == 0, "the length must be even");
        ensure(letters.len() <= LONGEST, format_args!("the length must be at most {LONGEST}"));
        let result = match best_result(&letters) {
            Ordering::Less => "Alice",
            Ordering::Equal => "Draw",
            Ordering::Greater => "Bob",
        };
        println!("{result}");
    }
}
