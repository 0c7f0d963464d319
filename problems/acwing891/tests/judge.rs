//! Nim searched from its rules, and positions of 10^5 piles.

use itertools::Itertools;
use judge::generate::{ODD_PAST_16_BITS, awkward, equal_keys, list, pick};
use judge::{Picture, Rng, Rules};
use std::process::ExitCode;

const MAX_PILE: u32 = 1_000_000_000;

static NIM: Rules<Vec<u32>, u32> = Rules::sum("pile", |&pile: &u32, moves| {
    for take in 1..=pile {
        moves.stones(0, take).add(format_args!("take {take}"), pile - take);
    }
})
.reader(|input| vec![input.list("n", 1..=100_000, "a pile", 1..=MAX_PILE)])
.picture(|&pile| Picture::heaps([pile]))
.answers("Yes", "No");

fn xor(piles: &[u32]) -> u32 {
    piles.iter().fold(0, |sum, pile| sum ^ pile)
}

/// Few random positions are lost, so this takes a lost one if a few tries find any.
fn generate(rng: &mut Rng, size: usize) -> String {
    let count = rng.usize(1..=1 + size / 3);
    let tries = (0..8).map(|_| (0..count).map(|_| rng.u32(1..=size as u32 + 5)).collect());
    list(tries.find_or_last(|piles| !NIM.wins(piles)).unwrap())
}

/// Random piles of the most digits, the last chosen to make the xor of all equal `target`.
fn with_xor(rng: &mut Rng, scale: usize, target: u32) -> String {
    loop {
        let mut piles =
            (1..100_000 * scale).map(|_| rng.u32(MAX_PILE / 10..=MAX_PILE)).collect_vec();
        let last = xor(&piles) ^ target;
        if (1..=MAX_PILE).contains(&last) {
            piles.push(last);
            return list(piles);
        }
    }
}

/// Piles of every magnitude, the last chosen to make the position lost, or won by a single bit.
fn middle(rng: &mut Rng, size: usize) -> String {
    // Under a low ceiling, the same sizes come again and again.
    let most = pick([3, 1 << 16, MAX_PILE, MAX_PILE], rng);
    loop {
        let mut piles = (1..rng.usize(1..=2 * size.pow(3)))
            .map(|_| pick([awkward(rng, 1..=most.into()) as u32, rng.u32(1..=most)], rng))
            .collect_vec();
        let last = xor(&piles) ^ if rng.bool() { 0 } else { 1 << rng.u32(..30) };
        if (1..=MAX_PILE).contains(&last) {
            piles.push(last);
            return list(piles);
        }
    }
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&NIM)
        .starts(&[
            "2\n2 3\n",
            "2\n3 3\n",
            "3\n1 2 3\n",
            "3\n2 3 4\n",
            "3\n1 4 5\n",
            "3\n3 4 5\n",
            "3\n3 5 6\n",
            "4\n1 3 5 7\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["Yes", "No"])
        .reference(|text| NIM.answer_with(text, |piles| xor(piles) != 0))
        .known_wrong("parity-of-the-total", |text| {
            NIM.answer_with(text, |piles| piles.iter().sum::<u32>() % 2 == 1)
        })
        .worst_case("lost", |rng, scale| with_xor(rng, scale, 0))
        .worst_case("won-by-the-top-bit", |rng, scale| with_xor(rng, scale, 1 << 29))
        .worst_case("largest-piles", |_, scale| list(vec![MAX_PILE; 100_000 * scale]))
        // Only the single stones do not cancel, and 16 bits hold their count as a negative number.
        .worst_case("odd-copies", |rng, scale| {
            list(equal_keys(rng, [(1, ODD_PAST_16_BITS), (2, scale << 16)]))
        })
        .checks_input()
        .run()
}
