//! The tables of `parity.md`, in the order of the page.

use crate::{Table, in_one_heap, letter, row, wins};

pub fn tables() -> Vec<Table> {
    let result = |a, b| letter(wins(vec![a, b], &|heaps| take_or_join(heaps), false));
    let line = |a| row(format!("**{a}**"), (1..=5).map(|b| result(a, b)));
    vec![[row("Heaps", 1..=5)].into_iter().chain((1..=5).map(line)).collect()]
}

/// The options of one heap or two.
fn take_or_join(heaps: &[u64]) -> Vec<Vec<u64>> {
    let mut options = in_one_heap(heaps, |heap| vec![vec![heap - 1]]);
    if let [a, b] = heaps {
        options.push(vec![a + b]);
    }
    options
}
