//! Codeforces 335C, More Reclamation: take a cell, which forbids three cells of the other column.
//!
//! The rows with a taken cell cut the board into independent strips. A strip is its length and its
//! two ends, and a move splits it in two. Tabulate the strips' Grundy values, and xor. O(r²).

use common::io::{Within, ensure};
use common::{input, mex};

/// What a strip ends at: the border, or a row with a taken cell in column 1 or 2.
type End = usize;
const BORDER: End = 0;
const ENDS: [End; 3] = [BORDER, 1, 2];

/// The values of the strips of one length, by their top end and their bottom end.
type ByEnds = [[u32; 3]; 3];

/// The value of a strip, given the `values` of all the shorter ones.
fn strip_value(length: usize, top: End, bottom: End, values: &[ByEnds]) -> u32 {
    let mut options = Vec::new();
    for above in 0..length {
        let below = length - 1 - above;
        for (column, other) in [(1, 2), (2, 1)] {
            let is_forbidden = (above == 0 && top == other) || (below == 0 && bottom == other);
            if !is_forbidden {
                options.push(values[above][top][column] ^ values[below][column][bottom]);
            }
        }
    }
    mex(options)
}

/// The value of a board, given the column of each row's taken cell.
fn board_value(rows: &[Option<End>]) -> u32 {
    let mut values = Vec::new();
    for length in 0..=rows.len() {
        values.push(ENDS.map(|top| ENDS.map(|bottom| strip_value(length, top, bottom, &values))));
    }
    let (mut xor, mut length, mut top) = (0, 0, BORDER);
    for &row in rows {
        if let Some(column) = row {
            xor ^= values[length][top][column];
            (length, top) = (0, column);
        } else {
            length += 1;
        }
    }
    xor ^ values[length][top][BORDER]
}

fn main() {
    // A longer board would take too long to tabulate.
    input! { r: with Within("r", 1..=2000), n: usize }
    let mut rows = vec![None; r];
    for _ in 0..n {
        input! { row: with Within("a row", 1..=r).index(), column: with Within("a column", 1..=2) }
        ensure(rows[row].is_none(), "a row must not have two taken cells");
        rows[row] = Some(column);
    }
    println!("{}", if board_value(&rows) != 0 { "WIN" } else { "LOSE" });
}
