//! Luogu P2599, Stone-Taking Game: take stones from the leftmost or the rightmost heap of a row.
//!
//! For each stretch of the row, exactly one size of heap makes it lost when put on its left, and one on
//! its right. Those balancing heaps follow from the ones of the stretches one shorter. A row is lost
//! exactly when it needs no balancing heap. O(n²) time and O(n) memory.

use common::input;
use common::io::{Within, ensure};

/// The heaps that make a stretch lost when put on one side. 0 means no heap.
#[derive(Clone, Copy)]
struct Balance {
    left: u64,
    right: u64,
}

/// The balancing heap on the near side of a stretch after the heap `added` has joined its far side.
/// `near` and `far` are the stretch's balancing heaps before that.
fn balancing_heap(near: u64, far: u64, added: u64) -> u64 {
    // Sums in place of branches, which the processor would often guess wrongly.
    let one_less = u64::from(far < added && added <= near);
    let one_more = u64::from(near <= added && added < far);
    if added == far { 0 } else { added - one_less + one_more }
}

fn first_player_wins(heaps: &[u64]) -> bool {
    // stretches[start] belongs to the stretch of the current length that begins there.
    let mut stretches: Vec<_> =
        heaps.iter().map(|&heap| Balance { left: heap, right: heap }).collect();
    for length in 2..=heaps.len() {
        for start in 0..=heaps.len() - length {
            let (without_last, without_first) = (stretches[start], stretches[start + 1]);
            let (first, last) = (heaps[start], heaps[start + length - 1]);
            stretches[start] = Balance {
                left: balancing_heap(without_last.left, without_last.right, last),
                right: balancing_heap(without_first.right, without_first.left, first),
            };
        }
    }
    stretches[0].left != 0
}

fn main() {
    input! { games: usize }
    for _ in 0..games {
        // A longer row would take too long. The statement needs 1000.
        input! { n: with Within("n", 1..=20_000), heaps: [u64; n] }
        ensure(!heaps.contains(&0), "a heap must be positive");
        println!("{}", u8::from(first_player_wins(&heaps)));
    }
}
