//! The tables of `graph-games.md`, in the order of the page.

use crate::{Table, rests, row};

pub fn tables() -> Vec<Table> {
    vec![crate::graph_game(), ann_and_ben(), scores()]
}

/// No forced end takes more moves than there are positions, so minimax stops at that depth.
fn ann_and_ben() -> Table {
    fn result(heap: u64, is_anns: bool, depth: u32) -> i32 {
        if depth == 0 {
            return 0;
        }
        let mut options = rests(heap, if is_anns { &[1, 2] } else { &[3] });
        options.extend((!is_anns && (1..=4).contains(&heap)).then_some(heap + 1));
        options.into_iter().map(|left| -result(left, !is_anns, depth - 1)).max().unwrap_or(-1)
    }
    let words = |is_anns| {
        (0..=5).map(move |heap| ["lost", "draw", "won"][(result(heap, is_anns, 12) + 1) as usize])
    };
    vec![row("Heap", 0..=5), row("Ann to move", words(true)), row("Ben to move", words(false))]
}

/// Minimax in which a long play counts as endless.
fn scores() -> Table {
    const MOVES: [&[(usize, u64)]; 6] = [
        &[],
        &[(0, 7), (2, 1)],
        &[(0, 2), (3, 1)],
        &[(0, 3), (2, 0)],
        &[(0, 9), (5, 0)],
        &[(4, 1)],
    ];
    fn value(position: usize, depth: u32) -> u64 {
        if depth == 0 {
            return u64::MAX;
        }
        let moves = MOVES[position].iter();
        let totals = moves.map(|&(to, cost)| value(to, depth - 1).saturating_add(cost));
        if matches!(position, 2 | 4) { totals.max() } else { totals.min() }.unwrap_or(0)
    }
    let cell = |position| match value(position, 12) {
        u64::MAX => "∞".to_owned(),
        value => value.to_string(),
    };
    vec![row("Position", 0..6), row("Value", (0..6).map(cell))]
}
