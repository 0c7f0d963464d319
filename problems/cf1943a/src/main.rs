//! Codeforces 1943A, MEX Game 1: take numbers in turn. The score is the mex of Alice's.
//!
//! A number with two copies can wait, since Alice takes one when Bob removes the other. Of the
//! single numbers she is sure of only one. So the score is the first missing number or the second
//! single one, whichever is less. O(n).

use common::input;
use common::io::{Count, Output};

/// How often each of 0 to n occurs. One of these is missing, so no larger number matters.
fn count_copies(numbers: &[usize]) -> Vec<usize> {
    let mut copies = vec![0; numbers.len() + 1];
    for &number in numbers.iter().filter(|&&number| number <= numbers.len()) {
        copies[number] += 1;
    }
    copies
}

fn score(copies: &[usize]) -> usize {
    let first_missing = copies.iter().take_while(|&&count| count > 0).count();
    let second_single = (0..first_missing).filter(|&number| copies[number] == 1).nth(1);
    second_single.unwrap_or(first_missing)
}

fn main() {
    let mut output = Output::stdout();
    input! { games: usize }
    for _ in 0..games {
        input! { n: Count, numbers: [usize; n] }
        output.line(score(&count_copies(&numbers)));
    }
}
