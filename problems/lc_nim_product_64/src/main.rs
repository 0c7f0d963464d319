//! Library Checker, Nim Product: multiply pairs of 64-bit nimbers.
//!
//! The nimbers below 2^64 are a field, so a change of basis turns their product into a product
//! of polynomials over the bits. `common::nimber` does that with tables. O(1) for each pair.

use common::io::{Count, Input, Int, Output};
use common::nimber::Nimber;
use proconio::input;

/// Reading, multiplying and printing run faster as three tight loops than as one long one.
const BATCH: usize = 1024;

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    input! { from &mut input, pairs: Count }
    for done in (0..pairs).step_by(BATCH) {
        input! { from &mut input, factors: [Int<u64>; 2 * BATCH.min(pairs - done)] }
        let products: Vec<_> =
            factors.chunks_exact(2).map(|pair| Nimber(pair[0]) * Nimber(pair[1])).collect();
        products.into_iter().for_each(|Nimber(product)| output.line(product));
    }
}
