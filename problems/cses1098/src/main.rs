//! CSES 1098, Nim Game II: take 1, 2 or 3 sticks from one of several heaps.
//!
//! Each heap is Bash's game, whose Grundy value is the heap modulo 4. The values xor. O(n).

use common::io::{Count, Input, Output};
use common::{bash, nim};
use proconio::input;

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    input! { from &mut input, games: usize }
    for _ in 0..games {
        input! { from &mut input, n: Count, heaps: [u64; n] }
        let values = heaps.into_iter().map(|heap| bash::value(heap, 3));
        output.line(if nim::is_win(values) { "first" } else { "second" });
    }
}
