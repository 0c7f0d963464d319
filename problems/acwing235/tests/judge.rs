//! Magic Beads searched from its rules, with all the piles in one position.

use itertools::Itertools;
use judge::Rng;
use judge::search::{Search, sum_moves};
use proconio::input;
use proconio::source::{Source, once::OnceSource};
use std::{cell::RefCell, iter::repeat_with, process::ExitCode, sync::OnceLock};

type Piles = Vec<usize>;

fn proper_divisors(pile: usize) -> Piles {
    (1..=pile / 2).filter(|divisor| pile % divisor == 0).collect()
}

/// What one pile can become. Piles of 1 are left out, since nobody can move in them.
fn break_up(pile: usize) -> Vec<Piles> {
    let divisors = proper_divisors(pile);
    let without = |deleted| divisors.iter().copied().filter(|&d| d != deleted && d > 1).collect();
    divisors.iter().copied().map(without).collect()
}

thread_local! {
    static SEARCH: RefCell<Search<Piles>> =
        RefCell::new(Search::new(|piles| sum_moves(piles, break_up)));
}

fn freda_wins(piles: &Piles) -> bool {
    SEARCH.with_borrow_mut(|search| search.wins(piles))
}

/// Grundy values straight from their definition.
fn textbook(piles: &Piles) -> bool {
    static VALUES: OnceLock<Vec<usize>> = OnceLock::new();
    let xor = |values: &[usize], piles: &Piles| piles.iter().fold(0, |sum, &p| sum ^ values[p]);
    let values = VALUES.get_or_init(|| {
        let mut values = vec![];
        for pile in 0..=1000 {
            let options = break_up(pile).iter().map(|parts| xor(&values, parts)).collect_vec();
            values.push((0..=options.len()).find(|value| !options.contains(value)).unwrap());
        }
        values
    });
    xor(values, piles) != 0
}

fn prime_factors(pile: usize) -> usize {
    (2..=pile).find(|prime| pile % prime == 0).map_or(0, |prime| 1 + prime_factors(pile / prime))
}

fn answer(text: &str, wins: fn(&Piles) -> bool) -> String {
    let (mut source, mut output) = (OnceSource::from(text), String::new());
    while !source.is_empty() {
        input! { from &mut source, piles: [usize] }
        output += if wins(&piles) { "freda\n" } else { "rainbow\n" };
    }
    output
}

fn to_input(count: usize, mut game: impl FnMut() -> Piles) -> String {
    (0..count).map(|_| game()).map(|p| format!("{}\n{}\n", p.len(), p.iter().join(" "))).join("")
}

/// The search grows with the number of divisors, not with the size, so that is what is bounded.
fn generate(rng: &mut Rng, size: usize) -> String {
    to_input(size.div_ceil(4), || {
        let (count, cap) = (rng.usize(1..=size.div_ceil(3)), rng.usize(2..=2 << size).min(1000));
        let mut tries = repeat_with(|| (0..count).map(|_| rng.usize(1..=cap)).collect_vec());
        tries.find(|piles| piles.iter().flat_map(|&p| proper_divisors(p)).count() <= 8).unwrap()
    })
}

fn main() -> ExitCode {
    judge::suite!()
        .brute_force(|text| answer(text, freda_wins))
        .generator(generate)
        .outcomes(&["freda", "rainbow"])
        .reference(|text| answer(text, textbook))
        .known_wrong("number-of-prime-factors", |text| {
            answer(text, |piles| piles.iter().fold(0, |sum, &pile| sum ^ prime_factors(pile)) != 0)
        })
        .worst_case("random", |rng, scale| {
            to_input(2000 * scale, || (0..100).map(|_| rng.usize(1..=1000)).collect())
        })
        .worst_case("most-divisors", |rng, scale| {
            to_input(2000 * scale, || (0..100).map(|_| 120 * rng.usize(6..=8)).collect())
        })
        .worst_case("many-tiny-games", |rng, scale| {
            to_input(100_000 * scale, || vec![rng.usize(1..=1000)])
        })
        .checks_input()
        .refuses("a-pile-beyond-the-table", "1\n100001\n", "a pile")
        .run()
}
