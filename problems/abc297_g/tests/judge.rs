//! Nim with moves of L to R stones, searched from its rules.

use itertools::Itertools;
use judge::generate::{ODD_PAST_16_BITS, awkward, equal_keys, line, pick};
use judge::{Picture, Rng, Rules, Validator};
use std::process::ExitCode;

const MOST_HEAPS: usize = 200_000;
const LARGEST: u64 = 1_000_000_000;

/// A heap's stones, and the least and the most that a move may take.
type Heap = (u64, u64, u64);

static NIM: Rules<Vec<Heap>, Heap> = Rules::sum("heap", |&(stones, least, most): &Heap, moves| {
    for take in least..=most.min(stones) {
        moves.stones(0, take).add(format_args!("take {take}"), (stones - take, least, most));
    }
})
.reader(|input| vec![read(input)])
.show(|(stones, ..)| stones.to_string())
.picture(|&(stones, least, most)| {
    let amount = [least, most].iter().dedup().join(" to ");
    Picture::heaps([stones]).note(format_args!("take {amount} from one heap"))
})
.answers("First", "Second");

fn read(input: &mut Validator) -> Vec<Heap> {
    let n = input.count("N", 1..=MOST_HEAPS);
    let least = input.int("L", 1..=LARGEST);
    let most = input.int("R", least..=LARGEST);
    input.ensure((1..=most).contains(&least), "L must be from 1 to R");
    input.end_line();
    let heaps = input.line(|input| input.ints("a heap", n, 1..=LARGEST));
    heaps.into_iter().map(|stones| (stones, least, most)).collect()
}

fn grundy((stones, least, most): Heap) -> u64 {
    stones % (least + most) / least
}

fn answer(text: &str, value: fn(Heap) -> u64) -> String {
    NIM.answer_with(text, |heaps| heaps.iter().fold(0, |sum, &heap| sum ^ value(heap)) != 0)
}

fn to_input(least: u64, most: u64, heaps: &[u64]) -> String {
    format!("{} {least} {most}\n{}", heaps.len(), line(heaps))
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let least = rng.u64(1..=1 + size as u64 / 3);
    let most = least + rng.u64(..=size as u64 / 2);
    let heaps = (0..rng.usize(1..=size.min(3))).map(|_| rng.u64(1..=2 * size as u64 + 2));
    to_input(least, most, &heaps.collect_vec())
}

/// Makes the game lost, with one more heap for each of the at most 30 binary digits of the xor.
fn balance(least: u64, most: u64, heaps: &mut Vec<u64>) {
    let xor = heaps.iter().fold(0, |sum, &stones| sum ^ grundy((stones, least, most)));
    heaps.extend((0..30).filter(|bit| xor >> bit & 1 == 1).map(|bit| least << bit));
}

/// Heaps at and beside the places where the value changes: balanced, or off by one stone or heap.
/// That heap may be worth a single bit, such as the top one, which a narrow xor loses.
fn middle(rng: &mut Rng, size: usize) -> String {
    let mut amount = || pick([1, LARGEST, awkward(rng, 1..=LARGEST), rng.u64(1..=LARGEST)], rng);
    let [one, other] = [amount(), amount()];
    // A range of one or two amounts has the shortest last step.
    let other = pick([other, other, other, (one + rng.u64(..2)).min(LARGEST)], rng);
    let (least, most) = (one.min(other), one.max(other));
    let heap = |rng: &mut Rng| {
        let any = pick([rng.u64(1..=LARGEST), awkward(rng, 1..=LARGEST)], rng);
        let period_start = any - any % (least + most);
        let step_start = any - (any - period_start) % least;
        let near = pick([any, period_start, step_start, step_start, LARGEST], rng);
        near.saturating_sub(rng.u64(..2)).max(1)
    };
    let mut heaps = (0..rng.usize(1..=size * size)).map(|_| heap(rng)).collect_vec();
    balance(least, most, &mut heaps);
    let top_bit = (most / least).ilog2();
    match rng.u32(..6) {
        0 => heaps.push(heap(rng)),
        1 => heaps[0] = (heaps[0] - 1).max(1),
        2 => heaps.push(least << top_bit),
        3 => heaps.push(least << rng.u32(..=top_bit)),
        _ => {}
    }
    to_input(least, most, &heaps)
}

fn random_heaps(rng: &mut Rng, count: usize) -> Vec<u64> {
    (0..count).map(|_| rng.u64(1..=LARGEST)).collect()
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&NIM)
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["First", "Second"])
        .reference(|text| answer(text, grundy))
        .known_wrong("period-r-plus-one", |text| answer(text, |(x, l, r)| x % (r + 1) / l))
        .known_wrong("no-short-step", |text| answer(text, |(x, l, r)| grundy((x, l, r)).min(r / l)))
        .worst_case("random", |rng, scale| {
            to_input(1234, 56_789_012, &random_heaps(rng, MOST_HEAPS * scale))
        })
        .worst_case("lost", |rng, scale| {
            let mut heaps = random_heaps(rng, MOST_HEAPS * scale - 30);
            balance(7, 123_456_789, &mut heaps);
            to_input(7, 123_456_789, &heaps)
        })
        // Only the largest heaps have a move, and 16 bits hold their count as a negative number.
        .worst_case("longest-period", |rng, scale| {
            let stuck = MOST_HEAPS * scale - ODD_PAST_16_BITS;
            let heaps = equal_keys(rng, [(LARGEST, ODD_PAST_16_BITS), (LARGEST - 1, stuck)]);
            to_input(LARGEST, LARGEST, &heaps)
        })
        // The most periods in each heap, and lost only if the last heap is counted.
        .worst_case("shortest-period", |_, scale| {
            to_input(1, 1, &vec![LARGEST - 1; MOST_HEAPS * scale])
        })
        .checks_input()
        .refuses("takes-nothing", "1 0 2\n5\n", "L must be from 1 to R")
        .refuses("empty-range", "1 3 2\n5\n", "L must be from 1 to R")
        .run()
}
