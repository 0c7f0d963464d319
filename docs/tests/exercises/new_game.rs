//! The two games of `new-game.md`.

use std::collections::BTreeSet;

use crate::search::{grundy, in_one_heap, value, winning_moves, wins};

/// Fails unless the page has a block of just this text.
#[track_caller]
fn assert_shown(text: &str) {
    let page = include_str!("../../new-game.md").replace('\r', "");
    assert!(page.contains(&format!("```text\n{text}\n```")), "{text}");
}

/// A position is the two heaps, and whether Alice is to move.
fn two_heaps(&(a, b, is_alice): &(u32, u32, bool)) -> Vec<(u32, u32, bool)> {
    let takes: &[_] = if is_alice { &[(1, 1)] } else { &[(2, 0), (0, 2)] };
    let take = |&(x, y)| Some((a.checked_sub(x)?, b.checked_sub(y)?, !is_alice));
    takes.iter().filter_map(take).collect()
}

fn over_half(heap: u32) -> Vec<u32> {
    (1..=heap).filter(|take| 2 * take > heap).map(|take| heap - take).collect()
}

fn halves(heaps: &[u32; 3]) -> Vec<[u32; 3]> {
    in_one_heap(heaps, over_half).into_iter().map(|left| left.try_into().unwrap()).collect()
}

#[test]
fn alice_wins_only_six_starts() {
    let starts = (1..=30).flat_map(|a| (a..=30).map(move |b| (a, b)));
    let hers = starts.filter(|&(a, b)| wins((a, b, true), two_heaps));
    assert_shown(&Vec::from_iter(hers.map(|start| format!("{start:?}"))).join(", "));
}

#[test]
fn the_first_game_has_two_false_starts() {
    let play = [(4, 5, false), (2, 5, true), (1, 4, false), (1, 2, true), (0, 1, false)];
    assert!(play.windows(2).all(|two| two_heaps(&two[0]).contains(&two[1])));
    assert_eq!(two_heaps(&play[4]), []);
    assert_eq!(winning_moves(play[0], two_heaps), [(4, 3, true)]);

    let lengths = value((5, 6, true), |position, lengths: &mut dyn FnMut(_) -> BTreeSet<u32>| {
        let options = two_heaps(position);
        match options.is_empty() {
            true => [0].into(),
            false => options.into_iter().flat_map(lengths).map(|length| length + 1).collect(),
        }
    });
    assert_eq!(lengths, [4, 5].into());
}

#[test]
fn the_values_come_in_runs_that_double() {
    let value = |heap| grundy(heap, |&heap| over_half(heap));
    assert_shown(&Vec::from_iter((0..=15).map(|heap| value(heap).to_string())).join(" "));
    assert!((0..=130).all(|heap| value(heap) == (heap + 1).ilog2() as usize));
    assert_eq!([5, 12, 20].map(value), [2, 3, 4]);
    assert_eq!(winning_moves([5, 12, 20], halves), [[5, 12, 2], [5, 12, 1]]);
}

#[test]
fn neither_the_number_of_heaps_nor_their_xor_decides() {
    assert_eq!(over_half(3), [1, 0]);
    assert!(!wins([1, 1, 0], halves) && !wins([1, 2, 0], halves));
    assert_eq!(winning_moves([1, 3, 0], halves), [[1, 1, 0]]);
}
