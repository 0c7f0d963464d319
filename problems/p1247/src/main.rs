//! Luogu P1247, Match-Taking Game: print Nim's winning move and the position that it leaves.
//!
//! The move shrinks the first heap that can bring the xor of all heaps to 0. O(k).

use common::io::{Count, Input, Output};
use common::nim::{self, Move};
use proconio::input;

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    input! { from &mut input, k: Count, mut heaps: [u64; k] }
    match nim::winning_move(&heaps) {
        None => output.line("lose"),
        Some(Move { heap, take }) => {
            heaps[heap] -= take;
            output.words([take, heap as u64 + 1]);
            output.words(heaps);
        }
    }
}
