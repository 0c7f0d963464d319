//! Bash's game with no take repeated, which the chapter on searching the states opens with.

use judge::{Picture, Rules};

/// The stones left, and the take that is banned.
type Position = (usize, Option<usize>);

pub static RULES: Rules<Position> = Rules::new(|&(heap, banned): &Position, moves| {
    for take in (1..=heap.min(3)).filter(|&take| Some(take) != banned) {
        moves.stones(0, take).add(format_args!("take {take}"), (heap - take, Some(take)));
    }
})
.reader(|input| vec![(input.line(|input| input.int("the heap", 1..=30)), None)])
.show(|&(heap, banned)| format!("{heap}, {}", ban(banned)))
.picture(|&(heap, banned)| Picture::heaps([heap]).note(ban(banned)));

fn ban(banned: Option<usize>) -> String {
    banned.map_or("nothing is banned".into(), |take| format!("{take} is banned"))
}

/// Each is the size of the heap.
pub const STARTS: &[&str] = &["6\n", "5\n", "8\n", "11\n", "13\n", "16\n", "19\n"];
