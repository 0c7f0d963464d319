//! HDU 3032, Nim or not Nim?: take from a heap, or split it in two.
//!
//! This is Lasker's Nim, whose Grundy values are Nim's with 4j + 3 and 4j + 4 swapped.
//! O(n) time. The heaps are read in batches, so memory stays small however long the input is.

use common::{input, lasker, read_value};

const BATCH: usize = 1000;

fn main() {
    input! { games: usize }
    for _ in 0..games {
        input! { n: usize }
        let heaps = (0..n).step_by(BATCH).flat_map(|done| read_value!([u64; BATCH.min(n - done)]));
        println!("{}", if lasker::is_win(heaps) { "Alice" } else { "Bob" });
    }
}
