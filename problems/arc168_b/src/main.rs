//! AtCoder ARC168 B, Arbitrary Nim: the largest limit k on a move with which the first player wins.
//!
//! A heap is worth its size modulo k + 1. A huge k gives Nim. If that is lost, equal heaps cancel,
//! and the first k to change anything is one below the largest heap that is left. O(N log N).

use common::io::Count;
use common::{input, nim};
use itertools::Itertools;

/// The largest size that an odd number of heaps have.
fn largest_unpaired(heaps: &[u64]) -> Option<u64> {
    let sizes = heaps.iter().sorted_unstable().rev().dedup_with_count();
    sizes.filter(|(count, _)| count % 2 == 1).map(|(_, &size)| size).next()
}

fn main() {
    input! { n: Count, heaps: [u64; n] }
    if nim::is_win(heaps.iter().copied()) {
        println!("-1");
    } else {
        println!("{}", largest_unpaired(&heaps).map_or(0, |size| size.saturating_sub(1)));
    }
}
