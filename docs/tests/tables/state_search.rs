//! The tables of `state-search.md`, in the order of the page.

use crate::{Table, joined, letter, rests, row, wins};

pub fn tables() -> Vec<Table> {
    vec![no_repeats(), different_goals(), intervals(), two_outcomes()]
}

fn no_repeats() -> Table {
    let moves = |&(heap, banned): &(u64, u64)| {
        let takes = (1..=heap.min(3)).filter(|&take| take != banned);
        takes.map(|take| (heap - take, take)).collect()
    };
    let line = |banned| {
        let results = (0..=7).map(|heap| letter(wins((heap, banned), &moves, false)));
        row(format!("{banned} is banned"), results)
    };
    [row("Stones", 0..=7)].into_iter().chain((1..=3).map(line)).collect()
}

/// Alice wins if the move that empties the heap takes one stone.
fn alice_wins(heap: u64, is_her_turn: bool) -> bool {
    let after = |take| if take == heap { take == 1 } else { alice_wins(heap - take, !is_her_turn) };
    let mut results = (1..=heap.min(2)).map(after);
    if is_her_turn { results.any(|won| won) } else { results.all(|won| won) }
}

fn different_goals() -> Table {
    let answers = |is_her_turn| {
        (1..=3).map(move |heap| if alice_wins(heap, is_her_turn) { "yes" } else { "no" })
    };
    vec![
        row("Stones", 1..=3),
        row("Alice wins, on her turn", answers(true)),
        row("Alice wins, on Bob's turn", answers(false)),
    ]
}

/// 1, 0 or -1 for the mover, where leaving cards whose sum is a multiple of 5 wins.
fn result(cards: &[i32]) -> i32 {
    match cards {
        [] => 0,
        _ if cards.iter().sum::<i32>() % 5 == 0 => -1,
        _ => -result(&cards[1..]).min(result(&cards[..cards.len() - 1])),
    }
}

fn intervals() -> Table {
    let line = |length| row(length, [joined([4, 2, 3, 1, 2].windows(length).map(result), ", ")]);
    [row("Length", ["Results"])].into_iter().chain((1..=5).map(line)).collect()
}

fn two_outcomes() -> Table {
    let answers = |stuck_wins| {
        let can = move |heap| wins(heap, &|&heap| rests(heap, &[1, 2]), stuck_wins);
        (0..=5).map(move |heap| if can(heap) { "yes" } else { "no" })
    };
    vec![
        row("Stones", 0..=5),
        row("Can leave the opponent stuck", answers(false)),
        row("Can get stuck", answers(true)),
    ]
}
