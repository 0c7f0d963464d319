//! Taking 1, 3 or 4 stones from one heap, which the chapter on patterns opens with.

use judge::{Picture, Rules};

pub static RULES: Rules<usize> = Rules::new(|&heap: &usize, moves| {
    for take in [1, 3, 4].into_iter().filter(|&take| take <= heap) {
        moves.stones(0, take).add(format_args!("take {take}"), heap - take);
    }
})
.reader(|input| vec![input.line(|input| input.int("the heap", 1..=40))])
.show(|heap| heap.to_string())
.picture(|&heap| Picture::heaps([heap]).note("take 1, 3 or 4"));

/// Each is the size of the heap.
pub const STARTS: &[&str] = &["15\n", "9\n", "12\n", "14\n", "18\n", "20\n", "23\n", "27\n"];
