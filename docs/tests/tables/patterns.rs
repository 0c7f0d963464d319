//! The tables of `patterns.md`, in the order of the page.

use crate::{Table, joined, row, values, whole};

pub fn tables() -> Vec<Table> {
    vec![crate::kayles_by_twelves(), crate::runs(), divisors_by_value()]
}

fn divisors_by_value() -> Table {
    let value = values(24, |n| whole((1..=n).filter(|d| n % d == 0).map(|d| n - d)));
    let line = |of: u64| row(of, [joined((1..=24).filter(|&heap| value[heap] == of), ", ")]);
    [row("Value", ["Heaps up to 24"])].into_iter().chain((1..=5).map(line)).collect()
}
