//! Library Checker, Nim Product: multiply pairs of 64-bit nimbers.
//!
//! The nimbers below 2^64 are a field, so a change of basis turns their product into a product
//! of polynomials over the bits. `common::nimber` does that with tables. O(1) for each pair.

use common::io::{Count, Input, Int, Output};
use common::nimber::Nimber;
use proconio::input;

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    input! { from &mut input, pairs: Count }
    for _ in 0..pairs {
        input! { from &mut input, a: Int<u64>, b: Int<u64> }
        output.line((Nimber(a) * Nimber(b)).0);
    }
}
