//! AtCoder AGC010 F, Tree Game: take a stone from under the token, and move the token along an edge.
//!
//! A step to a vertex with at least as many stones never helps, as the opponent steps back. So a vertex
//! wins exactly when a neighbour with fewer stones loses. Decide them from the fewest up. O(N log N).

use common::io::{Count, Input, Output, Within};
use common::{input, tree};
use itertools::Itertools;

fn winning_vertices(stones: &[u64], neighbours: &[Vec<usize>]) -> Vec<bool> {
    let mut wins = vec![false; stones.len()];
    for vertex in (0..stones.len()).sorted_by_key(|&vertex| stones[vertex]) {
        let is_a_good_step = |&next: &usize| stones[next] < stones[vertex] && !wins[next];
        wins[vertex] = neighbours[vertex].iter().any(is_a_good_step);
    }
    wins
}

fn main() {
    input! { n: Count, stones: [u64; n] }
    let edges = tree::read(&mut Input::stdin(), Within("a vertex", 1..=n));
    let wins = winning_vertices(&stones, &tree::neighbours(n, &edges));
    Output::stdout().words((0..n).filter(|&vertex| wins[vertex]).map(|vertex| vertex + 1));
}
