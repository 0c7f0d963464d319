//! Checks Wythoff's game against a search of every move.

use std::process::ExitCode;

use judge::search::wins;
use judge::{Rng, Solution, Validator};
use proconio::{input, source::once::OnceSource};

const LARGEST: i64 = 1_000_000_000;
const WIDEST_LOST_GAP: i64 = 381_966_011;

/// Reads the two piles and answers with `is_won(small, large)`.
fn answer(text: &str, is_won: impl Fn(i64, i64) -> bool) -> String {
    input! { from OnceSource::from(text), a: i64, b: i64 }
    format!("{}\n", u8::from(is_won(a.min(b), a.max(b))))
}

fn moves(&(a, b): &(i64, i64)) -> Vec<(i64, i64)> {
    let from_first = (1..=a).map(|take| (a - take, b));
    let from_second = (1..=b).map(|take| (a, b - take));
    let from_both = (1..=a.min(b)).map(|take| (a - take, b - take));
    from_first.chain(from_second).chain(from_both).collect()
}

fn brute_force(text: &str) -> String {
    answer(text, |a, b| wins((a, b), moves))
}

/// Whether `x <= gap * phi`, for `x >= 1`: `gap * phi` is the positive root of this quadratic.
fn at_most_golden(x: i64, gap: i64) -> bool {
    x * x - x * gap - gap * gap <= 0
}

fn reference(text: &str) -> String {
    answer(text, |a, b| !at_most_golden(a, b - a) || at_most_golden(a + 1, b - a))
}

fn float_golden_multiple(gap: i64) -> i64 {
    (gap as f64 * ((1.0 + 5f64.sqrt()) / 2.0)) as i64
}

fn with_floats(text: &str) -> String {
    answer(text, |a, b| a != float_golden_multiple(b - a))
}

/// Luogu states only the upper bound, and no test of its is known to have an empty pile.
fn validate(input: &mut Validator) {
    input.int("a", 1..=LARGEST);
    input.int("b", 1..=LARGEST);
    input.end_line();
}

/// Half of the games are lost ones, found by making winning moves.
fn generate(rng: &mut Rng, size: usize, least: i64) -> String {
    let largest = 3 * size as i64;
    let mut piles = (rng.i64(least..=largest), rng.i64(least..=largest));
    if rng.bool() {
        let mut search = judge::search::Search::new(moves);
        let lost = moves(&piles).into_iter().find(|next| next.0 >= least && !search.wins(next));
        piles = lost.unwrap_or(piles);
    }
    format!("{} {}\n", piles.0, piles.1)
}

/// A lost pair or its neighbour. A Fibonacci gap brings `gap * phi` closest to an integer.
fn middle(rng: &mut Rng, size: usize) -> String {
    let fibonacci = (0..rng.usize(31..=41)).fold((1, 1), |(a, b), _| (b, a + b)).0;
    let any = rng.i64(1..=WIDEST_LOST_GAP >> (2 * (10 - size)));
    let gap = [0, WIDEST_LOST_GAP, fibonacci, fibonacci, any, any][rng.usize(..6)];
    let estimate = float_golden_multiple(gap);
    let lost = estimate - i64::from(!at_most_golden(estimate, gap));
    let near = [lost - 1, lost, lost, lost + 1, LARGEST - gap][rng.usize(..5)].max(1);
    let mut piles = [near, near + gap];
    rng.shuffle(&mut piles);
    format!("{} {}\n", piles[0], piles[1])
}

/// Finds every gap in range that `f64` gets wrong, and tries the two positions it spoils.
fn gaps_that_floats_spoil(solution: &Solution) {
    let spoiled: Vec<i64> = (1..=WIDEST_LOST_GAP)
        .filter(|&gap| !at_most_golden(float_golden_multiple(gap), gap))
        .collect();
    assert_eq!(spoiled.len(), 14);
    for gap in spoiled {
        let too_large = float_golden_multiple(gap);
        for (a, expected) in [(too_large - 1, "0"), (too_large, "1")] {
            let game = format!("{a} {}\n", a + gap);
            assert_eq!(solution.run(&game).trim(), expected, "{game}");
        }
    }
}

fn main() -> ExitCode {
    judge::suite!()
        .brute_force(brute_force)
        .validator(validate)
        .generator(|rng, size| generate(rng, size, 1))
        .generator_beyond_bounds(|rng, size| generate(rng, size, 0))
        .middle_generator(middle)
        .outcomes(&["0", "1"])
        .reference(reference)
        .known_wrong("floats", with_floats)
        .worst_case("largest-lost", |_, _| "999999999 618033988\n".into())
        .worst_case("one-stone-and-the-most", |_, _| "1 1000000000\n".into())
        .worst_case_beyond_bounds("widest-gap", |_, _| "0 1000000000\n".into())
        .worst_case("fibonacci-piles", |_, _| "433494437 701408733\n".into())
        .checks_input()
        .slow_test("gaps-that-floats-spoil", gaps_that_floats_spoil)
        .run()
}
