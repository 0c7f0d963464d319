//! The Bash game searched from its rules.

use itertools::Itertools;
use judge::generate::{games, line, pick};
use judge::{Picture, Rng, Rules, Validator};
use std::process::ExitCode;

/// The stones left, and the most that a move may take.
static BASH: Rules<(u32, u32)> = Rules::new(|&(stones, most): &(u32, u32), moves| {
    for take in 1..=most.min(stones) {
        moves.stones(0, take).add(format_args!("take {take}"), (stones - take, most));
    }
})
.reader(read)
.show(|(stones, most)| format!("n = {stones}, m = {most}"))
.picture(|&(stones, most)| Picture::heaps([stones]).note(format_args!("take at most {most}")))
.answers("first", "second");

fn read(input: &mut Validator) -> Vec<(u32, u32)> {
    input.games("the number of games", 1..=100, |input| {
        let (n, m) = input.line(|input| (input.int("n", 1..=1000), input.int("m", 1..=1000)));
        input.ensure(m > 0, "m must be positive");
        (n, m)
    })
}

fn generate(rng: &mut Rng, size: usize) -> String {
    games((0..size.div_ceil(2)).map(|_| {
        let most = rng.u32(1..=2 * size as u32);
        let tries = (0..4).map(|_| rng.u32(1..=6 * size as u32));
        line([tries.find_or_last(|&stones| !BASH.wins(&(stones, most))).unwrap(), most])
    }))
}

/// Heaps at and beside a multiple of m + 1, and the smallest and largest values.
fn middle(rng: &mut Rng, size: usize) -> String {
    games((0..10 * size).map(|_| {
        let most = pick([1, 999, 1000, rng.u32(1..=30), rng.u32(1..=1000)], rng);
        let near_a_loss = rng.u32(1..=1001 / (most + 1)) * (most + 1) + rng.u32(0..=2) - 1;
        line([pick([1, 1000, most, near_a_loss, near_a_loss], rng).min(1000), most])
    }))
}

/// The largest lost heap in range for each limit, or one stone fewer.
fn nearly_lost(rng: &mut Rng, scale: usize) -> String {
    games((0..100 * scale).map(|_| {
        let most = rng.u32(1..1000);
        line([1000 / (most + 1) * (most + 1) - rng.u32(0..=1), most])
    }))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&BASH)
        .starts(&[
            "1\n6 3\n",
            "1\n5 2\n",
            "1\n6 2\n",
            "1\n10 3\n",
            "1\n12 3\n",
            "1\n18 4\n",
            "1\n24 5\n",
            "1\n30 6\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["first", "second"])
        .reference(|text| BASH.answer_with(text, |(n, m)| n % (m + 1) != 0))
        .known_wrong("multiples-of-m", |text| BASH.answer_with(text, |(n, m)| n % m != 0))
        .known_wrong("m-before-n", |text| BASH.answer_with(text, |(m, n)| n % (m + 1) != 0))
        .worst_case("nearly-lost", nearly_lost)
        .worst_case("largest-limit", |rng, scale| {
            games((0..100 * scale).map(|_| line([rng.u32(1..=1000), 1000])))
        })
        // The most work for a table that is built afresh for each game.
        .worst_case("largest-heaps", |_, scale| {
            games((0..100 * scale).map(|index| line([1000, 1000 - index % 100])))
        })
        .checks_input()
        .run()
}
