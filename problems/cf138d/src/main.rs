//! Codeforces 138D, World of Darkraft: a move cuts the board along one or both diagonals.
//!
//! The two chessboard colours never meet. Turn each by 45°, and the cuts split rectangles into
//! smaller rectangles, whose Grundy values fill a table. O((n + m)^4 · nm).

use common::io::{Input, Row, Within};
use common::{mex::Mex, nim};
use proconio::{input, read_value};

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

/// The non-empty ranges `start..end` within `0..side`, each after all those inside it.
fn ranges(side: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..side).rev().flat_map(move |start| (start + 1..=side).map(move |end| (start, end)))
}

fn grundy_value(cells: &Turned) -> u64 {
    let side = cells.len();
    // values[top][bottom][left][right] is the rectangle top..bottom by left..right.
    let mut values = vec![vec![[[0u16; MAX_SIDE + 1]; MAX_SIDE + 1]; side + 1]; side + 1];
    let mut mex = Mex::new();
    let mut options = Vec::new();
    for (top, bottom) in ranges(side) {
        for (left, right) in ranges(side) {
            for row in top..bottom {
                let (above, below) = (&values[top][row], &values[row + 1][bottom]);
                let whole = &values[top][bottom];
                options.extend((left..right).filter_map(|column| {
                    let beside = |rows: &[[u16; MAX_SIDE + 1]; MAX_SIDE + 1]| {
                        rows[left][column] ^ rows[column + 1][right]
                    };
                    Some(match cells[row][column]? {
                        b'L' => above[left][right] ^ below[left][right],
                        b'R' => beside(whole),
                        _ => beside(above) ^ beside(below),
                    })
                }));
            }
            values[top][bottom][left][right] = mex.of(options.drain(..).map(u64::from)) as u16;
        }
    }
    values[0][side][0][side].into()
}

fn main() {
    let mut input = Input::stdin();
    input! { from &mut input, n: with Within("n", 1..=MAX_SIDE), m: with Within("m", 1..=MAX_SIDE) }
    let row = Row { width: m, letters: "LRX" };
    let board: Vec<_> = (0..n).map(|_| read_value!(from &mut input, with row)).collect();
    let wins = nim::is_win([0, 1].map(|colour| grundy_value(&turn(&board, colour))));
    println!("{}", if wins { "WIN" } else { "LOSE" });
}
