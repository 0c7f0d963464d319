//! Rows of apples searched from the rules, splits included.

mod ending_rule_game;

use itertools::Itertools;
use judge::generate::{list, pick};
use judge::{Picture, Rng, Rules, Validator};
use std::{iter::repeat_with, process::ExitCode};

type Rows = Vec<u32>;

static APPLES: Rules<Rows, u32> = Rules::sum("row", |&row: &u32, moves| {
    for first in 1..=row {
        for last in first..=row {
            let sides = [first - 1, row - last].into_iter().filter(|&side| side > 0);
            moves.at(first as usize - 1..last as usize);
            if first == last {
                moves.split(format_args!("take apple {first}"), sides);
            } else {
                moves.split(format_args!("take apples {first} to {last}"), sides);
            }
        }
    }
})
.misere()
.reader(read)
.picture(|&row| {
    Picture::row(1..=row)
        .note("take neighbouring apples from one row; whoever takes the last of all loses")
})
.answers("Yes", "No");

fn xor(rows: &[u32]) -> u32 {
    rows.iter().fold(0, |sum, row| sum ^ row)
}

fn wins_misere_nim(rows: &[u32]) -> bool {
    xor(rows) != u32::from(rows.iter().all(|&row| row <= 1))
}

/// The statement bounds neither the games nor a row from below. It puts a blank line between
/// games and the sample has none, so this follows the sample.
fn read(input: &mut Validator) -> Vec<Rows> {
    let games = input.repeat_until(None, |input| input.list("n", 1..=100, "a row", 1..=100));
    input.ensure(games.len() <= 10_000, "at most 10000 games");
    games
}

fn to_input(count: usize, game: impl FnMut() -> Rows) -> String {
    repeat_with(game).take(count).map(list).collect()
}

fn generate(rng: &mut Rng, size: usize, shortest: u32) -> String {
    to_input(size.div_ceil(2), || {
        let (n, longest) = (rng.usize(1..=size.min(4)), rng.u32(1..=size.min(6) as u32));
        let tries = (0..3).map(|_| (0..n).map(|_| rng.u32(shortest..=longest)).collect_vec());
        tries.find_or_last(|rows| !APPLES.wins(rows)).unwrap()
    })
}

/// `n` rows with xor 0, or half the time with one bit of one row changed.
fn nearly_balanced(rng: &mut Rng, n: usize) -> Rows {
    loop {
        let mut rows = (1..n).map(|_| rng.u32(1..=100)).collect_vec();
        rows.push(xor(&rows) ^ (rng.u32(0..=1) << rng.u32(..7)));
        if (1..=100).contains(&rows[n - 1]) {
            return rows;
        }
    }
}

/// Single apples, with up to two equal longer rows among them.
fn mostly_single(rng: &mut Rng, n: usize) -> Rows {
    let (mut rows, long) = (vec![1; n], pick([2, 100, rng.u32(2..=100)], rng));
    (0..rng.usize(..3)).for_each(|_| rows[rng.usize(..n)] = long);
    rows
}

/// Rows of one length, or of two, so that only the parity of their numbers decides.
fn few_lengths(rng: &mut Rng, n: usize) -> Rows {
    let lengths = [(); 2].map(|()| pick([1, 2, 64, 100, rng.u32(1..=100)], rng));
    (0..n).map(|_| pick(lengths, rng)).collect()
}

fn middle(rng: &mut Rng, size: usize) -> String {
    to_input(5 * size, || {
        let n = pick([1, 99, 100, rng.usize(1..=100)], rng);
        pick([nearly_balanced, mostly_single, few_lengths], rng)(rng, n)
    })
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&APPLES)
        .starts(&[
            "2\n2 2\n",
            "3\n1 1 3\n",
            "3\n1 2 3\n",
            "2\n2 5\n",
            "2\n4 4\n",
            "3\n2 3 4\n",
            "3\n1 4 5\n",
        ])
        .generator(|rng, size| generate(rng, size, 1))
        .generator_beyond_bounds(|rng, size| generate(rng, size, 0))
        .middle_generator(middle)
        .outcomes(&["Yes", "No"])
        .reference(|text| APPLES.answer_with(text, |rows| wins_misere_nim(rows)))
        .known_wrong("normal-play", |text| APPLES.answer_with(text, |rows| xor(rows) != 0))
        .known_wrong("normal-play-negated", |text| APPLES.answer_with(text, |rows| xor(rows) == 0))
        .worst_case("nearly-balanced", |rng, scale| {
            to_input(10_000 * scale, || nearly_balanced(rng, 100))
        })
        .worst_case("mostly-single", |rng, scale| {
            to_input(10_000 * scale, || mostly_single(rng, 100))
        })
        .checks_input()
        .side_game("ending_rule", &ending_rule_game::RULES, ending_rule_game::STARTS)
        .run()
}
