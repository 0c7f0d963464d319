//! `cargo xtask explain`.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fmt::{self, Display};

use anyhow::{Context, Result};
use rules::{AnyRules, Outcome, Position, Solver};
use serde::Serialize;

use super::analysis::{Choice, best, choices, titled, with_result, word};
use super::{Print, by_either_method, read, search};

/// The share of the search's budget that one line of play may take.
const SHARE_FOR_BEST_PLAY: f64 = 0.25;
/// The loser's best defence shows the idea. After this many moves, a short end is easier to read.
const MOVES_OF_DEFENCE: usize = 12;

/// The field names are those of the JSON.
#[derive(Serialize)]
struct Game {
    position: String,
    player: &'static str,
    outcome: &'static str,
    grundy: Option<u32>,
    grundy_of_parts: Option<Vec<u32>>,
    score: Option<i64>,
    moves: Vec<Step>,
    best_play: Vec<Step>,
    /// How best play ends, in words.
    ending: String,
}

#[derive(Serialize)]
struct Step {
    player: &'static str,
    text: String,
    outcome: &'static str,
    score: Option<i64>,
    leaves: String,
    leaves_grundy: Option<u32>,
}

/// As text, the games before one that is too large are still printed.
pub fn run(rules: &dyn AnyRules, input: &str, json: bool, print: Print) -> Result<()> {
    let (mut games, mut count) = (Vec::new(), 0);
    let finished = by_either_method(|method| {
        let mut solver = rules.solver(method);
        let starts = read(&mut solver, input)?;
        count = starts.len();
        for start in &starts[games.len()..] {
            games.push(search(|| Game::new(&mut solver, start))?);
        }
        Ok(())
    });
    if !json {
        for (number, game) in (1..).zip(&games) {
            let title = if count > 1 { format!("Game {number}") } else { "Position".to_owned() };
            let gap = if number > 1 { "\n" } else { "" };
            print(format!("{gap}{}{game}", titled(&title, &game.position)))?;
        }
    } else if finished.is_ok() {
        print(format!("{{\"games\":{}}}\n", serde_json::to_string(&games)?))?;
    }
    if count > 1 { finished.with_context(|| format!("game {}", games.len() + 1)) } else { finished }
}

impl Game {
    fn new(solver: &mut Solver, start: &Position) -> Self {
        let (value, player) = (solver.value(start), player(solver, start, 0));
        let mut moves = choices(solver, start);
        moves.sort_by_key(|choice| Reverse((choice.outcome, choice.lead)));
        let (best_play, ending) = best_play(solver, start);
        Self {
            position: solver.show(start),
            player,
            outcome: word(value.outcome),
            grundy: value.grundy,
            grundy_of_parts: solver.grundy_of_parts(start),
            score: value.lead,
            moves: moves.iter().map(|choice| Step::new(solver, player, choice)).collect(),
            best_play,
            ending,
        }
    }
}

impl Step {
    fn new(solver: &mut Solver, player: &'static str, choice: &Choice) -> Self {
        Self {
            player,
            text: choice.made.text.clone(),
            outcome: word(choice.outcome),
            score: choice.lead,
            leaves: solver.show(&choice.made.leaves),
            leaves_grundy: choice.after.grundy,
        }
    }
}

fn player(solver: &Solver, position: &Position, moves_made: usize) -> &'static str {
    solver.mover(position).unwrap_or(["First", "Second"][moves_made % 2])
}

fn best_play(solver: &mut Solver, start: &Position) -> (Vec<Step>, String) {
    let (mut steps, mut position) = (Vec::new(), start.clone());
    let (mut seen, spent_before) = (HashSet::new(), solver.spent());
    while seen.insert(position.clone()) {
        if solver.spent() - spent_before > SHARE_FOR_BEST_PLAY {
            return (steps, "The rest is too long to show.".to_owned());
        }
        let player = player(solver, &position, steps.len());
        let mut choices = choices(solver, &position);
        let loser_holds_out = steps.len() < MOVES_OF_DEFENCE;
        let Some(best) = best(&choices, loser_holds_out) else {
            return (steps, ending(solver, &position, player));
        };
        steps.push(Step::new(solver, player, &choices[best]));
        position = choices.swap_remove(best).made.leaves;
    }
    (steps, "This position has come before, and so play goes on for ever.".to_owned())
}

fn ending(solver: &mut Solver, position: &Position, player: &str) -> String {
    let value = solver.value(position);
    let fate = if value.outcome == Outcome::Win { "wins" } else { "loses" };
    match solver.why_over(position) {
        Some(why) if value.outcome == Outcome::Draw => format!("Game over: {why}. It is a draw."),
        Some(why) => format!("Game over: {why}. {player} {fate}."),
        None if value.lead.is_some() => format!("{player} has no move, and the game is over."),
        None => format!("{player} has no move, and {fate}."),
    }
}

impl Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let player = self.player;
        match self.outcome {
            "win" => write!(f, "{player} is to move, and wins.")?,
            "loss" => write!(f, "{player} is to move, and loses.")?,
            _ => write!(f, "{player} is to move, and it is a draw.")?,
        }
        if let Some(score) = self.score {
            write!(f, " Score: {score:+}, {player}'s points less the other's.")?;
        }
        if let Some(grundy) = self.grundy {
            let parts = self.grundy_of_parts.iter().flatten().map(u32::to_string);
            let sum = Vec::from_iter(parts).join(" xor ");
            write!(f, " Grundy value: {sum}{}{grundy}.", if sum.is_empty() { "" } else { " = " })?;
        }
        writeln!(f)?;
        if !self.moves.is_empty() {
            writeln!(f, "Moves, and how each ends for {player}:")?;
            for Step { text, outcome, score, leaves, leaves_grundy, .. } in &self.moves {
                let score = score.map(|score| format!("  (score {score:+})"));
                let worth = score.or(leaves_grundy.map(|grundy| format!("  (value {grundy})")));
                writeln!(
                    f,
                    "  {outcome:4}  {}{}",
                    with_result(text, leaves),
                    worth.unwrap_or_default()
                )?;
            }
            writeln!(f, "Best play:")?;
        }
        for Step { player, text, leaves, .. } in &self.best_play {
            writeln!(f, "  {:7} {}", format!("{player}:"), with_result(text, leaves))?;
        }
        writeln!(f, "  {}", self.ending)
    }
}
