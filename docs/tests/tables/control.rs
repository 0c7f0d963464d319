//! The tables of `control.md`, in the order of the page.

use crate::{Table, joined, letter, rests, row, wins};

pub fn tables() -> Vec<Table> {
    vec![even_heaps_choose(), spare_moves(), chomp()]
}

fn even_heaps_choose() -> Table {
    let moves = |&heap: &u64| rests(heap, if heap % 2 == 0 { &[1, 2] } else { &[1] });
    let results = |misere| (0..=8).map(move |heap| letter(wins(heap, &moves, misere)));
    vec![
        row("Stones", 0..=8),
        row("The last stone wins", results(false)),
        row("The last stone loses", results(true)),
    ]
}

fn spare_moves() -> Table {
    let moves = |&(heap, passes): &(u64, u64)| {
        let takes = rests(heap, &[1, 2]).into_iter().map(|rest| (rest, passes));
        takes.chain((heap > 0 && passes > 0).then(|| (heap, passes - 1))).collect()
    };
    let results =
        |passes| Vec::from_iter((1..=10).map(|n| letter(wins((n, passes), &moves, false))));
    let line = |passes: u64| {
        assert_eq!(results(passes), results(passes + 2));
        row(format!("{passes} or {} passes", passes + 2), results(passes))
    };
    vec![row("Stones", 1..=10), line(0), line(1)]
}

/// What every winning bite leaves of a bar with three rows.
fn chomp() -> Table {
    let bites = |rows: &[u64; 3]| -> Vec<[u64; 3]> {
        let squares = (0..3).flat_map(|y| (0..rows[y]).map(move |x| (x, y)));
        let bite = |(x, y)| [0, 1, 2].map(|at| if at < y { rows[at] } else { rows[at].min(x) });
        squares.filter(|&square| square != (0, 0)).map(bite).collect()
    };
    let winning = |columns| {
        let lost = bites(&[columns; 3]).into_iter().filter(|&left| !wins(left, &bites, false));
        joined(lost.map(|left| joined(left, ", ")), " or ")
    };
    vec![row("Columns", 2..=7), row("Rows left", (2..=7).map(winning))]
}
