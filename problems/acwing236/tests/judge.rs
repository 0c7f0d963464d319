//! Georgia and Bob searched by sliding the pieces along the strip.

use itertools::Itertools;
use judge::generate::{Order, games, list, pick};
use judge::{Mark, Picture, Rng, Rules, Validator};
use std::{collections::BTreeSet, process::ExitCode};

/// The cell of each piece.
static STRIP: Rules<Vec<i32>> = Rules::new(|cells: &Vec<i32>, moves| {
    let occupied = BTreeSet::from_iter(cells);
    for &from in cells {
        for to in (1..from).rev().take_while(|cell| !occupied.contains(cell)) {
            let next = cells.iter().map(|&cell| if cell == from { to } else { cell }).collect();
            moves.at([from, to].map(|cell| cell as usize - 1));
            moves.add(format_args!("move the piece on {from} to {to}"), next);
        }
    }
})
.reader(read)
.show(|cells| format!("pieces on {}", cells.iter().join(" ")))
.picture(|cells| {
    let last = cells.iter().copied().max().unwrap_or(0);
    if last > 40 {
        return Picture::row(cells.iter().sorted()).note("the cells that hold a piece");
    }
    Picture::row((1..=last).map(|cell| if cells.contains(&cell) { "o" } else { "." }))
        .labels(1..)
        .paint("o", Mark::Token)
})
.answers("Georgia will win", "Bob will win");

fn read(input: &mut Validator) -> Vec<Vec<i32>> {
    input.games("the number of games", 1..=20, |input| {
        let cells = input.list("N", 1..=1000, "a cell", 1..=10_000);
        input.ensure(cells.iter().all(|&cell| cell > 0), "the cells count from 1");
        input.ensure(cells.iter().all_unique(), "the cells are distinct");
        cells
    })
}

/// Nim on the gaps inside the first two cells, the next two, and so on; an odd one out meets 0.
fn pairs_win<'a>(cells: impl Iterator<Item = &'a i32>) -> bool {
    cells.chain(&[0]).tuples().fold(0, |sum, (a, b)| sum ^ ((a - b).abs() - 1)) != 0
}

fn textbook(cells: &[i32]) -> bool {
    pairs_win(cells.iter().sorted().rev())
}

/// `count` different cells from 1 to `length`, in random order.
fn scatter(rng: &mut Rng, count: usize, length: usize) -> Vec<i32> {
    let mut cells = (1..=length as i32).collect_vec();
    rng.shuffle(&mut cells);
    cells.truncate(count);
    cells
}

fn generate(rng: &mut Rng, size: usize) -> String {
    games((0..size.div_ceil(2)).map(|_| {
        let count = rng.usize(1..=size.min(7));
        let tries = (0..2).map(|_| scatter(rng, count, size + 4));
        list(tries.find_or_last(|cells| !STRIP.wins(cells)).unwrap())
    }))
}

/// About half of the games are redrawn until they are lost.
fn shuffled(rng: &mut Rng, scale: usize) -> String {
    games((0..20 * scale).map(|_| {
        let (count, tries) = (rng.usize(999..=1000), if rng.bool() { 1 } else { 1000 });
        let tries = (0..tries).map(|_| scatter(rng, count, 10_000));
        list(tries.find_or_last(|cells| !textbook(cells)).unwrap())
    }))
}

/// Slides one piece so that the gaps in the pairs have the xor `target`, if a move can do that.
fn slide_to_xor(cells: &mut [i32], target: i32) {
    cells.sort_by_key(|cell| -cell);
    let gap = |pair: &[i32]| pair[0] - pair.get(1).unwrap_or(&0) - 1;
    let change = cells.chunks(2).fold(target, |sum, pair| sum ^ gap(pair));
    if let Some(pair) = cells.chunks_mut(2).rfind(|pair| gap(pair) ^ change < gap(pair)) {
        pair[0] -= gap(pair) - (gap(pair) ^ change);
    }
}

/// Games that are lost, or won by one bit, often with a piece at an end of the strip. Some are
/// crowded against the wall, where most gaps are empty.
fn middle(rng: &mut Rng, size: usize) -> String {
    games((0..2 * size).map(|_| {
        let count = pick([rng.usize(1..=6), rng.usize(1..=100 * size)], rng);
        let ends = [1, 10_000].into_iter().filter(|_| rng.bool()).collect_vec();
        let length = pick([count + rng.usize(..=3), 2 * count, 10_000, 10_000], rng);
        let cells = ends.into_iter().chain(scatter(rng, count, length));
        let mut cells = cells.unique().take(count).collect_vec();
        slide_to_xor(&mut cells, if rng.bool() { 0 } else { 1 << rng.u32(..=length.ilog2()) });
        list(pick([pick(Order::ALL, rng), Order::Shuffled], rng).arrange(rng, cells))
    }))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&STRIP)
        .starts(&[
            "1\n2\n2 5\n",
            "1\n4\n2 4 5 8\n",
            "1\n3\n2 5 7\n",
            "1\n4\n1 4 6 7\n",
            "1\n3\n3 5 8\n",
            "1\n3\n3 6 10\n",
            "1\n5\n1 3 5 8 10\n",
            "1\n5\n2 4 6 8 10\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["Georgia will win", "Bob will win"])
        .reference(|text| STRIP.answer_with(text, |cells| textbook(cells)))
        .known_wrong("unsorted", |text| {
            STRIP.answer_with(text, |cells| pairs_win(cells.iter().rev()))
        })
        .known_wrong("paired-from-the-left", |text| {
            STRIP.answer_with(text, |cells| pairs_win(cells.iter().sorted()))
        })
        .worst_case("shuffled", shuffled)
        .worst_case("packed-at-the-far-end", |rng, scale| {
            games((0..20 * scale).map(|_| list((rng.i32(9001..=9002)..=10_000).rev())))
        })
        // Only the last piece can move, if any. A gap of 2^13 is the top bit alone.
        .worst_case("widest-gap", |_, scale| {
            let packed = |pieces: i32, gap: i32| list((1..pieces).chain([pieces + gap]));
            games((0..5 * scale).flat_map(|_| {
                [packed(1000, 1 << 13), packed(999, 1 << 13), packed(1000, 9000), packed(1000, 0)]
            }))
        })
        .checks_input()
        .refuses("two-pieces-on-one-cell", "1\n3\n4 2 4\n", "share a cell")
        .refuses("a-piece-on-the-wall", "1\n2\n0 3\n", "on 0")
        .run()
}
