//! Codeforces 494E, Sharti: invert a square of side up to k whose bottom right cell is white.
//!
//! A white cell is worth the largest power of two up to k that divides its row and its column. So
//! the board is lost exactly when, for each such power, it divides both in an even number of white
//! cells. One sweep down the rows finds all these parities, each in one bit. O(m log m).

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
/// Node i has the children 2i and 2i + 1, and the second half of the nodes are the strips.
struct Columns {
    borders: Vec<u32>,
    nodes: Vec<Node>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// The rectangles that cover all of it and not all of its parent.
    covers: i32,
    /// The parities of all its columns.
    whole: Parities,
    /// Those of the columns that the nodes below it cover.
    below: Parities,
}

impl Node {
    fn covered(self) -> Parities {
        if self.covers > 0 { self.whole } else { self.below }
    }
}

impl Columns {
    const ROOT: usize = 1;

    fn new(mut borders: Vec<u32>) -> Self {
        borders.sort_unstable();
        borders.dedup();
        let half = borders.len().next_power_of_two();
        let mut nodes = vec![Node::default(); 2 * half];
        for (node, strip) in nodes[half..].iter_mut().zip(borders.windows(2)) {
            node.whole = parities(strip[0], strip[1]);
        }
        for node in (Self::ROOT..half).rev() {
            nodes[node].whole = nodes[2 * node].whole ^ nodes[2 * node + 1].whole;
        }
        Self { borders, nodes }
    }

    /// Adds a rectangle's columns if `change` is 1, and removes them if it is -1.
    fn cover(&mut self, rectangle: &Rectangle, change: i32) {
        let nodes = &mut self.nodes;
        let leaf = |border| nodes.len() / 2 + self.borders.partition_point(|&it| it < border);
        let (first, end) = (leaf(rectangle.left), leaf(rectangle.right));
        // An odd bound leaves a node without its sibling, and the rest pair up into their parents.
        let (mut left, mut right) = (first, end);
        while left < right {
            nodes[left].covers += change * (left % 2) as i32;
            nodes[right - 1].covers += change * (right % 2) as i32;
            (left, right) = (left.div_ceil(2), right / 2);
        }
        for height in 1..=first.ilog2() {
            for node in [first >> height, (end - 1) >> height] {
                nodes[node].below = nodes[2 * node].covered() ^ nodes[2 * node + 1].covered();
            }
        }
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
        white ^= parities(swept, row) & columns.nodes[Columns::ROOT].covered();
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
