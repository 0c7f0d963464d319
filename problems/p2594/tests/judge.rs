//! Checks the coin game by solving every position of small boards.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::process::ExitCode;

use judge::{Rng, Validator};
use proconio::{input, marker::Bytes, source::once::OnceSource};

const WON: &str = "-_-";
const LOST: &str = "=_=";

/// Reads every game and answers with `is_won(rows, columns, tails)`, counting cells from 0.
fn answer(text: &str, is_won: impl Fn(usize, usize, &[(usize, usize)]) -> bool) -> String {
    let mut source = OnceSource::from(text);
    input! { from &mut source, games: usize }
    let mut output = String::new();
    for _ in 0..games {
        input! { from &mut source, n: usize, m: usize, board: [Bytes; n] }
        let cells = (0..n).flat_map(|i| (0..m).map(move |j| (i, j)));
        let tails: Vec<_> = cells.filter(|&(i, j)| board[i][j] != b'H').collect();
        output += if is_won(n, m, &tails) { WON } else { LOST };
        output += "\n";
    }
    output
}

/// Every connected set that holds `corner` and has nothing below it or to its right.
/// A set is a bit mask, and the cell `(i, j)` is bit `i * m + j`.
fn sets_with_corner(corner: usize, m: usize) -> BTreeSet<usize> {
    let touch = |a: usize, b: usize| (a / m).abs_diff(b / m) + (a % m).abs_diff(b % m) == 1;
    let mut sets = BTreeSet::new();
    let mut pending = vec![1 << corner];
    while let Some(set) = pending.pop() {
        if sets.insert(set) {
            let allowed = (0..corner).filter(|cell| cell % m <= corner % m);
            let joins = |&cell: &usize| (0..=corner).any(|c| set >> c & 1 == 1 && touch(c, cell));
            pending.extend(allowed.filter(joins).map(|cell| set | 1 << cell));
        }
    }
    sets
}

/// Who wins each set of tails. A move clears its highest bit, so it leads to a smaller mask.
fn solve_board(n: usize, m: usize) -> Vec<bool> {
    let sets: Vec<_> = (0..n * m).map(|cell| sets_with_corner(cell, m)).collect();
    let mut won: Vec<bool> = Vec::new();
    for tails in 0..1usize << (n * m) {
        let corners = (0..n * m).filter(|cell| tails >> cell & 1 == 1);
        let mut moves = corners.flat_map(|corner| &sets[corner]);
        won.push(moves.any(|set| !won[tails ^ set]));
    }
    won
}

fn mask_is_won(n: usize, m: usize, tails: usize) -> bool {
    thread_local!(static SOLVED: RefCell<HashMap<(usize, usize), Vec<bool>>> = RefCell::default());
    SOLVED
        .with_borrow_mut(|solved| solved.entry((n, m)).or_insert_with(|| solve_board(n, m))[tails])
}

fn brute_force(text: &str) -> String {
    answer(text, |n, m, tails| mask_is_won(n, m, tails.iter().map(|(i, j)| 1 << (i * m + j)).sum()))
}

/// A tail's Grundy value is 2 to this power.
fn exponent(i: usize, j: usize) -> usize {
    if i == 0 || j == 0 { (i + j + 1).trailing_zeros() as usize } else { i + j }
}

fn by_exponents(text: &str, exponent: fn(usize, usize) -> usize) -> String {
    answer(text, |n, m, tails| {
        let mut counts = vec![0; n + m];
        for &(i, j) in tails {
            counts[exponent(i, j)] += 1;
        }
        counts.iter().any(|count| count % 2 == 1)
    })
}

fn validate(input: &mut Validator) {
    let games = input.count("T", 1..=50);
    input.end_line();
    input.repeat(games, |input| {
        let n = input.count("n", 1..=100);
        let m = input.int("m", 1..=100);
        input.end_line();
        input.repeat(n, |input| {
            input.word("a row", "HT", m..=m);
            input.end_line();
        });
    });
}

