//! What there is to say of each game, found within one budget for the whole input.

use std::cmp::Reverse;
use std::collections::HashSet;

use rules::{Kind, Outcome, Position, Solver, TooLarge};
use serde::Serialize;

use crate::study::analysis::{self, Choice, best, choices, word};
use crate::study::drawing::draw;

/// The loser's best defence shows the idea. After this many moves, a short end is easier to read.
const MOVES_OF_DEFENCE: usize = 12;
const MOVES_ON_SCREEN: usize = 8;
const BEST_PLAY_ON_SCREEN: usize = 14;

/// How much of a game to tell.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    /// Only who wins.
    Verdict,
    Screen,
    /// As many moves as take about this much JSON, and at least one in each list.
    Bytes(usize),
    Whole,
}

/// The field names are those of the JSON.
#[derive(Serialize)]
pub struct Game {
    pub position: String,
    pub player: &'static str,
    #[serde(serialize_with = "analysis::as_word")]
    pub outcome: Outcome,
    pub grundy: Option<u32>,
    pub grundy_of_parts: Option<Vec<u32>>,
    pub score: Option<i64>,
    pub measure: Option<String>,
    /// The best first. Unknown if they were too many to search.
    pub moves: Option<Vec<Step>>,
    pub moves_left_out: Option<Tally>,
    pub best_play: Vec<Step>,
    /// How many moves come between those and the ending.
    pub best_play_left_out: usize,
    /// How best play ends, in words.
    pub ending: String,
    #[serde(skip)]
    pub drawing: Option<String>,
    #[serde(skip)]
    pub kind: Kind,
}

#[derive(Serialize)]
pub struct Step {
    pub player: &'static str,
    pub text: String,
    pub outcome: &'static str,
    pub score: Option<i64>,
    pub leaves: String,
    pub leaves_grundy: Option<u32>,
    pub leaves_measure: Option<String>,
    /// Of what it leaves.
    #[serde(skip)]
    pub drawing: Option<String>,
}

/// How many moves end in each way.
#[derive(Serialize)]
pub struct Tally {
    pub win: usize,
    pub draw: usize,
    pub loss: usize,
}

/// The games of one input often share positions, so they share a solver.
pub struct Explainer {
    solver: Box<Solver>,
    games_left: usize,
    /// These are apart, so that listing one game's moves never costs another its verdict.
    for_verdicts: Purse,
    for_moves: Purse,
}

/// Shares of a search's budget.
struct Purse {
    left: f64,
    /// What each game gets on top, so that no small game is refused for the large ones before it.
    reserve: f64,
}

impl Purse {
    /// Does `work`, which gets the share that it may spend: this `fraction` of what is left.
    fn pay<T>(
        &mut self,
        solver: &mut Solver,
        fraction: f64,
        work: impl FnOnce(&mut Solver, f64) -> T,
    ) -> T {
        let before = solver.spent();
        let result = work(solver, self.left * fraction + self.reserve);
        self.left = (self.left - (solver.spent() - before)).max(0.0);
        result
    }
}

impl Explainer {
    /// All the `games` have about this `share` of a budget to find who wins, and as much for moves.
    pub fn new(solver: Box<Solver>, games: usize, share: f64) -> Self {
        let purse = || Purse { left: 0.9 * share, reserve: 0.1 * share / games as f64 };
        Self { solver, games_left: games, for_verdicts: purse(), for_moves: purse() }
    }

    pub fn game(&mut self, start: &Position, extent: Extent) -> Result<Game, TooLarge> {
        self.games_left -= 1;
        let fraction = if self.games_left == 0 { 1.0 } else { 0.85 };
        let solver = &mut *self.solver;
        let mut game = self.for_verdicts.pay(solver, fraction, |solver, share| {
            solver.by_either_method(share, |solver| Game::with_verdict(solver, start))
        })?;
        if extent == Extent::Verdict {
            return Ok(game);
        }
        if !matches!(extent, Extent::Bytes(_)) {
            game.drawing = draw(solver, start);
        }
        let listed = self.for_moves.pay(solver, fraction, |solver, share| {
            solver.within(share, |solver| game.list_moves(solver, start, extent))
        });
        // A line through very many moves teaches little, and so gets less.
        let played = listed.and_then(|first| {
            self.for_moves.pay(solver, fraction / 3.0, |solver, share| {
                solver.within(share, |solver| game.play_out(solver, start, first, extent))
            })
        });
        game.ending = played.unwrap_or_else(|TooLarge| "The rest is too long to search.".into());
        Ok(game)
    }
}

