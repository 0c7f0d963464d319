//! Taking 1, 3 or 4 stones under the ending rule, which the chapter on Anti-SG opens with.

use itertools::Itertools;
use judge::{Outcome, Picture, Rules};

const TAKES: [usize; 3] = [1, 3, 4];

pub static RULES: Rules<Vec<usize>> = Rules::new(|heaps: &Vec<usize>, moves| {
    if heaps.iter().all(|&heap| value(heap) == 0) {
        return moves.end("every value is 0", Outcome::Win);
    }
    for (index, take) in (0..heaps.len()).cartesian_product(TAKES) {
        if take <= heaps[index] {
            let mut next = heaps.clone();
            next[index] -= take;
            moves
                .stones(index, take)
                .add(format_args!("take {take} from heap {}", index + 1), next);
        }
    }
})
.reader(|input| vec![input.list("n", 1..=4, "a heap", 1..=20)])
.show(|heaps| heaps.iter().join(" "))
.picture(|heaps| {
    Picture::heaps(heaps)
        .labels((1..).map(|number| format!("#{number}:")))
        .labels(heaps.iter().map(|&heap| format!("value {}", value(heap))))
        .note("take 1, 3 or 4 from one heap; whoever makes every value 0 loses")
});

fn value(heap: usize) -> u64 {
    common::subtraction::table(&TAKES, heap)[heap]
}

/// Each is the number of heaps, and their sizes.
pub const STARTS: &[&str] =
    &["2\n3 4\n", "2\n2 3\n", "2\n4 6\n", "2\n5 7\n", "3\n1 3 6\n", "3\n3 4 5\n", "3\n5 6 9\n"];
