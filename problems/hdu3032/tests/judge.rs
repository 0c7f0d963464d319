//! Lasker's Nim searched from its rules, and inputs too long to hold in the judge's memory.

use itertools::Itertools;
use judge::Rng;
use judge::search::{Search, sum_moves};
use std::{cell::RefCell, fmt::Write, process::ExitCode};

type Heaps = Vec<u32>;

const MAX_HEAP: u32 = (1 << 31) - 1;

fn moves(heaps: &Heaps) -> Vec<Heaps> {
    sum_moves(heaps, |heap| {
        let take_some = (1..heap).map(|left| vec![left]);
        let split = (1..=heap / 2).map(move |part| vec![part, heap - part]);
        take_some.chain([vec![]]).chain(split)
    })
}

thread_local!(static SEARCH: RefCell<Search<Heaps>> = RefCell::new(Search::new(moves)));

fn alice_wins(heaps: &Heaps) -> bool {
    SEARCH.with_borrow_mut(|search| search.wins(heaps))
}

/// Swaps 3 with 4, 7 with 8 and so on, so it also maps a Grundy value back to its heap.
fn value(heap: u32) -> u32 {
    [heap.saturating_sub(1), heap, heap, heap + 1][heap as usize % 4]
}

fn xor(heaps: &[u32], value: fn(u32) -> u32) -> u32 {
    heaps.iter().fold(0, |sum, &heap| sum ^ value(heap))
}

fn answer(text: &str, wins: fn(&Heaps) -> bool) -> String {
    let numbers = text.split_ascii_whitespace().skip(1).map(|word| word.parse().unwrap());
    let games = numbers.batching(|rest| rest.next().map(|n| rest.take(n as usize).collect()));
    games.map(|heaps| if wins(&heaps) { "Alice\n" } else { "Bob\n" }).collect()
}

fn to_input(count: usize, mut game: impl FnMut(usize) -> Heaps) -> String {
    let mut text = format!("{count}\n");
    for heaps in (0..count).map(&mut game) {
        writeln!(text, "{}\n{}", heaps.len(), heaps.iter().format(" ")).unwrap();
    }
    text
}

fn generate(rng: &mut Rng, size: usize) -> String {
    to_input(size.div_ceil(2), |_| {
        let count = rng.usize(1..=1 + size / 3);
        let cap = (size + 2).min(28 / count) as u32;
        let tries = (0..6).map(|_| (0..count).map(|_| rng.u32(1..=cap)).collect());
        tries.find_or_last(|heaps| !alice_wins(heaps)).unwrap()
    })
}

/// Games of 10^6 ten-digit heaps, 11 MB each. The last heap makes every other game lost.
fn full_games(rng: &mut Rng, count: usize) -> String {
    to_input(count, |index| {
        let mut heaps = (1..1_000_000).map(|_| rng.u32(1_000_000_000..MAX_HEAP)).collect_vec();
        heaps.push(if index % 2 == 0 { value(xor(&heaps, value)).max(1) } else { MAX_HEAP });
        heaps
    })
}

fn main() -> ExitCode {
    judge::suite!()
        .brute_force(|text| answer(text, alice_wins))
        .generator(generate)
        .outcomes(&["Alice", "Bob"])
        .reference(|text| answer(text, |heaps| xor(heaps, value) != 0))
        .known_wrong("plain-nim", |text| answer(text, |heaps| xor(heaps, |heap| heap) != 0))
        .worst_case("two-million-heaps", |rng, scale| full_games(rng, 2 * scale))
        .worst_case("input-over-memory-limit", |rng, scale| full_games(rng, 5 * scale))
        .worst_case("value-overflows-i32", |rng, scale| {
            to_input(100 * scale, |_| (0..2).map(|_| MAX_HEAP - rng.u32(0..4)).collect())
        })
        .checks_input()
        .run()
}
