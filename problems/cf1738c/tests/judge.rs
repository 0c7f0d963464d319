//! Even Number Addicts from its rules: the numbers themselves are taken, and Alice's are added up.

use itertools::Itertools;
use judge::generate::{awkward, games, list, pick};
use judge::{Outcome, Picture, Rng, Rules, Validator};
use std::process::ExitCode;

const LARGEST: i64 = 1_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Game {
    left: Vec<i64>,
    sum: i128,
    is_alices_turn: bool,
}

static TAKING: Rules<Game> = Rules::new(|game: &Game, moves| {
    if game.left.is_empty() {
        let has_won = (game.sum % 2 == 0) == game.is_alices_turn;
        let outcome = if has_won { Outcome::Win } else { Outcome::Loss };
        moves.end(format_args!("Alice's sum is {}", game.sum), outcome);
    }
    for index in 0..game.left.len() {
        let mut left = game.left.clone();
        let number = left.remove(index);
        let sum = game.sum + if game.is_alices_turn { number.into() } else { 0 };
        let next = Game { left, sum, is_alices_turn: !game.is_alices_turn };
        moves.at([index]).add(format_args!("take {number}"), next);
    }
})
.partisan(|game| if game.is_alices_turn { "Alice" } else { "Bob" })
.reader(read)
.show(|game| format!("[{}], Alice has {}", game.left.iter().join(" "), game.sum))
.picture(|game| {
    let note = format!("Alice's sum is {}; she wins if it ends up even", game.sum);
    Picture::row(&game.left).note(note)
})
.answers("Alice", "Bob");

fn read(input: &mut Validator) -> Vec<Game> {
    input.games("t", 1..=100, |input| {
        let left = input.list("n", 1..=100, "a number", -LARGEST..=LARGEST);
        Game { left, sum: 0, is_alices_turn: true }
    })
}

/// The pattern that the page gives, with no table.
fn by_pattern(game: &Game) -> bool {
    let (odds, evens): (Vec<i64>, Vec<i64>) = game.left.iter().partition(|&number| number & 1 == 1);
    [true, evens.len() % 2 == 1, false, true][odds.len() % 4]
}

fn test(rng: &mut Rng, n: usize, odds: usize, largest: i64) -> String {
    // The even numbers include 0, which is neither positive nor negative.
    let evens = [(); 4].map(|()| awkward(rng, 0..=largest as u64) as i64 / 2 * 2);
    let mut number = |index| {
        let even = pick([pick(evens, rng), 2 * rng.i64(0..=largest / 2)], rng);
        let size = even - i64::from(index < odds);
        pick([size, -size], rng)
    };
    let mut numbers: Vec<_> = (0..n).map(&mut number).collect();
    rng.shuffle(&mut numbers);
    list(numbers)
}

fn tests(rng: &mut Rng, count: usize, longest: usize, largest: i64) -> String {
    games((0..count).map(|_| {
        let n = rng.usize(1..=longest);
        let odds = rng.usize(..=n);
        test(rng, n, odds, largest)
    }))
}

/// The counts are often at the ends of their ranges, where a table may be one row short.
fn middle(rng: &mut Rng, size: usize) -> String {
    games((0..10 * size).map(|_| {
        let n = pick([100, rng.usize(1..=10 * size), rng.usize(1..=10 * size)], rng);
        let odds = pick([0, n, rng.usize(..=n), rng.usize(..=n)], rng);
        test(rng, n, odds, LARGEST)
    }))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&TAKING)
        .starts(&[
            "1\n3\n1 2 4\n",
            "1\n3\n1 3 2\n",
            "1\n4\n1 3 5 7\n",
            "1\n4\n3 2 4 6\n",
            "1\n5\n1 4 5 2 6\n",
            "1\n5\n3 8 5 2 7\n",
            "1\n6\n1 2 3 5 7 9\n",
        ])
        .generator(|rng, size| tests(rng, size.div_ceil(2), size, 4))
        .quick_inputs(100)
        .middle_generator(middle)
        .outcomes(&["Alice", "Bob"])
        .reference(|text| TAKING.answer_with(text, by_pattern))
        .worst_case("largest-tables", |rng, scale| {
            games((0..100 * scale).map(|index| test(rng, 100, 48 + index % 4, LARGEST)))
        })
        .worst_case("every-odd-count", |rng, scale| {
            games((0..100 * scale).map(|index| test(rng, 99, index % 100, LARGEST)))
        })
        .checks_input()
        .refuses("table-too-large", "1\n5001\n", "n from")
        .run()
}