impl Game {
    fn with_verdict(solver: &mut Solver, start: &Position) -> Self {
        let value = solver.value(start);
        Self {
            position: solver.show(start),
            player: player(solver, start, 0),
            outcome: value.outcome,
            grundy: value.grundy,
            grundy_of_parts: solver.grundy_of_parts(start),
            score: value.lead,
            measure: solver.measure(start),
            moves: None,
            moves_left_out: None,
            best_play: Vec::new(),
            best_play_left_out: 0,
            ending: String::new(),
            drawing: None,
            kind: solver.kind(),
        }
    }

    /// How many steps a list may have, where a screen takes `on_screen`.
    fn room(&self, extent: Extent, on_screen: usize) -> usize {
        const BYTES_BESIDE_THE_POSITION: usize = 150;
        match extent {
            Extent::Verdict => 0,
            Extent::Screen => on_screen,
            Extent::Bytes(all) => {
                (all / 2 / (self.position.len() + BYTES_BESIDE_THE_POSITION)).max(1)
            }
            Extent::Whole => usize::MAX,
        }
    }

    /// Fills in the best moves, and returns all of them.
    fn list_moves(&mut self, solver: &mut Solver, start: &Position, extent: Extent) -> Vec<Choice> {
        let all = choices(solver, start);
        let mut moves = Vec::from_iter(&all);
        moves.sort_by_key(|choice| Reverse((choice.outcome, choice.lead)));
        let (shown, rest) = moves.split_at(self.room(extent, MOVES_ON_SCREEN).min(moves.len()));
        self.moves = Some(shown.iter().map(|it| Step::new(solver, self.player, it)).collect());
        let [win, draw, loss] = [Outcome::Win, Outcome::Draw, Outcome::Loss]
            .map(|outcome| rest.iter().filter(|it| it.outcome == outcome).count());
        self.moves_left_out = Some(Tally { win, draw, loss });
        all
    }

    /// Fills in the line of best play, which starts with one of `first`, and returns its ending.
    fn play_out(
        &mut self,
        solver: &mut Solver,
        start: &Position,
        first: Vec<Choice>,
        extent: Extent,
    ) -> String {
        let (mut position, mut seen, mut first) = (start.clone(), HashSet::new(), Some(first));
        // The points of the player to move less the other's, so far.
        let mut lead = 0;
        while seen.insert(position.clone()) {
            let moves_made = seen.len() - 1;
            let player = player(solver, &position, moves_made);
            let mut choices = first.take().unwrap_or_else(|| choices(solver, &position));
            let loser_holds_out = moves_made < MOVES_OF_DEFENCE;
            let Some(best) = best(&choices, loser_holds_out) else {
                return ending(solver, &position, player);
            };
            let mut choice = choices.swap_remove(best);
            choice.lead = choice.lead.map(|rest| lead + rest);
            choice.outcome = choice.lead.map_or(choice.outcome, Outcome::of_lead);
            if moves_made < self.room(extent, BEST_PLAY_ON_SCREEN) {
                let drawing = self.drawing.as_ref().and_then(|_| draw(solver, &choice.made.leaves));
                self.best_play.push(Step { drawing, ..Step::new(solver, player, &choice) });
            } else {
                self.best_play_left_out += 1;
            }
            (position, lead) = (choice.made.leaves, -(lead + choice.made.points));
        }
        match self.kind.escaper {
            Some(name) => {
                format!("This position has come before: {name} escapes for ever, and wins.")
            }
            None => "This position has come before, and so play goes on for ever.".to_owned(),
        }
    }
}

impl Step {
    fn new(solver: &mut Solver, player: &'static str, choice: &Choice) -> Self {
        let leaves = &choice.made.leaves;
        Self {
            player,
            text: choice.made.text.clone(),
            outcome: word(choice.outcome),
            score: choice.lead,
            leaves: solver.show(leaves),
            leaves_grundy: choice.after.grundy,
            leaves_measure: solver.measure(leaves),
            drawing: None,
        }
    }
}

fn player(solver: &Solver, position: &Position, moves_made: usize) -> &'static str {
    solver.mover(position).unwrap_or(["First", "Second"][moves_made % 2])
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
