//! HDU 2509, Be the Winner: take adjacent apples from a row; whoever takes the last apple loses.
//!
//! A row's Grundy value is its length, and the Anti-SG test on those values decides this game,
//! since cutting a row helps neither player. O(n).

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
