//! AtCoder ARC145 B, AB Game: Alice takes multiples of A from a heap, and Bob multiples of B.
//!
//! The winner takes all that can be taken, and leaves the other no move. So Alice wins a heap of n
//! exactly when n >= A and n mod A < B. Those sizes are counted in blocks of A. O(1).

use common::input;
use common::io::ensure;

/// How many of the sizes from 1 to `largest` Alice wins.
fn count_won_sizes(largest: u64, a: u64, b: u64) -> u64 {
    if largest < a {
        return 0;
    }
    // A block runs from one multiple of A to just before the next. The first starts at A.
    let won_per_block = a.min(b);
    let earlier_blocks = largest / a - 1;
    let sizes_in_last_block = largest % a + 1;
    earlier_blocks * won_per_block + sizes_in_last_block.min(won_per_block)
}

fn main() {
    input! { largest: u64, a: u64, b: u64 }
    ensure(a > 0 && b > 0, "A and B must be positive");
    println!("{}", count_won_sizes(largest, a, b));
}
