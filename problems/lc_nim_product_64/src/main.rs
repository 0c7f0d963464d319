//! Library Checker, Nim Product: multiply pairs of 64-bit nimbers.
//!
//! The nimbers below 2^64 are a field, so a change of basis turns their product into a product
//! of polynomials over the bits. `common::nimber` does that with tables. O(1) for each pair.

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
