//! Nim with at most three sticks to a move, searched from its rules.

use itertools::Itertools;
use judge::generate::{
    ODD_PAST_16_BITS, awkward, congruent_keys, equal_keys, games, list, one_large_then_tiny, pick,
};
use judge::{Picture, Rng, Rules, Validator};
use std::process::ExitCode;

const MOST_HEAPS: usize = 200_000;
const LARGEST: u32 = 1_000_000_000;

type Heaps = Vec<u32>;

static NIM: Rules<Heaps, u32> = Rules::sum("heap", |&heap: &u32, moves| {
    for take in 1..=heap.min(3) {
        moves.stones(0, take).add(format_args!("take {take}"), heap - take);
    }
})
.reader(read)
.picture(|&heap| Picture::heaps([heap]).note("take 1, 2 or 3 sticks from one heap"))
.answers("first", "second");

fn read(input: &mut Validator) -> Vec<Heaps> {
    let heaps = |input: &mut Validator| input.list("n", 1..=MOST_HEAPS, "a heap", 1..=LARGEST);
    let games = input.games("t", 1..=MOST_HEAPS, heaps);
    input.ensure(games.iter().flatten().count() <= MOST_HEAPS, "at most 200000 heaps in all");
    games
}

fn xor(heaps: &[u32]) -> u32 {
    heaps.iter().fold(0, |sum, heap| sum ^ heap)
}

fn generate(rng: &mut Rng, size: usize) -> String {
    games(
        (0..size.div_ceil(2))
            .map(|_| list((0..rng.usize(1..=size.min(4))).map(|_| rng.u32(1..=size as u32 + 3)))),
    )
}

/// A quarter of such games are lost.
fn middle(rng: &mut Rng, size: usize) -> String {
    let heap = |rng: &mut Rng| match rng.u32(..8) {
        0 => awkward(rng, 1..=LARGEST.into()) as u32,
        _ => pick([rng.u32(1..=4), LARGEST - rng.u32(..4), rng.u32(1..=LARGEST)], rng),
    };
    games((0..10 * size).map(|_| list((0..rng.usize(1..=size * size)).map(|_| heap(rng)))))
}

/// Nine-digit heaps, whose remainders by 4 cancel.
fn one_lost_game(rng: &mut Rng, scale: usize) -> String {
    let mut heaps = (0..MOST_HEAPS * scale).map(|_| rng.u32(LARGEST / 10..LARGEST)).collect_vec();
    heaps[0] ^= xor(&heaps) % 4;
    games([list(heaps)])
}

/// The longest line, of equal heaps. Only the last is worth anything.
fn won_by_the_last_heap(_: &mut Rng, scale: usize) -> String {
    games([list([vec![LARGEST; MOST_HEAPS * scale - 1], vec![LARGEST - 1]].concat())])
}

/// The first game's heaps all differ, and crowd together in a table that hashes by the low bits.
fn large_then_tiny(rng: &mut Rng, scale: usize) -> String {
    let sizes = one_large_then_tiny(MOST_HEAPS * scale, MOST_HEAPS * scale, 1);
    games(sizes.into_iter().map(|n| match n {
        1 => list([rng.u32(1..=8)]),
        _ => list(congruent_keys(n, 1 << 20, LARGEST.into())),
    }))
}

/// An odd count past 16 bits wins the first game, and cancels other heaps in the next two.
fn odd_counts(rng: &mut Rng, scale: usize) -> String {
    let odd = ODD_PAST_16_BITS;
    let counts: [&[(u32, usize)]; 3] =
        [&[(3, odd)], &[(1, odd), (2, 1), (3, 1)], &[(2, odd), (6, 2 * odd - 1)]];
    games(counts.repeat(scale).into_iter().map(|counts| list(equal_keys(rng, counts.to_vec()))))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&NIM)
        .starts(&[
            "1\n1\n6\n",
            "1\n1\n8\n",
            "1\n2\n3 5\n",
            "1\n2\n2 6\n",
            "1\n3\n4 5 7\n",
            "1\n3\n5 6 7\n",
            "1\n3\n3 6 9\n",
        ])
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
            games((0..MOST_HEAPS * scale).map(|_| list([rng.u32(1..=LARGEST)])))
        })
        .worst_case("one-lost-game", one_lost_game)
        .worst_case("won-by-the-last-heap", won_by_the_last_heap)
        // The longest input, and the longest output.
        .worst_case("many-lost-games", |_, scale| games(vec![list([LARGEST]); MOST_HEAPS * scale]))
        .worst_case("large-then-tiny", large_then_tiny)
        .worst_case("odd-counts", odd_counts)
        .checks_input()
        .run()
}
