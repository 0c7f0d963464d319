//! HDU 1847, Good Luck in CET-4 Everybody!: take a power of two from one stack.
//!
//! A power of two is 1 or 2 modulo 3, so the larger moves add nothing to Bash's game with the
//! moves 1 and 2. O(1) for each case.

use common::bash;
use common::io::{Input, Output};
use proconio::input;

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    while input.has_more() {
        input! { from &mut input, cards: u64 }
        output.line(if bash::is_win(cards, 2) { "Kiki" } else { "Cici" });
    }
}
