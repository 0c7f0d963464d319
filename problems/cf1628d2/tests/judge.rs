//! Game on Sum by minimax over a grid of Alice's numbers that is fine enough to be exact.

use itertools::Itertools;
use judge::generate::{awkward, games, pick};
use judge::{Rng, Validator, parse};
use std::process::ExitCode;

const MODULUS: u64 = 1_000_000_007;
const HALF: u64 = MODULUS.div_ceil(2);
const ROUNDS: usize = 1_000_000;

/// n, m and k.
type Game = (usize, usize, u64);

fn read(input: &mut Validator) -> Vec<Game> {
    let games = input.games("t", 1..=100_000, |input| {
        let n = input.int("n", 1..=ROUNDS);
        let (m, k) = (input.int("m", 1..=n), input.int("k", 0..=MODULUS - 1));
        input.ensure(m <= n, "m must be at most n");
        input.end_line();
        (n, m, k)
    });
    let rounds: usize = games.iter().map(|&(n, ..)| n).sum();
    input.ensure(rounds <= ROUNDS, "the sum of n is at most 10^6");
    games
}

fn answer_each(text: &str, score: impl Fn(Game) -> u64) -> String {
    parse(text, read).into_iter().map(|game| format!("{}\n", score(game))).join("")
}

fn power(base: u64, exponent: u64) -> u64 {
    if exponent == 0 {
        return 1;
    }
    power(base * base % MODULUS, exponent / 2) * [1, base][exponent as usize % 2] % MODULUS
}

/// The score if Alice may name only the whole numbers up to `largest`.
fn minimax(n: usize, m: usize, largest: i64) -> i64 {
    // The score still to come, by how many additions Bob owes. He cannot owe more than the rounds.
    let mut later = vec![0];
    for rounds in 1..=n {
        let after_best_reply = |owed: usize, x: i64| {
            let added = later[owed.saturating_sub(1)] + x;
            if owed < rounds { added.min(later[owed] - x) } else { added }
        };
        let best = |owed| (0..=largest).map(|x| after_best_reply(owed, x)).max().unwrap();
        later = (0..=rounds).map(best).collect();
    }
    later[m]
}

/// Alice names multiples of k / 2^n, and loses nothing by it. Suppose that with r rounds left every
/// value of the real game is a multiple of k / 2^r, as it is for r = 0. A round earlier, naming x
/// gets her a + x or the lesser of a + x and b - x, for two such values a and b. So she does best
/// at 0, at k or at (b - a) / 2. That number and what it gets her are multiples of k / 2^(r + 1).
fn brute_force(text: &str) -> String {
    answer_each(text, |(n, m, k)| {
        judge::ensure_searchable(n <= 20);
        let step = k % MODULUS * power(HALF, n as u64) % MODULUS;
        minimax(n, m, 1 << n) as u64 * step % MODULUS
    })
}

/// Off the diagonal m = n, a score is the mean of those at (n - 1, m - 1) and (n - 1, m). Unfolded,
/// that first meets the diagonal at (i, i) along C(n - i - 1, m - i) paths, each of n - i halvings.
fn score((n, m, k): Game) -> u64 {
    let (n, m) = (n as u64, m as u64);
    // The sum and the weight of (i, i) share one denominator, so one division is enough.
    let (mut sum, mut weight, mut denominator) = (0, power(HALF, n - m), 1);
    for i in (1..=m).rev() {
        let divisor = 2 * (m - i + 1);
        sum = (sum + i * weight) % MODULUS * divisor % MODULUS;
        weight = weight * (n - i) % MODULUS;
        denominator = denominator * divisor % MODULUS;
    }
    k * sum % MODULUS * power(denominator, MODULUS - 2) % MODULUS
}

