//! Codeforces 273E, Dima and Game: count the won lists of n pairs within 1..=p.
//!
//! A pair of width d moves to width ⌊d/3⌋ or d - ⌊d/3⌋. Its Grundy value has no period, but is
//! constant on about a hundred runs of widths. Count the pairs of each value, then the lists
//! whose xor is not 0. O(runs + log n) steps.

use common::io::Within;
use common::{input, mex};

const MODULUS: u64 = 1_000_000_007;

/// How many positions have each Grundy value, modulo `MODULUS`.
type Counts = [u64; 4];

/// The widths after the previous run, up to `last`, all have this Grundy value.
#[derive(Clone, Copy)]
struct Run {
    last: u64,
    value: usize,
}

/// Runs that cover the widths from 1 to at least `widest`.
fn runs(widest: u64) -> Vec<Run> {
    let mut runs = vec![Run { last: 2, value: 0 }];
    // The runs that hold the two options of `width`. Both only move forwards.
    let (mut third, mut rest) = (0, 0);
    let mut width = 3;
    while width <= widest {
        while runs[third].last < width / 3 {
            third += 1;
        }
        while runs[rest].last < width - width / 3 {
            rest += 1;
        }
        // The value holds until one of the options leaves its run.
        let last = (3 * runs[third].last + 2).min(3 * runs[rest].last / 2);
        let value = mex([runs[third].value, runs[rest].value]);
        match runs.last_mut() {
            Some(previous) if previous.value == value => previous.last = last,
            _ => runs.push(Run { last, value }),
        }
        width = last + 1;
    }
    runs
}

fn pairs_by_value(p: u64) -> Counts {
    // There are p - d pairs of width d, which adds up to a triangular number.
    let wider_than = |width: u64| {
        let room = u128::from(p.saturating_sub(width));
        room * room.saturating_sub(1) / 2
    };
    let mut counts = [0; 4];
    let mut covered = 0;
    for Run { last, value } in runs(p) {
        counts[value] += wider_than(covered) - wider_than(last);
        covered = last;
    }
    counts.map(|count| (count % u128::from(MODULUS)) as u64)
}

/// The counts for two games played side by side.
fn side_by_side(left: Counts, right: Counts) -> Counts {
    [0, 1, 2, 3]
        .map(|xor| (0..4).map(|value| left[value] * right[value ^ xor]).sum::<u64>() % MODULUS)
}

/// The counts for `n` pairs, by repeated squaring.
fn lists_by_value(pairs: Counts, n: u64) -> Counts {
    if n == 0 {
        return [1, 0, 0, 0];
    }
    let half = lists_by_value(pairs, n / 2);
    let even = side_by_side(half, half);
    if n % 2 == 0 { even } else { side_by_side(even, pairs) }
}

fn main() {
    // A larger p would overflow the ends of the runs.
    input! { n: u64, p: with Within("p", 0..=10u64.pow(18)) }
    let lists = lists_by_value(pairs_by_value(p), n);
    println!("{}", lists[1..].iter().sum::<u64>() % MODULUS);
}
