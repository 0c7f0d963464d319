//! Splitting Nim searched from its rules, and its Grundy values from their definition.

use itertools::{Itertools, iproduct};
use judge::generate::{list, pick};
use judge::{Picture, Rng, Rules, Solution};
use std::{iter::repeat_with, process::ExitCode, sync::OnceLock};

static SPLITTING: Rules<Vec<usize>, usize> = Rules::sum("pile", |&pile: &usize, moves| {
    for larger in 0..pile {
        for smaller in 0..=larger {
            let piles = [smaller, larger];
            moves.at([0]).split(format_args!("replace with {smaller} and {larger}"), piles);
        }
    }
})
.reader(|input| vec![input.list("n", 1..=100, "a pile", 1..=100)])
.picture(|&pile| Picture::heaps([pile]))
.answers("Yes", "No");

fn value(piles: &[usize]) -> usize {
    static VALUES: OnceLock<Vec<usize>> = OnceLock::new();
    let values = VALUES.get_or_init(|| {
        let mut values = vec![];
        for _ in 0..=100 {
            let mut seen = [false; 257];
            iproduct!(&values, &values).for_each(|(i, j): (&usize, &usize)| seen[i ^ j] = true);
            values.push(seen.iter().position(|seen| !seen).unwrap());
        }
        values
    });
    piles.iter().fold(0, |sum, &pile| sum ^ values[pile])
}

/// A pile of x can grow into 2^(x - 1) piles, so the sum of those powers bounds the search.
fn generate(rng: &mut Rng, size: usize) -> String {
    let count = rng.usize(1..=1 + size / 2);
    let tries = repeat_with(|| (0..count).map(|_| rng.usize(1..=6)).collect_vec())
        .filter(|piles| piles.iter().map(|pile| 1 << (pile - 1)).sum::<usize>() <= 5 * size + 1);
    list(tries.take(8).find_or_last(|piles| !SPLITTING.wins(piles)).unwrap())
}

fn with_value(rng: &mut Rng, count: usize, target: usize) -> String {
    let mut tries = repeat_with(|| (0..count).map(|_| rng.usize(1..=100)).collect_vec());
    list(tries.find(|piles| value(piles) == target).unwrap())
}

/// The search reaches only small piles. Here each pile joins those that cancel its value bit by
/// bit, so one wrong value anywhere in the range turns a `No` into a `Yes`.
fn every_pile_has_its_value(solution: &Solution) {
    let single_bits = (1..=100).filter(|&pile| value(&[pile]).is_power_of_two()).collect_vec();
    for pile in 1..=100 {
        let mut piles = single_bits.clone();
        piles.retain(|&bit| value(&[bit]) & value(&[pile]) != 0);
        piles.push(pile);
        assert_eq!(solution.run(&list(&piles)).trim(), "No", "piles {piles:?}");
    }
}

/// Lost positions, and ones won by one or two bits. Each pile's value has an odd number of 1 bits,
/// so an odd number of piles leaves at least one, and an even number none or at least two.
fn middle(rng: &mut Rng, size: usize) -> String {
    let count = pick([2, rng.usize(1..=size * size), 10 * size], rng);
    let [one, other] = [(); 2].map(|()| 1 << rng.u32(..8));
    let target = if count % 2 == 0 { pick([0, 0, one ^ other], rng) } else { one };
    with_value(rng, count, target)
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&SPLITTING)
        .starts(&[
            "2\n1 2\n",
            "2\n2 2\n",
            "2\n1 3\n",
            "4\n1 1 2 2\n",
            "2\n2 3\n",
            "2\n3 3\n",
            "3\n1 2 3\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["Yes", "No"])
        .reference(|text| SPLITTING.answer_with(text, |piles| value(piles) != 0))
        .known_wrong("plain-nim", |text| {
            SPLITTING.answer_with(text, |piles| piles.iter().fold(0, |sum, pile| sum ^ pile) != 0)
        })
        .worst_case("lost", |rng, scale| with_value(rng, 100 * scale, 0))
        .worst_case("won-by-high-bits", |rng, scale| with_value(rng, 100 * scale, 128 + 64))
        .worst_case("largest-piles", |_, scale| list(vec![100; 100 * scale]))
        .slow_test("every-pile-has-its-value", every_pile_has_its_value)
        .checks_input()
        .refuses("a-value-beyond-64-bits", "1\n9223372036854775809\n", "a pile")
        .run()
}
