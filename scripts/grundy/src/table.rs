//! The values of single heaps.

use anyhow::Result;

use crate::search::{Effort, Search};
use crate::{Game, Progress, Values, fibonacci, memory, powers};

/// The Grundy values of the heaps 0 to `max_heap`. In Fibonacci Nim they are the values before the
/// first move. Once a period is proved, the remaining values are copied from it.
///
/// # Errors
/// If the game has no sequence of heap values, or the table would not fit in memory.
pub fn values(game: &Game, max_heap: u64, progress: Progress) -> Result<Values> {
    let tabulate = |bytes_each, value: &dyn Fn(u64) -> u64| {
        let heaps = 0..memory::check(u128::from(max_heap) + 1, bytes_each)?;
        let report = |&heap: &usize| {
            if heap % (1 << 20) == 0 {
                progress(heap as u64, max_heap)
            }
        };
        Ok(heaps.inspect(report).map(|heap| value(heap as u64) as u32).collect())
    };
    match *game {
        // Four bytes a value, and two more while the narrower copy is widened.
        Game::Nim => tabulate(6, &|heap| heap),
        Game::Bash(most) => tabulate(6, &|heap| common::bash::value(heap, most)),
        Game::SubtractPowers(base) => tabulate(1, &|heap| powers::value(heap, base)),
        Game::Lasker => tabulate(6, &common::lasker::value),
        Game::Fibonacci => fibonacci::opening_values(max_heap, progress),
        _ => {
            let search = Search::run(game, Effort::UpTo(max_heap), progress)?;
            if search.values.len() as u64 > max_heap {
                return Ok(search.values);
            }
            tabulate(2, &|heap| search.value(heap).into())
        }
    }
}
