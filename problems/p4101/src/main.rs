//! Luogu P4101, Everyone Praises Jiangnan: merge piles of single stones, up to m in a pile.
//!
//! Every move removes one pile, and the player whom it suits can force the game to end with
//! the fewest piles possible, ⌈n/m⌉. So the parity of the longest game decides. O(1).

use common::input;
use common::io::ensure;

fn first_player_wins(stones: u64, max_pile: u64) -> bool {
    let merges = stones - stones.div_ceil(max_pile);
    merges % 2 == 1
}

fn main() {
    input! { games: usize }
    for _ in 0..games {
        input! { n: u64, m: u64 }
        ensure(m > 0, "m must be positive");
        // This judge prints 0 for a win.
        println!("{}", if first_player_wins(n, m) { "0" } else { "1" });
    }
}
