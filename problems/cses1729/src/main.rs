//! CSES 1729, Stick Game: for each heap up to n, who wins if a move takes one of k amounts?
//!
//! A heap is won exactly when some move leads to a lost one. So go upwards, and let each lost heap
//! mark as won all the heaps that can move to it. O(nk).

use common::input;
use common::io::{Count, Within, ensure};

/// For each heap from 0 to `n`, whether the player to move wins.
fn won_heaps(n: usize, amounts: &[usize]) -> Vec<bool> {
    let amounts = Vec::from_iter(amounts.iter().copied().filter(|&amount| amount <= n));
    // With room past n, every mark falls within the table.
    let mut is_won = vec![false; 2 * n + 1];
    for heap in 0..=n {
        if !is_won[heap] {
            amounts.iter().for_each(|amount| is_won[heap + amount] = true);
        }
    }
    is_won.truncate(n + 1);
    is_won
}

fn main() {
    input! { n: with Within("n", 0..=10_000_000), k: Count, amounts: [usize; k] }
    ensure(!amounts.contains(&0), "an amount must be positive");
    let is_won = won_heaps(n, &amounts);
    let letters: String =
        is_won[1..].iter().map(|&is_won| if is_won { 'W' } else { 'L' }).collect();
    println!("{letters}");
}
