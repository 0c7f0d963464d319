//! Library Checker, Nim Product: multiply pairs of 64-bit nimbers.
//!
//! Write each factor as a xor of the nim powers of X = 2^32. Powers multiply by adding exponents,
//! so the rest is long multiplication without carries. `Nimber` does it in O(1) for each pair.

use common::io::Output;
use common::{Nimber, input};

fn main() {
    let mut output = Output::stdout();
    input! { pairs: usize }
    for _ in 0..pairs {
        input! { a: u64, b: u64 }
        let Nimber(product) = Nimber(a) * Nimber(b);
        output.line(product);
    }
}
