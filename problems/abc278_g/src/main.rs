//! AtCoder ABC278 G, Generalized Subtraction Game (interactive): remove L to R adjacent cards.
//!
//! If one move can leave two equal runs, make it, and then mirror the judge. Otherwise L = R, so a
//! run has few enough moves for a table of Grundy values. O(N²).

use common::io::{Input, Output, Within, ensure};
use common::{mex, nim};
use proconio::input;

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

/// The cards, and the line to the judge.
struct Table {
    on_table: Vec<bool>,
    input: Input,
    output: Output,
}

impl Table {
    fn say(&mut self, line: String) {
        self.output.line(line);
        self.output.flush();
    }

    fn play(&mut self, cards: Cards) {
        self.remove(cards);
        self.say(format!("{} {}", cards.start + 1, cards.length));
    }

    /// `None` when the game is over.
    fn judges_move(&mut self) -> Option<Cards> {
        input! { from &mut self.input, first: i32, length: i32 }
        if first <= 0 {
            return None;
        }
        ensure(length > 0, "a move must take a card");
        let cards = Cards { start: first as usize - 1, length: length as usize };
        self.remove(cards);
        Some(cards)
    }

    fn remove(&mut self, Cards { start, length }: Cards) {
        let cards = self.on_table.get_mut(start..start + length).unwrap_or_default();
        ensure(!cards.is_empty() && !cards.contains(&false), "a card is not on the table");
        cards.fill(false);
    }
}

fn play_by_mirror(table: &mut Table, n: usize, middle: usize) {
    table.say("First".into());
    table.play(Cards { start: (n - middle) / 2, length: middle });
    while let Some(Cards { start, length }) = table.judges_move() {
        table.play(Cards { start: n - start - length, length });
    }
}

fn play_by_values(table: &mut Table, n: usize, length: usize) {
    let values = grundy_values(n, length);
    table.say(if values[n] != 0 { "First" } else { "Second" }.into());
    loop {
        // There is always one, except at the very start as the second player.
        if let Some(cards) = winning_move(&table.on_table, length, &values) {
            table.play(cards);
        }
        let Some(reply) = table.judges_move() else { break };
        ensure(reply.length == length, "a move must take L cards");
    }
}

fn main() {
    let mut input = Input::stdin();
    // N sizes the table of values. The statement needs 2000.
    input! { from &mut input, n: with Within("N", 1..=20_000), least: usize, most: usize }
    ensure(0 < least && least <= most && most <= n, "L and R must satisfy 1 <= L <= R <= N");
    let mut table = Table { on_table: vec![true; n], input, output: Output::stdout() };
    match (least..=most).find(|middle| (n - middle) % 2 == 0) {
        Some(middle) => play_by_mirror(&mut table, n, middle),
        None => play_by_values(&mut table, n, least),
    }
}