fn draw(n: usize, m: usize, mut is_tail: impl FnMut(usize, usize) -> bool) -> String {
    let mut text = format!("{n} {m}\n");
    for i in 0..n {
        text.extend((0..m).map(|j| if is_tail(i, j) { 'T' } else { 'H' }));
        text.push('\n');
    }
    text
}

fn games(count: usize, mut game: impl FnMut() -> String) -> String {
    (0..count).fold(format!("{count}\n"), |text, _| text + &game())
}

fn generate(rng: &mut Rng, size: usize) -> String {
    games(size.div_ceil(3), || {
        let most_cells = size + 2;
        let short = rng.usize(1..=3);
        let long = rng.usize(1..=most_cells / short);
        let (n, m) = if rng.bool() { (short, long) } else { (long, short) };
        let won = rng.bool();
        let mut boards = std::iter::repeat_with(|| rng.usize(..1 << (n * m)));
        let tails = boards.find(|&tails| mask_is_won(n, m, tails) == won).unwrap();
        draw(n, m, |i, j| tails >> (i * m + j) & 1 == 1)
    })
}

/// Boards of every shape, on which every exponent cancels, until up to three coins are turned.
fn middle(rng: &mut Rng, size: usize) -> String {
    games(size, || {
        let mut side = || [1, 100, rng.usize(1..=100), rng.usize(1..=10)][rng.usize(..4)];
        let (n, m) = (side(), side());
        let mut cells: Vec<_> = (0..n).flat_map(|i| (0..m).map(move |j| (i, j))).collect();
        rng.shuffle(&mut cells);
        let (mut tails, mut unpaired) = (BTreeSet::new(), HashMap::new());
        for &(i, j) in &cells[..rng.usize(..=n * m)] {
            match unpaired.remove(&exponent(i, j)) {
                Some(twin) => tails.extend([twin, (i, j)]),
                None => unpaired.extend([(exponent(i, j), (i, j))]),
            }
        }
        let spoilers = [(n - 1, m - 1), cells[0], cells[n * m - 1]];
        let turned = if rng.bool() { &spoilers[rng.usize(..3)..] } else { &[] };
        draw(n, m, |i, j| tails.contains(&(i, j)) != turned.contains(&(i, j)))
    })
}

/// A lost board, since each tail has a twin of equal value across the diagonal.
/// Then the coins at `turned` are turned over.
fn mirrored(rng: &mut Rng, turned: &[(usize, usize)]) -> String {
    let coins: Vec<bool> = (0..100 * 100).map(|_| rng.bool()).collect();
    draw(100, 100, |i, j| (i != j && coins[100 * i.min(j) + i.max(j)]) != turned.contains(&(i, j)))
}

fn main() -> ExitCode {
    judge::suite!()
        .brute_force(brute_force)
        .validator(validate)
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&[WON, LOST])
        .reference(|text| by_exponents(text, exponent))
        .known_wrong("no-border-rule", |text| by_exponents(text, |i, j| i + j))
        .worst_case("random", |rng, scale| games(50 * scale, || draw(100, 100, |_, _| rng.bool())))
        .worst_case("all-tails", |_, scale| games(50 * scale, || draw(100, 100, |_, _| true)))
        .worst_case("lost-mirrors", |rng, scale| games(50 * scale, || mirrored(rng, &[])))
        // Values 2^198 and 2^70, which cancel if a shift wraps at 64 or 128 bits.
        .worst_case("overflow", |rng, scale| {
            games(50 * scale, || mirrored(rng, &[(99, 99), (35, 35)]))
        })
        // The border's largest value, 2^6, against the same value inside.
        .worst_case("border-cancels-inside", |rng, scale| {
            games(50 * scale, || mirrored(rng, &[(0, 63), (3, 3)]))
        })
        .checks_input()
        .refuses("short-row", "1\n2 3\nHHT\nHT\n", "3 coins long")
        .run()
}
