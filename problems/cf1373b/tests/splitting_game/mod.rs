//! Splitting heaps, which the chapter on parity opens with.

use judge::{Picture, Rules};

pub static RULES: Rules<Vec<usize>, usize> = Rules::sum("heap", |&heap: &usize, moves| {
    for part in 1..=heap / 2 {
        let rest = heap - part;
        moves.stones(0, part).split(format_args!("split into {rest} and {part}"), [rest, part]);
    }
})
.reader(|input| vec![input.list("n", 1..=3, "a heap", 1..=10)])
.show(|heap| heap.to_string())
.picture(|&heap| Picture::heaps([heap]).note("split a heap in two"));

/// Each is the number of heaps, and their sizes.
pub const STARTS: &[&str] = &["1\n5\n", "1\n4\n", "1\n6\n", "2\n3 4\n", "2\n4 4\n", "1\n9\n"];
