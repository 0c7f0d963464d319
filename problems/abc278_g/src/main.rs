//! AtCoder ABC278 G, Generalized Subtraction Game (interactive): remove L to R adjacent cards.
//!
//! If one move can leave two equal runs, make it, and then mirror the judge. Otherwise L = R, so a
//! run has few enough moves for a table of Grundy values. O(N²).

use common::io::{Within, ensure};
use common::{input, mex, nim};

/// The cards `start..start + length`, counted from 0.
#[derive(Clone, Copy)]
struct Cards {
    start: usize,
    length: usize,
}

/// The Grundy value of each run up to `n` cards, if every move takes `length`.
fn grundy_values(n: usize, length: usize) -> Vec<u64> {
    let mut values = vec![0; n + 1];
    for run in length..=n {
        values[run] =
            mex((0..=run - length).map(|left| values[left] ^ values[run - length - left]));
    }
    values
}

/// The stretches of cards that are still on the table. Some may be empty.
fn runs(on_table: &[bool]) -> Vec<Cards> {
    let (mut runs, mut start) = (Vec::new(), 0);
    for run in on_table.split(|&is_there| !is_there) {
        runs.push(Cards { start, length: run.len() });
        start += run.len() + 1;
    }
    runs
}

/// A move of `length` cards that makes the runs' values xor to 0, if they do not already.
fn winning_move(on_table: &[bool], length: usize, values: &[u64]) -> Option<Cards> {
    let runs = runs(on_table);
    let total = nim::sum(runs.iter().map(|run| values[run.length]));
    runs.iter().find_map(|run| {
        let (rest, wanted) = (run.length.checked_sub(length)?, total ^ values[run.length]);
        let left = (0..=rest).find(|&left| values[left] ^ values[rest - left] == wanted)?;
        Some(Cards { start: run.start + left, length })
    })
}

fn remove(on_table: &mut [bool], Cards { start, length }: Cards) {
    let cards = on_table.get_mut(start..start + length).unwrap_or_default();
    ensure(!cards.is_empty() && !cards.contains(&false), "a card is not on the table");
    cards.fill(false);
}

fn play(on_table: &mut [bool], cards: Cards) {
    remove(on_table, cards);
    println!("{} {}", cards.start + 1, cards.length);
}

/// `None` when the game is over.
fn judges_move(on_table: &mut [bool]) -> Option<Cards> {
    input! { first: i32, length: i32 }
    if first <= 0 {
        return None;
    }
    ensure(length > 0, "a move must take a card");
    let cards = Cards { start: first as usize - 1, length: length as usize };
    remove(on_table, cards);
    Some(cards)
}

fn play_by_mirror(n: usize, middle: usize) {
    let mut on_table = vec![true; n];
    println!("First");
    play(&mut on_table, Cards { start: (n - middle) / 2, length: middle });
    while let Some(Cards { start, length }) = judges_move(&mut on_table) {
        play(&mut on_table, Cards { start: n - start - length, length });
    }
}

fn play_by_values(n: usize, length: usize) {
    let (mut on_table, values) = (vec![true; n], grundy_values(n, length));
    println!("{}", if values[n] != 0 { "First" } else { "Second" });
    loop {
        // There is always one, except at the very start as the second player.
        if let Some(cards) = winning_move(&on_table, length, &values) {
            play(&mut on_table, cards);
        }
        let Some(reply) = judges_move(&mut on_table) else { break };
        ensure(reply.length == length, "a move must take L cards");
    }
}

fn main() {
    // N sizes the table of values. The statement needs 2000.
    input! { n: with Within("N", 1..=20_000), least: usize, most: usize }
    ensure(0 < least && least <= most && most <= n, "L and R must satisfy 1 <= L <= R <= N");
    match (least..=most).find(|middle| (n - middle) % 2 == 0) {
        Some(middle) => play_by_mirror(n, middle),
        None => play_by_values(n, least),
    }
}
