//! HDU 3537, Daizhenyang's Coin: turn up to three coins, the rightmost from heads to tails.
//!
//! This is Mock Turtles. A row is worth the xor of its heads, each taken alone. O(n log n).

use common::io::{Count, Output, has_more};
use common::{coin_turning, input, nim};

fn first_player_wins(mut heads: Vec<u32>) -> bool {
    // A place that is listed twice is still one coin.
    heads.sort_unstable();
    heads.dedup();
    nim::is_win(heads.into_iter().map(|place| coin_turning::mock_turtles(place.into())))
}

fn main() {
    let mut output = Output::stdout();
    while has_more() {
        input! { n: Count, heads: [u32; n] }
        // This judge asks whether the first player loses.
        output.line(if first_player_wins(heads) { "No" } else { "Yes" });
    }
}
