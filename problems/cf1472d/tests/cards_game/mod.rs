//! Picking any card for its points, which the chapter on greedy play opens with.

use itertools::Itertools;
use judge::{Picture, Rules};

pub static RULES: Rules<Vec<i64>> = Rules::new(|cards: &Vec<i64>, moves| {
    for (index, &card) in cards.iter().enumerate() {
        let left = [&cards[..index], &cards[index + 1..]].concat();
        moves.at([index]).score(format_args!("take {card}"), left, card);
    }
})
.scored()
.reader(|input| vec![input.list("n", 1..=7, "a card", 1..=20)])
.show(|cards| if cards.is_empty() { "no cards".into() } else { cards.iter().join(" ") })
.picture(|cards| Picture::row(cards).note("take any card"));

/// Each is the number of cards, and their points.
pub const STARTS: &[&str] = &[
    "4\n8 5 4 1\n",
    "3\n2 7 6\n",
    "4\n3 6 6 3\n",
    "5\n4 9 1 7 6\n",
    "6\n5 12 2 8 11 3\n",
    "7\n7 1 10 4 4 9 2\n",
];
