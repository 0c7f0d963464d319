//! AtCoder ABC297 G, Constrained Nim 2: take from L to R stones from one of several heaps.
//!
//! A heap's Grundy value rises by 1 every L stones, and starts again from 0 after L + R. O(N).

use common::io::{Count, ensure};
use common::{input, nim};

fn grundy_value(heap: u64, least: u64, most: u64) -> u64 {
    heap % (least + most) / least
}

fn main() {
    input! { n: Count, least: u32, most: u32, heaps: [u64; n] }
    ensure(0 < least && least <= most, "L must be from 1 to R");
    let values = heaps.into_iter().map(|heap| grundy_value(heap, least.into(), most.into()));
    println!("{}", if nim::is_win(values) { "First" } else { "Second" });
}
