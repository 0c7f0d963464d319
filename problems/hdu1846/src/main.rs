//! HDU 1846, Brave Game: take 1 to m stones from one heap.
//!
//! This is Bash's game: the player to move loses exactly when m + 1 divides the heap. O(1).

use common::bash;
use common::io::{Input, Output};
use proconio::input;

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    input! { from &mut input, games: usize }
    for _ in 0..games {
        input! { from &mut input, heap: u64, max_take: u64 }
        output.line(if bash::is_win(heap, max_take) { "first" } else { "second" });
    }
}
