//! The exercises of `fibonacci-nim.md`.

use crate::page::{assert_answers, joined};
use crate::search::{winner, wins};

/// Whether `stones` are won with the limit `most`, if a take sets the limit to `factor` times itself.
fn is_won(stones: u32, most: u32, factor: u32) -> bool {
    wins((stones, most), |&(stones, most)| {
        (1..=most.min(stones)).map(|take| (stones - take, factor * take)).collect()
    })
}

/// A position is the mover's stone, the opponent's, and the longest jump.
fn frogs() -> bool {
    wins((1_i32, 23_i32, None), |&(own, other, longest)| {
        let between = own.min(other) + 1..own.max(other);
        let is_allowed = |to: &i32| match longest {
            None => (to - other).abs() > 1,
            Some(longest) => (to - own).abs() <= longest,
        };
        between.filter(is_allowed).map(|to| (other, to, Some(2 * (to - own).abs()))).collect()
    })
}

#[test]
fn answers() {
    let openings = (1..17).filter(|&take| !is_won(17 - take, 2 * take, 2));
    let fewest_taken = (1..).find(|&taken| is_won(26, 2 * taken, 2)).unwrap();
    let lost_without_doubling = (2..=20).filter(|&stones| !is_won(stones, stones - 1, 1));
    assert_answers(
        "fibonacci-nim",
        [
            joined(openings, " and "),
            fewest_taken.to_string(),
            joined(lost_without_doubling, ", "),
            winner(frogs()),
        ],
    );
}
