//! Nim-k, which the chapter on Moore's Nim opens with.

use itertools::Itertools;
use judge::{Picture, Rules};

/// The heaps, and the most of them that a move may take from.
type Position = (Vec<usize>, usize);

pub static RULES: Rules<Position> = Rules::new(|(heaps, most): &Position, moves| {
    for chosen in (1..=*most).flat_map(|count| (0..heaps.len()).combinations(count)) {
        for takes in chosen.iter().map(|&heap| 1..=heaps[heap]).multi_cartesian_product() {
            let mut next = heaps.clone();
            for (&heap, &take) in chosen.iter().zip(&takes) {
                next[heap] -= take;
                moves.stones(heap, take);
            }
            let text = chosen.iter().zip(&takes).format_with(" and ", |(heap, take), write| {
                write(&format_args!("{take} from heap {}", heap + 1))
            });
            moves.add(format_args!("take {text}"), (next, *most));
        }
    }
})
.reader(|input| {
    let most = input.line(|input| input.int("k", 2..=5));
    vec![(input.list("n", 1..=6, "a heap", 1..=9), most)]
})
.show(|(heaps, _)| heaps.iter().join(" "))
.picture(|(heaps, most)| {
    Picture::heaps(heaps)
        .labels((1..).map(|heap| format!("heap {heap}")))
        .note(format_args!("take from at most {most} heaps"))
});

/// Each is k, the number of heaps, and their sizes.
pub const STARTS: &[&str] = &[
    "2\n3\n1 1 3\n",
    "2\n3\n2 2 2\n",
    "2\n4\n1 1 2 2\n",
    "3\n4\n1 1 2 2\n",
    "2\n3\n3 3 3\n",
    "2\n3\n2 3 4\n",
    "2\n4\n1 2 3 3\n",
    "2\n4\n2 2 2 3\n",
];
