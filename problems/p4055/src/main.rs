//! Luogu P4055, Game: choose a start in a maze, and then take turns to step to an unvisited cell.
//!
//! This is a matching game, and the chessboard colours make it bipartite. Whoever chooses the start
//! moves second, and so wants a cell that some maximum matching misses. O(V²) for V cells, at worst.

use common::io::{Output, Row};
use common::matching::Game;
use common::{input, read_value};

/// Joins the open cells that share a side. The cells are numbered row by row.
fn neighbours(is_open: &[bool], width: usize) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); is_open.len()];
    for cell in (0..is_open.len()).filter(|&cell| is_open[cell]) {
        let left = (cell % width > 0).then(|| cell - 1);
        let above = cell.checked_sub(width);
        for other in [left, above].into_iter().flatten().filter(|&other| is_open[other]) {
            neighbours[cell].push(other);
            neighbours[other].push(cell);
        }
    }
    neighbours
}

fn choosers_cells(is_open: &[bool], width: usize) -> Vec<usize> {
    let neighbours = neighbours(is_open, width);
    let mover_wins = Game::new(&neighbours).expect("a grid is bipartite").winning_starts();
    (0..is_open.len()).filter(|&cell| is_open[cell] && !mover_wins[cell]).collect()
}

fn main() {
    let mut output = Output::stdout();
    input! { n: usize, width: usize }
    let maze = (0..n).flat_map(|_| read_value!(with Row { width, letters: ".#" }));
    let is_open: Vec<bool> = maze.map(|cell| cell == b'.').collect();
    let cells = choosers_cells(&is_open, width);
    output.line(if cells.is_empty() { "LOSE" } else { "WIN" });
    for cell in cells {
        output.words([cell / width + 1, cell % width + 1]);
    }
}
