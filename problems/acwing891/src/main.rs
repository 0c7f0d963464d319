//! AcWing 891, Nim Game: take any number of stones from one pile.
//!
//! The player to move loses exactly when the piles xor to 0. O(n).

use common::io::{Count, Input};
use common::nim;
use proconio::input;

fn main() {
    let mut input = Input::stdin();
    input! { from &mut input, n: Count, piles: [u64; n] }
    println!("{}", if nim::is_win(piles) { "Yes" } else { "No" });
}
