//! Codeforces 1368F, Lamps on a Circle (interactive): light any lamps, then lose an equal arc.
//!
//! Keep every s-th lamp dark, and light all the others that are dark. An arc of s or more then
//! wastes some of its switches, so each round gains until fewer than s usable lamps are dark.
//! O(√n log n) rounds of O(n).

use common::input;
use common::io::{Output, Within, ensure};

/// The s that leaves the most lamps lit: about n / s are reserved and s - 1 stay dark.
fn best_spacing(n: usize) -> usize {
    (1..=n).min_by_key(|&s| n.div_ceil(s) + s).unwrap_or(1)
}

/// The next lamps to light, counted from 0, or `None` when it is time to stop.
fn next_move(usable: &[usize], lit: &[bool], spacing: usize) -> Option<Vec<usize>> {
    let dark: Vec<usize> = usable.iter().copied().filter(|&lamp| !lit[lamp]).collect();
    (dark.len() >= spacing).then_some(dark)
}

fn main() {
    let mut output = Output::stdout();
    // The judge allows 10^4 moves, which is enough for as many lamps.
    input! { n: with Within("n", 1..=10_000) }
    let spacing = best_spacing(n);
    let usable: Vec<usize> = (0..n).filter(|lamp| lamp % spacing != 0).collect();
    let mut lit = vec![false; n];
    while let Some(lamps) = next_move(&usable, &lit, spacing) {
        output.words([lamps.len()].into_iter().chain(lamps.iter().map(|lamp| lamp + 1)));
        output.flush();
        lamps.iter().for_each(|&lamp| lit[lamp] = true);

        input! { reply: with Within("a reply", -1..=n as isize) }
        if reply == -1 {
            return; // the judge has rejected the move and wants silence
        }
        ensure(reply != 0, "lamps are numbered from 1, but the reply is 0");
        (0..lamps.len()).for_each(|offset| lit[(reply as usize - 1 + offset) % n] = false);
    }
    output.line(0);
}
