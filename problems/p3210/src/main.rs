//! Luogu P3210, Stone-Taking Game: take whole piles next to a gap, and collect the most stones.
//!
//! Three reductions keep the score difference unchanged: a peak and its neighbours act as one
//! pile, losing pairs at a closed end wait until last, and the rest is taken greedily.
//! O(n log n).

use common::io::{Count, Input, Int, ensure};
use proconio::input;

/// Fuses each peak `x <= y >= z` into one pile `x - y + z`, until the run falls and then rises.
fn fuse_peaks<'a>(run: impl Iterator<Item = &'a u32>, fused: &mut Vec<i64>) {
    let start = fused.len();
    for &pile in run {
        let mut z = i64::from(pile);
        while let [.., x, y] = fused[start..] {
            if y < x || y < z {
                break;
            }
            z += x - y;
            fused.truncate(fused.len() - 2);
        }
        fused.push(z);
    }
}

/// For a run listed from its closed end: adds its free piles to `free`, and returns what a
/// player loses by having to start on the pairs nearest that end.
fn closed_run_penalty<'a>(run: impl Iterator<Item = &'a u32>, free: &mut Vec<i64>) -> i64 {
    let mut fused = Vec::new();
    fuse_peaks(run, &mut fused);
    let (mut rest, mut penalty) = (&fused[..], 0);
    while let [outer, inner, ref further @ ..] = *rest {
        if outer < inner {
            break;
        }
        penalty += outer - inner;
        rest = further;
    }
    free.extend(rest);
    penalty
}

/// The first player's stones less the second player's.
fn score_difference(piles: &[u32]) -> i64 {
    let mut runs = piles.split(|&pile| pile == 0);
    let (first, last) = (runs.next().unwrap_or(&[]), runs.next_back().unwrap_or(&[]));
    let mut free = Vec::new();
    let penalty = closed_run_penalty(first.iter(), &mut free)
        + closed_run_penalty(last.iter().rev(), &mut free);
    runs.for_each(|run| fuse_peaks(run.iter(), &mut free));

    // Backwards from the end of the game: the mover gains a pile, and then the roles swap.
    free.sort_unstable();
    free.into_iter().fold(-penalty, |difference, pile| pile - difference)
}

fn main() {
    let mut input = Input::stdin();
    input! { from &mut input, n: Count, piles: [Int<u32>; n] }
    ensure(piles.contains(&0), "no pile is 0, so the game cannot start");
    let total: i64 = piles.iter().copied().map(i64::from).sum();
    let difference = score_difference(&piles);
    println!("{} {}", (total + difference) / 2, (total - difference) / 2);
}
