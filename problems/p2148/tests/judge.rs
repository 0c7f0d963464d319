//! E&D searched from its rules.

use itertools::Itertools;
use judge::generate::{awkward, games, list, pick};
use judge::{Picture, Rng, Rules, Validator};
use std::{iter::repeat_with, process::ExitCode};

const MOST_HEAPS: usize = 20_000;
const LARGEST: u64 = 2_000_000_000;

type Pair = (u64, u64);

static SPLITTING: Rules<Vec<Pair>, Pair> = Rules::sum("pair", |&(left, right): &Pair, moves| {
    for (place, (discarded, kept)) in [("right", left), ("left", right)].into_iter().enumerate() {
        for small in 1..=kept / 2 {
            let large = kept - small;
            moves.stones(place, small).add(
                format_args!("discard the {discarded} heap, split {kept} into {small} and {large}"),
                (small, large),
            );
        }
    }
})
.reader(read)
.picture(|&(left, right)| {
    Picture::heaps([left, right]).note("discard one heap of a pair, and split the other")
})
.answers("YES", "NO");

/// How often both heaps must be halved, rounding up, until both are odd.
fn grundy((x, y): Pair) -> u32 {
    if x % 2 == 1 && y % 2 == 1 { 0 } else { 1 + grundy((x.div_ceil(2), y.div_ceil(2))) }
}

fn xor(pairs: impl IntoIterator<Item = Pair>, value: fn(Pair) -> u32) -> u32 {
    pairs.into_iter().fold(0, |sum, pair| sum ^ value(pair))
}

fn answer(text: &str, value: fn(Pair) -> u32) -> String {
    SPLITTING.answer_with(text, |pairs| xor(pairs.clone(), value) != 0)
}

fn heaps(pairs: &[Pair]) -> impl Iterator<Item = u64> + '_ {
    pairs.iter().flat_map(|&(x, y)| [x, y])
}

fn read(input: &mut Validator) -> Vec<Vec<Pair>> {
    input.games("T", 1..=20, |input| {
        let heaps = input.list("N", 2..=MOST_HEAPS, "a heap", 1..=LARGEST);
        input.ensure(heaps.len() % 2 == 0, "N must be even");
        heaps.into_iter().tuples().collect()
    })
}

fn to_input(count: usize, mut game: impl FnMut() -> Vec<Pair>) -> String {
    games((0..count).map(|_| list(heaps(&game()))))
}

fn generate(rng: &mut Rng, size: usize) -> String {
    to_input(size.div_ceil(2), || {
        let count = rng.usize(1..=size.min(3));
        // The fewer the pairs, the larger the search can afford them.
        let largest = 1 + [3 * size, size, size / 2][count - 1] as u64;
        (0..count).map(|_| (rng.u64(1..=largest), rng.u64(1..=largest))).collect()
    })
}

/// Random heaps nearly always have a small value, so this builds a pair for any value up to 31.
fn pair_worth(rng: &mut Rng, value: u32) -> Pair {
    let pair = || {
        let [x, y] = [rng.u64(..LARGEST), rng.u64(..LARGEST)].map(|heap| heap & !(1 << value));
        (x + 1, (y | (!x % (1 << value))) + 1)
    };
    repeat_with(pair).find(|&(_, y)| y <= LARGEST).unwrap()
}

/// Adds a pair that makes the game lost, or that just fails to.
fn nearly_balanced(rng: &mut Rng, mut pairs: Vec<Pair>) -> Vec<Pair> {
    let miss = pick([0, 1 << rng.u32(..5)], rng);
    pairs.push(pair_worth(rng, xor(pairs.clone(), grundy) ^ miss));
    pairs
}

fn middle(rng: &mut Rng, size: usize) -> String {
    let pair = |rng: &mut Rng| {
        let value = rng.u32(..32);
        let mut extreme = || {
            let near_a_power = (2 << rng.u32(..30)) + rng.u64(0..=2) - 1;
            pick([1, LARGEST, near_a_power, awkward(rng, 1..=LARGEST)], rng)
        };
        let (x, y) = (extreme(), extreme());
        // Equal heaps and neighbours share their high bits, which random ones never do.
        let (neighbours, built) = ((x, LARGEST.min(x + 1)), pair_worth(rng, value));
        pick([(x, y), (x, x), neighbours, built, (built.1, built.0)], rng)
    };
    to_input(2 * size, || {
        let pairs = (0..rng.usize(..=size * size)).map(|_| pair(rng)).collect();
        nearly_balanced(rng, pairs)
    })
}

fn full_size(rng: &mut Rng, scale: usize, pair: fn(&mut Rng) -> Pair) -> String {
    to_input(20, || {
        let pairs = (1..MOST_HEAPS * scale / 2).map(|_| pair(rng)).collect();
        nearly_balanced(rng, pairs)
    })
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&SPLITTING)
        .starts(&[
            "1\n2\n3 4\n",
            "1\n2\n3 5\n",
            "1\n2\n5 6\n",
            "1\n4\n2 2 1 6\n",
            "1\n4\n1 2 3 4\n",
            "1\n4\n2 3 4 4\n",
            "1\n4\n4 5 3 6\n",
            "1\n6\n2 3 2 2 3 4\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["YES", "NO"])
        .reference(|text| answer(text, grundy))
        .known_wrong("only-won-or-lost", |text| answer(text, |pair| grundy(pair).min(1)))
        .known_wrong("thirty-digits", |text| answer(text, |pair| grundy(pair).min(30)))
        .known_wrong("any-won-pair", |text| {
            SPLITTING.answer_with(text, |pairs| pairs.iter().any(|&pair| grundy(pair) > 0))
        })
        .known_wrong("sorts-the-heaps", |text| {
            SPLITTING.answer_with(text, |pairs| xor(heaps(pairs).sorted().tuples(), grundy) != 0)
        })
        .worst_case("random", |rng, scale| {
            full_size(rng, scale, |rng| (rng.u64(1..=LARGEST), rng.u64(1..=LARGEST)))
        })
        .worst_case("greatest-values", |rng, scale| {
            full_size(rng, scale, |rng| pair_worth(rng, 31))
        })
        .checks_input()
        .refuses("heap-without-a-partner", "1\n3\n1 2 3\n", "must be even")
        .refuses("empty-heap", "1\n2\n0 2\n", "a heap must be positive")
        .run()
}
