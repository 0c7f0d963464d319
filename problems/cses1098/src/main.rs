//! CSES 1098, Nim Game II: take 1, 2 or 3 sticks from one of several heaps.
//!
//! Each heap is Bash's game, whose Grundy value is the heap modulo 4. The values xor. O(n).

use common::io::{Count, Output};
use common::{bash, input, nim};

fn main() {
    let mut output = Output::stdout();
    input! { games: usize }
    for _ in 0..games {
        input! { n: Count, heaps: [u64; n] }
        let values = heaps.into_iter().map(|heap| bash::value(heap, 3));
        output.line(if nim::is_win(values) { "first" } else { "second" });
    }
}
