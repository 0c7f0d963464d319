//! Wythoff's game.

use anyhow::{Result, bail};
use common::wythoff;

use super::{Move, Position, Strategy, Verdict, typed};
use crate::no_progress;
use crate::wythoff::Grid;

const RULE: &str = "a move takes any amount from one heap, or the same amount from both";

/// The Grundy value has no formula, so it is given only where its grid takes no time.
const MAX_VALUED_HEAP: u64 = 1000;

pub(super) struct Wythoff;

impl Strategy for Wythoff {
    fn verdict(&self, position: &Position) -> Verdict {
        Verdict::win_if(wythoff::is_win(position.heaps[0], position.heaps[1]))
    }

    fn explain(&self, position: &Position) -> Vec<String> {
        let (a, b) = (position.heaps[0], position.heaps[1]);
        let is = if wythoff::is_win(a, b) { "is not" } else { "is" };
        let (small, k) = (a.min(b), a.abs_diff(b));
        let mut lines = vec![
            "The lost pairs are floor(k phi) and floor(k phi) + k, with phi the golden ratio."
                .into(),
            format!("These heaps differ by k = {k}, and {small} {is} floor({k} phi)."),
        ];
        if a.max(b) <= MAX_VALUED_HEAP
            && let Ok(grid) = Grid::new(a.max(b), &no_progress)
        {
            lines.push(format!("Grundy value: G({a}, {b}) = {}.", grid.at(a as usize, b as usize)));
        }
        lines
    }

    fn good_move(&self, position: &Position) -> Option<Vec<u64>> {
        wythoff::winning_move(position.heaps[0], position.heaps[1]).map(|(a, b)| vec![a, b])
    }

    fn check(&self, from: &Position, to: Vec<u64>) -> Result<Move> {
        let takes = typed::taken(&from.heaps, &to)?;
        let description = match takes[..] {
            [_] => typed::describe(&takes),
            [first, second] if first.take == second.take => {
                format!("take {} from both", first.take)
            }
            _ => bail!(RULE),
        };
        Ok(Move { description, leaves: Position::new(to) })
    }

    fn instructions(&self) -> String {
        format!(
            "Rules: {RULE}. Whoever cannot move loses.\n\
             Type the two heaps that you leave, or `take 2 from 1` for heap 1, or `take 2 from both`."
        )
    }
}
