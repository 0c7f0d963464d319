//! The Bash game searched from its rules.

use itertools::Itertools;
use judge::{Rng, search};
use proconio::{input, source::once::OnceSource};
use std::process::ExitCode;

fn first_wins(stones: u32, most: u32) -> bool {
    search::wins(stones, |&heap| (1..=most.min(heap)).map(|take| heap - take).collect())
}

fn answer(text: &str, wins: fn(u32, u32) -> bool) -> String {
    input! { from OnceSource::from(text), games: [(u32, u32)] }
    games.into_iter().map(|(n, m)| if wins(n, m) { "first\n" } else { "second\n" }).collect()
}

fn to_input(count: usize, mut game: impl FnMut() -> (u32, u32)) -> String {
    format!("{count}\n{}\n", (0..count).map(|_| game()).map(|(n, m)| format!("{n} {m}")).join("\n"))
}

fn generate(rng: &mut Rng, size: usize) -> String {
    to_input(size.div_ceil(2), || {
        let most = rng.u32(1..=2 * size as u32);
        let tries = (0..4).map(|_| rng.u32(1..=6 * size as u32));
        (tries.find_or_last(|&stones| !first_wins(stones, most)).unwrap(), most)
    })
}

/// The largest lost heap in range for each limit, or one stone fewer.
fn nearly_lost(rng: &mut Rng, scale: usize) -> String {
    to_input(100 * scale, || {
        let most = rng.u32(1..1000);
        (1000 / (most + 1) * (most + 1) - rng.u32(0..=1), most)
    })
}

fn main() -> ExitCode {
    judge::suite!()
        .brute_force(|text| answer(text, first_wins))
        .generator(generate)
        .outcomes(&["first", "second"])
        .reference(|text| answer(text, |stones, most| stones % (most + 1) != 0))
        .known_wrong("multiples-of-m", |text| answer(text, |stones, most| stones % most != 0))
        .known_wrong("m-before-n", |text| answer(text, |most, stones| stones % (most + 1) != 0))
        .worst_case("nearly-lost", nearly_lost)
        .worst_case("largest-limit", |rng, scale| {
            to_input(100 * scale, || (rng.u32(1..=1000), 1000))
        })
        .checks_input()
        .run()
}
