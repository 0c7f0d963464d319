//! The tables of `unequal-sides.md`, in the order of the page.

use crate::{Table, joined, row, wins};

pub fn tables() -> Vec<Table> {
    vec![purse(), safe_remainders(), marks()]
}

fn purse() -> Table {
    let moves = |&(pennies, twopences, is_alice): &(u64, u64, bool)| {
        let payments: &[_] = if is_alice { &[(2, 0), (0, 1)] } else { &[(1, 0)] };
        let pay = |&(p, t)| Some((pennies.checked_sub(p)?, twopences.checked_sub(t)?, !is_alice));
        payments.iter().filter_map(pay).collect()
    };
    let winner = |p, t| if wins((p, t, true), &moves, false) { 'A' } else { 'B' };
    let line = |(label, twopences)| row(label, (0..=8).map(|pennies| winner(pennies, twopences)));
    let lines = [("No twopenny coin", 0), ("One", 1), ("Two", 2)].map(line);
    [row("Pennies", 0..=8)].into_iter().chain(lines).collect()
}

fn safe_remainders() -> Table {
    fn bob_wins(number: u64, turns_gone: usize) -> bool {
        let Some(&amount) = [2, 1, 1].get(turns_gone) else { return !number.is_multiple_of(5) };
        let [left, added] = [number, number + amount].map(|next| bob_wins(next, turns_gone + 1));
        if turns_gone == 1 { left || added } else { left && added }
    }
    let safe = |turns_gone| joined((0..5).filter(|&number| bob_wins(number, turns_gone)), ", ");
    vec![
        row("Moment", ["At the end", "Before turn 3", "Before turn 2", "Before turn 1"]),
        row("Safe remainders", [3, 2, 1, 0].map(safe)),
    ]
}

fn marks() -> Table {
    /// Whether Alice gets two neighbouring marks. Her cells become `A`, and Bob's `B`.
    fn gets_two(cells: &[u8], is_alice: bool) -> bool {
        let mut options = (0..cells.len()).filter(|&cell| cells[cell] == b'x').map(|cell| {
            let mut next = cells.to_vec();
            next[cell] = if is_alice { b'A' } else { b'B' };
            gets_two(&next, !is_alice)
        });
        match (cells.contains(&b'x'), is_alice) {
            (false, _) => cells.windows(2).any(|two| two == b"AA"),
            (true, true) => options.any(|she_wins| she_wins),
            (true, false) => options.all(|she_wins| she_wins),
        }
    }
    let bounds = [1, 5, 6, 7, 8, 9];
    let marks =
        bounds.map(|x| joined([9, 8, 1, 5, 6, 7].map(|n| if n >= x { 'x' } else { '.' }), ""));
    let answer = |marks: &String| if gets_two(marks.as_bytes(), true) { "yes" } else { "no" };
    vec![
        row("At least", bounds),
        row("Marks", marks.iter().map(|marks| format!("`{marks}`"))),
        row("Can she?", marks.iter().map(answer)),
    ]
}
