//! Codeforces 930D, Game with Tokens: count the starts from which black traps the white token.
//!
//! Only tokens of the other chessboard colour can block white, and they trap it exactly when
//! they stand in all four cones around it. Turned by 45°, the cones are quadrants, so each
//! column has one interval of trapped starts. O(n log n).

use common::input;
use common::io::{Count, Within};

/// A token in the turned grid of its colour. White's starts are the squares between grid lines.
struct Token {
    column: i32,
    row: i32,
}

/// The lowest and highest row of the first token, of the first two, and so on.
fn row_extents<'a>(tokens: impl Iterator<Item = &'a Token>) -> Vec<(i32, i32)> {
    let (mut low, mut high) = (i32::MAX, i32::MIN);
    let widen = |token: &Token| {
        (low, high) = (low.min(token.row), high.max(token.row));
        (low, high)
    };
    tokens.map(widen).collect()
}

fn trapped_starts(mut tokens: Vec<Token>) -> i64 {
    tokens.sort_unstable_by_key(|token| token.column);
    let from_left = row_extents(tokens.iter());
    let from_right = row_extents(tokens.iter().rev());
    let mut trapped = 0;
    // The strip between a token and the one before it.
    for next in 1..tokens.len() {
        let (left_low, left_high) = from_left[next - 1];
        let (right_low, right_high) = from_right[tokens.len() - 1 - next];
        let width = i64::from(tokens[next].column - tokens[next - 1].column);
        let height = i64::from(left_high.min(right_high)) - i64::from(left_low.max(right_low));
        trapped += width * height.max(0);
    }
    trapped
}

fn main() {
    input! {
        n: Count,
        // Within these bounds x + y cannot overflow.
        points: with Within("a coordinate", -1_000_000_000..=1_000_000_000i32).list(2 * n),
    }
    let mut by_colour = [Vec::new(), Vec::new()];
    for (x, y) in points.chunks(2).map(|point| (point[0], point[1])) {
        let token = Token { column: (x + y).div_euclid(2), row: (x - y).div_euclid(2) };
        by_colour[(x + y).rem_euclid(2) as usize].push(token);
    }
    println!("{}", by_colour.into_iter().map(trapped_starts).sum::<i64>());
}
