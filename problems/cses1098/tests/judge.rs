//! Nim with at most three sticks to a move, searched from its rules.

use itertools::Itertools;
use judge::{Rng, Rules, Validator};
use proconio::{read_value, source::once::OnceSource};
use std::process::ExitCode;

const MOST_HEAPS: usize = 200_000;
const LARGEST: u32 = 1_000_000_000;

type Heaps = Vec<u32>;

static NIM: Rules<Heaps, u32> = Rules::sum("heap", |&heap: &u32, moves| {
    for take in 1..=heap.min(3) {
        moves.add(format_args!("take {take}"), heap - take);
    }
})
.read(|text| read_value!(from OnceSource::from(text), [[u32]]))
.answers("first", "second");

fn xor(heaps: &[u32]) -> u32 {
    heaps.iter().fold(0, |sum, heap| sum ^ heap)
}

fn validate(input: &mut Validator) {
    let games = input.count("t", 1..=MOST_HEAPS);
    input.end_line();
    let counts = input.repeat(games, |input| {
        let n = input.count("n", 1..=MOST_HEAPS);
        input.end_line();
        input.ints("a heap", n, 1..=LARGEST);
        input.end_line();
        n
    });
    input.ensure(counts.iter().sum::<usize>() <= MOST_HEAPS, "at most 200000 heaps in all");
}

fn to_input(count: usize, mut game: impl FnMut() -> Heaps) -> String {
    let lines = |heaps: Heaps| format!("{}\n{}\n", heaps.len(), heaps.iter().join(" "));
    format!("{count}\n{}", (0..count).map(|_| lines(game())).join(""))
}

fn generate(rng: &mut Rng, size: usize) -> String {
    to_input(size.div_ceil(2), || {
        (0..rng.usize(1..=size.min(4))).map(|_| rng.u32(1..=size as u32 + 3)).collect()
    })
}

/// A quarter of such games are lost.
fn middle(rng: &mut Rng, size: usize) -> String {
    let heap = |rng: &mut Rng| {
        [rng.u32(1..=4), LARGEST - rng.u32(..4), rng.u32(1..=LARGEST)][rng.usize(..3)]
    };
    to_input(10 * size, || (0..rng.usize(1..=size * size)).map(|_| heap(rng)).collect())
}

/// One game of nine-digit heaps, whose remainders by 4 have the xor `value`.
fn one_game(rng: &mut Rng, scale: usize, value: u32) -> String {
    to_input(1, || {
        let mut heaps =
            (0..MOST_HEAPS * scale).map(|_| rng.u32(LARGEST / 10..LARGEST)).collect_vec();
        heaps[0] ^= (xor(&heaps) % 4) ^ value;
        heaps
    })
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&NIM)
        .validator(validate)
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["first", "second"])
        // The last two binary digits of a heap are its remainder by 4.
        .reference(|text| NIM.answer_with(text, |heaps| xor(heaps) & 3 != 0))
        .known_wrong("plain-nim", |text| NIM.answer_with(text, |heaps| xor(heaps) != 0))
        .known_wrong("adds-the-remainders", |text| {
            NIM.answer_with(text, |heaps| heaps.iter().map(|heap| heap % 4).sum::<u32>() % 4 != 0)
        })
        .worst_case("many-games", |rng, scale| {
            to_input(MOST_HEAPS * scale, || vec![rng.u32(1..=LARGEST)])
        })
        .worst_case("one-won-game", |rng, scale| one_game(rng, scale, 2))
        .worst_case("one-lost-game", |rng, scale| one_game(rng, scale, 0))
        .checks_input()
        .run()
}
