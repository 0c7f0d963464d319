//! Magic Beads searched from its rules, with all the piles in one position.

use itertools::Itertools;
use judge::generate::{list, pick};
use judge::{Picture, Rng, Rules, Validator};
use std::{iter::repeat_with, process::ExitCode, sync::OnceLock};

type Piles = Vec<usize>;

/// Divisors come in pairs around the square root, so a huge pile needs no long loop.
fn proper_divisors(pile: usize) -> Piles {
    let small = (1..).take_while(|d| d * d <= pile).filter(|d| pile % d == 0);
    small.flat_map(|d| [d, pile / d]).filter(|&d| d < pile).sorted().dedup().collect()
}

static BEADS: Rules<Piles, usize> = Rules::sum("pile", |&pile: &usize, moves| {
    let divisors = proper_divisors(pile);
    for deleted in &divisors {
        let kept = divisors.iter().copied().filter(|divisor| divisor != deleted);
        moves.at([0]).split(format_args!("break into {divisors:?} and delete {deleted}"), kept);
    }
})
.reader(read)
.picture(|&pile| Picture::heaps([pile]))
.answers("freda", "rainbow");

fn read(input: &mut Validator) -> Vec<Piles> {
    let games = input.repeat_until(None, |input| {
        let piles = input.list("n", 1..=100, "a pile", 1..=1000);
        input.ensure(!piles.contains(&0), "a pile must be positive, since everything divides 0");
        piles
    });
    // The statement has no such bound.
    input.ensure(games.len() <= 100, "there are at most 100 games");
    games
}

/// Grundy values straight from their definition.
fn textbook(piles: &Piles) -> bool {
    static VALUES: OnceLock<Vec<usize>> = OnceLock::new();
    let xor = |values: &[usize], piles: &Piles| piles.iter().fold(0, |sum, &p| sum ^ values[p]);
    let values = VALUES.get_or_init(|| {
        let mut values = vec![];
        for pile in 0..=1000 {
            let divisors = proper_divisors(pile);
            let all = xor(&values, &divisors);
            let options = divisors.iter().map(|&deleted| all ^ values[deleted]).collect_vec();
            values.push((0..=options.len()).find(|value| !options.contains(value)).unwrap());
        }
        values
    });
    xor(values, piles) != 0
}

fn prime_factors(pile: usize) -> usize {
    (2..=pile).find(|prime| pile % prime == 0).map_or(0, |prime| 1 + prime_factors(pile / prime))
}

fn to_input(count: usize, game: impl FnMut() -> Piles) -> String {
    repeat_with(game).take(count).map(list).collect()
}

/// The search grows with the number of divisors, not with the size, so that is what is bounded.
fn generate(rng: &mut Rng, size: usize) -> String {
    to_input(size.div_ceil(4), || {
        let (count, cap) = (rng.usize(1..=size.div_ceil(3)), rng.usize(2..=2 << size).min(1000));
        let mut tries = repeat_with(|| (0..count).map(|_| rng.usize(1..=cap)).collect_vec());
        tries.find(|piles| piles.iter().flat_map(|&p| proper_divisors(p)).count() <= 8).unwrap()
    })
}

/// Both ends of each range, and squares, whose root is one divisor. Lost games are preferred.
fn middle(rng: &mut Rng, size: usize) -> String {
    to_input(10 * size, || {
        let count = pick([1, 2, 100, rng.usize(1..=100)], rng);
        let mut pile = || pick([1, 1000, rng.usize(1..=31).pow(2), rng.usize(1..=1000)], rng);
        let tries = (0..4).map(|_| (0..count).map(|_| pile()).collect());
        tries.find_or_last(|piles| !textbook(piles)).unwrap()
    })
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&BEADS)
        .starts(&[
            "2\n2 4\n",
            "2\n4 6\n",
            "2\n3 8\n",
            "3\n2 3 8\n",
            "1\n12\n",
            "3\n5 6 9\n",
            "3\n8 9 10\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["freda", "rainbow"])
        .reference(|text| BEADS.answer_with(text, textbook))
        .known_wrong("number-of-prime-factors", |text| {
            BEADS.answer_with(text, |piles| {
                piles.iter().fold(0, |sum, &p| sum ^ prime_factors(p)) != 0
            })
        })
        .worst_case("full-games", |rng, scale| {
            to_input(100 * scale, || (0..100).map(|_| rng.usize(1..=1000)).collect())
        })
        // These have 28 to 32 divisors, so a value that is not stored costs the most.
        .worst_case("costliest-piles", |rng, scale| {
            to_input(100 * scale, || (0..100).map(|_| pick([720, 840, 960], rng)).collect())
        })
        .worst_case_beyond_bounds("random", |rng, scale| {
            to_input(2000 * scale, || (0..100).map(|_| rng.usize(1..=1000)).collect())
        })
        .worst_case_beyond_bounds("most-divisors", |rng, scale| {
            to_input(2000 * scale, || (0..100).map(|_| 120 * rng.usize(6..=8)).collect())
        })
        .worst_case_beyond_bounds("many-tiny-games", |rng, scale| {
            to_input(100_000 * scale, || vec![rng.usize(1..=1000)])
        })
        .checks_input()
        .refuses("a-pile-beyond-the-table", "1\n100001\n", "a pile")
        .run()
}
