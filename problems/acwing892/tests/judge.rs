//! Staircase Nim searched from its rules, with the stones on every step in the position.

use itertools::Itertools;
use judge::generate::{ODD_PAST_16_BITS, awkward, list, pick};
use judge::{Picture, Rng, Rules};
use std::process::ExitCode;

const MAX_STONES: u32 = 1_000_000_000;

/// The stones on each step, lowest first.
static STAIRS: Rules<Vec<u32>> = Rules::new(|stairs: &Vec<u32>, moves| {
    for step in 0..stairs.len() {
        for moved in 1..=stairs[step] {
            let mut next = stairs.clone();
            next[step] -= moved;
            if step > 0 {
                next[step - 1] += moved;
            }
            moves.stones(step, moved);
            moves.add(format_args!("move {moved} down from step {}", step + 1), next);
        }
    }
})
.reader(|input| vec![input.list("n", 1..=100_000, "a step", 1..=MAX_STONES)])
.show(|stairs| stairs.iter().join(" "))
.picture(|stairs| {
    Picture::heaps(stairs)
        .labels((1..).map(|step| format!("step {step}")))
        .note("stones go one step to the left, and from step 1 to the ground")
})
.answers("Yes", "No");

fn xor_of_every_other<'a>(steps: impl Iterator<Item = &'a u32>) -> u32 {
    steps.step_by(2).fold(0, |sum, stones| sum ^ stones)
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let steps = rng.usize(1..=1 + size / 2);
    let cap = (size + 1).min(18 / steps) as u32;
    let tries = (0..5).map(|_| (0..steps).map(|_| rng.u32(1..=cap)).collect());
    list(tries.find_or_last(|stairs| !STAIRS.wins(stairs)).unwrap())
}

/// Random steps, with step 1 chosen so that the odd steps have the xor `target`.
fn with_odd_xor(rng: &mut Rng, steps: usize, target: u32) -> String {
    loop {
        let mut stairs = (0..steps).map(|_| rng.u32(MAX_STONES / 10..=MAX_STONES)).collect_vec();
        stairs[0] ^= xor_of_every_other(stairs.iter()) ^ target;
        if (1..=MAX_STONES).contains(&stairs[0]) {
            return list(stairs);
        }
    }
}

/// Steps of every magnitude, with step 1 chosen to make the position lost, or won by a single bit.
fn middle(rng: &mut Rng, size: usize) -> String {
    // Under a low ceiling, the same sizes come again and again.
    let most = pick([3, 1 << 16, MAX_STONES, MAX_STONES], rng);
    loop {
        let mut stairs = (0..rng.usize(1..=3 * size.pow(3)))
            .map(|_| pick([awkward(rng, 1..=most.into()) as u32, rng.u32(1..=most)], rng))
            .collect_vec();
        let target = if rng.bool() { 0 } else { 1 << rng.u32(..30) };
        stairs[0] ^= xor_of_every_other(stairs.iter()) ^ target;
        if (1..=MAX_STONES).contains(&stairs[0]) {
            return list(stairs);
        }
    }
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&STAIRS)
        .starts(&[
            "3\n2 3 2\n",
            "2\n2 3\n",
            "3\n1 2 3\n",
            "3\n3 1 3\n",
            "4\n2 1 1 2\n",
            "4\n1 2 1 3\n",
            "5\n1 1 2 1 1\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["Yes", "No"])
        .reference(|text| STAIRS.answer_with(text, |stairs| xor_of_every_other(stairs.iter()) != 0))
        .known_wrong("even-steps", |text| {
            STAIRS.answer_with(text, |stairs| xor_of_every_other(stairs.iter().skip(1)) != 0)
        })
        .known_wrong("counted-from-the-top", |text| {
            STAIRS.answer_with(text, |stairs| xor_of_every_other(stairs.iter().rev()) != 0)
        })
        .worst_case("lost-even-height", |rng, scale| with_odd_xor(rng, 100_000 * scale, 0))
        .worst_case("lost-odd-height", |rng, scale| with_odd_xor(rng, 100_000 * scale - 1, 0))
        .worst_case("won-by-the-top-bit", |rng, scale| with_odd_xor(rng, 100_000 * scale, 1 << 29))
        .worst_case("fullest-steps", |_, scale| list(vec![MAX_STONES; 100_000 * scale]))
        // Only the single stones do not cancel, and 16 bits hold their count as a negative number.
        .worst_case("odd-copies", |_, scale| {
            list([vec![2; scale << 15], vec![1; 2 * ODD_PAST_16_BITS - 1]].concat())
        })
        .checks_input()
        .run()
}
