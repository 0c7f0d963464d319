//! Taking powers of two, searched from the rules. The search covers the judge's whole range.

use itertools::Itertools;
use judge::{Rng, Validator, search::Search};
use std::{cell::RefCell, process::ExitCode, sync::OnceLock};

fn moves(&cards: &u32) -> Vec<u32> {
    (0..u32::BITS).map_while(|power| cards.checked_sub(1 << power)).collect()
}

thread_local!(static SEARCH: RefCell<Search<u32>> = RefCell::new(Search::new(moves)));

fn answer(text: &str, kiki_wins: fn(u32) -> bool) -> String {
    let stacks = text.split_whitespace().map(|word| word.parse().unwrap());
    stacks.map(|cards| if kiki_wins(cards) { "Kiki\n" } else { "Cici\n" }).collect()
}

fn brute_force(text: &str) -> String {
    answer(text, |cards| SEARCH.with_borrow_mut(|search| search.wins(&cards)))
}

/// Fills a won/lost table upwards, where the brute force searches downwards.
fn by_table(cards: u32) -> bool {
    static WINS: OnceLock<Vec<bool>> = OnceLock::new();
    let table = WINS.get_or_init(|| {
        let mut wins = vec![false; 2048];
        for stack in 0..1024 {
            if !wins[stack] {
                (0..=10).for_each(|power| wins[stack + (1 << power)] = true);
            }
        }
        wins[..1024].to_vec()
    });
    table[cards as usize]
}

/// Forgets that 1 is a power of two.
fn never_takes_one(cards: u32) -> bool {
    judge::search::wins(cards, |cards| moves(cards).into_iter().skip(1).collect())
}

fn validate(input: &mut Validator) {
    let games = input.repeat_until(None, |input| {
        input.int("n", 1..=1000);
        input.end_line();
    });
    // The statement has no such bound.
    input.ensure(games.len() <= 1000, "there are at most 1000 games");
}

fn generate(rng: &mut Rng, size: usize) -> String {
    (0..size).map(|_| rng.usize(1..=10 * size * size)).join("\n") + "\n"
}

/// Both ends of the range, and stacks at and beside a power of two.
fn middle(rng: &mut Rng, size: usize) -> String {
    let mut stacks = (0..10 * size).map(|_| {
        let near_a_power = (2 << rng.u32(..9)) + rng.u32(0..=2) - 1;
        [1, rng.u32(998..=1000), near_a_power, rng.u32(1..=1000)][rng.usize(..4)]
    });
    stacks.join("\n") + "\n"
}

fn main() -> ExitCode {
    judge::suite!()
        .brute_force(brute_force)
        .validator(validate)
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["Kiki", "Cici"])
        .reference(|text| answer(text, by_table))
        .known_wrong("never-takes-one-card", |text| answer(text, never_takes_one))
        .worst_case("largest-first", |_, scale| {
            (1..=1000).rev().cycle().take(1000 * scale).join("\n") + "\n"
        })
        .worst_case_beyond_bounds("every-stack", |_, scale| {
            (1..=1000).cycle().take(100_000 * scale).join("\n") + "\n"
        })
        .worst_case_beyond_bounds("random", |rng, scale| {
            (0..100_000 * scale).map(|_| rng.u32(1..=1000)).join("\n") + "\n"
        })
        .checks_input()
        .run()
}
