//! CSES 2207, Grundy's Game: split a heap into two of different sizes.
//!
//! The table of Grundy values is quadratic, but no heap above 1222 is known to be lost. That is
//! the result of computation, not a theorem. O(1222²) once, then O(1) for each game.

use common::io::{Count, Output, Within};
use common::{input, mex};

const LAST_KNOWN_LOSS: usize = 1222;
/// The tests check every heap up to 10^6. From there to here, the answer is a conjecture.
const LARGEST_HEAP: u64 = 1 << 35;

fn grundy_values(largest: usize) -> Vec<u64> {
    let mut values = vec![0; largest + 1];
    for heap in 1..=largest {
        let splits = (1..heap.div_ceil(2)).map(|small| values[small] ^ values[heap - small]);
        values[heap] = mex(splits);
    }
    values
}

fn main() {
    let mut output = Output::stdout();
    let values = grundy_values(LAST_KNOWN_LOSS);
    input! { games: Count, heaps: with Within("a heap", 0..=LARGEST_HEAP).list(games) }
    for heap in heaps {
        let wins = heap > LAST_KNOWN_LOSS as u64 || values[heap as usize] != 0;
        output.line(if wins { "first" } else { "second" });
    }
}
