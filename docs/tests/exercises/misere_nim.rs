//! The exercises of `misere-nim.md`, and the games that its rule does not fit.

use crate::moves::divide_by_a_prime_power;
use crate::page::{assert_answers, joined};
use crate::search::{grundy, in_one_heap, wins, wins_misere};

fn nim(heaps: &[u32]) -> Vec<Vec<u32>> {
    in_one_heap(heaps, |heap| (0..heap).collect())
}

fn is_lost(heaps: &[u32]) -> bool {
    !wins_misere(heaps.to_vec(), |heaps| nim(heaps))
}

#[test]
fn answers() {
    let thirds = |[a, b]: [u32; 2]| (0..10).filter(move |&third| is_lost(&[a, b, third]));
    let numbers = [30, 36, 60, 210].into_iter();
    assert_answers(
        "misere-nim",
        [
            joined((1..=4).filter(|take| is_lost(&[1, 1, 1, 4 - take])), " and "),
            joined(thirds([3, 5]).chain(thirds([1, 1])), " and "),
            joined(
                numbers.filter(|&number| !wins_misere(number, divide_by_a_prime_power)),
                " and ",
            ),
        ],
    );
}

#[test]
fn losing_by_emptying_any_heap_is_another_game() {
    let until_one_is_empty = |it: &Vec<u32>| if it.contains(&0) { Vec::new() } else { nim(it) };
    assert!(wins_misere(vec![1, 2, 3], until_one_is_empty));
    assert!(is_lost(&[1, 2, 3]) && !wins(vec![1, 2, 3], |heaps| nim(heaps)));
}

#[test]
fn a_grundy_value_is_no_heap_in_misere_play() {
    let kayles = |&pins: &u32| {
        let hits = (0..9).flat_map(|pin| [0b1 << pin, 0b11 << pin]);
        hits.filter(|&hit| pins & hit == hit).map(|hit| pins ^ hit).collect()
    };
    let nine_pins = (1 << 9) - 1;
    assert_eq!(grundy(nine_pins, kayles), 4);
    assert!(!wins_misere(nine_pins, kayles) && !is_lost(&[4]));
}
