//! Who wins a position, why, and by what move.
//!
//! ```
//! use grundy::solve::{Solver, Verdict};
//!
//! let (solver, position) = Solver::new(&"nim".parse()?, "3 4 5", &grundy::no_progress)?;
//! assert_eq!(solver.verdict(&position), Verdict::Win);
//! let best = solver.best_move(&position)?.unwrap();
//! assert_eq!(solver.show(&best.leaves), "1 4 5");
//! # anyhow::Ok(())
//! ```

mod fibonacci;
mod graph;
mod heaps;
mod misere;
mod moore;
mod staircase;
mod typed;
mod wythoff;

use std::collections::HashMap;

use anyhow::{Context, Result, bail};
use common::nim;

use crate::graph::Graph;
use crate::text::join;
use crate::{Game, Progress};

/// How a position ends for the player to move, under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The player to move wins.
    Win,
    /// The other player wins.
    Loss,
    /// Play goes on for ever, which needs a graph with a cycle.
    Draw,
}

impl Verdict {
    fn win_if(wins: bool) -> Verdict {
        if wins { Verdict::Win } else { Verdict::Loss }
    }
}

/// A position. It has meaning only for the [`Solver`] that made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// The sizes of the heaps, or the vertices that hold a graph's tokens.
    heaps: Vec<u64>,
    /// In Fibonacci Nim, the most that the next move may take.
    limit: Option<u64>,
}

impl Position {
    fn new(heaps: Vec<u64>) -> Self {
        Position { heaps, limit: None }
    }
}

/// A legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// The move in words, such as `take 2 from heap 1`.
    pub description: String,
    /// The position after it.
    pub leaves: Position,
}

/// The rules and the theory of one game.
trait Strategy {
    fn verdict(&self, position: &Position) -> Verdict;

    /// The reason for the verdict, a sentence or a row to a line.
    fn explain(&self, position: &Position) -> Vec<String>;

    /// The heaps after a move that keeps the verdict. `None` if the position is lost or over.
    fn good_move(&self, position: &Position) -> Option<Vec<u64>>;

    /// The heaps after a move that makes the game last. `None` if the game is over.
    fn stalling_move(&self, position: &Position) -> Option<Vec<u64>> {
        let largest = (0..position.heaps.len()).max_by_key(|&heap| position.heaps[heap])?;
        (position.heaps[largest] > 0)
            .then(|| self.after(&position.heaps, &[nim::Move { heap: largest, take: 1 }]))
    }

    /// The move that leaves the heaps `to`, or the reason why there is none.
    fn check(&self, from: &Position, to: Vec<u64>) -> Result<Move>;

    /// The rules, and how to type a move.
    fn instructions(&self) -> String;

    /// The heaps after `takes`, none of which takes more than its heap has.
    fn after(&self, heaps: &[u64], takes: &[nim::Move]) -> Vec<u64> {
        let mut heaps = heaps.to_vec();
        takes.iter().for_each(|take| heaps[take.heap] -= take.take);
        heaps
    }

    /// The heaps that a typed move would leave.
    fn read_move(&self, from: &Position, text: &str) -> Result<Vec<u64>> {
        typed::heaps_left(self, from, text)
    }

    fn show(&self, position: &Position) -> String {
        join(&position.heaps, " ")
    }
}

/// Answers for one starting position and for every position that play can reach from it.
pub struct Solver {
    strategy: Box<dyn Strategy>,
}

impl Solver {
    /// Reads a position, whose heaps or vertices are split by spaces or commas, and does the work
    /// that solving it needs.
    ///
    /// # Errors
    /// If it is no position of the game, or no formula, period or table reaches its heaps.
    pub fn new(game: &Game, position: &str, progress: Progress) -> Result<(Solver, Position)> {
        if let Game::Graph(file) = game {
            let graph = Graph::open(file)?;
            let tokens = graph::Tokens(graph);
            let start = Position::new(tokens.vertices(position)?);
            return Ok((Solver { strategy: Box::new(tokens) }, start));
        }
        let mut start = Position::new(typed::heaps(position)?);
        let strategy: Box<dyn Strategy> = match *game {
            Game::Wythoff if start.heaps.len() == 2 => Box::new(wythoff::Wythoff),
            Game::Wythoff => bail!("a position of wythoff is two heaps, as in `wythoff 3 5`"),
            Game::Fibonacci => {
                start = fibonacci::start(&start.heaps)?;
                Box::new(fibonacci::Fibonacci)
            }
            Game::Staircase => Box::new(staircase::Staircase),
            Game::Moore(most) => Box::new(moore::Moore::new(most)),
            Game::MisereNim => Box::new(misere::MisereNim),
            _ => Box::new(heaps::Heaps::new(game, &start.heaps, progress)?),
        };
        Ok((Solver { strategy }, start))
    }

    /// How the position ends for the player to move.
    pub fn verdict(&self, position: &Position) -> Verdict {
        self.strategy.verdict(position)
    }

    /// The reason for the verdict, as lines of text.
    pub fn explain(&self, position: &Position) -> Vec<String> {
        self.strategy.explain(position)
    }

    /// A move that keeps a win or a draw, or in a lost position one that stalls. `None` if the game
    /// is over. Playing these moves wins in a finite time, even on a graph with cycles.
    ///
    /// # Errors
    /// If the move would pile 2^64 tokens on one step of a staircase.
    pub fn best_move(&self, position: &Position) -> Result<Option<Move>> {
        let good = self.strategy.good_move(position);
        let heaps = good.or_else(|| self.strategy.stalling_move(position));
        let best = heaps.map(|heaps| self.strategy.check(position, heaps));
        best.transpose().context("the best move cannot be made")
    }

    /// Reads a move typed as [`Solver::instructions`] say.
    ///
    /// # Errors
    /// If the text is no move, or the move is against the rules.
    pub fn read_move(&self, position: &Position, text: &str) -> Result<Move> {
        self.strategy.check(position, self.strategy.read_move(position, text)?)
    }

    /// The rules, and how to type a move.
    pub fn instructions(&self) -> String {
        self.strategy.instructions()
    }

    /// The position as text, which can be typed as the move that leaves it.
    pub fn show(&self, position: &Position) -> String {
        self.strategy.show(position)
    }
}

/// `1 xor 2 = 3`, or just the value if there is one.
fn show_xor(values: &[u64]) -> String {
    let sum = nim::sum(values.iter().copied());
    if values.len() > 1 { format!("{} = {sum}", join(values, " xor ")) } else { sum.to_string() }
}

/// Says what the xor of Grundy values means.
fn explain_xor(values: &[u64]) -> String {
    let subject = if values.len() > 1 { "Their xor" } else { "The position's value" };
    let meaning = match nim::is_win(values.iter().copied()) {
        true => "That is not 0, so some move makes it 0.",
        false => "No move keeps it at 0.",
    };
    format!("{subject} is {}. {meaning}", show_xor(values))
}

/// The `items` that are left when each of `others` cancels one equal item.
fn unmatched<'a>(items: &'a [u64], others: &[u64]) -> impl Iterator<Item = u64> + use<'a> {
    let mut spare: HashMap<u64, usize> = HashMap::new();
    others.iter().for_each(|&other| *spare.entry(other).or_default() += 1);
    items.iter().copied().filter(move |item| {
        spare.get_mut(item).filter(|left| **left > 0).map(|left| *left -= 1).is_none()
    })
}
