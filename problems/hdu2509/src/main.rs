//! HDU 2509, Be the Winner: take adjacent apples from a row; whoever takes the last apple loses.
//!
//! Splitting a row helps neither player, so the rows are won and lost as the heaps of misère Nim
//! are. O(n).

use common::io::{Count, Input, Output};
use common::misere_nim;
use proconio::input;

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    while input.has_more() {
        input! { from &mut input, n: Count, rows: [u64; n] }
        output.line(if misere_nim::is_win(rows) { "Yes" } else { "No" });
    }
}
