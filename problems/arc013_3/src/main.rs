//! AtCoder ARC013 C, Will It Get a Laugh?: cut a piece off a block of tofu, and eat no pepper.
//!
//! A block has six margins: the layers between each face and the pepper nearest to it. A safe cut
//! shrinks one margin by any amount, so the margins are Nim heaps. O(number of peppers).

use common::io::Within;
use common::{input, nim, read_value};

type Cell = [u64; 3];

/// The two margins of a block along one axis.
fn margins(sides: [u64; 3], peppers: &[Cell], axis: usize) -> [u64; 2] {
    let (mut first, mut last) = (u64::MAX, 0);
    for pepper in peppers {
        first = first.min(pepper[axis]);
        last = last.max(pepper[axis]);
    }
    [first, sides[axis] - 1 - last]
}

fn main() {
    input! { blocks: usize }
    let mut heaps = Vec::new();
    for _ in 0..blocks {
        let sides = [(); 3].map(|_| read_value!(with Within("a side", 1..=u64::MAX)));
        input! { pepper_count: with Within("M", 1..=u64::MAX) }
        let mut peppers = Vec::new();
        for _ in 0..pepper_count {
            peppers.push(sides.map(|side| read_value!(with Within("a coordinate", 0..=side - 1))));
        }
        for axis in 0..3 {
            heaps.extend(margins(sides, &peppers, axis));
        }
    }
    println!("{}", if nim::is_win(heaps) { "WIN" } else { "LOSE" });
}
