//! Games on directed graphs with cycles, solved backwards from their end positions.

use std::collections::VecDeque;

/// The result for the player to move, with the number of moves left when the winner hurries and
/// the loser stalls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Won after this many moves.
    Win(u32),
    /// Lost after this many moves. A position with no move is `Loss(0)`.
    Loss(u32),
    /// Neither player can force an end in their favour.
    Draw,
}

/// The outcome of each position, where `moves[p]` lists the positions one move from `p`.
///
/// Loops and repeated moves are allowed. O(positions + moves).
///
/// # Panics
/// If a move leads to a position outside `0..moves.len()`.
///
/// # Example
/// ```
/// use common::graph::{self, Outcome::*};
/// let moves = [vec![], vec![0, 2], vec![1], vec![1, 3]];
/// assert_eq!(graph::solve(&moves), [Loss(0), Win(1), Loss(2), Draw]);
/// ```
pub fn solve(moves: &[Vec<usize>]) -> Vec<Outcome> {
    let mut predecessors = vec![Vec::new(); moves.len()];
    for (from, targets) in moves.iter().enumerate() {
        for &to in targets {
            predecessors[to].push(from);
        }
    }
    let move_counts = moves.iter().map(|targets| targets.len() as u32).collect();
    solve_backwards(move_counts, |position| predecessors[position].iter().copied())
}

/// [`solve`] for a graph that is too large to store, given each position's number of moves and
/// a way to undo a move.
///
/// `predecessors(p)` must yield a position once for each of its moves that leads to `p`.
///
/// ```
/// use common::graph::{self, Outcome::*};
/// // Heaps 0 to 3, taking 1 or 2 stones.
/// let outcomes = graph::solve_backwards(vec![0, 1, 2, 2], |heap| heap + 1..=3.min(heap + 2));
/// assert_eq!(outcomes, [Loss(0), Win(1), Win(1), Loss(2)]);
/// ```
pub fn solve_backwards<Positions: IntoIterator<Item = usize>>(
    move_counts: Vec<u32>,
    mut predecessors: impl FnMut(usize) -> Positions,
) -> Vec<Outcome> {
    // How many of each position's moves are not yet known to lose.
    let mut open_moves = move_counts;
    let mut outcomes = vec![Outcome::Draw; open_moves.len()];
    // The labelled positions whose moves are still to be undone, the shortest games first.
    let mut queue = VecDeque::new();
    for position in (0..open_moves.len()).filter(|&position| open_moves[position] == 0) {
        outcomes[position] = Outcome::Loss(0);
        queue.push_back(position);
    }
    while let Some(position) = queue.pop_front() {
        // One lost option wins a position, but only the last of its won options loses it.
        let (outcome, is_enough) = match outcomes[position] {
            Outcome::Loss(length) => (Outcome::Win(length + 1), true),
            Outcome::Win(length) => (Outcome::Loss(length + 1), false),
            Outcome::Draw => continue,
        };
        predecessors(position).into_iter().for_each(|earlier| {
            // A labelled position has no open moves.
            let open = open_moves[earlier];
            open_moves[earlier] = if is_enough { 0 } else { open.saturating_sub(1) };
            if open > 0 && open_moves[earlier] == 0 {
                outcomes[earlier] = outcome;
                queue.push_back(earlier);
            }
        });
    }
    outcomes
}

/// The best of `options`: the quickest win, else a draw, else the slowest loss. `None` if there
/// is no option. O(options).
///
/// ```
/// let moves = [vec![], vec![2, 0], vec![1]];
/// let outcomes = common::graph::solve(&moves);
/// assert_eq!(common::graph::best_move(&moves[1], &outcomes), Some(0));
/// ```
pub fn best_move(options: &[usize], outcomes: &[Outcome]) -> Option<usize> {
    options.iter().copied().min_by_key(|&option| match outcomes[option] {
        Outcome::Loss(length) => (0, length),
        Outcome::Draw => (1, 0),
        Outcome::Win(length) => (2, u32::MAX - length),
    })
}
