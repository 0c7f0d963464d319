//! AcWing 891, Nim Game: take any number of stones from one pile.
//!
//! The player to move loses exactly when the piles xor to 0. O(n).

use common::io::Count;
use common::{input, nim};

fn main() {
    input! { n: Count, piles: [u64; n] }
    println!("{}", if nim::is_win(piles) { "Yes" } else { "No" });
}
