//! HDU 2509, Be the Winner: take adjacent apples from a row; whoever takes the last apple loses.
//!
//! A row's Grundy value is its length, as a split reaches nothing new. The Anti-SG rule holds for
//! this game, which makes it misère Nim. O(n).

use common::anti_sg;
use common::io::{Count, Input, Output};
use proconio::input;

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    while input.has_more() {
        input! { from &mut input, n: Count, rows: [u64; n] }
        output.line(if anti_sg::is_win(rows) { "Yes" } else { "No" });
    }
}
