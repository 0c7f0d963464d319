//! What counts as a part in the Anti-SG theorem, and when it decides ordinary misère play.

use common::anti_sg;

use crate::rules::{Heaps, kayles, move_in_up_to, splitting};
use crate::search::{Search, all_lists};

/// The Grundy value of some rows of Kayles, each at most 14 long.
fn kayles_value() -> impl Fn(&[u64]) -> u64 {
    let mut search = Search::normal(splitting(kayles));
    let values: Vec<u64> = (0..=14).map(|row| search.value(&vec![row])).collect();
    move |rows| rows.iter().fold(0, |xor, &row| xor ^ values[row as usize])
}

#[test]
fn the_test_is_false_if_the_pieces_of_a_split_are_parts() {
    let value = kayles_value();
    let mut game = Search::misere(|rows: &Heaps| {
        let is_over = rows.iter().all(|&row| value(&[row]) == 0);
        if is_over { vec![] } else { splitting(kayles)(rows) }
    });
    assert!(anti_sg::is_win([value(&[9])]) && !game.wins(&vec![9]));
    let is_wrong = |&row: &u64| anti_sg::is_win([value(&[row])]) != game.wins(&vec![row]);
    assert_eq!((1..=14).filter(is_wrong).collect::<Vec<_>>(), [8, 9, 12, 13]);
}

#[test]
fn the_test_holds_if_the_pieces_of_a_split_stay_one_part() {
    let value = kayles_value();
    let mut game = Search::misere(|parts: &Vec<Heaps>| {
        let mut options = Vec::new();
        if parts.iter().any(|part| value(part) != 0) {
            for (index, part) in parts.iter().enumerate() {
                for pieces in splitting(kayles)(part) {
                    options.push([&parts[..index], &[pieces], &parts[index + 1..]].concat());
                }
            }
        }
        options
    });
    for rows in [all_lists(1, 14), all_lists(2, 9), all_lists(3, 5)].concat() {
        let parts: Vec<Heaps> = rows.iter().map(|&row| vec![row]).collect();
        let values = parts.iter().map(|part| value(part));
        assert_eq!(anti_sg::is_win(values), game.wins(&parts), "rows {rows:?}");
    }
}

#[test]
fn a_row_of_five_can_reach_value_zero_with_no_move_to_value_one() {
    let (value, options) = (kayles_value(), splitting(kayles));
    let halves = vec![2, 2];
    assert!(options(&vec![5]).contains(&halves));
    assert_eq!(value(&halves), 0);
    let mut values: Vec<u64> = options(&halves).iter().map(|rows| value(rows)).collect();
    values.sort_unstable();
    values.dedup();
    assert_eq!(values, [2, 3]);
    assert!(anti_sg::is_win([0]) && !Search::misere(options).wins(&halves));
}

#[test]
fn the_test_decides_ordinary_misere_play_of_bashs_game() {
    for max_take in 1..=4 {
        let options = |heap: u64| (heap.saturating_sub(max_take)..heap).collect::<Vec<_>>();
        let mut one_heap = Search::normal(|&heap: &u64| options(heap));
        let mut game = Search::misere(|heaps: &Heaps| move_in_up_to(1, heaps, options));
        for heaps in all_lists(3, 10) {
            let values = heaps.iter().map(|heap| one_heap.value(heap));
            assert_eq!(anti_sg::is_win(values), game.wins(&heaps), "{heaps:?}, {max_take}");
        }
    }
}
