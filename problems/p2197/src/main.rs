//! Luogu P2197, Template: Nim: decide several positions of Nim.
//!
//! Bouton's theorem: a position is won exactly when the xor of its piles is not 0. O(n) each.

use common::io::Count;
use common::{input, nim};

fn main() {
    input! { positions: usize }
    for _ in 0..positions {
        input! { n: Count, piles: [u64; n] }
        println!("{}", if nim::is_win(piles) { "Yes" } else { "No" });
    }
}
