//! HDU 3032, Nim or not Nim?: take from a heap, or split it in two.
//!
//! This is Lasker's Nim, whose Grundy values are Nim's with 4j + 3 and 4j + 4 swapped.
//! O(n) time. The heaps are never stored, so memory stays small however long the input is.

use common::io::{Input, Output};
use common::lasker;
use proconio::{input, read_value};

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    input! { from &mut input, games: usize }
    for _ in 0..games {
        input! { from &mut input, n: usize }
        let heaps = (0..n).map(|_| read_value!(from &mut input, u64));
        output.line(if lasker::is_win(heaps) { "Alice" } else { "Bob" });
    }
}
