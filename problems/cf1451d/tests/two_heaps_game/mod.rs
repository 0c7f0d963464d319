//! Taking from one of two heaps, which the chapter on pairing opens with.

use judge::{Picture, Rules};

pub static RULES: Rules<Vec<usize>, usize> = Rules::sum("heap", |&heap: &usize, moves| {
    for take in 1..=heap {
        moves.stones(0, take).add(format_args!("take {take}"), heap - take);
    }
})
.reader(|input| vec![input.line(|input| input.ints("a heap", 2, 1..=12))])
.show(|heap| heap.to_string())
.picture(|&heap| Picture::heaps([heap]).note("take from one heap"));

/// Each is the sizes of the two heaps.
pub const STARTS: &[&str] = &["3 5\n", "2 2\n", "4 1\n", "4 4\n", "7 6\n", "8 8\n"];
