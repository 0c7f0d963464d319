//! Nim with at most k stones to a move, searched from its rules. Each limit k from 1 to the largest
//! heap is a game. A greater limit allows no further move, so it repeats the last game.

use itertools::Itertools;
use judge::generate::{ODD_PAST_16_BITS, Order, awkward, congruent_keys, equal_keys, list, pick};
use judge::{Picture, Rng, Rules, Validator, parse};
use std::{collections::BTreeMap, process::ExitCode};

const MOST_HEAPS: usize = 250_000;
const LARGEST: u32 = 1_000_000_000;

/// A heap's stones, and the limit k.
type Heap = (u32, u32);

static NIM: Rules<Vec<Heap>, Heap> = Rules::sum("heap", |&(stones, limit): &Heap, moves| {
    for take in 1..=limit.min(stones) {
        moves.stones(0, take).add(format_args!("take {take}"), (stones - take, limit));
    }
})
.reader(|input| {
    let heaps = read(input);
    let largest = heaps.iter().copied().fold(1, u32::max);
    // Each limit gets a copy of the heaps, and there may be 10^9 limits.
    judge::ensure_searchable(largest as usize * heaps.len() <= 1_000_000);
    (1..=largest).map(|limit| heaps.iter().map(|&stones| (stones, limit)).collect()).collect()
})
.show(|(stones, limit)| format!("{stones} (k = {limit})"))
.picture(|&(stones, limit)| Picture::heaps([stones]).note(format_args!("take at most {limit}")))
.output(|games| match games.iter().rposition(|game| NIM.wins(game)) {
    None => "0\n".into(),
    Some(index) if index + 1 == games.len() => "-1\n".into(),
    Some(index) => format!("{}\n", index + 1),
});

fn read(input: &mut Validator) -> Vec<u32> {
    input.list("N", 1..=MOST_HEAPS, "a heap", 1..=LARGEST)
}

fn xor(heaps: &[u32]) -> u32 {
    heaps.iter().fold(0, |sum, heap| sum ^ heap)
}

/// The answer from the largest size whose number of heaps `matters`.
fn answer(text: &str, matters: fn(usize) -> bool) -> String {
    let heaps = parse(text, read);
    if xor(&heaps) != 0 {
        return "-1\n".into();
    }
    let mut counts = BTreeMap::new();
    heaps.iter().for_each(|&size| *counts.entry(size).or_insert(0) += 1);
    let largest = counts.into_iter().rfind(|&(_, count)| matters(count));
    format!("{}\n", largest.map_or(0, |(size, _)| size - 1))
}

fn to_input(rng: &mut Rng, mut heaps: Vec<u32>) -> String {
    rng.shuffle(&mut heaps);
    list(heaps)
}

/// Makes the xor 0. It may pass the largest heap, so its top bit gets a heap of its own.
fn balanced(mut heaps: Vec<u32>) -> Vec<u32> {
    let total = xor(&heaps);
    heaps.extend([total & 1 << 29, total % (1 << 29)].into_iter().filter(|&heap| heap > 0));
    heaps
}

/// Single heaps, most often balanced, and pairs of equal heaps, which may match a single one.
fn mixture(rng: &mut Rng, most: usize, heap: impl Fn(&mut Rng) -> u32) -> String {
    let singles = pick([0, 2, 2, most + 1], rng);
    let mut heaps = (0..singles).map(|_| heap(rng)).collect_vec();
    if rng.u32(..4) > 0 {
        heaps = balanced(heaps);
    }
    for _ in 0..rng.usize(usize::from(heaps.is_empty())..=most) {
        let size = pick([heaps.iter().copied().max(), None], rng).unwrap_or(heap(rng));
        heaps.extend([size; 2]);
    }
    to_input(rng, heaps)
}

/// Some games have a single bit for their xor, since a narrow xor would take a high one for 0.
fn middle(rng: &mut Rng, size: usize) -> String {
    if rng.u32(..5) == 0 {
        let mut heaps = balanced(random_heaps(rng, size));
        heaps.push(1 << rng.u32(..30));
        return to_input(rng, heaps);
    }
    // A table that keeps only a size's remainder takes these for equal.
    if rng.u32(..4) == 0 {
        let moduli = [1 << 16, 1 << 20, 10_007, 100_003, 999_983, 1_000_003, 1_000_007];
        let step = pick(moduli, rng);
        return mixture(rng, size, |rng| LARGEST - step * rng.u32(..100));
    }
    mixture(rng, size.pow(3), |rng| {
        let border = awkward(rng, 1..=LARGEST.into()) as u32;
        pick([1, LARGEST, 1 << rng.u32(..30), border, rng.u32(1..=LARGEST)], rng)
    })
}

fn random_heaps(rng: &mut Rng, count: usize) -> Vec<u32> {
    (0..count).map(|_| rng.u32(1..=LARGEST)).collect()
}

/// Pairs are lost as Nim, so they need the sort. Each order is bad for some fixed pivot.
fn ordered(rng: &mut Rng, scale: usize, order: Order) -> String {
    list(order.arrange(rng, (1..=MOST_HEAPS * scale).map(|rank| rank.div_ceil(2))))
}

/// A few sizes, each too frequent for 16 bits or for a sort that is slow on equal keys.
fn few_sizes(rng: &mut Rng, scale: usize) -> String {
    let (even, odd) = (scale << 16, (scale << 16) + 1);
    list(equal_keys(rng, [(4, even), (3, ODD_PAST_16_BITS), (2, odd), (1, 1)]))
}

/// Balanced sizes that crowd a table which hashes by the remainder.
fn congruent(rng: &mut Rng, scale: usize, modulus: u64) -> String {
    let sizes = congruent_keys(MOST_HEAPS * scale - 2, modulus, LARGEST.into());
    to_input(rng, balanced(sizes.into_iter().map(|size| size as u32).collect()))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&NIM)
        .validator(read)
        .generator(|rng, size| mixture(rng, 1, |rng| rng.u32(1..=size.min(7) as u32 + 1)))
        .middle_generator(middle)
        .outcomes_by(&["no largest", "none", "a largest"], |output| {
            vec![match output.trim() {
                "-1" => "no largest",
                "0" => "none",
                _ => "a largest",
            }]
        })
        .reference(|text| answer(text, |count| count % 2 == 1))
        .known_wrong("largest-heap", |text| answer(text, |_| true))
        .known_wrong("largest-that-occurs-once", |text| answer(text, |count| count == 1))
        .worst_case("won-as-nim", |rng, scale| {
            list(equal_keys(rng, [(1, ODD_PAST_16_BITS), (2, scale << 15)]))
        })
        // The prime is a number of buckets that GCC's `unordered_map` grows to.
        .worst_cases("congruent", [1 << 20, 172_933], congruent)
        .worst_case("all-in-pairs", |rng, scale| {
            let heaps = random_heaps(rng, MOST_HEAPS * scale / 2).repeat(2);
            to_input(rng, heaps)
        })
        .worst_cases("pairs", [Order::Rising, Order::Valley, Order::Peak], ordered)
        .worst_case("few-sizes", few_sizes)
        .checks_input()
        .run()
}
