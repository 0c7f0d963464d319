//! Luogu P2594, Colouring Game: turn a connected set of coins whose bottom-right one shows tails.
//!
//! A board is the xor of its tails. Along the top and left edges the game is Ruler, and a tail
//! elsewhere is worth 2^(row + column), counting from 0. Those values outgrow every integer
//! type, so the xor is kept one bit to an entry. O(nm).

use common::coin_turning::ruler;
use common::io::{Count, Input, Output, Within, ensure};
use proconio::{input, marker::Bytes};

/// The bits of the board's Grundy value, lowest first.
fn grundy_bits(board: &[Vec<u8>]) -> Vec<bool> {
    let mut bits = vec![false; board.len() + board[0].len()];
    for (row, coins) in board.iter().enumerate() {
        let (edge, inner) = coins.split_at(if row == 0 { coins.len() } else { 1 });
        for (column, &coin) in edge.iter().enumerate() {
            let value = ruler((row + column + 1) as u64);
            bits[value.ilog2() as usize] ^= coin != b'H';
        }
        for (bit, &coin) in bits[row + 1..].iter_mut().zip(inner) {
            *bit ^= coin != b'H';
        }
    }
    bits
}

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    input! { from &mut input, games: Count }
    for _ in 0..games {
        input! { from &mut input, n: with Within("n", 1..=1_000_000), m: Count, board: [Bytes; n] }
        ensure(board.iter().all(|row| row.len() == m), format_args!("a row is not {m} coins long"));
        output.line(if grundy_bits(&board).contains(&true) { "-_-" } else { "=_=" });
    }
}
