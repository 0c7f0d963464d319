//! Taking 1 or 2 stones or sweeping the heap, which the chapter on reductions opens with.

use judge::{Picture, Rules};

pub static RULES: Rules<usize> = Rules::new(|&heap: &usize, moves| {
    for take in 1..=heap.min(2) {
        moves.stones(0, take).add(format_args!("take {take}"), heap - take);
    }
    if heap >= 4 {
        moves.stones(0, heap - 1).add("sweep", 1);
    }
})
.reader(|input| vec![input.line(|input| input.int("the heap", 1..=40))])
.picture(|&heap| Picture::heaps([heap]).note("take 1 or 2, or sweep 4 or more down to 1"));

pub const STARTS: &[&str] = &["12\n", "4\n", "6\n", "8\n", "13\n", "18\n", "20\n"];
