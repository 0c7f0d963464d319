//! Luogu P4279, Little John's Game: Nim in which taking the last stone loses.
//!
//! Misère Nim has the same winner as Nim, except when no heap has more than one stone. O(n).

use common::io::Count;
use common::{input, misere_nim};

fn main() {
    input! { games: usize }
    for _ in 0..games {
        input! { n: Count, heaps: [u64; n] }
        println!("{}", if misere_nim::is_win(heaps) { "John" } else { "Brother" });
    }
}
