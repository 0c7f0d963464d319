//! Codeforces 2030C, A TRUE Battle: fill the gaps between digits with `and` or `or`.
//!
//! Alice needs to cut one 1 off from its neighbours with `or`. At an end that takes one move, and
//! between two 1s she makes a double threat. Otherwise Bob answers every threat. O(n).

use common::input;
use common::io::{Count, Output, Row};

fn alice_wins(digits: &[u8]) -> bool {
    let has_one_at_an_end = digits.starts_with(b"1") || digits.ends_with(b"1");
    let has_double_threat = digits.windows(2).any(|neighbours| neighbours == b"11");
    has_one_at_an_end || has_double_threat
}

fn main() {
    let mut output = Output::stdout();
    input! { games: usize }
    for _ in 0..games {
        input! { n: Count, digits: with Row { width: n, letters: "01" } }
        output.line(if alice_wins(&digits) { "YES" } else { "NO" });
    }
}
