//! Lasker's Nim searched from its rules, and inputs too long to hold in the judge's memory.

use itertools::Itertools;
use judge::generate::{ODD_PAST_16_BITS, awkward, equal_keys, games, list, pick};
use judge::{Picture, Rng, Rules, Validator};
use std::process::ExitCode;

type Heaps = Vec<u32>;

const MAX_HEAP: u32 = (1 << 31) - 1;

static LASKER: Rules<Heaps, u32> = Rules::sum("heap", |&heap: &u32, moves| {
    for take in 1..=heap {
        moves.stones(0, take).add(format_args!("take {take}"), heap - take);
    }
    for part in 1..=heap / 2 {
        moves.stones(0, part);
        moves.split(format_args!("split into {part} and {}", heap - part), [part, heap - part]);
    }
})
.reader(read)
.picture(|&heap| Picture::heaps([heap]).note("take from one heap, or split one in two"))
.answers("Alice", "Bob");

/// Swaps 3 with 4, 7 with 8 and so on, so it also maps a Grundy value back to its heap.
fn value(heap: u32) -> u32 {
    [heap.saturating_sub(1), heap, heap, heap + 1][heap as usize % 4]
}

fn xor(heaps: &[u32], value: fn(u32) -> u32) -> u32 {
    heaps.iter().fold(0, |sum, &heap| sum ^ value(heap))
}

fn read(input: &mut Validator) -> Vec<Heaps> {
    let games = input.games("the number of games", 1..=100, |input| {
        input.list("N", 1..=1_000_000, "a heap", 1..=MAX_HEAP)
    });
    // The statement has no such bound, but plain `cin` is accepted, so the real data is small.
    let heaps: usize = games.iter().map(Vec::len).sum();
    input.ensure(heaps <= 1_000_000, "there are at most 10^6 heaps in all");
    games
}

fn generate(rng: &mut Rng, size: usize) -> String {
    games((0..size.div_ceil(2)).map(|_| {
        let count = rng.usize(1..=1 + size / 3);
        let cap = (size + 2).min(28 / count) as u32;
        let tries = (0..6).map(|_| (0..count).map(|_| rng.u32(1..=cap)).collect());
        list(tries.find_or_last(|heaps| !LASKER.wins(heaps)).unwrap())
    }))
}

/// 10^6 ten-digit heaps, which are 11 MB of text. The last heap decides the game.
fn full_game(rng: &mut Rng, is_lost: bool) -> Heaps {
    let mut heaps = (1..1_000_000).map(|_| rng.u32(1_000_000_000..MAX_HEAP)).collect_vec();
    heaps.push(if is_lost { value(xor(&heaps, value)).max(1) } else { MAX_HEAP });
    heaps
}

fn full_games(rng: &mut Rng, count: usize) -> String {
    games((0..count).map(|index| list(full_game(rng, index % 2 == 0))))
}

/// Heaps of every magnitude. Where it can, the last makes the game lost, or won by a single bit.
fn middle(rng: &mut Rng, size: usize) -> String {
    games((0..10 * size).map(|_| {
        let heaps = (0..rng.usize(..2 * size)).map(|_| {
            let (largest, near_a_power) =
                (MAX_HEAP - rng.u32(..4), (4 << rng.u32(..29)) - rng.u32(..4));
            let border = awkward(rng, 1..=MAX_HEAP.into()) as u32;
            pick([1, largest, near_a_power, border, rng.u32(1..=MAX_HEAP)], rng)
        });
        let mut heaps = heaps.collect_vec();
        let wanted = xor(&heaps, value) ^ if rng.bool() { 0 } else { 1 << rng.u32(..32) };
        heaps.push(value(wanted.min(value(MAX_HEAP))).clamp(1, MAX_HEAP));
        list(heaps)
    }))
}

/// A long game that unequal odd counts balance, and then tiny ones that its leftovers would change.
fn unequal_counts(rng: &mut Rng, _: usize) -> String {
    let long = equal_keys(rng, [(1, ODD_PAST_16_BITS), (2, (1 << 16) + 1), (4, 1)]);
    let tiny = (1..100).map(|_| list(vec![rng.u32(1..=4); rng.usize(1..=2)]));
    games([list(long)].into_iter().chain(tiny))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&LASKER)
        .starts(&[
            "1\n2\n2 2\n",
            "1\n2\n2 3\n",
            "1\n3\n1 2 3\n",
            "1\n2\n4 4\n",
            "1\n2\n3 5\n",
            "1\n3\n1 2 4\n",
            "1\n3\n1 3 4\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["Alice", "Bob"])
        .reference(|text| LASKER.answer_with(text, |heaps| xor(heaps, value) != 0))
        .known_wrong("plain-nim", |text| {
            LASKER.answer_with(text, |heaps| xor(heaps, |heap| heap) != 0)
        })
        .worst_case("million-heaps-lost", |rng, scale| {
            games((0..scale).map(|_| list(full_game(rng, true))))
        })
        // Equal heaps, whose values leave only bit 31 over, in too many heaps for 16 bits.
        .worst_case("million-heaps-won", |_, scale| {
            let cancelling = vec![MAX_HEAP - 1; 999_999 - ODD_PAST_16_BITS];
            let heaps = [cancelling, vec![MAX_HEAP; ODD_PAST_16_BITS]].concat();
            games(vec![list(heaps); scale])
        })
        .worst_case_beyond_bounds("two-million-heaps", |rng, scale| full_games(rng, 2 * scale))
        .worst_case_beyond_bounds("input-over-memory-limit", |rng, scale| {
            full_games(rng, 5 * scale)
        })
        .worst_case("value-overflows-i32", |rng, scale| {
            games((0..100 * scale).map(|_| list((0..2).map(|_| MAX_HEAP - rng.u32(0..4)))))
        })
        // The most games, each long and lost or won by the parity of its equal heaps.
        .worst_case("hundred-long-games", |rng, scale| {
            games((0..100 * scale).map(|_| list(vec![rng.u32(1..=9); rng.usize(9999..=10_000)])))
        })
        .worst_case("unequal-counts", unequal_counts)
        .checks_input()
        .run()
}
