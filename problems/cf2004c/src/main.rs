//! Codeforces 2004C, Splitting Items: Bob raises some costs, and then the items are taken in turn.
//!
//! Both players take the dearest item left, so the sorted items fall into pairs, and Alice gains
//! each pair's gap. Bob spends his budget on closing those gaps. O(n log n).

use std::cmp::Reverse;

use common::input;
use common::io::{Count, Output};

/// Alice's total minus Bob's, with the best raises and best play.
fn score(mut costs: Vec<u64>, budget: u64) -> u64 {
    costs.sort_unstable_by_key(|&cost| Reverse(cost));
    let pairs = costs.chunks_exact(2);
    let unpaired = pairs.remainder().first().copied().unwrap_or(0);
    let gaps: u64 = pairs.map(|pair| pair[0] - pair[1]).sum();
    gaps.saturating_sub(budget) + unpaired
}

fn main() {
    let mut output = Output::stdout();
    input! { games: usize }
    for _ in 0..games {
        input! { n: Count, budget: u64, costs: [u64; n] }
        output.line(score(costs, budget));
    }
}
