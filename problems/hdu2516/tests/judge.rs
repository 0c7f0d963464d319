//! Fibonacci Nim searched from its rules.

use itertools::Itertools;
use judge::{Rng, search::Search};
use std::{cell::RefCell, iter::successors, process::ExitCode};

const MAX_HEAP: u64 = (1 << 31) - 1;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Position {
    stones: u64,
    /// The most that the next move may take.
    limit: u64,
}

fn moves(&Position { stones, limit }: &Position) -> Vec<Position> {
    let after = |take| Position { stones: stones - take, limit: u64::min(2 * take, stones - take) };
    (1..=limit).map(after).collect()
}

thread_local!(static SEARCH: RefCell<Search<Position>> = RefCell::new(Search::new(moves)));

fn first_wins(stones: u64) -> bool {
    SEARCH.with_borrow_mut(|search| search.wins(&Position { stones, limit: stones - 1 }))
}

fn fibonacci() -> impl Iterator<Item = u64> {
    successors(Some((2, 3)), |&(a, b)| Some((b, a + b))).map(|(a, _)| a)
}

fn answer(text: &str, wins: fn(u64) -> bool) -> String {
    let heaps = text.split_whitespace().map(|word| word.parse().unwrap()).take_while(|&n| n != 0);
    heaps.map(|stones| if wins(stones) { "First win\n" } else { "Second win\n" }).collect()
}

fn to_input(mut heaps: impl Iterator<Item = u64>) -> String {
    heaps.join("\n") + "\n0\n"
}

fn generate(rng: &mut Rng, size: usize) -> String {
    to_input((0..size).map(|_| {
        let tries = (0..size).map(|_| rng.u64(2..=4 * (size * size) as u64));
        tries.find_or_last(|&stones| !first_wins(stones)).unwrap()
    }))
}

/// Fibonacci numbers, their neighbours, and what 32-bit overflow makes of the larger ones.
fn near_fibonacci(rng: &mut Rng, scale: usize) -> String {
    let near = fibonacci().take(60).flat_map(|f| [f - 1, f, f + 1]).map(|n| n % (1 << 32));
    let heaps = near.chain([MAX_HEAP]).filter(|n| (2..=MAX_HEAP).contains(n)).collect_vec();
    to_input((0..100_000 * scale).map(|_| heaps[rng.usize(..heaps.len())]))
}

fn main() -> ExitCode {
    judge::suite!()
        .brute_force(|text| answer(text, first_wins))
        .generator(generate)
        .outcomes(&["First win", "Second win"])
        .reference(|text| answer(text, |n| fibonacci().find(|&f| f >= n) != Some(n)))
        .known_wrong("limit-not-doubled", |text| answer(text, |n| !n.is_power_of_two()))
        .worst_case("near-fibonacci", near_fibonacci)
        .worst_case("large-heaps", |rng, scale| {
            to_input((0..100_000 * scale).map(|_| rng.u64(1_000_000_000..=MAX_HEAP)))
        })
        .checks_input()
        .run()
}
