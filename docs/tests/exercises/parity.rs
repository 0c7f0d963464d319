//! The exercises and examples of `parity.md`.

use std::collections::BTreeSet;
use std::hash::Hash;

use crate::page::assert_answers;
use crate::search::{in_one_heap, value, winner, wins};

/// The lengths of all the plays.
fn lengths<P: Clone + Eq + Hash>(start: P, moves: impl Fn(&P) -> Vec<P>) -> Vec<u32> {
    let lengths = value(start, |position, lengths| {
        let longer = moves(position).into_iter().flat_map(lengths).map(|length| length + 1);
        let longer = BTreeSet::from_iter(longer);
        if longer.is_empty() { BTreeSet::from([0]) } else { longer }
    });
    Vec::from_iter(lengths)
}

/// Each way to replace two numbers by the one that `merge` makes of them, the smaller first.
fn merging(numbers: &[u32], merge: fn(u32, u32) -> Option<u32>) -> Vec<Vec<u32>> {
    let pairs = (0..numbers.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
    let merged = |(i, j): (usize, usize)| {
        let mut left = numbers.to_vec();
        let (a, b) = (left.remove(j), left.remove(i));
        left.push(merge(a.min(b), a.max(b))?);
        left.sort();
        Some(left)
    };
    pairs.filter_map(merged).collect()
}

fn breaking(pieces: &[[u32; 2]]) -> Vec<Vec<[u32; 2]>> {
    let mut options = Vec::new();
    for (index, &[a, b]) in pieces.iter().enumerate() {
        let across = (1..=a / 2).map(|cut| [[cut, b], [a - cut, b]]);
        for halves in across.chain((1..=b / 2).map(|cut| [[a, cut], [a, b - cut]])) {
            let mut left = [&pieces[..index], &halves, &pieces[index + 1..]].concat();
            left.sort();
            options.push(left);
        }
    }
    options
}

fn take_or_join(heaps: &[u32]) -> Vec<Vec<u32>> {
    let mut options = in_one_heap(heaps, |heap| vec![heap - 1]);
    options.iter_mut().for_each(|left| left.retain(|&heap| heap > 0));
    [options, merging(heaps, |a, b| Some(a + b))].concat()
}

fn doubling(tiles: &[u32]) -> Vec<Vec<u32>> {
    merging(tiles, |a, b| (a == b).then_some(a + b))
}

/// The numbers that play can end with.
fn last_differences(board: Vec<u32>) -> BTreeSet<u32> {
    value(board, |board, ends| match board[..] {
        [last] => BTreeSet::from([last]),
        _ => merging(board, |a, b| Some(b - a)).into_iter().flat_map(ends).collect(),
    })
}

#[test]
fn exercises() {
    let mut blunders = take_or_join(&[2, 3, 4]);
    blunders.retain(|left| wins(left.clone(), |heaps| take_or_join(heaps)));
    assert_eq!(blunders, [[1, 3, 4]]);
    let shrunk = [2, 3, 4].into_iter().find(|heap| !blunders[0].contains(heap)).unwrap();
    let can_end_odd = last_differences((1..=7).collect()).iter().any(|last| last % 2 == 1);
    assert_answers(
        "parity",
        [
            winner(wins(vec![[3, 5]], |pieces| breaking(pieces))),
            format!("Taking from the heap of {shrunk}"),
            winner(wins(vec![1; 14], |tiles| doubling(tiles))),
            winner(can_end_odd),
        ],
    );
    assert_eq!(lengths(vec![[3, 5]], |pieces| breaking(pieces)), [14]);
    assert_eq!(lengths(vec![1; 14], |tiles| doubling(tiles)), [11]);
}

#[test]
fn forbidding_the_moves_that_lose_at_once_keeps_the_winner() {
    let safe =
        |heaps: &Vec<u32>| in_one_heap(heaps, |heap| Vec::from_iter((heap > 1).then(|| heap - 1)));
    let by_the_rules = value(vec![3, 4], |heaps, wins: &mut dyn FnMut(_) -> bool| {
        heaps.contains(&0)
            || in_one_heap(heaps, |heap| vec![heap - 1]).into_iter().any(|it| !wins(it))
    });
    assert!(by_the_rules && wins(vec![3, 4], safe));
    assert_eq!(lengths(vec![3, 4], safe), [5]);
}

#[test]
fn bashs_game_has_no_fixed_length() {
    assert_eq!(lengths(4, |&heap: &u32| (heap.saturating_sub(3)..heap).collect()), [2, 3, 4]);
}
