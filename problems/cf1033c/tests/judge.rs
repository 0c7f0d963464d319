//! Permutation Game from its rules: every other cell is tested for a move.

use itertools::Itertools;
use judge::generate::{Order, list, pick};
use judge::{Mark, Picture, Rng, Rules, Validator, parse};
use std::process::ExitCode;
use std::sync::Arc;

const CELLS: usize = 100_000;

/// The token's cell, and the row.
type Game = (usize, Arc<[usize]>);

static TOKEN: Rules<Game> = Rules::new(|(from, row): &Game, moves| {
    for (to, &value) in row.iter().enumerate() {
        if value > row[*from] && from.abs_diff(to) % row[*from] == 0 {
            moves.at([to]).add(format_args!("go to cell {}", to + 1), (to, row.clone()));
        }
    }
})
.reader(|input| {
    let row: Arc<[usize]> = read(input).into();
    (0..row.len()).map(|cell| (cell, row.clone())).collect()
})
.show(|(cell, row)| {
    if row.len() > 40 {
        return format!("cell {}, which holds {}", cell + 1, row[*cell]);
    }
    let show = |(at, value)| if at == *cell { format!("[{value}]") } else { format!("{value}") };
    row.iter().enumerate().map(show).join(" ")
})
.picture(|(cell, row)| {
    if row.len() > 40 {
        return Picture::row([row[*cell]]).note(format_args!("the token is on cell {}", cell + 1));
    }
    Picture::row(row.iter())
        .labels(1..)
        .mark(*cell, Mark::Token)
        .note(format_args!("jump a multiple of {} cells, to a larger value", row[*cell]))
})
.output(|starts| letters(starts.iter().map(|start| TOKEN.wins(start))));

fn read(input: &mut Validator) -> Vec<usize> {
    let n = input.line(|input| input.count("n", 1..=CELLS));
    let row = input.line(|input| input.repeat(n, |input| input.one_of("a value", 1..=n)));
    input.ensure(row.iter().all_unique(), "the values all differ");
    row
}

fn letters(wins: impl IntoIterator<Item = bool>) -> String {
    wins.into_iter().map(|wins| if wins { 'A' } else { 'B' }).chain(['\n']).collect()
}

/// Sorts the cells, walks outwards from each, and compares the values.
fn reference(text: &str) -> String {
    let row = parse(text, read);
    let mut wins = vec![false; row.len()];
    for from in (0..row.len()).sorted_by_key(|&cell| row[cell]).rev() {
        let sides = (0..=from).rev().step_by(row[from]).chain((from..row.len()).step_by(row[from]));
        wins[from] = sides.filter(|&to| row[to] > row[from]).any(|to| !wins[to]);
    }
    letters(wins)
}

fn row(rng: &mut Rng, n: usize, order: Order) -> String {
    list(order.arrange(rng, 1..=n))
}

/// The cell `centre` holds `n`. Each cell on its left holds its distance from there, so it can jump
/// there. The other values follow on the right.
fn hub(n: usize, centre: usize) -> Vec<usize> {
    (1..=centre).rev().chain([n]).chain(centre + 1..n).collect()
}

/// A shuffled row, or an orderly one with a few swaps, whose plays are long and yet irregular.
fn middle(rng: &mut Rng, size: usize) -> String {
    let (n, order) = (rng.usize(1..=300 * size), pick(Order::ALL, rng));
    let mut row = pick([order, Order::Shuffled], rng).arrange(rng, 1..=n);
    if rng.u32(..8) == 0 {
        row = hub(n, rng.usize(n / 2..n));
        if rng.bool() {
            row.reverse();
        }
    }
    (0..rng.usize(..=3)).for_each(|_| row.swap(rng.usize(..n), rng.usize(..n)));
    list(row)
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&TOKEN)
        .starts(&[
            "7\n5 4 3 6 1 7 2\n",
            "8\n7 5 1 8 4 2 6 3\n",
            "8\n6 5 8 3 4 1 7 2\n",
            "9\n3 7 5 8 1 6 4 9 2\n",
            "10\n8 2 7 1 10 5 4 6 9 3\n",
            "10\n8 7 9 4 1 6 2 5 10 3\n",
        ])
        .generator(|rng, size| {
            let n = rng.usize(1..=3 * size);
            row(rng, n, Order::Shuffled)
        })
        .quick_inputs(100)
        .middle_generator(middle)
        .outcomes_by(&["A", "B"], |output| {
            output.trim().chars().map(|letter| if letter == 'A' { "A" } else { "B" }).collect()
        })
        .reference(reference)
        .worst_case("random", |rng, scale| row(rng, CELLS * scale, Order::Shuffled))
        .worst_case("rising", |_, scale| list(1..=CELLS * scale))
        .worst_case("falling-to-a-hub", |_, scale| list(hub(CELLS * scale, CELLS * scale - 1)))
        // As in `3 1 2 4`, each value is one jump from the next, so one play visits every cell.
        .worst_case("longest-play", |rng, scale| row(rng, CELLS * scale, Order::Valley))
        .worst_cases("order", [Order::Peak, Order::TwoRuns], |rng, scale, order| {
            row(rng, CELLS * scale, order)
        })
        .checks_input()
        .refuses("repeated-value", "3\n1 2 2\n", "differ")
        .refuses("zero-step", "2\n0 1\n", "a value")
        .run()
}
