//! Taking 1, 3 or 4 stones from every heap, which the chapter on Every-SG opens with.

use itertools::Itertools;
use judge::{Picture, Rules};

pub static RULES: Rules<Vec<usize>> = Rules::new(|heaps: &Vec<usize>, moves| {
    let takes = |heap: usize| [1, 3, 4].into_iter().filter(move |&take| take <= heaps[heap]);
    let unfinished = heaps.iter().positions(|&stones| stones > 0);
    let choices = unfinished.map(|heap| takes(heap).map(move |take| (heap, take)));
    for turn in choices.multi_cartesian_product().filter(|turn| !turn.is_empty()) {
        let mut next = heaps.clone();
        for &(heap, take) in &turn {
            next[heap] -= take;
            moves.stones(heap, take);
        }
        let text = turn.iter().format_with(" and ", |(heap, take), write| {
            write(&format_args!("{take} from heap {}", heap + 1))
        });
        moves.add(format_args!("take {text}"), next);
    }
})
.reader(|input| vec![input.list("n", 1..=3, "a heap", 1..=20)])
.show(|heaps| heaps.iter().join(" "))
.picture(|heaps| {
    Picture::heaps(heaps)
        .labels((1..).map(|heap| format!("heap {heap}")))
        .note("take 1, 3 or 4 from every heap that is not empty")
});

/// Each is the number of heaps, and their sizes.
pub const STARTS: &[&str] =
    &["2\n2 3\n", "2\n2 4\n", "2\n4 7\n", "2\n6 7\n", "2\n8 9\n", "3\n2 7 8\n", "3\n5 9 12\n"];
