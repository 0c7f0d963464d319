//! Library Checker, Nim Product: multiply pairs of 64-bit nimbers.
//!
//! Write each factor as a xor of the nim powers of X = 2^32. Powers multiply by adding exponents,
//! so the rest is long multiplication without carries. `Nimber` does it in O(1) for each pair.

use common::Nimber;
use common::io::{Input, Output};
use proconio::input;

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    input! { from &mut input, pairs: usize }
    for _ in 0..pairs {
        input! { from &mut input, a: u64, b: u64 }
        let Nimber(product) = Nimber(a) * Nimber(b);
        output.line(product);
    }
}