/// Bob's choice is made on residues, though Alice names the right number.
fn compares_residues((n, m, k): Game) -> u64 {
    let mut later = vec![0];
    for rounds in 1..=n as u64 {
        let means = later.iter().tuple_windows().map(|(a, b)| (a + b) * HALF % MODULUS);
        let capped = means.zip(&later[1..]).map(|(mean, &subtracted)| mean.min(subtracted));
        later = [0].into_iter().chain(capped).chain([rounds * k % MODULUS]).collect();
    }
    later[m]
}

fn to_input(count: usize, mut game: impl FnMut() -> Game) -> String {
    games((0..count).map(|_| game()).map(|(n, m, k)| format!("{n} {m} {k}\n")))
}

fn generate(rng: &mut Rng, size: usize) -> String {
    to_input(size.div_ceil(2), || {
        let n = rng.usize(1..=size);
        (n, rng.usize(1..=n), rng.u64(0..=10))
    })
}

/// Both ends of the ranges of m and k, in games of very different lengths.
fn middle(rng: &mut Rng, size: usize) -> String {
    to_input(2 * size, || {
        let n = pick([1, rng.usize(1..=70), rng.usize(1..=300 * size)], rng);
        let m = pick([1, (n - 1).max(1), n, rng.usize(1..=n)], rng);
        (n, m, pick([0, 1, MODULUS - 1, awkward(rng, 0..=MODULUS - 1), rng.u64(..MODULUS)], rng))
    })
}

/// Work for each game in proportion to the longest so far is too slow here.
fn long_game_first(rng: &mut Rng, scale: usize) -> String {
    let mut lengths = [ROUNDS * scale / 10 * 9].into_iter();
    to_input(100_000 * scale, || (lengths.next().unwrap_or(1), 1, rng.u64(..10)))
}

fn main() -> ExitCode {
    judge::suite!()
        .brute_force(brute_force)
        .nothing_to_explain("Alice names real numbers, so her moves cannot be listed")
        .validator(read)
        .generator(generate)
        .quick_inputs(100)
        .middle_generator(middle)
        // In these small games, only a fraction has a large residue.
        .outcomes_by(&["whole", "fraction"], |output| {
            output.lines().map(|line| if line.len() <= 3 { "whole" } else { "fraction" }).collect()
        })
        .reference(|text| answer_each(text, score))
        .known_wrong("no-paths-on-the-diagonal", |text| {
            answer_each(text, |(n, m, k)| if m == n { 0 } else { score((n, m, k)) })
        })
        // The cap only keeps the search short on a stored case with a large k.
        .known_wrong("whole-numbers", |text| {
            answer_each(text, |(n, m, k)| minimax(n, m, k.min(100) as i64) as u64)
        })
        .known_wrong("compares-residues", |text| answer_each(text, compares_residues))
        .known_wrong("diagonal-not-reduced", |text| {
            answer_each(text, |(n, m, k)| if m == n { n as u64 * k } else { score((n, m, k)) })
        })
        .worst_case("longest-sum", |_, scale| {
            to_input(1, || (ROUNDS * scale, ROUNDS * scale - 1, MODULUS - 1))
        })
        // The recurrence needs m * (n - m) cells, which is few when m is near either end.
        .worst_case("half-added", |_, scale| {
            to_input(1, || (ROUNDS * scale, ROUNDS * scale / 2, MODULUS - 1))
        })
        // The only game that reaches the entry 10^6 of a table by m, and the greatest n * k.
        .worst_case("all-added", |_, scale| {
            to_input(1, || (ROUNDS * scale, ROUNDS * scale, MODULUS - 1))
        })
        .worst_case("long-game-first", long_game_first)
        .worst_case("most-games", |rng, scale| {
            to_input(100_000 * scale, || (10, rng.usize(1..=10), rng.u64(..MODULUS)))
        })
        .checks_input()
        .refuses("too-many-rounds", "1\n1000001 1 1\n", "n")
        .refuses("m-above-n", "1\n2 3 1\n", "m must be at most n")
        .run()
}
