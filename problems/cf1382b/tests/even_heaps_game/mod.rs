//! The heap that gives a choice only when it is even, which the chapter on control opens with.

use judge::{Picture, Rules};

pub static RULES: Rules<usize> = Rules::new(|&heap: &usize, moves| {
    let most = if heap % 2 == 0 { 2 } else { 1 };
    for take in 1..=heap.min(most) {
        moves.stones(0, take).add(format_args!("take {take}"), heap - take);
    }
})
.reader(|input| vec![input.line(|input| input.int("the heap", 1..=20))])
.show(|heap| heap.to_string())
.picture(|&heap| Picture::heaps([heap]).note("take 1, or 2 from an even heap"));

/// Each is the size of the heap.
pub const STARTS: &[&str] = &["8\n", "7\n", "10\n", "13\n", "16\n", "19\n"];
