//! Moore's Nim-k.

use anyhow::{Result, ensure};
use common::moore;

use super::{Move, Position, Strategy, Verdict, join, typed};
use crate::text::count;

pub(super) struct Moore {
    /// The most heaps that one move may take from.
    k: usize,
}

impl Moore {
    pub fn new(k: u64) -> Self {
        Moore { k: k.try_into().unwrap_or(usize::MAX) }
    }

    fn rule(&self) -> String {
        format!("a move takes any amounts from at most {}", count(self.k as u64, "heap"))
    }
}

impl Strategy for Moore {
    fn verdict(&self, position: &Position) -> Verdict {
        Verdict::win_if(moore::is_win(position.heaps.iter().copied(), self.k))
    }

    fn explain(&self, position: &Position) -> Vec<String> {
        let heaps = &position.heaps;
        let digits = heaps.iter().filter_map(|heap| heap.checked_ilog2()).max().unwrap_or(0) + 1;
        let ones = |bit: u32| heaps.iter().filter(|&&heap| heap >> bit & 1 == 1).count();
        let counts: Vec<usize> = (0..digits).rev().map(ones).collect();
        let modulus = self.k as u128 + 1;
        let finding = match counts.iter().find(|&&ones| !moore::is_balanced(ones, self.k)) {
            Some(ones) => format!("and {ones} is not"),
            None => "as they are".to_owned(),
        };
        vec![
            format!(
                "Heaps that have each binary digit, highest digit first: {}.",
                join(&counts, " ")
            ),
            format!("The position is lost exactly when all are multiples of {modulus}, {finding}."),
        ]
    }

    fn good_move(&self, position: &Position) -> Option<Vec<u64>> {
        Some(self.after(&position.heaps, &moore::winning_move(&position.heaps, self.k)?))
    }

    fn check(&self, from: &Position, to: Vec<u64>) -> Result<Move> {
        let takes = typed::taken(&from.heaps, &to)?;
        ensure!(takes.len() <= self.k, self.rule());
        Ok(Move { description: typed::describe(&takes), leaves: Position::new(to) })
    }

    fn instructions(&self) -> String {
        format!(
            "Rules: {}. Whoever cannot move loses.\n\
             Type all the heaps that you leave, or `take 2 from 1 and 5 from 3` for heaps 1 and 3.",
            self.rule()
        )
    }
}
