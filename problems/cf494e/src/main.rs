//! Codeforces 494E, Sharti: invert a square of side up to k whose bottom right cell is white.
//!
//! A white cell is worth the largest power of two up to k that divides its row and its column. So
//! the board is lost exactly when, for each such power, it divides both in an even number of white
//! cells. One sweep down the rows finds all these parities, each in one bit. O(m log m).

use std::ops::Range;

use common::input;
use common::io::{Within, ensure};

/// Bit e tells whether a set of lines, or of cells, holds an odd number of multiples of 2^e.
type Parities = u32;

/// For the lines `after + 1..=last`. Bit e of x is the parity of the multiples of 2^e up to x.
fn parities(after: u32, last: u32) -> Parities {
    after ^ last
}

/// The rows `top + 1..=bottom` by the columns `left + 1..=right`.
struct Rectangle {
    top: u32,
    left: u32,
    bottom: u32,
    right: u32,
}

/// A segment tree over the strips between neighbouring borders, which knows the covered columns.
struct Columns {
    borders: Vec<u32>,
    /// For each node, the rectangles that cover all of it and not all of its parent.
    covers: Vec<i32>,
    /// For each node, the parities of the columns that it or the nodes below it cover.
    covered: Vec<Parities>,
}

impl Columns {
    const ROOT: usize = 1;

    fn new(mut borders: Vec<u32>) -> Self {
        borders.sort_unstable();
        borders.dedup();
        let nodes = 4 * borders.len();
        Self { borders, covers: vec![0; nodes], covered: vec![0; nodes] }
    }

    /// Adds a rectangle's columns if `change` is 1, and removes them if it is -1.
    fn cover(&mut self, rectangle: &Rectangle, change: i32) {
        self.cover_below(Self::ROOT, 0..self.borders.len() - 1, rectangle, change);
    }

    fn cover_below(
        &mut self,
        node: usize,
        strips: Range<usize>,
        rectangle: &Rectangle,
        change: i32,
    ) {
        let (left, right) = (self.borders[strips.start], self.borders[strips.end]);
        if rectangle.right <= left || right <= rectangle.left {
            return;
        }
        if rectangle.left <= left && right <= rectangle.right {
            self.covers[node] += change;
        } else {
            let middle = (strips.start + strips.end) / 2;
            self.cover_below(2 * node, strips.start..middle, rectangle, change);
            self.cover_below(2 * node + 1, middle..strips.end, rectangle, change);
        }
        self.covered[node] = match (self.covers[node], strips.len()) {
            (1.., _) => parities(left, right),
            (_, 1) => 0,
            _ => self.covered[2 * node] ^ self.covered[2 * node + 1],
        };
    }
}

fn white_parities(rectangles: &[Rectangle]) -> Parities {
    let mut columns = Columns::new(rectangles.iter().flat_map(|it| [it.left, it.right]).collect());
    let mut events: Vec<(u32, i32, &Rectangle)> =
        rectangles.iter().flat_map(|it| [(it.top, 1, it), (it.bottom, -1, it)]).collect();
    events.sort_unstable_by_key(|&(row, ..)| row);
    let (mut white, mut swept) = (0, 0);
    for (row, change, rectangle) in events {
        // A band's count is its rows' times its columns', which is odd only if both are.
        white ^= parities(swept, row) & columns.covered[Columns::ROOT];
        columns.cover(rectangle, change);
        swept = row;
    }
    white
}

fn main() {
    input! { n: u32, m: usize, k: with Within("k", 1..=n) }
    let mut rectangles = Vec::new();
    for _ in 0..m {
        input! { a: u32, b: u32, c: u32, d: u32 }
        let is_on_the_board = 0 < a && a <= c && c <= n && 0 < b && b <= d && d <= n;
        ensure(is_on_the_board, "a rectangle must hold a cell and lie on the board");
        rectangles.push(Rectangle { top: a - 1, left: b - 1, bottom: c, right: d });
    }
    // The lowest odd bit belongs to the least power of two that is left unbalanced.
    let hamed_wins = white_parities(&rectangles).trailing_zeros() <= k.ilog2();
    println!("{}", if hamed_wins { "Hamed" } else { "Malek" });
}
