//! Codeforces 2123D, Binary String Battle: Alice clears any `k` places, and Bob fills a block of `k`.
//!
//! Alice wins at once with at most `k` ones, and slowly if all blocks share a place. Otherwise Bob
//! fills a block beside a 1 that she has left, and so always has more than `k` ones. O(n).

use common::input;
use common::io::{Output, Row, Within};

fn alice_wins(digits: &[u8], k: usize) -> bool {
    let ones = digits.iter().filter(|&&digit| digit == b'1').count();
    let clears_at_once = ones <= k;
    let blocks_share_a_place = 2 * k > digits.len();
    clears_at_once || blocks_share_a_place
}

fn main() {
    let mut output = Output::stdout();
    input! { games: usize }
    for _ in 0..games {
        input! {
            n: usize,
            k: with Within("k", 1..=n),
            digits: with Row { width: n, letters: "01" },
        }
        output.line(if alice_wins(&digits, k) { "Alice" } else { "Bob" });
    }
}
