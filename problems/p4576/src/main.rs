//! Luogu P4576, Board Game: White steps one cell and Black one or two, until one captures the other.
//!
//! A position is the turn and the two cells. Play can loop, so solve the graph backwards from the
//! captures. That gives the length of the game too. O(n⁴).

use common::graph::{self, Outcome};
use common::input;
use common::io::{Within, ensure};

const WHITE: usize = 0;

/// The cells that a move of up to `longest` leads to from `cell`. Cells are numbered row after row.
fn neighbours(n: usize, cell: usize, longest: usize) -> Vec<usize> {
    let (row, column) = (cell / n, cell % n);
    let is_a_move = |&to: &usize| {
        let (down, across) = (row.abs_diff(to / n), column.abs_diff(to % n));
        (down == 0 || across == 0) && (1..=longest).contains(&(down + across))
    };
    (0..n * n).filter(is_a_move).collect()
}

/// The outcome for White, who is to move.
fn outcome(n: usize, white: usize, black: usize) -> Outcome {
    let cells = n * n;
    let reach: [Vec<Vec<usize>>; 2] =
        [1, 2].map(|longest| (0..cells).map(|cell| neighbours(n, cell, longest)).collect());
    // A position is the player to move, that player's own cell, and the other piece's cell.
    let pack = |player: usize, own: usize, other: usize| (player * cells + own) * cells + other;
    let unpack = |number: usize| (number / cells / cells, number / cells % cells, number % cells);

    // With both pieces on one cell, the player to move has been captured.
    let move_count = |(player, own, other): (usize, usize, usize)| {
        if own == other { 0 } else { reach[player][own].len() as u32 }
    };
    let move_counts = (0..2 * cells * cells).map(unpack).map(move_count).collect();
    // The last move was the opponent's, and it leads back by the same distance.
    let earlier = |position| {
        let (player, own, other) = unpack(position);
        let origins = reach[1 - player][other].iter().filter(move |&&from| from != own);
        origins.map(move |&from| pack(1 - player, from, own))
    };
    graph::solve_backwards(move_counts, earlier)[pack(WHITE, white, black)]
}

fn main() {
    // A larger board has too many positions.
    input! { n: with Within("n", 2..=40), places: with Within("a row or column", 1..=n).list(4) }
    let [white, black] = [0, 2].map(|at| (places[at] - 1) * n + places[at + 1] - 1);
    ensure(white != black, "the pieces must be on different cells");
    match outcome(n, white, black) {
        Outcome::Win(moves) => println!("WHITE {moves}"),
        Outcome::Loss(moves) => println!("BLACK {moves}"),
        Outcome::Draw => println!("DRAW"),
    }
}
