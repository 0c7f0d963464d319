//! Codeforces 388C, Fox and Card Game: Ciel takes cards from the tops of piles, and Jiro from the bottoms.
//!
//! Each player can defend the near half of every pile by answering in the same pile. So only the middle
//! cards are contested, and they go from the largest down, Ciel first. O(cards + n log n).

use common::input;
use common::io::Count;

fn total(cards: &[u32]) -> u64 {
    cards.iter().copied().map(u64::from).sum()
}

/// Ciel's sum and Jiro's.
fn sums(piles: &[Vec<u32>]) -> [u64; 2] {
    let (mut sums, mut middles) = ([0, 0], Vec::new());
    for pile in piles {
        let half = pile.len() / 2;
        sums[0] += total(&pile[..half]);
        sums[1] += total(&pile[pile.len() - half..]);
        if pile.len() % 2 == 1 {
            middles.push(pile[half]);
        }
    }
    middles.sort_unstable();
    for (turn, &card) in middles.iter().rev().enumerate() {
        sums[turn % 2] += u64::from(card);
    }
    sums
}

fn main() {
    input! { n: usize }
    let mut piles = Vec::new();
    for _ in 0..n {
        input! { size: Count, cards: [u32; size] }
        piles.push(cards);
    }
    let [ciel, jiro] = sums(&piles);
    println!("{ciel} {jiro}");
}
