//! AtCoder ABC229 H, Advance or Eat: move your own piece up, or remove one of the opponent's.
//!
//! The columns are independent partisan games, and each is a number: the simplest between the values
//! that White and Black can move it to. White starts, and wins if their sum is positive. O(N² · 3^N).

use common::io::{Row, Within};
use common::surreal::{Dyadic, simplest_between};
use common::{input, read_value};
use rustc_hash::FxHashMap;

const EMPTY: u8 = b'.';

/// The cells from the top down.
type Column = Vec<u8>;

/// What the owner of the pieces `own` can make of a column.
fn moves(column: &Column, own: u8) -> Vec<Column> {
    let mut moves = Vec::new();
    for (row, &piece) in column.iter().enumerate().filter(|&(_, &piece)| piece != EMPTY) {
        let mut next = column.clone();
        if piece != own {
            next[row] = EMPTY;
        } else if row > 0 && column[row - 1] == EMPTY {
            next.swap(row - 1, row);
        } else {
            continue;
        }
        moves.push(next);
    }
    moves
}

/// Positive is good for White.
fn value(column: &Column, known: &mut FxHashMap<Column, Dyadic>) -> Dyadic {
    if let Some(&value) = known.get(column) {
        return value;
    }
    let whites_best = moves(column, b'W').iter().map(|next| value(next, known)).max();
    let blacks_best = moves(column, b'B').iter().map(|next| value(next, known)).min();
    let value = simplest_between(whites_best, blacks_best).expect("every column is a number");
    known.insert(column.clone(), value);
    value
}

fn main() {
    // There are 3^N possible columns to remember. The statement needs N = 8.
    input! { n: with Within("N", 1..=12) }
    let row = Row { width: n, letters: "WB." };
    let rows: Vec<Vec<u8>> = (0..n).map(|_| read_value!(with row)).collect();
    let columns = (0..n).map(|column| rows.iter().map(|row| row[column]).collect());
    let mut known = FxHashMap::default();
    let sum: Dyadic = columns.map(|column| value(&column, &mut known)).sum();
    println!("{}", if sum > Dyadic::ZERO { "Takahashi" } else { "Snuke" });
}
