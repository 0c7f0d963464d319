//! Checks the parity formula against a search of every order of merges.

use std::process::ExitCode;

use judge::search::wins;
use judge::{Rng, Validator};
use proconio::{input, source::once::OnceSource};

const LARGEST: u32 = 1_000_000_000;

/// Reads every game and answers with `first_wins(n, m)`. This judge prints 0 for a win.
fn answer(text: &str, first_wins: impl Fn(u32, u32) -> bool) -> String {
    input! { from OnceSource::from(text), games: [(u32, u32)] }
    let verdict = |&(n, m): &(u32, u32)| if first_wins(n, m) { "0\n" } else { "1\n" };
    games.iter().map(verdict).collect()
}

/// `piles` is sorted. Of equal piles only the first are tried, since the rest repeat their moves.
fn merges(piles: &[u32], limit: u32) -> Vec<Vec<u32>> {
    let first_of_its_size = |from: usize, i: usize| i == from || piles[i - 1] != piles[i];
    let mut results = Vec::new();
    for i in (0..piles.len()).filter(|&i| first_of_its_size(0, i)) {
        for j in (i + 1..piles.len()).filter(|&j| first_of_its_size(i + 1, j)) {
            if piles[i] + piles[j] <= limit {
                let mut next = piles.to_vec();
                next[i] += next.remove(j);
                next.sort_unstable();
                results.push(next);
            }
        }
    }
    results
}

fn brute_force(text: &str) -> String {
    answer(text, |n, m| wins(vec![1; n as usize], |piles: &Vec<u32>| merges(piles, m)))
}

/// Counts the moves that fill `n / m` piles and gather what is left.
fn reference(text: &str) -> String {
    answer(text, |n, m| (n / m * (m - 1) + (n % m).saturating_sub(1)) % 2 == 1)
}

fn rounds_down(text: &str) -> String {
    answer(text, |n, m| (n - n / m) % 2 == 1)
}

fn validate(input: &mut Validator) {
    let games = input.count("T", 1..=100);
    input.end_line();
    input.repeat(games, |input| {
        input.int("n", 1..=LARGEST);
        input.int("m", 1..=LARGEST);
        input.end_line();
    });
}

fn games(count: usize, mut game: impl FnMut() -> (u32, u32)) -> String {
    (0..count).fold(format!("{count}\n"), |text, _| {
        let (n, m) = game();
        text + &format!("{n} {m}\n")
    })
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let most = size as u32;
    games(size.div_ceil(4), || (rng.u32(1..=2 * most + 2), rng.u32(1..=most + 2)))
}

/// Totals at and beside a multiple of m, where rounding matters, and both ends of each range.
fn middle(rng: &mut Rng, size: usize) -> String {
    games(10 * size, || {
        let magnitude = LARGEST >> rng.u32(..30);
        let m = [1, LARGEST, rng.u32(1..=magnitude), rng.u32(1..=magnitude)][rng.usize(..4)];
        let near_a_multiple = rng.u32(1..=LARGEST / m) * m + rng.u32(0..=3) - 1;
        let n =
            [1, LARGEST, rng.u32(1..=LARGEST), near_a_multiple, near_a_multiple][rng.usize(..5)];
        (n.clamp(1, LARGEST), m)
    })
}

fn main() -> ExitCode {
    judge::suite!()
        .brute_force(brute_force)
        .validator(validate)
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["0", "1"])
        .reference(reference)
        .known_wrong("rounds-down", rounds_down)
        .worst_case("random", |rng, scale| {
            games(100 * scale, || (rng.u32(1..=LARGEST), rng.u32(1..=LARGEST)))
        })
        .worst_case("many-full-piles", |rng, scale| {
            games(100 * scale, || (LARGEST - rng.u32(..50), rng.u32(1..=10)))
        })
        .worst_case("limit-near-total", |rng, scale| {
            games(100 * scale, || (LARGEST - rng.u32(..4), LARGEST - rng.u32(..4)))
        })
        .checks_input()
        .refuses("limit-of-zero", "1\n3 0\n", "m from 1")
        .run()
}
