//! The coin game searched from its rules. A move may touch several heaps, so it is no sum.

use itertools::Itertools;
use judge::generate::{
    ODD_PAST_16_BITS, congruent_keys, games, list, one_large_then_tiny, pick, wrapping_counts,
};
use judge::{Picture, Rng, Rules, Validator};
use std::{fmt, process::ExitCode};

const MOST_HEAPS: usize = 200_000;
const LARGEST: u32 = 1_000_000_000;

type Heaps = Vec<u32>;

/// The indices of the heaps that a move picks.
struct Picked(Vec<usize>);

impl fmt::Display for Picked {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let heaps = if self.0.len() == 1 { "heap" } else { "each of heaps" };
        write!(f, "take a coin from {heaps} {}", self.0.iter().map(|index| index + 1).format(", "))
    }
}

static COINS: Rules<Heaps> = Rules::new(|heaps: &Heaps, moves| {
    // The first subset is the empty one, which is no move.
    for picked in heaps.iter().positions(|&heap| heap > 0).powerset().skip(1) {
        let mut next = heaps.clone();
        for &index in &picked {
            next[index] -= 1;
            moves.stones(index, 1);
        }
        moves.add(Picked(picked), next);
    }
})
.reader(read)
.show(|heaps| heaps.iter().join(" "))
.picture(|heaps| {
    Picture::heaps(heaps)
        .labels((1..).map(|number| format!("#{number}")))
        .note("take one coin from each heap that you choose")
})
.answers("first", "second");

fn read(input: &mut Validator) -> Vec<Heaps> {
    let heaps = |input: &mut Validator| input.list("n", 1..=MOST_HEAPS, "a heap", 1..=LARGEST);
    let games = input.games("t", 1..=MOST_HEAPS, heaps);
    input.ensure(games.iter().flatten().count() <= MOST_HEAPS, "at most 200000 heaps in all");
    games
}

fn odd_heaps(heaps: &[u32]) -> u32 {
    heaps.iter().map(|heap| heap % 2).sum()
}

/// `count` even heaps up to `largest`, of which at most `odd` then lose a coin.
fn nearly_even(rng: &mut Rng, count: usize, largest: u32, odd: usize) -> Heaps {
    let heap = |_| pick([2, largest, 2 * rng.u32(1..=largest / 2)], rng);
    let mut heaps = (0..count).map(heap).collect_vec();
    heaps.iter_mut().take(odd).for_each(|heap| *heap -= 1);
    rng.shuffle(&mut heaps);
    heaps
}

fn mixture(rng: &mut Rng, count: usize, most_heaps: usize, largest: u32) -> String {
    games((0..count).map(|_| {
        let heaps = rng.usize(1..=most_heaps);
        let odd = pick([0, 0, 1, 2, rng.usize(..=heaps)], rng);
        list(nearly_even(rng, heaps, largest, odd))
    }))
}

/// One game in which only the last heap may be odd.
fn ending_with(scale: usize, last: u32) -> String {
    games([list([vec![LARGEST; MOST_HEAPS * scale - 1], vec![last]].concat())])
}

/// Won games in which a narrow count of the odd heaps comes to 0, or below.
fn wrapping_odd_heaps(_: &mut Rng, scale: usize) -> String {
    let counts = [wrapping_counts(1 << 16), vec![ODD_PAST_16_BITS]].concat().repeat(scale);
    games(counts.into_iter().map(|count| list(vec![1; count])))
}

/// The first game's heaps all differ, and crowd together in a table that hashes by the low bits.
fn large_then_tiny(rng: &mut Rng, scale: usize) -> String {
    let sizes = one_large_then_tiny(MOST_HEAPS * scale, MOST_HEAPS * scale, 1);
    games(sizes.into_iter().map(|n| match n {
        1 => list([rng.u32(1..=8)]),
        _ => list(congruent_keys(n, 1 << 20, LARGEST.into())),
    }))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&COINS)
        .starts(&[
            "1\n2\n1 2\n",
            "1\n2\n2 2\n",
            "1\n2\n3 4\n",
            "1\n3\n2 4 2\n",
            "1\n3\n3 2 5\n",
            "1\n3\n4 2 6\n",
            "1\n4\n2 3 4 3\n",
        ])
        .generator(|rng, size| mixture(rng, size.div_ceil(2), size.min(4), 2 + size as u32 / 4 * 2))
        .middle_generator(|rng, size| mixture(rng, 10 * size, size * size, LARGEST))
        .outcomes(&["first", "second"])
        .reference(|text| COINS.answer_with(text, |heaps| odd_heaps(heaps) > 0))
        .known_wrong("one-heap-to-a-move", |text| {
            COINS.answer_with(text, |heaps| odd_heaps(heaps) % 2 == 1)
        })
        .known_wrong("plain-nim", |text| {
            COINS.answer_with(text, |heaps| heaps.iter().fold(0, |sum, heap| sum ^ heap) != 0)
        })
        .worst_case("many-games", |rng, scale| {
            games((0..MOST_HEAPS * scale).map(|_| list([rng.u32(1..=LARGEST)])))
        })
        .worst_case("all-even", |_, scale| ending_with(scale, LARGEST))
        .worst_case("only-the-last-is-odd", |_, scale| ending_with(scale, LARGEST - 1))
        .worst_case("wrapping-odd-heaps", wrapping_odd_heaps)
        // The longest input, and the longest output.
        .worst_case("many-lost-games", |_, scale| games(vec![list([LARGEST]); MOST_HEAPS * scale]))
        .worst_case("large-then-tiny", large_then_tiny)
        .checks_input()
        .run()
}
