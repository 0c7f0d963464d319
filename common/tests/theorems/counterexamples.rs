//! False claims that circulate, each refuted by search. docs/common-mistakes.md explains them.
//! The two about single problems are cases in testdata/cf1368f and testdata/cf1498f.
//! Those about Hackenbush, matchings, numbers and scores are with the other tests of their games.

use common::{anti_sg, moore, wythoff};

use crate::rules::{Heaps, kayles, move_in_up_to, nim_k, splitting};
use crate::search::Search;

#[test]
fn the_value_of_nim_k_is_not_a_digit_sum_in_base_k_plus_one() {
    let digit_sums = |heaps: &Heaps| -> u64 {
        let column = |bit: u32| heaps.iter().map(|heap| heap >> bit & 1).sum::<u64>() % 3;
        (0..8).map(|bit| column(bit) * 3_u64.pow(bit)).sum()
    };
    let mut search = Search::normal(nim_k(2));
    // The claim holds for small heaps, which is why it is believed.
    assert_eq!(search.value(&vec![1, 1]), digit_sums(&vec![1, 1]));
    assert_ne!(search.value(&vec![2]), digit_sums(&vec![2]));
    assert_eq!(search.value(&vec![2]), 2);
}

#[test]
fn moores_test_fails_on_the_values_of_other_games() {
    let step_down = |token: u64| token.checked_sub(1).into_iter().collect::<Vec<_>>();
    let tokens = vec![1, 1, 1, 2];
    let mut chain = Search::normal(|&token: &u64| step_down(token));
    assert!(!moore::is_win(tokens.iter().map(|token| chain.value(token)), 2));

    let mut game = Search::normal(|tokens: &Heaps| move_in_up_to(2, tokens, step_down));
    game.check(&tokens, true, Some(vec![0, 1, 1, 1]));
}

#[test]
fn anti_sg_does_not_decide_misere_kayles() {
    let value = Search::normal(splitting(kayles)).value(&vec![9]);
    assert_eq!(value, 4);
    assert!(anti_sg::is_win([value]));
    assert!(!Search::misere(splitting(kayles)).wins(&vec![9]));
}

#[test]
fn floating_point_misjudges_wythoff() {
    let phi = (1.0 + 5f64.sqrt()) / 2.0;
    for (a, b, is_win) in [
        (165_580_140, 267_914_295, false),
        (165_580_141, 267_914_296, true),
        (433_494_436, 701_408_732, false),
        (433_494_437, 701_408_733, true),
    ] {
        assert_eq!(wythoff::is_win(a, b), is_win);
        assert_eq!(((b - a) as f64 * phi) as u64 != a, !is_win);
    }
}
