//! The game on two rolled heaps, which the chapter on counting opens with.

use judge::{Picture, Rules};

pub static RULES: Rules<Vec<usize>, usize> = Rules::sum("heap", |&heap: &usize, moves| {
    for take in [1, 3, 4].into_iter().filter(|&take| take <= heap) {
        moves.stones(0, take).add(format_args!("take {take}"), heap - take);
    }
})
.reader(|input| vec![input.line(|input| input.ints("a die", 2, 1..=6))])
.show(|heap| heap.to_string())
.picture(|&heap| Picture::heaps([heap]).note("take 1, 3 or 4"));

/// Each is a roll of the two dice.
pub const STARTS: &[&str] =
    &["2 3\n", "1 3\n", "3 4\n", "2 5\n", "4 6\n", "3 6\n", "5 5\n", "5 6\n"];
