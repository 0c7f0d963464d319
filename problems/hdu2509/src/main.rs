//! HDU 2509, Be the Winner: take adjacent apples from a row; whoever takes the last apple loses.
//!
//! A row's Grundy value is its length, and the Anti-SG test on those values decides this game,
//! since cutting a row helps neither player. O(n).

use common::io::{Count, Output, has_more};
use common::{anti_sg, input};

fn main() {
    let mut output = Output::stdout();
    while has_more() {
        input! { n: Count, rows: [u64; n] }
        output.line(if anti_sg::is_win(rows) { "Yes" } else { "No" });
    }
}
