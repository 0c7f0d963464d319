//! The exercises of `graph-games.md`, and its other ends.

use std::hash::Hash;

use crate::page::assert_answers;
use crate::search::value;

const ARROWS: [&[usize]; 7] = [&[], &[0, 2], &[1], &[2, 4], &[3, 5], &[6], &[4]];

/// More moves than any of these games has positions, so a longer play counts as endless.
const ENOUGH: u32 = 20;

const WON: i32 = 1;
const DRAW: i32 = 0;
const LOST: i32 = -1;

/// The mover's result within `limit` moves, where a player with no move gets `at_an_end`.
fn result<P>(start: P, limit: u32, at_an_end: i32, moves: impl Fn(&P) -> Vec<P>) -> i32
where
    P: Clone + Eq + Hash,
{
    value((start, limit), |(position, limit), result: &mut dyn FnMut((P, u32)) -> i32| {
        let after = |next| if *limit == 0 { DRAW } else { -result((next, limit - 1)) };
        moves(position).into_iter().map(after).max().unwrap_or(at_an_end)
    })
}

fn ann_and_ben(&(heap, is_anns): &(u32, bool)) -> Vec<(u32, bool)> {
    let options = match is_anns {
        true => [heap.checked_sub(1), heap.checked_sub(2)],
        false => [heap.checked_sub(3), (1..=5).contains(&heap).then_some(heap + 1)],
    };
    options.into_iter().flatten().map(|left| (left, !is_anns)).collect()
}

fn score(start: usize) -> u32 {
    let moves: [&[(usize, u32)]; 6] = [
        &[],
        &[(0, 7), (2, 1)],
        &[(0, 2), (3, 1)],
        &[(0, 3), (2, 0)],
        &[(0, 9), (5, 0)],
        &[(4, 1), (1, 6)],
    ];
    value((start, ENOUGH), |&(position, limit), score: &mut dyn FnMut((usize, u32)) -> u32| {
        if limit == 0 {
            return u32::MAX;
        }
        let total = |&(to, cost): &(usize, u32)| score((to, limit - 1)).saturating_add(cost);
        let totals = moves[position].iter().map(total);
        if matches!(position, 2 | 4) { totals.max() } else { totals.min() }.unwrap_or(0)
    })
}

#[test]
fn answers() {
    let new_arrow = |&at: &usize| if at == 6 { vec![4, 2] } else { ARROWS[at].to_vec() };
    let length = |start| (0..ENOUGH).find(|&limit| result(start, limit, LOST, new_arrow) != DRAW);
    assert_eq!([2, 6, 5].map(length), [2, 3, 4].map(Some));
    assert_eq!([1, 5].map(score), [5, 11]);

    let bens = match result((5, false), ENOUGH, LOST, ann_and_ben) {
        WON => "Ben wins",
        LOST => "Ann wins",
        _ => "A draw",
    };
    let writes = |&it: &u32| if it == 0 { Vec::new() } else { vec![3 * it % 10, (it + 2) % 10] };
    let digits = |wanted| {
        Vec::from_iter((1..=9).filter(|&digit| result(digit, ENOUGH, LOST, writes) == wanted))
    };
    assert_eq!(digits(LOST), [6]);
    let [a, b, c] = digits(WON)[..] else { panic!("three digits are won") };
    assert_answers(
        "graph-games",
        [
            length(4).unwrap().to_string(),
            bens.to_owned(),
            score(4).to_string(),
            format!("{a}, {b} and {c}"),
        ],
    );
}

#[test]
fn other_ends() {
    let six_ends = |&at: &usize| if at == 6 { Vec::new() } else { ARROWS[at].to_vec() };
    let results = Vec::from_iter((0..7).map(|start| result(start, ENOUGH, LOST, six_ends)));
    assert_eq!(results, [LOST, WON, LOST, WON, LOST, WON, LOST]);

    let zero_is_won = |start| result(start, ENOUGH, WON, |&at: &usize| ARROWS[at].to_vec());
    assert!((1..=6).all(|start| zero_is_won(start) == DRAW));
}
