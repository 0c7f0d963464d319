//! Luogu P2148, E&D: throw away one heap of a pair, and split the other into the new pair.
//!
//! The splits of a heap of x reach the value d exactly when bit d of x - 1 is set. So a pair is
//! worth the lowest bit that neither heap offers. O(N).

use common::io::{Count, ensure};
use common::{input, nim_sum};

fn grundy_value(x: u64, y: u64) -> u32 {
    let options = (x - 1) | (y - 1);
    options.trailing_ones() // the mex of a set of bits
}

fn main() {
    input! { games: usize }
    for _ in 0..games {
        input! { n: Count, heaps: [u64; n] }
        ensure(n % 2 == 0, "the number of heaps must be even");
        ensure(!heaps.contains(&0), "a heap must be positive");
        let values = heaps.chunks(2).map(|pair| grundy_value(pair[0], pair[1]));
        println!("{}", if nim_sum(values) != 0 { "YES" } else { "NO" });
    }
}
