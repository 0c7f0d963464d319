//! The game played once for every order in which the mice can leave the bag.

mod matrix_game;

use judge::generate::{line, pick};
use judge::{Rng, Validator, ensure_searchable, parse};
use std::process::ExitCode;

fn read(input: &mut Validator) -> (u32, u32) {
    input.line(|input| (input.int("w", 0..=1000), input.int("b", 0..=1000)))
}

/// `bag` tells of each mouse that comes out whether it is white.
fn princess_wins(mut bag: impl Iterator<Item = bool>) -> bool {
    while let Some(hers_is_white) = bag.next() {
        if hers_is_white {
            return true;
        }
        if bag.next() == Some(true) {
            return false;
        }
        let _escaped = bag.next();
    }
    false
}

/// All orders of the colours are equally likely, so the answer is a ratio of two counts.
fn brute_force(text: &str) -> String {
    let (white, black) = parse(text, read);
    let mice = white + black;
    ensure_searchable(mice <= 24);
    let orders = || (0..1u32 << mice).filter(|order| order.count_ones() == white);
    let won = orders().filter(|order| princess_wins((0..mice).map(|i| order >> i & 1 == 1)));
    format!("{:.12}\n", won.count() as f64 / orders().count() as f64)
}

/// Nobody looks at the escaped mice, so they only limit the number of draws.
fn reference(text: &str) -> String {
    let (white, black) = parse(text, read);
    let (mut chance, mut all_black) = (0.0, 1.0);
    for draw in (0..=black).take_while(|draw| draw + draw / 2 < white + black) {
        let is_white = f64::from(white) / f64::from(white + black - draw);
        if draw % 2 == 0 {
            chance += all_black * is_white;
        }
        all_black *= 1.0 - is_white;
    }
    format!("{chance:.12}\n")
}

fn middle(rng: &mut Rng, size: usize) -> String {
    line([(); 2].map(|()| pick([rng.usize(..4), rng.usize(..=100 * size), 1000], rng)))
}

fn main() -> ExitCode {
    judge::suite!()
        .nothing_to_explain("every draw is random, so neither player has a move to choose")
        .validator(read)
        .brute_force(brute_force)
        .generator(|rng, size| line([rng.usize(..=size.min(5)), rng.usize(..=size + 2)]))
        .middle_generator(middle)
        .reference(reference)
        .worst_case("full-bag", |_, scale| line([1000 * scale, 1000 * scale]))
        .worst_case("one-white", |_, scale| line([1, 1000 * scale]))
        .worst_case("one-black", |_, scale| line([1000 * scale, 1]))
        .worst_case("no-white", |_, scale| line([0, 1000 * scale]))
        .checks_input()
        .refuses("table-too-large", "1000000 1000000\n", "w")
        .side_game("matrix", &matrix_game::RULES, matrix_game::STARTS)
        .run()
}
