//! Mazes of up to `n` rows and `m` columns that random walls never make.

use judge::Rng;

use crate::Maze;

pub fn draw(n: usize, m: usize, mut is_open: impl FnMut(usize, usize) -> bool) -> Maze {
    let mut cell = |row, column| if is_open(row, column) { b'.' } else { b'#' };
    (0..n).map(|row| (0..m).map(|column| cell(row, column)).collect()).collect()
}

/// The maze mirrored and turned at random, since a program's matching depends on its reading order.
pub fn any_view(rng: &mut Rng, maze: &Maze) -> Maze {
    let (n, m) = (maze.len(), maze[0].len());
    let [flips_rows, flips_columns, transposes] = [(); 3].map(|()| rng.bool());
    let is_open = |row: usize, column: usize| {
        let row = if flips_rows { n - 1 - row } else { row };
        maze[row][if flips_columns { m - 1 - column } else { column }] == b'.'
    };
    if transposes { draw(m, n, |column, row| is_open(row, column)) } else { draw(n, m, is_open) }
}

/// One corridor that winds through the maze, with an odd number of cells.
pub fn snake(n: usize, m: usize) -> Maze {
    let turn = |row| if row % 4 == 1 { m - 1 } else { 0 };
    draw(n - 1, m, |row, column| row % 2 == 0 || column == turn(row))
}

/// A corridor whose straight parts pair up by themselves and leave only its two ends over. The one
/// augmenting path then runs through every cell.
pub fn long_detour(n: usize, m: usize) -> Maze {
    let turn = |row| if row % 6 < 3 { m - 1 } else { 0 };
    draw(n - (n + 1) % 3, m, |row, column| {
        row % 3 == 0 || column == turn(row) || (row, column) == (1, 0)
    })
}

/// Straight corridors, two to a row, with both ends bent down. Pairing along the rows leaves
/// augmenting paths of many lengths, and a search for the shortest needs a phase for each.
pub fn hooks(n: usize, m: usize) -> Maze {
    draw(n - (n + 1) % 3, m, |row, column| {
        let wall = (4 + row / 3 * 2) % m;
        match row % 3 {
            0 => !(wall..wall + 2).contains(&column),
            1 => [0, wall + 2].contains(&column) || [wall, m].contains(&(column + 1)),
            _ => false,
        }
    })
}

/// Walls on half the cells of one colour, which `shift` chooses. A third of the open cells stay
/// uncovered, and a search from any of them can cross the whole maze in vain.
pub fn pillars(n: usize, m: usize, shift: usize) -> Maze {
    draw(n, m, |row, column| row % 2 == 0 || column % 2 != shift)
}

/// Spare cells of one colour at the top and of the other at the bottom. Counting the colours
/// says nothing, and the augmenting paths must all cross the open middle.
pub fn opposite_surpluses(n: usize, m: usize) -> Maze {
    let band = n / 10 * 2;
    [pillars(band, m, 0), draw(n - 2 * band, m, |_, _| true), pillars(band, m, 1)].concat()
}
