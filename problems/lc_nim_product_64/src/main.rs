//! Library Checker, Nim Product: multiply pairs of 64-bit nimbers.
//!
//! Write each factor as a xor of the nim powers of X = 2^32. Powers multiply by adding exponents,
//! so the rest is long multiplication without carries. `Nimber` does it in O(1) for each pair.

use common::io::{Count, Output};
use common::{Nimber, input};

fn main() {
    let mut output = Output::stdout();
    input! { count: Count, pairs: [(u64, u64); count] }
    for (a, b) in pairs {
        let Nimber(product) = Nimber(a) * Nimber(b);
        output.line(product);
    }
}
