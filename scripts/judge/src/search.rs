//! Exhaustive search of a game's positions, for brute forces.
//!
//! The player who has no move loses, and no theorem is used. For misère play, give each final
//! position one last move to a position that has none.

#![allow(deprecated)]

use std::collections::HashMap;
use std::hash::Hash;

/// Whether the player to move from `start` wins, given the positions that one move reaches.
///
/// # Panics
///
/// If the search meets a cycle of moves.
///
/// ```
/// let take_one_or_two = |&heap: &u32| (heap.saturating_sub(2)..heap).collect();
/// assert!(judge::search::wins(4, take_one_or_two));
/// assert!(!judge::search::wins(6, take_one_or_two));
/// ```
#[deprecated = "state the game as `judge::Rules`"]
pub fn wins<P: Clone + Eq + Hash>(start: P, moves: impl Fn(&P) -> Vec<P>) -> bool {
    Search::new(moves).wins(&start)
}

/// The moves of a game in which a turn replaces one of `parts` by one of its `options`.
///
/// An option is a list of parts, so a move may remove or split a part. Each position comes back
/// sorted, which saves a search from solving it again in another order.
///
/// ```
/// let nim = judge::search::sum_moves(&[1, 2], |heap| (0..heap).map(|left| [left]));
/// assert_eq!(nim, [[0, 1], [0, 2], [1, 1]]);
/// ```
#[deprecated = "state the game as `judge::Rules`"]
pub fn sum_moves<T, O>(parts: &[T], options: impl Fn(T) -> O) -> Vec<Vec<T>>
where
    T: Clone + Ord,
    O: IntoIterator<Item: IntoIterator<Item = T>>,
{
    let mut positions = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        for option in options(part.clone()) {
            let mut position = parts.to_vec();
            position.splice(index..=index, option);
            position.sort_unstable();
            positions.push(position);
        }
    }
    positions.sort_unstable();
    positions.dedup();
    positions
}

/// A search that remembers the positions it has solved, for many questions about one game.
#[deprecated = "state the game as `judge::Rules`"]
pub struct Search<P, M = fn(&P) -> Vec<P>> {
    moves: M,
    known: HashMap<P, Status>,
}

#[derive(Clone, Copy)]
enum Status {
    BeingSearched,
    Won,
    Lost,
}

impl<P: Clone + Eq + Hash, M: Fn(&P) -> Vec<P>> Search<P, M> {
    /// A search of the game in which `moves` lists the positions that one move reaches.
    pub fn new(moves: M) -> Self {
        Self { moves, known: HashMap::new() }
    }

    /// Whether the player to move from `start` wins. The game may be of any length.
    ///
    /// # Panics
    ///
    /// If the search meets a cycle of moves.
    pub fn wins(&mut self, start: &P) -> bool {
        // The line of play from `start`: each position, with the options not yet seen to be won.
        let mut line = Vec::new();
        if !self.known.contains_key(start) {
            line.push(self.enter(start.clone()));
        }
        while let Some((position, options)) = line.last_mut() {
            let status = match options.last().map(|option| (option, self.known.get(option))) {
                None => Status::Lost,
                Some((_, Some(Status::Lost))) => Status::Won,
                Some((_, Some(Status::Won))) => {
                    options.pop();
                    continue;
                }
                Some((option, None)) => {
                    let next = self.enter(option.clone());
                    line.push(next);
                    continue;
                }
                Some((_, Some(Status::BeingSearched))) => {
                    panic!("the game has a cycle of moves, so it may never end")
                }
            };
            self.known.insert(position.clone(), status);
            line.pop();
        }
        matches!(self.known[start], Status::Won)
    }

    /// Marks `position` and lists its options, the first to try at the end.
    fn enter(&mut self, position: P) -> (P, Vec<P>) {
        let mut options = (self.moves)(&position);
        options.reverse();
        self.known.insert(position.clone(), Status::BeingSearched);
        (position, options)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::Cell;

    fn take_1_3_or_4(heap: &u32) -> Vec<u32> {
        [1, 3, 4].into_iter().filter_map(|take| heap.checked_sub(take)).collect()
    }

    #[test]
    fn finds_the_lost_heaps_of_a_subtraction_game() {
        let lost: Vec<u32> = (0..20).filter(|&heap| !wins(heap, take_1_3_or_4)).collect();
        assert_eq!(lost, [0, 2, 7, 9, 14, 16]);
    }

    #[test]
    fn lists_the_moves_of_each_position_once() {
        let calls = Cell::new(0);
        let mut search = Search::new(|heap: &u32| {
            calls.set(calls.get() + 1);
            take_1_3_or_4(heap)
        });
        for heap in (0..100).rev() {
            assert_eq!(search.wins(&heap), ![0, 2].contains(&(heap % 7)));
        }
        assert_eq!(calls.get(), 100);
    }

    #[test]
    fn a_move_in_a_sum_may_remove_or_split_one_part() {
        let remove_or_halve = |heap: u32| [vec![], vec![heap / 2; 2]];
        let expected = [vec![1, 1, 2, 6], vec![2, 2], vec![2, 2, 3, 3], vec![2, 6]];
        assert_eq!(sum_moves(&[2, 6, 2], remove_or_halve), expected);
    }

    #[test]
    fn survives_a_long_game() {
        assert!(wins(200_001, |heap: &u32| heap.checked_sub(1).into_iter().collect()));
    }

    #[test]
    #[should_panic(expected = "cycle")]
    fn reports_a_cycle() {
        wins(0, |cell: &u32| vec![(cell + 1) % 3]);
    }
}
