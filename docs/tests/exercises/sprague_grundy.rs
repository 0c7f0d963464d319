//! The exercises of `sprague-grundy.md`, and its games that one move ends.

use crate::moves::rests;
use crate::page::{assert_answers, joined};
use crate::search::{grundy, in_one_heap, winner, winning_moves, wins, wins_misere};

fn remove_one_and_split(heap: u32) -> usize {
    grundy(vec![heap], |heaps| {
        let mut options = Vec::new();
        for (index, &heap) in heaps.iter().enumerate() {
            for piece in 1..heap - 1 {
                let pieces = [piece, heap - 1 - piece];
                options.push([&heaps[..index], &pieces, &heaps[index + 1..]].concat());
            }
        }
        options
    })
}

/// A position lists the lines drawn so far.
fn lines_on_a_circle(points: u32) -> usize {
    grundy(Vec::new(), |lines: &Vec<(u32, u32)>| {
        let is_clear = |&(a, b): &(u32, u32)| {
            lines.iter().all(|&(c, d)| d < a || b < c || (a < c && d < b) || (c < a && b < d))
        };
        let with = |line| {
            let mut next = [&lines[..], &[line]].concat();
            next.sort_unstable();
            next
        };
        let all = (0..points).flat_map(|b| (0..b).map(move |a| (a, b)));
        all.filter(is_clear).map(with).collect()
    })
}

/// The marks are bits, and three in a row leave no move.
fn three_in_a_row(&marks: &u8) -> Vec<u8> {
    let is_over = marks & (marks >> 1) & (marks >> 2) != 0;
    (0..8).map(|cell| marks | 1 << cell).filter(|&next| next != marks && !is_over).collect()
}

#[test]
fn answers() {
    let at_most_half = |heap: u32| (1..=heap / 2).map(|take| heap - take).collect();
    let moves = winning_moves(vec![4, 5], |heaps| in_one_heap(heaps, at_most_half));
    assert_eq!(moves, [[2, 5], [4, 4]]);
    assert_eq!([1, 2, 3, 4, 5].map(remove_one_and_split), [0, 0, 1, 1, 2]);
    assert_eq!(Vec::from_iter((0..=7).map(lines_on_a_circle)), [0, 0, 1, 1, 2, 0, 3, 1]);
    let cells = winning_moves(0, three_in_a_row).into_iter().map(|mark| mark.ilog2() + 1);
    assert_answers(
        "sprague-grundy",
        [
            moves.len().to_string(),
            remove_one_and_split(7).to_string(),
            winner(lines_on_a_circle(9) != 0),
            format!("Cells {}", joined(cells, " and ")),
        ],
    );
}

/// The value of a row of counters, held as bits, where a new one must be more than `reach` from all.
fn spaced_counters(cells: u32, counters: u32, reach: u32) -> usize {
    grundy(counters, |&counters| {
        let is_free = |&new: &u32| {
            (0..cells).all(|old| counters >> old & 1 == 0 || old.abs_diff(new) > reach)
        };
        (0..cells).filter(is_free).map(|new| counters | 1 << new).collect()
    })
}

#[test]
fn the_values_of_stretches() {
    assert_eq!([spaced_counters(4, 0b1001, 1), spaced_counters(3, 0b001, 1)], [0, 1]);
    let safe_cells = Vec::from_iter((0..=5).map(|cells| spaced_counters(cells, 0, 2)));
    assert_eq!(safe_cells, [0, 1, 1, 1, 2, 2]);
}

#[test]
fn emptying_any_heap_ends_the_game() {
    let takes = |heap| rests(heap, &[1, 3, 4]);
    let until_one_is_empty = |heaps: &Vec<u32>| {
        if heaps.contains(&0) { Vec::new() } else { in_one_heap(heaps, takes) }
    };
    assert!(!wins(vec![6, 8], until_one_is_empty) && wins(vec![3, 3], until_one_is_empty));

    let safe =
        |&heap: &u32| takes(heap).into_iter().filter(|it| !takes(*it).contains(&0)).collect();
    assert_eq!([2, 5, 6, 7, 8].map(|heap| grundy(heap, safe)), [0, 1, 2, 0, 2]);
    assert_eq!([6, 8].map(|heap| grundy(heap, |&heap| takes(heap))), [2, 1]);

    assert!(!wins_misere(vec![2, 3, 4], |heaps| {
        if heaps.contains(&0) { Vec::new() } else { in_one_heap(heaps, |it| (0..it).collect()) }
    }));
}
