//! Luogu P4279, Little John's Game: Nim in which taking the last stone loses.
//!
//! Misère Nim has the same winner as Nim, except when no heap has more than one stone. O(n).

use common::io::{Count, Input, Output};
use common::misere_nim;
use proconio::input;

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    input! { from &mut input, games: usize }
    for _ in 0..games {
        input! { from &mut input, n: Count, heaps: [u64; n] }
        output.line(if misere_nim::is_win(heaps) { "John" } else { "Brother" });
    }
}
