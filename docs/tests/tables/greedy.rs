//! The tables of `greedy.md`, in the order of the page.

use crate::{Table, row};

pub fn tables() -> Vec<Table> {
    let cards = [8, 5, 4, 1];
    let left = |index| lead_without(&cards, index);
    vec![vec![
        row("Card taken", cards),
        row("Lead left to the opponent", (0..4).map(left)),
        row("Worth of the move", (0..4).map(|index| cards[index] - left(index))),
    ]]
}

/// The lead once one card has gone, when a move takes any card.
fn lead_without(cards: &[i64], gone: usize) -> i64 {
    let left = [&cards[..gone], &cards[gone + 1..]].concat();
    (0..left.len()).map(|index| left[index] - lead_without(&left, index)).max().unwrap_or(0)
}
