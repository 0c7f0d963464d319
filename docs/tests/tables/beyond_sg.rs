//! The tables of `beyond-sg.md`, in the order of the page.

use crate::{Table, rests, row, values, whole, wins};

pub fn tables() -> Vec<Table> {
    vec![partners(), sweep()]
}

fn partners() -> Table {
    let moves = |&(a, b): &(u64, u64)| {
        let both = a.checked_sub(1).zip(b.checked_sub(1));
        (0..a).map(|a| (a, b)).chain((0..b).map(|b| (a, b))).chain(both).collect()
    };
    let partner = |a| (0..).find(|&b| !wins((a, b), &moves, false)).unwrap();
    vec![row("First heap", 0..=8), row("Partner", (0..=8).map(partner))]
}

fn sweep() -> Table {
    let takes = |heap| rests(heap, &[1, 2]).into_iter();
    vec![
        row("Heap", 0..=9),
        row("Without the sweep", values(9, |heap| whole(takes(heap)))),
        row("With it", values(9, |heap| whole(takes(heap).chain((heap >= 4).then_some(1))))),
    ]
}
