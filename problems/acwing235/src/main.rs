//! AcWing 235, Magic Beads: a pile turns into its proper divisors, and one of them is deleted.
//!
//! The new piles are independent games, so the rules are all that `Solver` needs: it takes the mex
//! of the options' xors, and remembers each pile's Grundy value. O(n) a game, once the piles are known.

use common::io::{Count, Output, Within, has_more};
use common::{Solver, input};

/// Each option is the pile's proper divisors with one left out.
fn options(&pile: &u32) -> Vec<Vec<u32>> {
    let divisors: Vec<u32> = (1..=pile / 2).filter(|divisor| pile % divisor == 0).collect();
    let without = |&deleted: &u32| divisors.iter().copied().filter(|&d| d != deleted).collect();
    divisors.iter().map(without).collect()
}

fn main() {
    let mut output = Output::stdout();
    let mut solver = Solver::new(options);
    while has_more() {
        // Far larger piles would take too long.
        input! { n: Count, piles: with Within("a pile", 0..=100_000).list(n) }
        let value = solver.sum(&piles).expect("piles only shrink, so play cannot loop");
        output.line(if value != 0 { "freda" } else { "rainbow" });
    }
}
