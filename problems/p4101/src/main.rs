//! Luogu P4101, Everyone Praises Jiangnan: merge piles of single stones, up to m in a pile.
//!
//! Every move removes one pile, and the player whom it suits can force the game to end with
//! the fewest piles possible, ⌈n/m⌉. So the parity of the longest game decides. O(1).

use common::io::{Input, Output, ensure};
use proconio::input;

fn first_player_wins(stones: u64, max_pile: u64) -> bool {
    let merges = stones - stones.div_ceil(max_pile);
    merges % 2 == 1
}

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    input! { from &mut input, games: usize }
    for _ in 0..games {
        input! { from &mut input, n: u64, m: u64 }
        ensure(m > 0, "m must be positive");
        // This judge prints 0 for a win.
        output.line(if first_player_wins(n, m) { "0" } else { "1" });
    }
}
