//! Distinct Numbers from its rules: the largest number is tried in every free place.

use itertools::Itertools;
use judge::generate::{awkward, list, pick};
use judge::{Mark, Picture, Rng, Rules, Validator};
use std::process::ExitCode;

const NUMBERS: usize = 300_000;
const LARGEST: u32 = 1_000_000_000;

/// The numbers, in rising order.
static SET: Rules<Vec<u32>> = Rules::new(|set: &Vec<u32>, moves| {
    let Some((&largest, others)) = set.split_last() else { return };
    for place in (0..largest).filter(|place| !others.contains(place)) {
        let left = others.iter().copied().merge([place]).collect();
        moves.at([place as usize]).add(format_args!("{largest} becomes {place}"), left);
    }
})
.reader(read)
.show(|set| set.iter().join(" "))
.picture(|set| {
    let largest = set.last().copied().unwrap_or(0);
    if largest > 40 {
        return Picture::row(set);
    }
    let cell = |place| if set.contains(&place) { place.to_string() } else { ".".into() };
    let free = (0..largest).filter(|place| !set.contains(place));
    let row = free
        .fold(Picture::row((0..=largest).map(cell)), |row, place| row.label(place as usize, place));
    row.mark(largest as usize, Mark::Token).note("move the largest number to an empty cell")
})
.answers("Alice", "Bob");

fn read(input: &mut Validator) -> Vec<Vec<u32>> {
    let set = input.list("N", 2..=NUMBERS, "a number", 0..=LARGEST);
    input.ensure(set.windows(2).all(|pair| pair[0] < pair[1]), "the numbers must rise");
    vec![set]
}

/// Adds up the free places between neighbours.
fn reference(text: &str) -> String {
    SET.answer_with(text, |set| {
        let holes = set.iter().tuple_windows().map(|(a, b)| b - a - 1).collect_vec();
        holes.last() != Some(&0) || (set[0] + holes.iter().sum::<u32>()) % 2 == 1
    })
}

/// `n` numbers down from `top`. The first step is `gap`, and the others are random.
fn set(rng: &mut Rng, n: usize, top: u32, gap: u32) -> String {
    let room = top - gap - (n as u32 - 2);
    let lower = (0..n - 2).map(|_| rng.u32(..=room)).sorted().zip(0..).map(|(a, index)| a + index);
    list(lower.chain([top - gap, top]))
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let (n, gap) = (rng.usize(2..=2 + size / 2), pick([1, 1, 1, 1, 2, 3], rng));
    let top = n as u32 - 2 + gap + rng.u32(..=size as u32);
    set(rng, n, top, gap)
}

/// A wide gap is 1 in too few bits. Most tops would lose without their gap, so that the gap decides.
fn middle(rng: &mut Rng, size: usize) -> String {
    let n = pick([2, 3, rng.usize(2..=100 * size)], rng);
    let gap = pick([1, 1, 1, 2, (1 << 16) + 1, (1 << 29) + 1], rng);
    let least = n as u32 - 2 + gap;
    let any = awkward(rng, u64::from(least) + 1..=LARGEST.into()) as u32;
    let top = pick([least + 1, LARGEST, any, any], rng);
    let is_won_by_parity = (top + n as u32) % 2 == 0;
    let top = top - u32::from(is_won_by_parity && (gap > 1 || rng.u32(..3) == 0));
    set(rng, n, top, gap)
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&SET)
        .starts(&[
            "2\n3 4\n",
            "2\n3 5\n",
            "3\n2 5 6\n",
            "5\n0 3 4 7 8\n",
            "3\n3 6 7\n",
            "3\n1 4 9\n",
            "4\n2 4 6 7\n",
            "5\n1 3 5 8 9\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["Alice", "Bob"])
        .reference(reference)
        .worst_case("odd-places", |rng, scale| set(rng, NUMBERS * scale, LARGEST, 1))
        .worst_case("even-places", |rng, scale| set(rng, NUMBERS * scale, LARGEST - 1, 1))
        .worst_case("smallest-gap", |rng, scale| set(rng, NUMBERS * scale, LARGEST - 1, 2))
        .worst_case("no-move", |_, scale| list(0..NUMBERS * scale))
        // The longest line, and the longest scan down to a free place.
        .worst_case("packed-at-the-top", |_, scale| {
            list(LARGEST + 1 - (NUMBERS * scale) as u32..=LARGEST)
        })
        .checks_input()
        .refuses("one-number", "1\n5\n", "at least 2")
        .refuses("repeat", "3\n1 1 2\n", "must rise")
        .run()
}
