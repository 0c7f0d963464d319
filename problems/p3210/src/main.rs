//! Luogu P3210, Stone-Taking Game: take whole piles next to a gap, and collect the most stones.
//!
//! Three steps find the first player's lead: a peak of three piles acts as one pile, pairs that
//! rise towards a wall wait until last, and the free piles go from largest to smallest.
//! O(n log n).

use common::input;
use common::io::{Count, ensure};

/// Fuses each peak `x <= y >= z` into one pile `x - y + z`, until the run falls and then rises.
fn fuse_peaks(run: &[u32]) -> Vec<i64> {
    let mut fused = Vec::new();
    for &pile in run {
        let mut z = i64::from(pile);
        while let [.., x, y] = fused[..] {
            if y < x || y < z {
                break;
            }
            z += x - y;
            fused.truncate(fused.len() - 2);
        }
        fused.push(z);
    }
    fused
}

/// Removes the pairs from a fused run whose last pile is at a wall. Returns what a player loses
/// by having to start on them.
fn set_aside_pairs(fused: &mut Vec<i64>) -> i64 {
    let mut penalty = 0;
    while let [.., inner, outer] = fused[..] {
        if outer < inner {
            break;
        }
        penalty += outer - inner;
        fused.truncate(fused.len() - 2);
    }
    penalty
}

/// The first player's stones less the second player's. Some pile must be 0.
fn lead(piles: &[u32]) -> i64 {
    let mut runs = piles.split(|&pile| pile == 0).map(fuse_peaks);
    let (mut first, mut last) = (runs.next().unwrap(), runs.next_back().unwrap());
    first.reverse(); // so that it too ends at its wall
    let penalty = set_aside_pairs(&mut first) + set_aside_pairs(&mut last);

    // Backwards from the end of the game: the mover gains a pile, and then the roles swap.
    let mut free: Vec<i64> = runs.chain([first, last]).flatten().collect();
    free.sort_unstable();
    free.into_iter().fold(-penalty, |lead, pile| pile - lead)
}

fn main() {
    input! { n: Count, piles: [u32; n] }
    ensure(piles.contains(&0), "no pile is 0, so the game cannot start");
    let total: i64 = piles.iter().copied().map(i64::from).sum();
    let lead = lead(&piles);
    println!("{} {}", (total + lead) / 2, (total - lead) / 2);
}
