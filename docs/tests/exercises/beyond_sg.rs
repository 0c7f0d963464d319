//! The exercises of `beyond-sg.md`.

use crate::page::assert_answers;
use crate::search::{winner, winning_moves, wins};

type Heaps = (u32, u32);

fn take((a, b): Heaps, (from_a, from_b): Heaps) -> Option<Heaps> {
    a.checked_sub(from_a).zip(b.checked_sub(from_b))
}

fn first_changed_by_halving() -> String {
    let takes = |&heap: &u32| Vec::from_iter(heap.saturating_sub(3)..heap);
    let with_halving = |&heap: &u32| {
        let half = (heap > 0 && heap.is_multiple_of(2)).then_some(heap / 2);
        takes(&heap).into_iter().chain(half).collect()
    };
    (0..).find(|&heap| wins(heap, takes) != wins(heap, with_halving)).unwrap().to_string()
}

fn one_and_three() -> String {
    winner(wins((61, 62), |&heaps| {
        [(1, 3), (3, 1)].into_iter().filter_map(|it| take(heaps, it)).collect()
    }))
}

fn partners() -> String {
    let moves = |&(a, b): &Heaps| {
        let in_one = (0..a).map(|a| (a, b)).chain((0..b).map(|b| (a, b)));
        in_one.chain(take((a, b), (2, 2))).collect()
    };
    let partner = |a| (0..).find(|&b| !wins((a, b), moves)).unwrap().to_string();
    Vec::from_iter((0..=6).map(partner)).join(", ")
}

fn winning_digit() -> String {
    let moves = |&number: &u32| {
        let digits = [number / 100, number / 10 % 10, number % 10];
        digits.into_iter().filter(|&digit| digit > 0).map(|digit| number - digit).collect()
    };
    assert!((0..=60).all(|number| wins(number, moves) != number.is_multiple_of(10)));
    let [left] = winning_moves(257, moves)[..] else { panic!() };
    (257 - left).to_string()
}

#[test]
fn answers() {
    assert_answers(
        "beyond-sg",
        [first_changed_by_halving(), one_and_three(), partners(), winning_digit()],
    );
}
