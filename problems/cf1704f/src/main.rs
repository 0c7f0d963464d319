//! Codeforces 1704F, Colouring Game: whiten two adjacent cells, one of which has your colour.
//!
//! Whoever has more cells wins. With equal counts both take red-blue pairs while they can, and the
//! last such pair wins. That is Dawson's Kayles on each alternating run, whose values repeat. O(n).

use std::cmp::Ordering;

use common::io::{Output, Row, ensure};
use common::{input, mex, nim};

/// The values of Dawson's Kayles repeat every 34 cells, from 53 cells on.
const PREPERIOD: usize = 53;
const PERIOD: usize = 34;

/// The Grundy values of the runs up to the end of the first period.
fn grundy_values() -> Vec<u64> {
    let mut values = vec![0; PREPERIOD + PERIOD];
    for run in 2..values.len() {
        values[run] = mex((0..=run - 2).map(|left| values[left] ^ values[run - 2 - left]));
    }
    values
}

/// The lengths of the pieces when the row is cut between every two equal neighbours.
fn alternating_runs(row: &[u8]) -> Vec<usize> {
    let mut runs = vec![1];
    for pair in row.windows(2) {
        match runs.last_mut() {
            Some(run) if pair[0] != pair[1] => *run += 1,
            _ => runs.push(1),
        }
    }
    runs
}

fn alice_wins(row: &[u8], values: &[u64]) -> bool {
    let reds = row.iter().filter(|&&cell| cell == b'R').count();
    let value = |run: usize| match run.checked_sub(PREPERIOD) {
        Some(past) => values[PREPERIOD + past % PERIOD],
        None => values[run],
    };
    match reds.cmp(&(row.len() - reds)) {
        Ordering::Greater => true,
        Ordering::Less => false,
        Ordering::Equal => nim::is_win(alternating_runs(row).into_iter().map(value)),
    }
}

fn main() {
    let mut output = Output::stdout();
    let values = grundy_values();
    input! { tests: usize }
    for _ in 0..tests {
        input! { n: usize, row: with Row { width: n, letters: "RB" } }
        ensure(n >= 2, "a row must have two cells");
        output.line(if alice_wins(&row, &values) { "Alice" } else { "Bob" });
    }
}
