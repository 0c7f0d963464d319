//! Codeforces 138D, World of Darkraft: a move cuts the board along one or both diagonals.
//!
//! The two chessboard colours never meet. Turn each by 45°, and the cuts split rectangles into
//! smaller rectangles, whose Grundy values fill a table. O((n + m)^4 · nm).

use common::io::{Row, Within};
use common::{input, mex, nim_sum, read_value};

/// Turned boards are at most this wide. The judge's need 20.
const MAX_SIDE: usize = 32;

/// One colour of the board, turned so that `L` cuts along a row and `R` along a column.
/// The corners of the turned square lie off the board.
type Turned = Vec<Vec<Option<u8>>>;

fn turn(board: &[Vec<u8>], colour: usize) -> Turned {
    let (n, m) = (board.len(), board[0].len());
    let side = (n + m) / 2;
    let mut turned = vec![vec![None; side]; side];
    for (row, letters) in board.iter().enumerate() {
        for column in (0..m).filter(|column| (row + column) % 2 == colour) {
            turned[(row + column) / 2][(row + m - 1 - column) / 2] = Some(letters[column]);
        }
    }
    turned
}

/// The rows, or the columns, `start..end`.
#[derive(Clone, Copy)]
struct Span {
    start: usize,
    end: usize,
}

impl Span {
    /// What lies on each side of a ray along line `at`. With no ray, one side has it all.
    fn sides(self, has_ray: bool, at: usize) -> [Span; 2] {
        let Span { start, end } = self;
        if has_ray {
            [Span { start, end: at }, Span { start: at + 1, end }]
        } else {
            [self, Span { start: end, end }]
        }
    }
}

/// The non-empty spans within `0..side`, each after all those inside it.
fn spans(side: usize) -> impl Iterator<Item = Span> {
    (0..side).rev().flat_map(move |start| (start + 1..=side).map(move |end| Span { start, end }))
}

/// A rectangle of active cells: its rows and its columns.
#[derive(Clone, Copy)]
struct Piece(Span, Span);

impl Piece {
    /// The pieces, some perhaps empty, that are left after picking a cell.
    fn cut(self, row: usize, column: usize, letter: u8) -> [Piece; 4] {
        let [above, below] = self.0.sides(letter != b'R', row);
        let [left, right] = self.1.sides(letter != b'L', column);
        [Piece(above, left), Piece(above, right), Piece(below, left), Piece(below, right)]
    }

    /// Its place in a table: the four borders, as the digits of a number.
    fn index(self, base: usize) -> usize {
        let Piece(rows, columns) = self;
        ((rows.start * base + rows.end) * base + columns.start) * base + columns.end
    }
}

#[allow(clippy::needless_range_loop)] // the row and the column are needed as numbers
fn grundy_value(cells: &Turned) -> u16 {
    let side = cells.len();
    let base = side + 1;
    // Empty pieces keep the value 0.
    let (mut values, mut options) = (vec![0; base.pow(4)], Vec::new());
    for rows in spans(side) {
        for columns in spans(side) {
            let piece = Piece(rows, columns);
            for row in rows.start..rows.end {
                for column in columns.start..columns.end {
                    let Some(letter) = cells[row][column] else { continue };
                    let left_over = piece.cut(row, column, letter);
                    options.push(nim_sum(left_over.map(|part| values[part.index(base)])));
                }
            }
            values[piece.index(base)] = mex(options.drain(..));
        }
    }
    let all = Span { start: 0, end: side };
    values[Piece(all, all).index(base)]
}

fn main() {
    input! { n: with Within("n", 1..=MAX_SIDE), m: with Within("m", 1..=MAX_SIDE) }
    let row = Row { width: m, letters: "LRX" };
    let board: Vec<_> = (0..n).map(|_| read_value!(with row)).collect();
    let values = [0, 1].map(|colour| grundy_value(&turn(&board, colour)));
    println!("{}", if nim_sum(values) != 0 { "WIN" } else { "LOSE" });
}
