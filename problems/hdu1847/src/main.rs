//! HDU 1847, Good Luck in CET-4 Everybody!: take a power of two from one stack.
//!
//! A power of two is 1 or 2 modulo 3, so the larger moves add nothing to Bash's game with the
//! moves 1 and 2. O(1) for each case.

use common::io::{Output, has_more};
use common::{bash, input};

fn main() {
    let mut output = Output::stdout();
    while has_more() {
        input! { cards: u64 }
        output.line(if bash::is_win(cards, 2) { "Kiki" } else { "Cici" });
    }
}
