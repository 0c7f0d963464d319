//! The tables of `pairing.md`, in the order of the page.

use crate::{Table, letter, row, wins};

pub fn tables() -> Vec<Table> {
    let results =
        |rows| row(format!("**{rows}**"), (1..=4).map(|columns| letter(cram(rows, columns))));
    vec![[row("Rows, columns", 1..=4)].into_iter().chain((1..=4).map(results)).collect()]
}

/// Whether the empty board is won. A position has a bit for each covered cell.
fn cram(rows: u32, columns: u32) -> bool {
    let across = (0..rows * columns).filter(|cell| cell % columns + 1 < columns);
    let down = (0..(rows - 1) * columns).map(|cell| 1 << cell | 1 << (cell + columns));
    let dominoes: Vec<u32> = across.map(|cell| 3 << cell).chain(down).collect();
    let moves = |covered: &u32| {
        dominoes.iter().filter(|&domino| domino & covered == 0).map(|it| it | covered).collect()
    };
    wins(0, &moves, false)
}
