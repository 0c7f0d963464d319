//! The Bash game searched from its rules.

use itertools::Itertools;
use judge::{Rng, Rules, Validator};
use proconio::{read_value, source::once::OnceSource};
use std::process::ExitCode;

/// The stones left, and the most that a move may take.
static BASH: Rules<(u32, u32)> = Rules::new(|&(stones, most): &(u32, u32), moves| {
    for take in 1..=most.min(stones) {
        moves.add(format_args!("take {take}"), (stones - take, most));
    }
})
.read(|text| read_value!(from OnceSource::from(text), [(u32, u32)]))
.show(|(stones, most)| format!("n = {stones}, m = {most}"))
.answers("first", "second");

fn validate(input: &mut Validator) {
    let games = input.count("the number of games", 1..=100);
    input.end_line();
    input.repeat(games, |input| {
        input.int("n", 1..=1000);
        input.int("m", 1..=1000);
        input.end_line();
    });
}

fn to_input(count: usize, mut game: impl FnMut() -> (u32, u32)) -> String {
    format!("{count}\n{}\n", (0..count).map(|_| game()).map(|(n, m)| format!("{n} {m}")).join("\n"))
}

fn generate(rng: &mut Rng, size: usize) -> String {
    to_input(size.div_ceil(2), || {
        let most = rng.u32(1..=2 * size as u32);
        let tries = (0..4).map(|_| rng.u32(1..=6 * size as u32));
        (tries.find_or_last(|&stones| !BASH.wins(&(stones, most))).unwrap(), most)
    })
}

/// Heaps at and beside a multiple of m + 1, and the smallest and largest values.
fn middle(rng: &mut Rng, size: usize) -> String {
    to_input(10 * size, || {
        let most = [1, 1000, rng.u32(1..=30), rng.u32(1..=1000)][rng.usize(..4)];
        let near_a_loss = rng.u32(1..=1001 / (most + 1)) * (most + 1) + rng.u32(0..=2) - 1;
        ([1, 1000, most, near_a_loss, near_a_loss][rng.usize(..5)].min(1000), most)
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
        .rules(&BASH)
        .validator(validate)
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["first", "second"])
        .reference(|text| BASH.answer_with(text, |(n, m)| n % (m + 1) != 0))
        .known_wrong("multiples-of-m", |text| BASH.answer_with(text, |(n, m)| n % m != 0))
        .known_wrong("m-before-n", |text| BASH.answer_with(text, |(m, n)| n % (m + 1) != 0))
        .worst_case("nearly-lost", nearly_lost)
        .worst_case("largest-limit", |rng, scale| {
            to_input(100 * scale, || (rng.u32(1..=1000), 1000))
        })
        .checks_input()
        .run()
}
