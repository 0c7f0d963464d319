//! The exercises of `staircase.md`, and the limits of its rule.

use crate::page::assert_answers;
use crate::search::{winner, wins};

/// Every way to carry up to `most` stones down by `drop` steps, in words and as what it leaves.
fn carries(steps: &[u32], most: u32, drop: usize) -> Vec<(String, Vec<u32>)> {
    let mut moves = Vec::new();
    for step in drop..=steps.len() {
        for stones in 1..=steps[step - 1].min(most) {
            let mut next = steps.to_vec();
            next[step - 1] -= stones;
            if step > drop {
                next[step - drop - 1] += stones;
            }
            moves.push((format!("{stones} from step {step}"), next));
        }
    }
    moves
}

fn wins_on_stairs(steps: &[u32], most: u32, drops: &[usize]) -> bool {
    wins(steps.to_vec(), |steps| {
        drops.iter().flat_map(|&drop| carries(steps, most, drop)).map(|it| it.1).collect()
    })
}

/// The cards are sorted, so those that show one number lie together.
fn wins_by_halving(cards: &[u32]) -> bool {
    wins(cards.to_vec(), |cards| {
        let mut options = Vec::new();
        for first in (0..cards.len()).filter(|&first| cards[first] > 1) {
            for last in (first..cards.len()).filter(|&last| cards[last] == cards[first]) {
                let mut next = cards.clone();
                next[first..=last].iter_mut().for_each(|card| *card /= 2);
                next.sort_unstable();
                options.push(next);
            }
        }
        options
    })
}

#[test]
fn answers() {
    let mut moves = carries(&[3, 2, 1, 4], u32::MAX, 1);
    moves.retain(|(_, left)| !wins_on_stairs(left, u32::MAX, &[1]));
    assert!(!wins_by_halving(&[2, 3, 4, 4, 6, 6, 6]));
    assert_answers(
        "staircase",
        [
            Vec::from_iter(moves.into_iter().map(|(words, _)| words)).join(", or "),
            winner(wins_on_stairs(&[4, 5, 1], 2, &[1])),
            winner(wins_by_halving(&[2, 3, 6, 6, 6, 9, 9])),
        ],
    );
}

#[test]
fn what_counts_and_what_does_not() {
    assert!((0..=6).all(|second| !wins_on_stairs(&[2, second, 2], u32::MAX, &[1])));
    // Under halving, 2 and 3 are the children of the root.
    assert!(!wins_by_halving(&[2, 3]) && wins_on_stairs(&[2], u32::MAX, &[1]));
    assert!(wins_on_stairs(&[0, 1], u32::MAX, &[1, 2]));
}
