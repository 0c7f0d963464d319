//! Finds the period of a game's Grundy values.

use anyhow::{Context, Result};

use crate::proof::candidate;
pub use crate::proof::{Period, Proof};
use crate::search::{Effort, Search};
use crate::{Game, Progress, powers};

/// What [`find`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The period holds for every heap.
    Proved(Period, Proof),
    /// The heaps searched prove nothing.
    Unproved {
        /// The largest heap computed.
        searched: u64,
        /// A period that the last values follow, and that may yet break.
        candidate: Option<Period>,
    },
    /// The game has no period, for this reason.
    Never(&'static str),
}

impl Finding {
    /// The period, if it is proved.
    pub fn proved(self) -> Option<Period> {
        match self {
            Finding::Proved(period, _) => Some(period),
            _ => None,
        }
    }
}

/// Looks for the period among the heaps up to `max_heap`, and stops as soon as it is proved.
/// With no `max_heap` it gives up after a fixed amount of work, some seconds' worth.
///
/// # Errors
/// If the game has no sequence of heap values, or the heaps would not fit in memory.
pub fn find(game: &Game, max_heap: Option<u64>, progress: Progress) -> Result<Finding> {
    let never = match game {
        Game::Nim => "a heap's value is its size",
        Game::Lasker => "G(n + 4) = G(n) + 4 from heap 1 on, so the values grow without bound",
        Game::Fibonacci => {
            "the lost heaps are the Fibonacci numbers, whose gaps grow without bound"
        }
        Game::SubtractSquares => {
            "with a period p, some lost heap n would make n + p^2 lost too, yet it has a move to n"
        }
        Game::Bash(most) => {
            let period = most.checked_add(1).context("the period is 2^64, too large")?;
            return Ok(Finding::Proved(Period { preperiod: 0, period }, Proof::RepeatedState));
        }
        Game::SubtractPowers(base) => {
            let period = powers::period(*base);
            return Ok(Finding::Proved(Period { preperiod: 0, period }, Proof::Formula));
        }
        _ => {
            let effort = max_heap.map_or(Effort::Default, Effort::UpTo);
            let search = Search::run(game, effort, progress)?;
            return Ok(match search.proved() {
                Some((period, proof)) => Finding::Proved(period, proof),
                None => Finding::Unproved {
                    searched: search.values.len() as u64 - 1,
                    candidate: game.most_taken().and_then(|reach| candidate(&search.values, reach)),
                },
            });
        }
    };
    Ok(Finding::Never(never))
}
