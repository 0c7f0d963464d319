//! `cargo xtask explain`.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fmt::{self, Display};

use anyhow::{Context, Result};
use rules::{AnyRules, Outcome, Position, Solver};
use serde::Serialize;

use super::analysis::{Choice, best, choices, word};
use super::drawing::{draw, titled, with_result};
use super::{Print, by_either_method, count_games, read, search};

/// The share of the search's budget that one line of play may take.
const SHARE_FOR_BEST_PLAY: f64 = 0.25;
/// The loser's best defence shows the idea. After this many moves, a short end is easier to read.
const MOVES_OF_DEFENCE: usize = 12;
const MOST_FAILURES: usize = 100;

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
    /// Of what it leaves.
    #[serde(skip)]
    drawing: Option<String>,
}

/// A game that is too large is named at the end, and hides no other.
pub fn run(rules: &dyn AnyRules, input: &str, json: bool, print: Print) -> Result<()> {
    let count = count_games(rules, input)?;
    let (mut games, mut failures, mut kept) = (Vec::new(), Vec::new(), None);
    for index in 0..count {
        let title = if count > 1 { format!("Game {}", index + 1) } else { "Position".to_owned() };
        // A failure costs its whole budget, and an input may have thousands. These shares add up to less than 3.
        let share = (failures.len().max(1) as f64).powi(-2);
        let explained = by_either_method(|method| {
            // The games of one input often share positions, so a solver lasts until it fails.
            let (mut solver, starts) = match kept.take() {
                Some(kept) => kept,
                None => {
                    let mut solver = rules.solver(method);
                    solver.ration_budget(share);
                    let starts = read(&mut solver, input)?;
                    (solver, starts)
                }
            };
            solver.renew_budget();
            let start = &starts[index];
            let explained =
                search(|| (titled(&mut solver, &title, start), Game::new(&mut solver, start)))?;
            kept = (solver.spent() < 1.0).then_some((solver, starts));
            Ok(explained)
        });
        match explained {
            Ok((position, game)) => {
                if !json {
                    let gap = if games.len() > failures.len() { "\n" } else { "" };
                    print(format!("{gap}{position}{game}"))?;
                }
                games.push(Some(game));
            }
            Err(error) if count == 1 => return Err(error),
            Err(error) => {
                games.push(None);
                failures.push(((index + 1).to_string(), error));
            }
        }
        if failures.len() == MOST_FAILURES {
            break;
        }
    }
    if json && games.len() > failures.len() {
        print(format!("{{\"games\":{}}}\n", serde_json::to_string(&games)?))?;
    }
    let rest = if games.len() < count { " (those after are left out)" } else { "" };
    let (numbers, errors): (Vec<_>, Vec<_>) = failures.into_iter().unzip();
    let Some(error) = errors.into_iter().next() else { return Ok(()) };
    Err(error).context(format!("game {}{rest}", numbers.join(", ")))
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
        let (text, leaves) = (&choice.made.text, &choice.made.leaves);
        Self {
            player,
            text: text.clone(),
            outcome: word(choice.outcome),
            score: choice.lead,
            leaves: solver.show(leaves),
            leaves_grundy: choice.after.grundy,
            drawing: draw(solver, leaves),
        }
    }

    fn line(&self) -> String {
        with_result(&self.text, &self.leaves, self.drawing.is_some())
    }
}

fn player(solver: &Solver, position: &Position, moves_made: usize) -> &'static str {
    solver.mover(position).unwrap_or(["First", "Second"][moves_made % 2])
}

fn best_play(solver: &mut Solver, start: &Position) -> (Vec<Step>, String) {
    let (mut steps, mut position) = (Vec::new(), start.clone());
    let (mut seen, spent_before) = (HashSet::new(), solver.spent());
    // The points of the player to move less the other's, so far.
    let mut lead = 0;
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
        let mut choice = choices.swap_remove(best);
        choice.lead = choice.lead.map(|rest| lead + rest);
        choice.outcome = choice.lead.map_or(choice.outcome, Outcome::of_lead);
        steps.push(Step::new(solver, player, &choice));
        (position, lead) = (choice.made.leaves, -(lead + choice.made.points));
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
            for step @ Step { outcome, score, leaves_grundy, .. } in &self.moves {
                let score = score.map(|score| format!("  (score {score:+})"));
                let worth = score.or(leaves_grundy.map(|grundy| format!("  (value {grundy})")));
                writeln!(f, "  {outcome:4}  {}{}", step.line(), worth.unwrap_or_default())?;
            }
            writeln!(f, "Best play:")?;
        }
        for step in &self.best_play {
            writeln!(f, "  {:7} {}", format!("{}:", step.player), step.line())?;
            for line in step.drawing.iter().flat_map(|it| it.lines()) {
                writeln!(f, "{:10}{line}", "")?;
            }
        }
        writeln!(f, "  {}", self.ending)
    }
}
