//! AcWing 894, Splitting Nim: replace a pile by two smaller ones of any sizes.
//!
//! Empty piles vanish and equal piles cancel, so a move removes one pile and adds up to two
//! different smaller ones. That is the coin game Mock Turtles, whose values have a formula. O(n).

use common::io::{Count, Input, Within};
use common::{coin_turning, nim};
use proconio::input;

fn grundy_value(pile: u64) -> u64 {
    if pile == 0 { 0 } else { coin_turning::mock_turtles(pile - 1) }
}

fn main() {
    let mut input = Input::stdin();
    // A larger pile's value would not fit in 64 bits.
    input! { from &mut input, n: Count, piles: with Within("a pile", 0..=1 << 63).list(n) }
    println!("{}", if nim::is_win(piles.into_iter().map(grundy_value)) { "Yes" } else { "No" });
}
