//! Taking one or two cards from the top of a pile, which the chapter on scoring games opens with.

use itertools::Itertools;
use judge::{Picture, Rules};

pub static RULES: Rules<Vec<i64>> = Rules::new(|pile: &Vec<i64>, moves| {
    for count in 1..=pile.len().min(2) {
        let (taken, rest) = pile.split_at(count);
        let text = taken.iter().join(" and ");
        moves.at(0..count).score(format_args!("take {text}"), rest.to_vec(), taken.iter().sum());
    }
})
.scored()
.reader(|input| vec![input.list("n", 1..=12, "a card", 1..=9)])
.show(|pile| if pile.is_empty() { "empty".into() } else { pile.iter().join(" ") })
.picture(|pile| Picture::row(pile).label(0, "top"));

/// Each is the number of cards, and the cards from the top down.
pub const STARTS: &[&str] = &[
    "4\n4 1 2 7\n",
    "3\n1 2 7\n",
    "6\n1 1 1 1 1 1\n",
    "6\n2 3 1 8 4 6\n",
    "7\n1 2 9 3 1 2 8\n",
    "8\n5 2 6 1 3 9 2 7\n",
];
