//! Checks Wythoff's game against a search of every move.

use std::process::ExitCode;

use judge::search::wins;
use judge::{Rng, Solution};
use proconio::{input, source::once::OnceSource};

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

/// Half of the games are lost ones, found by making winning moves.
fn generate(rng: &mut Rng, size: usize) -> String {
    let largest = 3 * size as i64;
    let mut piles = (rng.i64(0..=largest), rng.i64(0..=largest));
    if rng.bool() {
        let mut search = judge::search::Search::new(moves);
        let lost = moves(&piles).into_iter().find(|next| !search.wins(next));
        piles = lost.unwrap_or(piles);
    }
    format!("{} {}\n", piles.0, piles.1)
}

/// Finds every gap in range that `f64` gets wrong, and tries the two positions it spoils.
fn gaps_that_floats_spoil(solution: &Solution) {
    let spoiled: Vec<i64> =
        (1..=381_966_011).filter(|&gap| !at_most_golden(float_golden_multiple(gap), gap)).collect();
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
        .generator(generate)
        .outcomes(&["0", "1"])
        .reference(reference)
        .known_wrong("floats", with_floats)
        .worst_case("largest-lost", |_, _| "999999999 618033988\n".into())
        .worst_case("widest-gap", |_, _| "0 1000000000\n".into())
        .worst_case("fibonacci-piles", |_, _| "433494437 701408733\n".into())
        .checks_input()
        .slow_test("gaps-that-floats-spoil", gaps_that_floats_spoil)
        .run()
}
