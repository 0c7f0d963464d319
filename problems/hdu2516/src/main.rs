//! HDU 2516, Stone-Taking Game: take at most twice the previous move, and not everything at once.
//!
//! This is Fibonacci Nim: the opener loses exactly on a Fibonacci number. O(log log n) a game.

use common::fibonacci_nim;
use common::io::{Input, Output};
use proconio::input;

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    while input.has_more() {
        input! { from &mut input, heap: u64 }
        if heap == 0 {
            break;
        }
        output.line(if fibonacci_nim::is_win(heap) { "First win" } else { "Second win" });
    }
}
