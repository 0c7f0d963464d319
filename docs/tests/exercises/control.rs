//! The exercises and examples of `control.md`.

use crate::page::assert_answers;
use crate::scoring::picking;
use crate::search::{winner, winning_moves, wins};

/// Takes of 1 to `most`, or a pass. A position is the stones and the passes.
fn with_passes(most: u32) -> impl Fn(&(u32, u32)) -> Vec<(u32, u32)> {
    move |&(stones, passes)| {
        let takes = (1..=most.min(stones)).map(|take| (stones - take, passes));
        takes.chain((stones > 0 && passes > 0).then(|| (stones, passes - 1))).collect()
    }
}

/// Whether the first player gets a whole target, when play opens with these `picks`.
fn gets_target(last_card: usize, targets: &[&[usize]], picks: &[usize]) -> bool {
    let holds = |hand: &[usize]| targets.iter().any(|it| it.iter().all(|card| hand.contains(card)));
    picking(last_card, picks, |hand| holds(hand).into()) == 1
}

fn winning_cards(last_card: usize, targets: &[&[usize]]) -> Vec<usize> {
    (1..=last_card).filter(|&card| gets_target(last_card, targets, &[card])).collect()
}

#[test]
fn the_answers_are_right() {
    let fives = |&heap: &u32| match heap {
        0 => vec![],
        _ if heap % 5 == 0 => vec![heap - 1, heap - 2],
        _ => vec![heap - 1],
    };
    assert!(wins(100, fives));

    let lost = |passes| Vec::from_iter((1..=13).filter(|&n| !wins((n, passes), with_passes(3))));
    assert_eq!([lost(0), lost(1)], [[4, 8, 12], [5, 9, 13]]);
    let name = |(left, _)| if left == 9 { "pass".into() } else { format!("Take {}", 9 - left) };
    let moves = Vec::from_iter(winning_moves((9, 6), with_passes(3)).into_iter().map(name));

    let targets: &[&[usize]] = &[&[1, 2], &[1, 3, 4], &[3, 5, 6], &[3, 5, 7]];
    assert!(gets_target(7, targets, &[1, 2, 3, 4, 5]));
    for picks in [[2, 1], [4, 1], [5, 3], [6, 3], [7, 3]] {
        assert!(!gets_target(7, targets, &picks));
    }
    let cards = Vec::from_iter(winning_cards(7, targets).iter().map(usize::to_string));

    let rugs = vec![(1, 2), (2, 9), (3, 7), (3, 11), (4, 5), (5, 8), (6, 6), (7, 10)];
    let takes = |rugs: &Vec<(u32, u32)>| {
        let take = |&taken: &(u32, u32)| {
            let goes = |rug: (u32, u32)| rug == taken || (rug.0 < taken.0 && rug.1 < taken.1);
            rugs.iter().copied().filter(|&rug| !goes(rug)).collect()
        };
        rugs.iter().map(take).collect()
    };

    let (fives, rugs) = (winner(wins(103, fives)), winner(wins(rugs, takes)));
    assert_answers("control", [fives, moves.join(", or "), cards.join(" and "), rugs]);
}

#[test]
fn a_threat_that_is_stopped_still_wins() {
    let targets: &[&[usize]] = &[&[1, 2], &[1, 3, 4], &[1, 3, 5]];
    assert_eq!(winning_cards(5, targets), [1]);
    assert!(gets_target(5, targets, &[1, 2, 3]));
    assert!(!gets_target(5, &targets[..1], &[]) && !gets_target(5, &targets[1..], &[]));
}

#[test]
fn only_takes_of_two_matter_in_an_even_heap() {
    let moves = |&heap: &u32| {
        (1..=heap).filter(|take| *take == 2 || take % 2 == 1).map(|take| heap - take).collect()
    };
    assert_eq!(winning_moves(10, moves), [8]);
}
