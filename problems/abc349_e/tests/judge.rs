//! Weighted Tic-Tac-Toe from its rules, on a grid of letters.

use itertools::Itertools;
use judge::generate::{line, pick};
use judge::{Mark, Outcome, Picture, Rng, Rules, Validator};
use std::process::ExitCode;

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
        moves.add(format_args!("row {}, column {}", cell / 3 + 1, cell % 3 + 1), (numbers, next));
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

fn middle(rng: &mut Rng, _: usize) -> String {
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
        .reference(|text| GRID.brute_force(text))
        .worst_case("all-largest", |_, _| grid([LARGEST; 9]))
        .worst_case("all-smallest", |_, _| grid([-LARGEST; 9]))
        .worst_case("wraps-at-32-bits", |_, _| grid([500_000_001; 9]))
        .worst_case("cancelling", |_, _| grid([1, -1, 1, -1, 0, -1, 1, -1, 1].map(|n| n * LARGEST)))
        .checks_input()
        .refuses("even-total", "0 0 0\n0 0 0\n0 0 0\n", "odd")
        .refuses("overflow", "9000000000000000000 0 0\n0 0 0\n0 0 1\n", "a number")
        .run()
}
