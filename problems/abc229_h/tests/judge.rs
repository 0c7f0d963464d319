//! Advance or Eat from its rules, with the whole board searched as one position.

mod stalks_game;

use itertools::Itertools;
use judge::generate::{games, pick};
use judge::{Mark, Picture, Rng, Rules, Validator};
use std::collections::HashMap;
use std::process::ExitCode;

/// Values are counted in parts of this size.
const ONE: i64 = 1 << 32;
/// The least positive value of a column of 8 cells.
const LEAST: i64 = ONE / 128;

/// The cells in reading order, the width, and the colour of the player to move.
type Board = (Vec<u8>, usize, u8);
/// From the top down.
type Column = Vec<u8>;

static PIECES: Rules<Board> = Rules::new(|(cells, n, own): &Board, moves| {
    let other = if *own == b'W' { b'B' } else { b'W' };
    for (verb, cell, next) in options(cells, *n, *own) {
        // An advance is also at the cell that it fills.
        let above = cell.checked_sub(*n).filter(|&above| next[above] != cells[above]);
        moves.at([cell]).at(above);
        moves.add(format_args!("{verb} ({}, {})", cell / n + 1, cell % n + 1), (next, *n, other));
    }
})
.partisan(|&(_, _, own)| if own == b'W' { "Takahashi" } else { "Snuke" })
.reader(|input| vec![read(input)])
.show(|(cells, n, _)| cells.chunks(*n).map(String::from_utf8_lossy).join("/"))
.picture(|(cells, n, _)| {
    let rows = cells.chunks(*n).map(|row| row.iter().map(|&cell| char::from(cell)));
    Picture::grid(rows)
        .paint("W", Mark::White)
        .paint("B", Mark::Dark)
        .note("Takahashi plays White, and Snuke Black")
})
.answers("Takahashi", "Snuke");

fn read(input: &mut Validator) -> Board {
    let n = input.line(|input| input.count("N", 1..=8));
    input.ensure(n > 0, "the board must have a cell");
    let rows = input.repeat(n, |input| input.line(|input| input.word("a row", "WB.", n..=n)));
    (rows.concat().into(), n, b'W')
}

