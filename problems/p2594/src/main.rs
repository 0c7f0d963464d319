//! Luogu P2594, Colouring Game: turn a connected set of coins whose bottom-right one shows tails.
//!
//! A board is the xor of its tails. Along the top and left edges the game is Ruler, and a tail
//! elsewhere is worth 2^(row + column), counting from 0. Those values outgrow every integer
//! type, but they are powers of two, so one parity for each exponent gives their xor. O(nm).

use common::input;
use common::io::{Count, ensure};
use proconio::marker::Bytes;

/// A tail here has the Grundy value 2 to this power.
fn exponent(row: usize, column: usize) -> usize {
    let is_on_the_edge = row == 0 || column == 0;
    // Ruler's value is the largest power of two that divides the coin's place, counted from 1.
    if is_on_the_edge { (row + column + 1).trailing_zeros() as usize } else { row + column }
}

fn first_player_wins(board: &[Vec<u8>], columns: usize) -> bool {
    let mut is_odd = vec![false; board.len() + columns];
    for (row, coins) in board.iter().enumerate() {
        for (column, &coin) in coins.iter().enumerate() {
            is_odd[exponent(row, column)] ^= coin != b'H';
        }
    }
    is_odd.contains(&true)
}

fn main() {
    input! { games: usize }
    for _ in 0..games {
        input! { n: usize, m: Count }
        let mut board = Vec::new();
        for _ in 0..n {
            input! { row: Bytes }
            ensure(row.len() == m, format_args!("a row is not {m} coins long"));
            board.push(row);
        }
        println!("{}", if first_player_wins(&board, m) { "-_-" } else { "=_=" });
    }
}
