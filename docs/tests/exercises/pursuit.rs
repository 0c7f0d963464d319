//! The exercises and examples of `pursuit.md`.

use std::collections::HashMap;
use std::ops::Range;

use crate::page::assert_answers;
use crate::search::{winning_moves, wins};

/// How many turns the chaser needs from each pair (runner, chaser) that he wins. She starts.
fn captures(rooms: Range<u32>, has_door: impl Fn(u32, u32) -> bool) -> HashMap<(u32, u32), u32> {
    let is_step = &|from, to| from == to || has_door(from, to) || has_door(to, from);
    let steps = |from| rooms.clone().filter(move |&to| is_step(from, to));
    let mut needed = HashMap::from_iter(rooms.clone().map(|room| ((room, room), 0)));
    for turns in 1.. {
        let is_caught = |&(runner, chaser): &(u32, u32)| {
            let has_reply = |to| steps(chaser).any(|reply| needed.contains_key(&(to, reply)));
            !needed.contains_key(&(runner, chaser)) && steps(runner).all(has_reply)
        };
        let pairs = rooms.clone().flat_map(|runner| rooms.clone().map(move |it| (runner, it)));
        let caught = Vec::from_iter(pairs.filter(is_caught));
        if caught.is_empty() {
            break;
        }
        needed.extend(caught.into_iter().map(|pair| (pair, turns)));
    }
    needed
}

/// The mover's cell, the other's, and the cells where neither has been.
type Race = (usize, usize, Vec<usize>);

fn race(behind_alice: usize, gap: usize, behind_bob: usize) -> Race {
    let (alice, bob) = (behind_alice + 1, behind_alice + gap + 2);
    (alice, bob, (1..=bob + behind_bob).filter(|&cell| cell != alice && cell != bob).collect())
}

fn steps((mover, other, free): &Race) -> Vec<Race> {
    let step = |&to: &usize| (*other, to, free.iter().copied().filter(|&it| it != to).collect());
    free.iter().filter(|cell| cell.abs_diff(*mover) == 1).map(step).collect()
}

fn winning_cells(start: Race) -> Vec<usize> {
    winning_moves(start, steps).into_iter().map(|(_, cell, _)| cell).collect()
}

#[test]
fn the_answers_are_right() {
    let doors = [(0, 1), (1, 2), (2, 3), (3, 0), (3, 4), (4, 5), (5, 6), (6, 4), (1, 3)];
    let ever_escapes = captures(0..7, |a, b| doors.contains(&(a, b))).len() < 7 * 7;

    let row = (5, 11, Vec::from_iter((1..=14).filter(|cell| ![5, 11].contains(cell))));
    assert_eq!(row, race(4, 5, 3));
    let [cell] = winning_cells(row)[..] else { panic!("just one step should win") };

    let turns = captures(1..16, |a, b| a / 2 == b)[&(5, 3)];
    let switches = captures(0..8, |a, b| (a ^ b).count_ones() == 1);

    assert_answers(
        "pursuit",
        [
            if ever_escapes { "Yes" } else { "No" },
            &format!("To cell {cell}"),
            &turns.to_string(),
            if switches.contains_key(&(0b000, 0b100)) { "Bob" } else { "Alice" },
        ],
    );
}

#[test]
fn a_race_is_won_by_the_counts_and_not_by_the_nearer_cells() {
    for code in 0..7 * 7 * 7 {
        let [a, g, b] = [1, 7, 49].map(|unit| code / unit % 7);
        let away = (a > g && a > b).then_some(a);
        let towards = (g > b && g % 2 == 1).then_some(a + 2);
        assert_eq!(winning_cells(race(a, g, b)), Vec::from_iter(away.into_iter().chain(towards)));
    }
    assert_eq!(winning_cells(race(2, 3, 1)), [4]);
    assert!(!wins(race(2, 2, 0), steps));
}
