//! A matrix game played in the open, which the chapter on chance opens with.
//! The column is picked in sight of the row, which shows what a pick that can be foreseen is worth.

use std::ops::Range;

use judge::{Mark, Picture, Rules};

/// The matrix, then the row and the column once they are picked.
type Position = (Vec<Vec<i64>>, Option<usize>, Option<usize>);

pub static RULES: Rules<Position> = Rules::new(|position: &Position, moves| match *position {
    (ref matrix, None, _) => {
        for row in 0..matrix.len() {
            moves.at(cells_of_row(matrix.len(), row));
            moves.score(format_args!("pick row {}", row + 1), (matrix.clone(), Some(row), None), 0);
        }
    }
    (ref matrix, Some(row), None) => {
        for (column, entry) in matrix[row].iter().enumerate() {
            let next = (matrix.clone(), Some(row), Some(column));
            moves.at((0..matrix.len()).map(|row| row * matrix.len() + column));
            // The entry goes to the row's player, so the mover pays it.
            moves.score(format_args!("pick column {}", column + 1), next, -entry);
        }
    }
    _ => {}
})
.scored()
.reader(|input| {
    let n = input.line(|input| input.count("n", 2..=4));
    let matrix = input.repeat(n, |input| input.line(|input| input.ints("an entry", n, -9..=9)));
    vec![(matrix, None, None)]
})
.show(|position| format!("{:?}, {}", position.0, stage(position)))
.picture(picture);

fn stage((matrix, row, column): &Position) -> String {
    match (*row, *column) {
        (None, _) => "no row is picked yet".into(),
        (Some(row), None) => format!("row {} is picked", row + 1),
        (Some(row), Some(column)) => format!("the row's player gets {}", matrix[row][column]),
    }
}

fn cells_of_row(side: usize, row: usize) -> Range<usize> {
    row * side..(row + 1) * side
}

/// Marks the row that is picked, and then the entry.
fn picture(position: &Position) -> Picture {
    let (matrix, row, column) = position;
    let (side, picture) = (matrix.len(), Picture::grid(matrix).note(stage(position)));
    match (*row, *column) {
        (None, _) => picture,
        (Some(row), None) => {
            cells_of_row(side, row).fold(picture, |it, cell| it.mark(cell, Mark::Blue))
        }
        (Some(row), Some(column)) => picture.mark(row * side + column, Mark::Token),
    }
}

/// Each is the side of the matrix, and its rows.
pub const STARTS: &[&str] = &[
    // The chapter's own table.
    "2\n2 -3\n-3 4\n",
    "2\n3 2\n5 -1\n",
    // Rock, paper, scissors.
    "3\n0 -1 1\n1 0 -1\n-1 1 0\n",
    "3\n7 -4 0\n2 3 1\n-5 8 -1\n",
    "3\n6 -2 3\n-4 7 5\n2 4 -3\n",
    "4\n9 -3 4 1\n-2 8 0 5\n3 2 4 2\n6 5 -6 7\n",
];
