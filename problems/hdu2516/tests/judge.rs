//! Fibonacci Nim searched from its rules.

use itertools::Itertools;
use judge::{Rng, Validator, search::Search};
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

fn validate(input: &mut Validator) {
    let games = input.repeat_until(Some("0"), |input| {
        input.int("n", 2..=MAX_HEAP);
        input.end_line();
    });
    // The statement has no such bound.
    input.ensure(games.len() <= 1000, "there are at most 1000 games");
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
fn near_fibonacci_heaps() -> Vec<u64> {
    let near = fibonacci().take(60).flat_map(|f| [f - 1, f, f + 1]).map(|n| n % (1 << 32));
    near.chain([MAX_HEAP]).filter(|n| (2..=MAX_HEAP).contains(n)).collect()
}

fn near_fibonacci(rng: &mut Rng, scale: usize) -> String {
    let heaps = near_fibonacci_heaps();
    to_input((0..100_000 * scale).map(|_| heaps[rng.usize(..heaps.len())]))
}

/// Also sums of two Fibonacci numbers, which a test in floating point can take for a third.
fn middle(rng: &mut Rng, size: usize) -> String {
    let terms = fibonacci().take_while(|&f| f <= MAX_HEAP).collect_vec();
    let near = near_fibonacci_heaps();
    to_input((0..20 * size).map(|_| {
        let [f, g] = [(); 2].map(|()| terms[rng.usize(..terms.len())]);
        let heaps = [f, f + g, near[rng.usize(..near.len())], rng.u64(2..=MAX_HEAP)];
        heaps[rng.usize(..4)].min(MAX_HEAP)
    }))
}

fn main() -> ExitCode {
    judge::suite!()
        .brute_force(|text| answer(text, first_wins))
        .validator(validate)
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["First win", "Second win"])
        .reference(|text| answer(text, |n| fibonacci().find(|&f| f >= n) != Some(n)))
        .known_wrong("limit-not-doubled", |text| answer(text, |n| !n.is_power_of_two()))
        .worst_case("each-near-fibonacci", |_, scale| {
            to_input(near_fibonacci_heaps().into_iter().cycle().take(1000 * scale))
        })
        .worst_case_beyond_bounds("near-fibonacci", near_fibonacci)
        .worst_case_beyond_bounds("large-heaps", |rng, scale| {
            to_input((0..100_000 * scale).map(|_| rng.u64(1_000_000_000..=MAX_HEAP)))
        })
        .checks_input()
        .run()
}
