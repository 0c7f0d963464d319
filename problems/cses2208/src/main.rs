//! CSES 2208, Another Game: take one coin from each of any heaps that you choose.
//!
//! A position is lost exactly when every heap is even: any move from there makes a heap odd, and
//! taking from all the odd heaps goes back. O(n).

use common::input;
use common::io::{Count, Output};

fn main() {
    let mut output = Output::stdout();
    input! { games: usize }
    for _ in 0..games {
        input! { n: Count, heaps: [u64; n] }
        let has_an_odd_heap = heaps.iter().any(|heap| heap % 2 == 1);
        output.line(if has_an_odd_heap { "first" } else { "second" });
    }
}
