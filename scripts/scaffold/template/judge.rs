//! The game's rules and inputs. See docs/rules.md and docs/checking.md.

// TODO: these play Nim. Make them play your game, turn them on in `main`, and delete this line.
#![allow(dead_code)]

use itertools::Itertools;
use judge::{Rng, Rules, Validator};
use proconio::input;
use proconio::source::once::OnceSource;

static GAME: Rules<Vec<u32>, u32> = Rules::sum("heap", |&heap: &u32, moves| {
    for take in 1..=heap {
        moves.add(format_args!("take {take}"), heap - take);
    }
})
.read(|text| {
    input! { from OnceSource::from(text), n: usize, heaps: [u32; n] }
    vec![heaps]
})
.answers("Yes", "No");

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
        // .rules(&GAME)
        // .validator(validate)
        // .generator(generate)
        // .outcomes(&["Yes", "No"])
        .run()
}
