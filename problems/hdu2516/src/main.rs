//! HDU 2516, Stone-Taking Game: take at most twice the previous move, and not everything at once.
//!
//! This is Fibonacci Nim: the opener loses exactly on a Fibonacci number. O(log log n) a game.

use common::io::{Output, has_more};
use common::{fibonacci_nim, input};

fn main() {
    let mut output = Output::stdout();
    while has_more() {
        input! { heap: u64 }
        if heap == 0 {
            break;
        }
        output.line(if fibonacci_nim::is_win(heap) { "First win" } else { "Second win" });
    }
}
