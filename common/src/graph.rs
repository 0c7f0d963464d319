//! Games on directed graphs with cycles, solved backwards from their end positions.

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
/// a way to undo a move. There must be fewer than 2^32 positions.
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
    // The moves not yet known to lose, or 0 once the position is decided.
    let mut open_moves = move_counts;
    let mut outcomes = vec![Outcome::Draw; open_moves.len()];
    // queue[..queued] holds the decided positions, in order of their game's length.
    let mut queue = vec![0u32; open_moves.len() + 1];
    let mut queued = 0;
    for position in (0..open_moves.len()).filter(|&position| open_moves[position] == 0) {
        queue[queued] = position as u32;
        queued += 1;
    }
    let (mut round, mut length) = (0..queued, 0);
    while !round.is_empty() {
        // The last mover wins, so even lengths are lost. One lost option decides a position,
        // whereas a won option closes only the move that leads to it.
        let (outcome, closes) = match length % 2 {
            0 => (Outcome::Loss(length), u32::MAX),
            _ => (Outcome::Win(length), 1),
        };
        for index in round.clone() {
            let position = queue[index] as usize;
            outcomes[position] = outcome;
            for predecessor in predecessors(position) {
                let open = open_moves[predecessor];
                open_moves[predecessor] = open.saturating_sub(closes);
                // Always write, and keep the entry if 1 <= open <= closes: no branch to mispredict.
                queue[queued] = predecessor as u32;
                queued += usize::from(open.wrapping_sub(1) < closes);
            }
        }
        (round, length) = (round.end..queued, length + 1);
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
