//! AtCoder ARC192 B, Fennec VS. Snuke 2: take one stone, and be the one to touch the last new heap.
//!
//! The stones of touched heaps are spare moves, and two of them cancel. So only the number of heaps
//! and the number of odd heaps matter, and from four heaps on only the parity of the odd ones. O(N).

use common::input;
use common::io::Within;

fn first_player_wins(heaps: &[u64]) -> bool {
    let odd_heaps = heaps.iter().filter(|&&heap| heap % 2 == 1).count();
    match heaps.len() {
        1 => true,
        2 => false,
        3 => odd_heaps > 0,
        _ => odd_heaps % 2 == 1,
    }
}

fn main() {
    // Nobody could ever touch an empty heap.
    input! {
        n: with Within("N", 1..=100_000_000),
        heaps: with Within("a heap", 1..=u64::MAX).list(n),
    }
    println!("{}", if first_player_wins(&heaps) { "Fennec" } else { "Snuke" });
}
