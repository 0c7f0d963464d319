//! What a position is worth.

/// How a game ends for one player under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Loss,
    /// Endless play that nobody wins, equal scores, or an end that the rules call one.
    Draw,
    Win,
}

impl Outcome {
    /// For the player who ends `lead` points ahead.
    pub fn of_lead(lead: i64) -> Self {
        [Self::Loss, Self::Draw, Self::Win][(lead.signum() + 1) as usize]
    }

    /// For the other player.
    pub fn reversed(self) -> Self {
        [Self::Win, Self::Draw, Self::Loss][self as usize]
    }
}

/// What a position is worth to the player to move.
#[derive(Clone, Copy, Debug)]
pub struct Value {
    pub outcome: Outcome,
    pub grundy: Option<u32>,
    pub lead: Option<i64>,
    /// About how many moves are left. A winner who always lowers it cannot go round in circles.
    pub length: u32,
    /// Whether best play never ends, and the rules give that to one of the players.
    pub is_escape: bool,
}

impl Value {
    /// Whether the game may be stopped with this outcome once its position comes again.
    pub fn stands_on_repetition(self) -> bool {
        self.is_escape || self.outcome == Outcome::Draw
    }
}
