//! Luogu P1247, Match-Taking Game: print Nim's winning move and the position that it leaves.
//!
//! The move shrinks the first heap that can bring the xor of all heaps to 0. O(k).

use common::input;
use common::io::{Count, Output};
use common::nim::{self, Move};

fn main() {
    let mut output = Output::stdout();
    input! { k: Count, mut heaps: [u64; k] }
    match nim::winning_move(&heaps) {
        None => output.line("lose"),
        Some(Move { heap, take }) => {
            heaps[heap] -= take;
            output.words([take, heap as u64 + 1]);
            output.words(heaps);
        }
    }
}
