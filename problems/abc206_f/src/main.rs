//! AtCoder ABC206 F, Interval Game 2: claim an interval that meets none of the claimed ones.
//!
//! A claim splits a free range into the range on its left and the range on its right, which are
//! independent games. So tabulate the Grundy value of every range. O(C²N) for coordinates up to C.

use common::io::{Within, ensure};
use common::{input, mex};

/// The points from `start` up to, but not including, `end`.
struct Interval {
    start: usize,
    end: usize,
}

fn grundy_value(mut intervals: Vec<Interval>) -> u32 {
    intervals.sort_by_key(|interval| interval.end);
    let last = intervals.last().map_or(0, |interval| interval.end);
    // values[l][r] is the game on the intervals inside l..r. The ranges within it come first.
    let mut values = vec![vec![0; last + 1]; last + 1];
    for l in (0..last).rev() {
        let from_l = Vec::from_iter(intervals.iter().filter(|claim| l <= claim.start));
        for r in l + 1..=last {
            let inside = from_l.iter().take_while(|claim| claim.end <= r);
            values[l][r] = mex(inside.map(|claim| values[l][claim.start] ^ values[claim.end][r]));
        }
    }
    values[0][last]
}

fn main() {
    input! { games: usize }
    for _ in 0..games {
        input! { n: usize }
        let mut intervals = Vec::new();
        for _ in 0..n {
            // The ends size the table. The statement needs 100.
            input! { start: usize, end: with Within("an end", 1..=1000) }
            ensure(start < end, "an interval must start before it ends");
            intervals.push(Interval { start, end });
        }
        println!("{}", if grundy_value(intervals) != 0 { "Alice" } else { "Bob" });
    }
}
