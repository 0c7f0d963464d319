//! Sequential Nim from its rules: every take from the first pile is tried.

mod even_heaps_game;

use itertools::Itertools;
use judge::generate::{games, list, one_large_then_tiny, pick, summing_to};
use judge::{Picture, Rng, Rules, Validator};
use std::process::ExitCode;

const PILES: usize = 100_000;
const STONES: u32 = 1_000_000_000;

static ROW: Rules<Vec<u32>> = Rules::new(|piles: &Vec<u32>, moves| {
    let Some(first) = piles.iter().position(|&pile| pile > 0) else { return };
    judge::ensure_searchable(piles[first] <= 10_000);
    for take in 1..=piles[first] {
        let mut left = piles.clone();
        left[first] -= take;
        moves.stones(first, take).add(format_args!("pile {}: take {take}", first + 1), left);
    }
})
.reader(read)
.show(|piles| piles.iter().join(" "))
.picture(|piles| {
    Picture::heaps(piles)
        .labels((1..).map(|number| format!("#{number}")))
        .note("take from the first pile that has stones")
})
.answers("First", "Second");

fn read(input: &mut Validator) -> Vec<Vec<u32>> {
    let rows = input.games("t", 1..=1000, |it| it.list("n", 1..=PILES, "a pile", 1..=STONES));
    input.ensure(rows.iter().map(Vec::len).sum::<usize>() <= PILES, "the sum of n is at most 10^5");
    rows
}

/// Labels the rows from the last pile back.
fn reference(text: &str) -> String {
    ROW.answer_with(text, |piles| piles.iter().rfold(false, |rest, &pile| pile > 1 || !rest))
}

/// A row of `n` piles, of which at least the first `ones` are single stones.
fn row(rng: &mut Rng, n: usize, ones: usize, largest: u32) -> String {
    // This pile looks like a single stone to a program that keeps too few bits.
    let past_a_power = (1 << (largest - 1).ilog2()) + 1;
    let mut pile = || pick([1, 2, past_a_power, largest, rng.u32(1..=largest)], rng);
    list((0..n).map(|index| if index < ones { 1 } else { pile() }))
}

fn rows(rng: &mut Rng, count: usize, longest: usize, largest: u32) -> String {
    games((0..count).map(|_| {
        let n = rng.usize(1..=longest);
        let ones = pick([0, n - 1, n, rng.usize(..=n)], rng);
        row(rng, n, ones, largest)
    }))
}

/// In 32 bits these piles add up to their number, as if all were single stones.
fn wrapping_sum(rng: &mut Rng, size: usize) -> String {
    let (ones, others) = (rng.usize(..=size), 5 + rng.usize(..=size));
    let piles = summing_to(rng, (1 << 32) + others as u64, others, 2..=STONES.into());
    list([vec![1; ones], piles].concat())
}

fn middle(rng: &mut Rng, size: usize) -> String {
    if rng.u32(..5) == 0 {
        return games((0..3 * size).map(|_| wrapping_sum(rng, size)));
    }
    rows(rng, 3 * size, 30 * size, STONES)
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&ROW)
        .starts(&[
            "1\n2\n3 2\n",
            "1\n2\n1 4\n",
            "1\n3\n2 1 3\n",
            "1\n4\n1 1 4 2\n",
            "1\n4\n1 3 1 2\n",
            "1\n5\n1 1 1 5 2\n",
            "1\n6\n4 1 1 3 1 2\n",
        ])
        .generator(|rng, size| rows(rng, size, size, 5))
        .quick_inputs(100)
        .middle_generator(middle)
        .outcomes(&["First", "Second"])
        .reference(reference)
        .worst_case("largest-piles", |_, scale| games([list(vec![STONES; PILES * scale])]))
        .worst_case("even-ones", |_, scale| games([list(vec![1; PILES * scale])]))
        .worst_case("odd-ones", |_, scale| games([list(vec![1; PILES * scale - 1])]))
        .worst_case("late-choice", |rng, scale| {
            games([row(rng, PILES * scale, PILES * scale - 9, STONES)])
        })
        // The last pile never matters, so this is the latest one that turns `even-ones` round.
        .worst_case("last-choice", |_, scale| {
            games([list([vec![1; PILES * scale - 2], vec![2, 1]].concat())])
        })
        // The short rows must not see what the long one has left in an array.
        .worst_case("many-games", |rng, scale| {
            let lengths = one_large_then_tiny(PILES * scale, 1000 * scale, 49);
            games(lengths.into_iter().map(|n| {
                let ones = pick([n - 2, n - 1, n], rng);
                row(rng, n, ones, STONES)
            }))
        })
        .checks_input()
        .refuses("empty-pile", "1\n2\n0 1\n", "a pile")
        .side_game("even_heaps", &even_heaps_game::RULES, even_heaps_game::STARTS)
        .run()
}
