//! Weighted Tic-Tac-Toe from its rules, on a grid of letters.

use itertools::Itertools;
use judge::generate::{line, pick};
use judge::{Mark, Outcome, Picture, Rng, Rules, Validator};
use std::{iter::successors, process::ExitCode};

const LARGEST: i32 = 1_000_000_000;

/// The numbers, and each cell's owner: `T`, `A` or `.`.
type Game = ([i32; 9], [u8; 9]);

static GRID: Rules<Game> = Rules::new(|&(numbers, owners): &Game, moves| {
    let (mover, other) = if is_takahashis_turn(&owners) { (b'T', b'A') } else { (b'A', b'T') };
    let owns = |(first, step): (usize, usize)| (0..3).all(|i| owners[first + i * step] == other);
    if [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)].into_iter().any(owns) {
        return moves.end("the last move made a line", Outcome::Loss);
    }
    if !owners.contains(&b'.') {
        let [own, others] = [mover, other].map(|player| sum(&numbers, &owners, player));
        let outcome = if own > others { Outcome::Win } else { Outcome::Loss };
        return moves.end(format_args!("Aoki has {own} and Takahashi {others}"), outcome);
    }
    for cell in (0..9).filter(|&cell| owners[cell] == b'.') {
        let mut next = owners;
        next[cell] = mover;
        let (row, column) = (cell / 3 + 1, cell % 3 + 1);
        moves.at([cell]).add(format_args!("row {row}, column {column}"), (numbers, next));
    }
})
.partisan(|(_, owners)| if is_takahashis_turn(owners) { "Takahashi" } else { "Aoki" })
.reader(read)
.show(|(numbers, owners)| {
    [0, 3, 6]
        .map(|first| (first..first + 3).map(|i| cell(numbers[i], owners[i])).join(" "))
        .join(" / ")
})
.picture(|(numbers, owners)| {
    let text = |i: usize| format!("{} {}", char::from(owners[i]), numbers[i]).replace(". ", "");
    let grid = Picture::grid([0, 3, 6].map(|first| (first..first + 3).map(text)));
    let painted = (0..9).filter(|&i| owners[i] != b'.');
    painted
        .fold(grid, |grid, i| grid.mark(i, if owners[i] == b'T' { Mark::Blue } else { Mark::Red }))
})
.answers("Takahashi", "Aoki");

fn is_takahashis_turn(owners: &[u8; 9]) -> bool {
    owners.iter().filter(|&&owner| owner == b'.').count() % 2 == 1
}

fn sum(numbers: &[i32; 9], owners: &[u8; 9], player: u8) -> i64 {
    (0..9).filter(|&i| owners[i] == player).map(|i| i64::from(numbers[i])).sum()
}

fn cell(number: i32, owner: u8) -> String {
    if owner == b'.' { number.to_string() } else { char::from(owner).to_string() }
}

fn read(input: &mut Validator) -> Vec<Game> {
    let rows = input.repeat(3, |input| input.line(|it| it.ints("a number", 3, -LARGEST..=LARGEST)));
    let numbers = rows.concat();
    input.ensure(numbers.iter().filter(|&n| n % 2 != 0).count() % 2 == 1, "the total is odd");
    vec![(numbers.try_into().unwrap(), [b'.'; 9])]
}

/// Takahashi's lead under best play, where a line is worth more than any sum. It is tabulated for
/// each pair of sets of cells, from the full grid back.
fn lead(numbers: [i32; 9]) -> i64 {
    const LINE: i64 = 1 << 40;
    // Three cells are in a line exactly when they add up to 15 in a magic square.
    const MAGIC: [u8; 9] = [2, 7, 6, 9, 5, 1, 4, 3, 8];
    let cells = |set: usize| (0..9).filter(move |cell| set >> cell & 1 == 1);
    let has_line = (0..512)
        .map(|set| {
            cells(set).map(|i| MAGIC[i]).tuple_combinations().any(|(a, b, c)| a + b + c == 15)
        })
        .collect_vec();
    // What the mover can still gain on the other, by the mover's cells and the other's.
    let mut gain = vec![[0; 512]; 512];
    for taken in (0..511_usize).rev() {
        let subsets = successors(Some(taken), |&set| Some(set.checked_sub(1)? & taken));
        for own in subsets.filter(|own| own.count_ones() == taken.count_ones() / 2) {
            let claim = |cell: usize| match own | 1 << cell {
                own if has_line[own] => LINE,
                after => i64::from(numbers[cell]) - gain[taken - own][after],
            };
            gain[own][taken - own] = cells(511 - taken).map(claim).max().unwrap();
        }
    }
    gain[0][0]
}

/// Moves one number towards 0 if the total is even.
fn grid(mut numbers: [i32; 9]) -> String {
    if numbers.iter().filter(|&n| n % 2 != 0).count() % 2 == 0 {
        numbers[8] += if numbers[8] > 0 { -1 } else { 1 };
    }
    numbers.chunks(3).map(line).collect()
}

/// Takahashi gets five cells, so negative numbers give Aoki a chance.
fn generate(rng: &mut Rng, size: usize) -> String {
    let highest = rng.i32(-1..=1);
    grid([(); 9].map(|_| rng.i32(-1 - size as i32..=highest)))
}

/// Large numbers, and a game that is won or lost by 1. Takahashi gets one cell more than Aoki, so
/// what is added to every number is added to his lead.
fn near_tie(rng: &mut Rng) -> String {
    loop {
        let numbers = [(); 9].map(|_| rng.i32(-LARGEST / 2..=LARGEST / 2));
        let shift = pick([-1, 1], rng) - lead(numbers);
        if shift.abs() <= i64::from(LARGEST / 2) {
            return grid(numbers.map(|number| number + shift as i32));
        }
    }
}

fn middle(rng: &mut Rng, _: usize) -> String {
    if rng.bool() {
        return near_tie(rng);
    }
    let highest = pick([3 - LARGEST, -LARGEST / 2, 0, LARGEST], rng);
    grid([(); 9].map(|_| pick([-LARGEST, highest, rng.i32(-LARGEST..=highest)], rng)))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&GRID)
        .generator(generate)
        .quick_inputs(40)
        .middle_generator(middle)
        .outcomes(&["Takahashi", "Aoki"])
        .reference(|text| GRID.answer_with(text, |&(numbers, _)| lead(numbers) > 0))
        .worst_case("all-largest", |_, _| grid([LARGEST; 9]))
        .worst_case("all-smallest", |_, _| grid([-LARGEST; 9]))
        .worst_case("wraps-at-32-bits", |_, _| grid([500_000_001; 9]))
        .worst_case("cancelling", |_, _| grid([1, -1, 1, -1, 0, -1, 1, -1, 1].map(|n| n * LARGEST)))
        .checks_input()
        .refuses("even-total", "0 0 0\n0 0 0\n0 0 0\n", "odd")
        .refuses("overflow", "9000000000000000000 0 0\n0 0 0\n0 0 1\n", "a number")
        .run()
}
