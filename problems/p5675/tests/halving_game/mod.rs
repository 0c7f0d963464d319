//! Taking at most half of a heap, which the chapter on the Sprague-Grundy theorem opens with.

use judge::{Picture, Rules};

pub static RULES: Rules<Vec<usize>, usize> = Rules::sum("heap", |&heap: &usize, moves| {
    for take in 1..=heap / 2 {
        moves.stones(0, take).add(format_args!("take {take}"), heap - take);
    }
})
.reader(|input| vec![input.list("n", 1..=4, "a heap", 1..=20)])
.show(|heap| heap.to_string())
.picture(|&heap| Picture::heaps([heap]).note("take at most half of a heap"));

/// Each is the number of heaps, and their sizes.
pub const STARTS: &[&str] =
    &["2\n2 4\n", "2\n2 5\n", "2\n5 6\n", "2\n4 9\n", "3\n3 5 8\n", "3\n4 5 6\n", "3\n6 9 12\n"];
