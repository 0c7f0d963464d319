//! What best play makes of a position and its moves.

use std::cmp::Reverse;

use rules::{Move, Outcome, Position, Solver, Value};
use serde::Serializer;

/// A move, and how it ends for its maker.
pub struct Choice {
    pub made: Move,
    pub outcome: Outcome,
    /// The maker's lead over the rest of the game, this move included.
    pub lead: Option<i64>,
    /// Of the position that it leaves.
    pub after: Value,
}

/// Every move, in the order of the rules.
pub fn choices(solver: &mut Solver, position: &Position) -> Vec<Choice> {
    let moves = solver.moves(position).into_iter();
    let choice = |made: Move| {
        let after = solver.value(&made.leaves);
        let lead = after.lead.map(|lead| made.points - lead);
        let outcome = lead.map_or(after.outcome.reversed(), Outcome::of_lead);
        Choice { made, outcome, lead, after }
    };
    moves.map(choice).collect()
}

/// The winner hurries. Of equals it takes the last, which is often the boldest.
pub fn best(choices: &[Choice], loser_holds_out: bool) -> Option<usize> {
    (0..choices.len()).max_by_key(|&index| {
        let Choice { outcome, lead, after, .. } = choices[index];
        let hurry = (outcome == Outcome::Win || !loser_holds_out).then_some(Reverse(after.length));
        (outcome, lead, hurry, after.length)
    })
}

/// The spelling in text and in JSON.
pub fn word(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "win",
        Outcome::Loss => "loss",
        Outcome::Draw => "draw",
    }
}

pub fn as_word<S: Serializer>(outcome: &Outcome, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(word(*outcome))
}
