//! Misère Nim searched from its rules.

use itertools::Itertools;
use judge::generate::{games, list, pick, summing_to};
use judge::{Picture, Rng, Rules, Validator};
use std::process::ExitCode;

static NIM: Rules<Vec<u32>, u32> = Rules::sum("heap", |&heap: &u32, moves| {
    for take in 1..=heap {
        moves.stones(0, take).add(format_args!("take {take}"), heap - take);
    }
})
.misere()
.reader(read)
.picture(|&heap| Picture::heaps([heap]).note("whoever takes the last stone loses"))
.answers("John", "Brother");

fn wins_nim(heaps: &[u32]) -> bool {
    heaps.iter().fold(0, |sum, heap| sum ^ heap) != 0
}

fn textbook(heaps: &[u32]) -> bool {
    if heaps.iter().all(|&heap| heap == 1) { heaps.len() % 2 == 0 } else { wins_nim(heaps) }
}

fn read(input: &mut Validator) -> Vec<Vec<u32>> {
    input.games("T", 1..=500, |input| input.list("N", 1..=50, "a heap", 1..=5000))
}

/// A random cap on the heaps makes the endgame, where misère play differs, common.
fn generate(rng: &mut Rng, size: usize) -> String {
    games((0..size).map(|_| {
        let (count, cap) = (rng.usize(1..=size.div_ceil(2)), rng.u32(1..=size as u32));
        let tries = (0..3).map(|_| (0..count).map(|_| rng.u32(1..=cap)).collect_vec());
        list(tries.find_or_last(|heaps| !NIM.wins(heaps)).unwrap())
    }))
}

/// Single stones among none, a few or many larger heaps. The xor is often 0 or a single bit.
fn middle(rng: &mut Rng, size: usize) -> String {
    games((0..2 * size * size).map(|_| {
        let count = pick([1, 50, rng.usize(1..=50), rng.usize(1..=50)], rng);
        let mut heaps = vec![1; count];
        for heap in heaps.iter_mut().take(pick([0, 1, 2, 3, count, count], rng)) {
            *heap = pick([2, 5000, 1 << rng.u32(..13), rng.u32(1..=5000)], rng);
        }
        let balance = heaps[1..].iter().fold(0, |sum, heap| sum ^ heap);
        heaps[0] =
            pick([heaps[0], balance, balance, balance ^ 1 << rng.u32(..13)], rng).clamp(1, 5000);
        rng.shuffle(&mut heaps);
        list(heaps)
    }))
}

/// Every other game, on average, has its last heap chosen to make the xor 0.
fn large_heaps(rng: &mut Rng, scale: usize) -> String {
    games((0..500 * scale).map(|_| {
        let mut heaps = (0..49).map(|_| rng.u32(1000..=5000)).collect_vec();
        let balance = heaps.iter().fold(0, |sum, heap| sum ^ heap);
        heaps.push(balance.clamp(1, 5000));
        list(heaps)
    }))
}

fn endgames(rng: &mut Rng, scale: usize) -> String {
    games((0..500 * scale).map(|_| {
        let mut heaps = vec![1; rng.usize(49..=50)];
        heaps[rng.usize(..49)] = rng.u32(1..=2);
        list(heaps)
    }))
}

/// Equal heaps, as many as may be or one fewer. Only single stones turn the parity rule round, and
/// 257 or 4097 looks like one in a byte.
fn equal_heaps(rng: &mut Rng, scale: usize) -> String {
    games((0..500 * scale).map(|_| {
        let heap = pick([1, 2, 3, 256, 257, 4096, 4097, 5000], rng);
        list(vec![heap; rng.usize(49..=50)])
    }))
}

/// Totals that 16 bits cut to 0, or to that of single stones with or without one heap of 2.
fn wrapping_totals(rng: &mut Rng, scale: usize) -> String {
    games((0..100 * scale).map(|_| {
        let count = rng.usize(20..=50);
        let total = (1 << 16) + pick([0, count, count + 1], rng) as u64;
        list(summing_to(rng, total, count, 1..=5000))
    }))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&NIM)
        .starts(&[
            "1\n2\n2 3\n",
            "1\n2\n2 2\n",
            "1\n3\n1 1 3\n",
            "1\n3\n1 2 3\n",
            "1\n3\n2 3 4\n",
            "1\n3\n1 4 5\n",
            "1\n4\n1 1 1 4\n",
            "1\n3\n2 4 6\n",
            "1\n3\n3 5 7\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["John", "Brother"])
        .reference(|text| NIM.answer_with(text, |heaps| textbook(heaps)))
        .known_wrong("normal-nim", |text| NIM.answer_with(text, |heaps| wins_nim(heaps)))
        .known_wrong("negated-nim", |text| NIM.answer_with(text, |heaps| !wins_nim(heaps)))
        .worst_case("large-heaps", large_heaps)
        .worst_case("endgames", endgames)
        .worst_case("equal-heaps", equal_heaps)
        .worst_case("wrapping-totals", wrapping_totals)
        .checks_input()
        .run()
}
