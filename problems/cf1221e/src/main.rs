//! Codeforces 1221E, Game With String: Alice fills `a` adjacent free cells, Bob fills `b < a`.
//!
//! The players' moves differ, so there are no Grundy values. Bob wins as soon as he has a gap
//! that only he can use; until then every gap is one move, and parity decides. O(|s|).

use common::input;
use common::io::{Output, ensure};
use proconio::marker::Bytes;

#[derive(Clone, Copy, PartialEq)]
enum Gap {
    /// Too short for either player.
    Useless,
    /// A spare move that Alice cannot take away.
    OnlyBob,
    /// Exactly one move, for whoever takes it.
    Single,
    /// Bob, on his turn, can cut an `OnlyBob` gap from it.
    Long,
}

fn classify(length: usize, a: usize, b: usize) -> Gap {
    match length {
        _ if length < b => Gap::Useless,
        _ if length < a => Gap::OnlyBob,
        _ if length - b < b => Gap::Single,
        _ => Gap::Long,
    }
}

fn alice_wins(a: usize, b: usize, row: &[u8]) -> bool {
    let mut singles = 0;
    let mut long_gap = None;
    for length in row.split(|&cell| cell == b'X').map(<[u8]>::len) {
        match classify(length, a, b) {
            Gap::Useless => {}
            Gap::Single => singles += 1,
            Gap::Long if long_gap.is_none() => long_gap = Some(length),
            Gap::Long | Gap::OnlyBob => return false,
        }
    }
    let Some(length) = long_gap else { return singles % 2 == 1 };

    // Alice must defuse the long gap now, and leave Bob an even number of single moves.
    (0..=length - a).any(|left| {
        let pieces = [left, length - a - left].map(|piece| classify(piece, a, b));
        let new_singles = pieces.iter().filter(|&&piece| piece == Gap::Single).count();
        pieces.iter().all(|piece| matches!(piece, Gap::Useless | Gap::Single))
            && (singles + new_singles) % 2 == 0
    })
}

fn main() {
    let mut output = Output::stdout();
    input! { queries: usize }
    for _ in 0..queries {
        input! { a: usize, b: usize, row: Bytes }
        ensure(0 < b && b < a, "b must be from 1 to a - 1");
        ensure(row.iter().all(|cell| matches!(cell, b'.' | b'X')), "a cell must be . or X");
        output.line(if alice_wins(a, b, &row) { "YES" } else { "NO" });
    }
}
