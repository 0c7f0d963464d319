//! The tables of `chance.md`, in the order of the page.

use crate::{Table, row};

pub fn tables() -> Vec<Table> {
    let chances = |faces| (1..=6).map(move |heap| format!("{:.3}", after_rolling(heap, faces)));
    let gain = |total: i32| if total % 2 == 0 { total } else { -total };
    let fingers = |even: i32| row(even, [1, 2].map(|odd| gain(even + odd)));
    vec![
        vec![row("Stones", 1..=6), row("Take one", chances(1)), row("Roll", chances(6))],
        vec![row("Even shows", ["Odd shows 1", "Odd shows 2"]), fingers(1), fingers(2)],
    ]
}

/// The mover's chance with a die of so many faces. To take one stone is to roll a die with one.
fn after_rolling(heap: u32, faces: u32) -> f64 {
    let chance = |take| match heap.saturating_sub(take) {
        0 => 1.0,
        rest => 1.0 - after_rolling(rest, 1).max(after_rolling(rest, 6)),
    };
    (1..=faces).map(chance).sum::<f64>() / f64::from(faces)
}
