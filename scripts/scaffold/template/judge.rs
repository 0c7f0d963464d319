//! The game's rules, to test the solution against. See docs/checking.md.

// TODO: these play Nim. Make them play your game, turn them on in `main`, and delete this line.
#![allow(dead_code)]

use itertools::Itertools;
use judge::{Rng, Validator, search};
use proconio::input;
use proconio::source::once::OnceSource;

/// Answers a small input by trying every move, with no theory.
fn brute_force(text: &str) -> String {
    input! { from OnceSource::from(text), n: usize, heaps: [usize; n] }
    let options = |heap: usize| (0..heap).map(|left| [left]);
    let wins = search::wins(heaps, |heaps| search::sum_moves(heaps, options));
    if wins { "Yes\n" } else { "No\n" }.to_owned()
}

/// The statement's bounds and layout.
fn validate(input: &mut Validator) {
    let n = input.count("n", 1..=100_000);
    input.end_line();
    input.ints("a heap", n, 0..=1_000_000_000);
    input.end_line();
}

/// A random input that the brute force can afford. `size` runs from 1 to 10.
fn generate(rng: &mut Rng, size: usize) -> String {
    let n = rng.usize(1..=3);
    format!("{n}\n{}\n", (0..n).map(|_| rng.usize(0..=size)).join(" "))
}

fn main() -> std::process::ExitCode {
    judge::suite!()
        // .brute_force(brute_force)
        // .validator(validate)
        // .generator(generate)
        // .outcomes(&["Yes", "No"])
        .run()
}
