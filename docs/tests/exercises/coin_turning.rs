//! The exercises of `coin-turning.md`, and its example of a new rule.

use crate::page::assert_answers;
use crate::search::{grundy, winner, winning_moves, wins};

/// A set of coins, with place 1 as the lowest bit.
type Coins = u32;

fn run(first: u32, last: u32) -> Coins {
    (1 << last) - (1 << (first - 1))
}

fn runs(places: u32) -> impl Iterator<Item = (u32, u32)> {
    (1..=places).flat_map(|last| (1..=last).map(move |first| (first, last)))
}

fn tails(row: &str) -> Coins {
    row.match_indices('T').map(|(index, _)| 1 << index).sum()
}

/// The moves that turn one of `sets`, from the coins that show the side which its last coin must.
fn turning(sets: impl IntoIterator<Item = Coins>) -> impl Fn(&Coins) -> Vec<Coins> {
    let sets = Vec::from_iter(sets);
    move |coins| {
        sets.iter().filter(|set| coins >> set.ilog2() & 1 == 1).map(|set| coins ^ set).collect()
    }
}

fn lone_values(places: u32, moves: impl Fn(&Coins) -> Vec<Coins>) -> Vec<usize> {
    (0..places).map(|index| grundy(1 << index, &moves)).collect()
}

fn ruler() -> String {
    let moves = turning(runs(6).map(|(first, last)| run(first, last)));
    let heads = run(3, 3) | run(6, 6);
    let left = winning_moves(heads, moves);
    let winning = runs(6).filter(|&(first, last)| left.contains(&(heads ^ run(first, last))));
    Vec::from_iter(winning.map(|(first, last)| format!("{first} to {last}"))).join(", or ")
}

fn three_neighbours() -> String {
    let moves = turning((3..=9).map(|last| run(last - 2, last)));
    assert_eq!(lone_values(9, &moves), [0, 0, 1, 0, 0, 1, 0, 0, 1]);
    winner(wins(tails("THTTHHTTT"), moves))
}

fn rectangles() -> String {
    let in_row = |row: u32, (first, last)| run(first, last) << (3 * (row - 1));
    let rectangle = |(top, bottom), columns| (top..=bottom).map(|row| in_row(row, columns)).sum();
    let moves =
        turning(runs(3).flat_map(|rows| runs(3).map(move |columns| rectangle(rows, columns))));
    let heads = [(2, 2), (2, 3), (3, 1)].map(|(row, column)| in_row(row, (column, column)));
    assert_eq!(heads.map(|head| grundy(head, &moves)), [3, 2, 1]);
    winner(wins(heads.iter().sum(), moves))
}

fn jars() -> String {
    let moves = |jars: &[u32; 4]| {
        let mut options = Vec::new();
        for eaten in (0..4).filter(|&jar| jars[jar] > 0) {
            for first in 0..=eaten {
                let mut left = *jars;
                left[eaten] -= 1;
                left[first..eaten].iter_mut().for_each(|sweets| *sweets += 1);
                options.push(left);
            }
        }
        options
    };
    let [[a, b, c, d]] = winning_moves([2, 1, 2, 1], moves)[..] else { panic!() };
    format!("{:?}", (a, b, c, d))
}

#[test]
fn answers() {
    assert_answers("coin-turning", [ruler(), three_neighbours(), rectangles(), jars()]);
}

#[test]
fn a_new_rule() {
    let moves = turning((0..9).flat_map(|shift| [0b11 << shift, 0b101 << shift]));
    assert_eq!(lone_values(9, &moves), [0, 1, 2, 0, 1, 2, 0, 1, 2]);
    assert!(!wins(tails("THTHHT"), moves));
}