/// Each move of the owner of `own`: its kind, the cell of the piece, and the cells after it.
fn options(
    cells: &[u8],
    width: usize,
    own: u8,
) -> impl Iterator<Item = (&'static str, usize, Vec<u8>)> + '_ {
    cells.iter().positions(|&cell| cell != b'.').filter_map(move |cell| {
        let mut next = cells.to_vec();
        next[cell] = b'.';
        if cells[cell] != own {
            return Some(("eat", cell, next));
        }
        let above = cell.checked_sub(width).filter(|&above| cells[above] == b'.')?;
        next[above] = own;
        Some(("advance", cell, next))
    })
}

/// The value of a column, from Takahashi's best option and Snuke's.
type Between = fn(Option<i64>, Option<i64>) -> i64;

/// Walks down the tree of numbers from 0: by whole steps until it first turns, then by halves.
fn simplest(low: Option<i64>, high: Option<i64>) -> i64 {
    let (low, high) = (low.unwrap_or(i64::MIN), high.unwrap_or(i64::MAX));
    assert!(low < high, "a column is no number");
    let (mut number, mut step) = (0, ONE);
    while number <= low || number >= high {
        let direction = if number <= low { 1 } else { -1 };
        if step < ONE || direction * number < 0 {
            step /= 2;
        }
        number += direction * step;
    }
    number
}

fn midpoint(low: Option<i64>, high: Option<i64>) -> i64 {
    low.zip(high).map_or_else(|| simplest(low, high), |(low, high)| (low + high) / 2)
}

struct Values(Between, HashMap<Column, i64>);

impl Values {
    fn new(between: Between) -> Self {
        Self(between, HashMap::new())
    }

    fn of(&mut self, column: &[u8]) -> i64 {
        if let Some(&value) = self.1.get(column) {
            return value;
        }
        let low = options(column, 1, b'W').map(|(.., next)| self.of(&next)).max();
        let high = options(column, 1, b'B').map(|(.., next)| self.of(&next)).min();
        let value = self.0(low, high);
        self.1.insert(column.to_vec(), value);
        value
    }
}

/// `wins` is given the value of each column.
fn answer(text: &str, between: Between, wins: fn(Vec<i64>) -> bool) -> String {
    PIECES.answer_with(text, |(cells, n, _)| {
        let mut values = Values::new(between);
        let column = |index: usize| cells[index..].iter().step_by(*n).copied().collect_vec();
        wins((0..*n).map(|index| values.of(&column(index))).collect())
    })
}

fn is_positive(values: Vec<i64>) -> bool {
    values.iter().sum::<i64>() > 0
}

fn to_input(columns: &[Column]) -> String {
    let row = |index: usize| columns.iter().map(|column| char::from(column[index])).join("");
    games((0..columns.len()).map(|index| row(index) + "\n"))
}

/// Redraws columns, each from one of the `alphabets`, while that brings the board's value no
/// further from `goal`.
fn aimed(rng: &mut Rng, n: usize, alphabets: &[&str], goal: i64, tries: usize) -> String {
    let draw = |rng: &mut Rng| {
        let letters = pick(alphabets, rng);
        (0..n).map(|_| pick(letters, rng)).collect_vec()
    };
    let mut values = Values::new(simplest);
    let mut columns = (0..n).map(|_| draw(rng)).collect_vec();
    let mut miss = columns.iter().map(|column| values.of(column)).sum::<i64>() - goal;
    for index in (0..n).cycle().take(tries) {
        let column = draw(rng);
        let new_miss = miss - values.of(&columns[index]) + values.of(&column);
        if new_miss.abs() <= miss.abs() {
            (columns[index], miss) = (column, new_miss);
        }
    }
    to_input(&columns)
}

/// The search copes with any board of 3 by 3, and with sparse ones of 4 by 4.
fn generate(rng: &mut Rng, size: usize) -> String {
    let n = [1, 2, 2, 3, 3, 3, 3, 3, 4, 4][size - 1];
    let letters = if n < 4 { "WB." } else { "WB......" };
    let goal = rng.i64(0..=1) * ONE / 4;
    aimed(rng, n, &[letters], goal, size)
}

/// Boards worth 0, or as little more or less as can be.
fn middle(rng: &mut Rng, size: usize) -> String {
    let (n, goal) = ((size + 3).min(8), pick([-LEAST, 0, LEAST, LEAST], rng));
    // Columns of one colour have the greatest values. Here one side's must be met by several others.
    let lopsided =
        pick([["W", "BBBW."], ["B", "WWWB."], ["W.", "B......"], ["B.", "W......"]], rng);
    let alphabets = pick([&["WB."][..], &["WB......"], &lopsided], rng);
    aimed(rng, n, alphabets, goal, 300)
}

/// Two more rows make nine times as many possible columns.
fn largest(rng: &mut Rng, scale: usize, letters: &str, goal: i64) -> String {
    aimed(rng, 8 + 2 * scale.ilog10() as usize, &[letters], goal, 2000)
}

/// Low pieces can reach the most columns.
fn low_pieces(rng: &mut Rng, scale: usize) -> String {
    let n = 8 + 2 * scale.ilog10() as usize;
    let mut column = || (0..n).map(|row| if row < 2 { b'.' } else { pick(b"WB", rng) }).collect();
    to_input(&(0..n).map(|_| column()).collect_vec())
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&PIECES)
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["Takahashi", "Snuke"])
        .reference(|text| answer(text, simplest, is_positive))
        .known_wrong("midpoint", |text| answer(text, midpoint, is_positive))
        .known_wrong("zero-wins", |text| answer(text, simplest, |it| it.iter().sum::<i64>() >= 0))
        .known_wrong("sixty-fourths", |text| {
            answer(text, simplest, |it| it.iter().map(|value| value / (ONE / 64)).sum::<i64>() > 0)
        })
        .worst_case("low-pieces", low_pieces)
        .worst_case("worth-zero", |rng, scale| largest(rng, scale, "WB.", 0))
        .worst_case("barely-won", |rng, scale| largest(rng, scale, "WB......", LEAST))
        // With no empty cell, the moves are all captures until gaps open.
        .worst_case("full-board", |rng, scale| largest(rng, scale, "WB", 0))
        .checks_input()
        .refuses("too-tall", "13\n", "N")
        .refuses("unknown-piece", "1\nw\n", "WB.")
        .side_game("stalks", &stalks_game::RULES, stalks_game::STARTS)
        .run()
}
