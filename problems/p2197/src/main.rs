//! Luogu P2197, Template: Nim: decide several positions of Nim.
//!
//! Bouton's theorem: a position is won exactly when the xor of its piles is not 0. O(n) each.

use common::io::{Count, Input, Output};
use common::nim;
use proconio::input;

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    input! { from &mut input, positions: usize }
    for _ in 0..positions {
        input! { from &mut input, n: Count, piles: [u64; n] }
        output.line(if nim::is_win(piles) { "Yes" } else { "No" });
    }
}
