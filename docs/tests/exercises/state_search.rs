//! The exercises and examples of `state-search.md`.

use crate::page::assert_answers;
use crate::search::{value, winner, winning_moves, wins, wins_misere};

/// A state is the heap and the last take.
fn no_repeats(&(heap, last): &(u32, u32)) -> Vec<(u32, u32)> {
    (1..=heap.min(3)).filter(|&take| take != last).map(|take| (heap - take, take)).collect()
}

fn one_or_two(&heap: &u32) -> Vec<u32> {
    (heap.saturating_sub(2)..heap).collect()
}

/// The second heap comes into play once the first is empty.
fn two_stages(&(first, second): &(u32, u32)) -> Vec<(u32, u32)> {
    match first {
        0 => one_or_two(&second).into_iter().map(|left| (0, left)).collect(),
        _ => one_or_two(&first).into_iter().map(|left| (left, second)).collect(),
    }
}

/// Of the nine moves, Alice makes those before which an odd number are left.
fn alice_wins(number: u32, moves_left: u32) -> bool {
    value((number, moves_left), |&(number, moves_left), alice_wins| {
        let mut after = |next| alice_wins((next, moves_left - 1));
        match moves_left {
            0 => number % 3 == 0,
            _ if moves_left % 2 == 1 => after(number + 1) || after(2 * number),
            _ => after(number + 1) && after(2 * number),
        }
    })
}

/// A state is the total and the top face.
fn tipping(&(total, top): &(u32, u32)) -> Vec<(u32, u32)> {
    let sides = (1..=6).filter(|&face| face != top && face + top != 7);
    sides.map(|face| (total + face, face)).filter(|&(total, _)| total <= 8).collect()
}

fn the_only<T: Copy>(moves: &[T]) -> T {
    assert_eq!(moves.len(), 1);
    moves[0]
}

#[test]
fn exercises() {
    let mut openings = vec![("Add 1", 5 + 1), ("Double it", 2 * 5)];
    openings.retain(|&(_, number)| alice_wins(number, 8));
    assert_answers(
        "state-search",
        [
            format!("Take {}", the_only(&winning_moves((9, 0), no_repeats)).1),
            winner(wins((4, 5), two_stages)),
            the_only(&openings).0.to_owned(),
            format!("The {}", the_only(&winning_moves((0, 1), tipping)).1),
        ],
    );
}

#[test]
fn the_remainders_that_alice_needs_repeat() {
    for (number, moves_left) in (3..6).flat_map(|number| (1..=9).map(move |left| (number, left))) {
        assert_eq!(alice_wins(number, moves_left), (number % 3 == 1) == (moves_left % 2 == 0));
    }
}

#[test]
fn the_die_is_answered_as_the_page_says() {
    assert_eq!(tipping(&(4, 4)), [(5, 1), (6, 2)]);
    assert!(tipping(&(5, 1)).contains(&(8, 3)));
    assert!(tipping(&(6, 2)).contains(&(7, 1)) && tipping(&(7, 1)).is_empty());
}

#[test]
fn a_forced_move_can_leave_neither_ending() {
    let moves = |&heap: &u32| if heap == 3 { vec![2] } else { one_or_two(&heap) };
    assert!(!wins(3, moves) && !wins_misere(3, moves));
}
