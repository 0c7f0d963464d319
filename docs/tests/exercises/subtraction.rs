//! The exercises of `subtraction.md`.

use crate::moves::rests;
use crate::page::{assert_answers, joined};
use crate::search::{grundy, winner, winning_moves, wins};

fn three_kinds_of_heap(&[a, b, c]: &[u32; 3]) -> Vec<[u32; 3]> {
    let first = rests(a, &[1, 3, 4]).into_iter().map(|a| [a, b, c]);
    let second = rests(b, &[2, 5]).into_iter().map(|b| [a, b, c]);
    first.chain(second).chain((0..c).map(|c| [a, b, c])).collect()
}

fn pour(&(small, large): &(u32, u32)) -> Vec<(u32, u32)> {
    let pours = [2, 5].into_iter().flat_map(|it| [(small + it, large), (small, large + it)]);
    pours.filter(|&(small, large)| small <= 9 && large <= 12).collect()
}

fn divide(&number: &u32) -> Vec<u32> {
    let divisors = [2, 3, 8, 16, 27, 81].into_iter().filter(|it| number % it == 0);
    divisors.map(|divisor| number / divisor).collect()
}

#[test]
fn answers() {
    let value = |heap| grundy(heap, |&heap| rests(heap, &[2, 5]));
    assert_eq!([8, 9, 10].map(value), [0, 1, 1]);
    let lost = Vec::from_iter((0..10).filter(|&third| !wins([5, 5, third], three_kinds_of_heap)));
    let [third] = lost[..] else { panic!("one size is lost") };
    let [left] = winning_moves(2592, divide)[..] else { panic!("one move wins") };
    assert_answers(
        "subtraction",
        [
            joined((0..=7).map(value), ", "),
            third.to_string(),
            winner(wins((3, 2), pour)),
            format!("Divide by {}", 2592 / left),
        ],
    );
}
