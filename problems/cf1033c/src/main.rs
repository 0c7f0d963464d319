//! Codeforces 1033C, Permutation Game: jump by a multiple of the cell's value, to a larger value.
//!
//! Every move raises the value, so settle the cells from value n down to value 1. The cell of
//! value v looks at about n / v cells, which makes O(n log n) in all.

use common::input;
use common::io::{Count, Within, ensure};

/// The cells that hold 1, 2, 3 and so on.
fn cells_by_value(values: &[usize]) -> Vec<usize> {
    let mut cells = vec![usize::MAX; values.len()];
    for (cell, &value) in values.iter().enumerate() {
        cells[value - 1] = cell;
    }
    ensure(!cells.contains(&usize::MAX), "the values must all differ");
    cells
}

/// For each cell, whether the player to move from it loses.
fn lost_cells(values: &[usize]) -> Vec<bool> {
    // Only settled cells are ever marked, so a marked cell has a larger value than the current one.
    let mut is_lost = vec![false; values.len()];
    for cell in cells_by_value(values).into_iter().rev() {
        let step = values[cell];
        let has_lost_option = is_lost[cell % step..].iter().step_by(step).any(|&is_lost| is_lost);
        is_lost[cell] = !has_lost_option;
    }
    is_lost
}

fn main() {
    input! { n: Count, values: with Within("a value", 1..=n).list(n) }
    let winners: String =
        lost_cells(&values).iter().map(|&is_lost| if is_lost { 'B' } else { 'A' }).collect();
    println!("{winners}");
}
