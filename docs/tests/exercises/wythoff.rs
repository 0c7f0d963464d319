//! The exercises of `wythoff.md`.

use crate::page::assert_answers;
use crate::search::{winning_moves, wins, wins_misere};

type Heaps = (u32, u32);

fn moves(&(a, b): &Heaps) -> Vec<Heaps> {
    let both = (1..=a.min(b)).map(|take| (a - take, b - take));
    both.chain((0..a).map(|a| (a, b))).chain((0..b).map(|b| (a, b))).collect()
}

fn listed(positions: impl IntoIterator<Item = Heaps>) -> String {
    Vec::from_iter(positions.into_iter().map(|heaps| format!("{heaps:?}"))).join(", ")
}

fn winning_divisor() -> u32 {
    let powers = [2_u32, 3, 6].map(|base| (1..10).map(move |exponent| base.pow(exponent)));
    let divisions = |&number: &u32| {
        let divisors = powers.clone().into_iter().flatten().filter(|&it| number.is_multiple_of(it));
        divisors.map(|divisor| number / divisor).collect()
    };
    let [left] = winning_moves(576, divisions)[..] else { panic!() };
    576 / left
}

#[test]
fn answers() {
    let partner = (0..).find(|&b| !wins((26, b), moves)).unwrap();
    let small = (0..=7).flat_map(|a| (a..=7).map(move |b| (a, b)));
    assert_answers(
        "wythoff",
        [
            listed(winning_moves((10, 13), moves)),
            partner.to_string(),
            listed(small.filter(|&heaps| !wins_misere(heaps, moves))),
            winning_divisor().to_string(),
        ],
    );
}
