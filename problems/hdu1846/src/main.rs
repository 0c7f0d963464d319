//! HDU 1846, Brave Game: take 1 to m stones from one heap.
//!
//! This is Bash's game: the player to move loses exactly when m + 1 divides the heap. O(1).

use common::{bash, input};

fn main() {
    input! { games: usize }
    for _ in 0..games {
        input! { heap: u64, max_take: u64 }
        println!("{}", if bash::is_win(heap, max_take) { "first" } else { "second" });
    }
}
