//! Luogu P1971, Tutu and Dandan's Game: find the mistakes in a game of sliding pieces into a gap.
//!
//! The gap is a token that never returns to a cell, so this is a matching game on the cells that it
//! can enter. Keep one maximum matching, and repair it as each cell is left. O(nm) for each move.

use common::io::{Output, Row, Within, ensure, refuse};
use common::matching::Game;
use common::{input, read_value};

/// Joins the cells that the gap can enter and that share a side. They are numbered row by row.
fn neighbours(board: &[u8], width: usize, gap: usize) -> Vec<Vec<usize>> {
    let colour = |cell: usize| (cell / width + cell % width) % 2;
    // Tutu slides white pieces from the gap's other chessboard colour, and Dandan black ones from its own.
    let can_enter = |cell: usize| (board[cell] == b'O') == (colour(cell) != colour(gap));
    let mut neighbours = vec![Vec::new(); board.len()];
    for cell in (0..board.len()).filter(|&cell| can_enter(cell)) {
        let earlier = [(cell % width > 0).then(|| cell - 1), cell.checked_sub(width)];
        for other in earlier.into_iter().flatten().filter(|&other| can_enter(other)) {
            neighbours[cell].push(other);
            neighbours[other].push(cell);
        }
    }
    neighbours
}

/// The numbers of Tutu's mistakes, given every cell that the gap visits.
fn mistakes(neighbours: &[Vec<usize>], path: &[usize]) -> Vec<usize> {
    let mut game = Game::new(neighbours).expect("a grid is bipartite");
    let mover_wins: Vec<bool> = path.iter().map(|&cell| game.leave(cell)).collect();
    // In a mistake, Tutu could win before her move, and Dandan can after it.
    let rounds = (1..).zip(mover_wins.chunks_exact(2));
    rounds.filter(|(_, wins)| wins[0] && wins[1]).map(|(number, _)| number).collect()
}

fn main() {
    let mut output = Output::stdout();
    input! { n: usize, width: usize }
    let row = Row { width, letters: "XO." };
    let board: Vec<u8> = (0..n).flat_map(|_| read_value!(with row)).collect();
    let gaps: Vec<usize> = (0..board.len()).filter(|&cell| board[cell] == b'.').collect();
    let [gap] = gaps[..] else { refuse("the board must have exactly one empty cell") };
    let neighbours = neighbours(&board, width, gap);

    input! { rounds: u32 }
    let mut path = vec![gap];
    for step in 0..2 * rounds as usize {
        input! {
            row: with Within("a row", 1..=n).index(),
            column: with Within("a column", 1..=width).index(),
        }
        let cell = row * width + column;
        ensure(
            neighbours[path[step]].contains(&cell) && !path.contains(&cell),
            "a move is illegal",
        );
        path.push(cell);
    }
    let mistakes = mistakes(&neighbours, &path);
    output.line(mistakes.len());
    mistakes.into_iter().for_each(|number| output.line(number));
}
