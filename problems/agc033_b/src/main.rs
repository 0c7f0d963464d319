//! AtCoder AGC033 B, LRUD Game: Takahashi tries to step a token off a board, and Aoki to keep it on.
//!
//! Rows and columns are separate games. On each axis the places that are safe for Aoki form an
//! interval, which is carried backwards from the last turn to the first. O(N).

use common::input;
use common::io::{Row, Within};

/// The rows or the columns: the places `1..=size`, and the letters that step along them.
struct Axis {
    size: u32,
    lower: u8,
    raise: u8,
}

fn is_safe(start: u32, axis: Axis, takahashi: &[u8], aoki: &[u8]) -> bool {
    let (mut first, mut last) = (1, axis.size);
    for (&attack, &defence) in takahashi.iter().zip(aoki).rev() {
        // Backwards, Aoki's turn comes first. He can step in from just outside the interval.
        if defence == axis.raise && first > 1 {
            first -= 1;
        } else if defence == axis.lower && last < axis.size {
            last += 1;
        }
        // Takahashi can step out from its end.
        if attack == axis.lower {
            first += 1;
        } else if attack == axis.raise {
            last -= 1;
        }
        // With no safe place to step to, no earlier turn can help.
        if first > last {
            return false;
        }
    }
    (first..=last).contains(&start)
}

fn main() {
    input! {
        height: u32,
        width: u32,
        rounds: usize,
        row: with Within("the start's row", 1..=height),
        column: with Within("the start's column", 1..=width),
        takahashi: with Row { width: rounds, letters: "LRUD" },
        aoki: with Row { width: rounds, letters: "LRUD" },
    }
    let rows = Axis { size: height, lower: b'U', raise: b'D' };
    let columns = Axis { size: width, lower: b'L', raise: b'R' };
    let stays =
        is_safe(row, rows, &takahashi, &aoki) && is_safe(column, columns, &takahashi, &aoki);
    println!("{}", if stays { "YES" } else { "NO" });
}
