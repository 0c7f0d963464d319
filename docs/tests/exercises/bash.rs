//! The exercises and examples of `bash.md`.

use crate::moves::rests;
use crate::page::{assert_answers, joined};
use crate::search::{winning_moves, wins, wins_misere};

fn taking(takes: &[u32]) -> impl Fn(&u32) -> Vec<u32> {
    |&heap| rests(heap, takes)
}

#[test]
fn exercises() {
    let up_to_six = winning_moves(100, taking(&[1, 2, 3, 4, 5, 6]));
    let one_or_four = (0..=12).filter(|&heap| !wins(heap, taking(&[1, 4])));
    let last_loses = (1..=3).filter(|take| !wins_misere(20 - take, taking(&[1, 2, 3])));
    let counting = winning_moves(0, |&said| (said + 1..=100.min(said + 10)).collect());
    assert_answers(
        "bash",
        [
            format!("Take {}", joined(up_to_six.iter().map(|left| 100 - left), ", ")),
            joined(one_or_four, ", "),
            format!("Take {}", joined(last_loses, ", ")),
            format!("Say {}", joined(counting, ", ")),
        ],
    );
}

#[test]
fn the_answers_name_all_the_lost_heaps() {
    for heap in 0..40 {
        assert_eq!(!wins(heap, taking(&[1, 4])), [0, 2].contains(&(heap % 5)));
        assert_eq!(!wins_misere(heap, taking(&[1, 2, 3])), heap % 4 == 1);
    }
}

#[test]
fn a_gap_in_the_takes_breaks_the_formula() {
    assert!(!wins(2, taking(&[1, 3])) && !wins(4, taking(&[1, 3])));
}
