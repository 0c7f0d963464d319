//! Georgia and Bob searched by sliding the pieces along the strip.

use itertools::Itertools;
use judge::{Rng, Rules, Validator};
use proconio::{read_value, source::once::OnceSource};
use std::{collections::BTreeSet, process::ExitCode};

/// The cell of each piece.
static STRIP: Rules<Vec<i32>> = Rules::new(|cells: &Vec<i32>, moves| {
    let occupied = BTreeSet::from_iter(cells);
    for &from in cells {
        for to in (1..from).rev().take_while(|cell| !occupied.contains(cell)) {
            let next = cells.iter().map(|&cell| if cell == from { to } else { cell }).collect();
            moves.add(format_args!("move the piece on {from} to {to}"), next);
        }
    }
})
.read(|text| read_value!(from OnceSource::from(text), [[i32]]))
.show(|cells| format!("pieces on {}", cells.iter().join(" ")))
.answers("Georgia will win", "Bob will win");

/// Nim on the gaps inside the first two cells, the next two, and so on; an odd one out meets 0.
fn pairs_win<'a>(cells: impl Iterator<Item = &'a i32>) -> bool {
    cells.chain(&[0]).tuples().fold(0, |sum, (a, b)| sum ^ ((a - b).abs() - 1)) != 0
}

fn textbook(cells: &[i32]) -> bool {
    pairs_win(cells.iter().sorted().rev())
}

fn validate(input: &mut Validator) {
    let games = input.count("the number of games", 1..=20);
    input.end_line();
    input.repeat(games, |input| {
        let n = input.count("N", 1..=1000);
        input.end_line();
        let cells = input.ints("a cell", n, 1..=10_000);
        input.ensure(cells.iter().all_unique(), "the cells are distinct");
        input.end_line();
    });
}

/// `count` different cells from 1 to `length`, in random order.
fn scatter(rng: &mut Rng, count: usize, length: usize) -> Vec<i32> {
    let mut cells = (1..=length as i32).collect_vec();
    rng.shuffle(&mut cells);
    cells.truncate(count);
    cells
}

fn to_input(count: usize, mut game: impl FnMut() -> Vec<i32>) -> String {
    let games = (0..count).map(|_| game()).map(|p| format!("{}\n{}", p.len(), p.iter().join(" ")));
    format!("{count}\n{}\n", games.format("\n"))
}

fn generate(rng: &mut Rng, size: usize) -> String {
    to_input(size.div_ceil(2), || {
        let count = rng.usize(1..=size.min(7));
        let tries = (0..2).map(|_| scatter(rng, count, size + 4));
        tries.find_or_last(|cells| !STRIP.wins(cells)).unwrap()
    })
}

/// About half of the games are redrawn until they are lost.
fn shuffled(rng: &mut Rng, scale: usize) -> String {
    to_input(20 * scale, || {
        let (count, tries) = (rng.usize(999..=1000), if rng.bool() { 1 } else { 1000 });
        let tries = (0..tries).map(|_| scatter(rng, count, 10_000));
        tries.find_or_last(|cells| !textbook(cells)).unwrap()
    })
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

/// Games that are lost, or won by one bit, often with a piece at an end of the strip.
fn middle(rng: &mut Rng, size: usize) -> String {
    to_input(2 * size, || {
        let count = [rng.usize(1..=6), rng.usize(1..=100 * size)][rng.usize(..2)];
        let ends = [1, 10_000].into_iter().filter(|_| rng.bool()).collect_vec();
        let cells = ends.into_iter().chain(scatter(rng, count, 10_000));
        let mut cells = cells.unique().take(count).collect_vec();
        slide_to_xor(&mut cells, if rng.bool() { 0 } else { 1 << rng.u32(..13) });
        rng.shuffle(&mut cells);
        cells
    })
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&STRIP)
        .validator(validate)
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
            to_input(20 * scale, || (rng.i32(9001..=9002)..=10_000).rev().collect())
        })
        .checks_input()
        .refuses("two-pieces-on-one-cell", "1\n3\n4 2 4\n", "share a cell")
        .refuses("a-piece-on-the-wall", "1\n2\n0 3\n", "on 0")
        .run()
}
