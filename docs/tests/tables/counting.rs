//! The tables of `counting.md`, in the order of the page.

use common::sprague_grundy::Solver;

use crate::{Table, in_one_heap, rests, row, values, whole};

pub fn tables() -> Vec<Table> {
    let heaps = vec![row("Heap", 1..=6), row("Value", &values(6, takes)[1..])];
    vec![heaps, dice(), shared_stones(), marked_trees()]
}

fn takes(heap: u64) -> Vec<Vec<u64>> {
    whole(rests(heap, &[1, 3, 4]))
}

/// Each roll is searched as one position.
fn dice() -> Table {
    let mut solver = Solver::without_splits(|heaps: &Vec<u64>| in_one_heap(heaps, takes));
    let mut table = vec![row("Dice", (0..4).map(|xor| format!("Xor {xor}")))];
    for dice in 0..=3 {
        let mut rolls = [0; 4];
        for roll in 0..6u64.pow(dice) {
            let heaps = (0..dice).map(|die| roll / 6u64.pow(die) % 6 + 1).collect();
            rolls[solver.value(&heaps).unwrap() as usize] += 1;
        }
        table.push(row(dice, rolls));
    }
    table
}

fn shared_stones() -> Table {
    let mut nim = Solver::without_splits(|heaps: &Vec<u64>| in_one_heap(heaps, |n| whole(0..n)));
    let lost = |n: u64| {
        let ways = (0..=n).flat_map(|a| (0..=n - a).map(move |b| vec![a, b, n - a - b]));
        ways.filter(|heaps| nim.value(heaps).unwrap() == 0).count()
    };
    vec![row("Stones", (0..=14).step_by(2)), row("Lost ways", (0..=14).step_by(2).map(lost))]
}

fn marked_trees() -> Table {
    fn is_won(marks: u32, depth: u32, node: u32) -> bool {
        match depth {
            0 => marks >> node & 1 == 1,
            _ => (0..2).any(|child| !is_won(marks, depth - 1, 2 * node + child)),
        }
    }
    let count = |won| {
        let markings = |depth: u32| 0..1 << (1 << depth);
        (0..=3).map(move |d| markings(d).filter(|&marks| is_won(marks, d, 0) == won).count())
    };
    vec![row("Depth", 0..=3), row("Won", count(true)), row("Lost", count(false))]
}
