//! HDU 3595, GG and MM: a turn is one move of Euclid's game in every pair that still has one.
//!
//! By the Every-SG theorem the longest pair decides, where a pair's winner drags it out and its
//! loser cuts it short. O(log max(p, q)) for each pair.

use common::io::{Count, Output, has_more};
use common::{every_sg, input};

/// How many moves the pair `small <= large` lasts under best play.
fn steps(small: u64, large: u64) -> u64 {
    if small == 0 {
        return 0;
    }
    let after_finishing = steps(large % small, small);
    if large / small == 1 {
        return after_finishing + 1;
    }
    // Stopping one multiple short forces the opponent to finish the division.
    // Stopping earlier only hands the opponent this same choice.
    let after_stopping_short = after_finishing + 1;
    every_sg::steps([after_finishing, after_stopping_short])
}

fn main() {
    let mut output = Output::stdout();
    while has_more() {
        input! { n: Count, pairs: [(u64, u64); n] }
        let mm_wins = every_sg::is_win(pairs.into_iter().map(|(p, q)| steps(p.min(q), p.max(q))));
        output.line(if mm_wins { "MM" } else { "GG" });
    }
}
