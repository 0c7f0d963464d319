//! AtCoder AGC010 F, Tree Game: take a stone from under the token, and move the token along an edge.
//!
//! A step to a vertex with at least as many stones never helps, as the opponent steps back. So a vertex
//! wins exactly when a neighbour with fewer stones loses. Decide them from the fewest up. O(N log N).

use common::io::{Count, Input, Output, Within, ensure};
use itertools::Itertools;
use proconio::input;

fn winning_vertices(stones: &[u64], neighbours: &[Vec<usize>]) -> Vec<bool> {
    let mut wins = vec![false; stones.len()];
    for vertex in (0..stones.len()).sorted_by_key(|&vertex| stones[vertex]) {
        let is_a_good_step = |&next: &usize| stones[next] < stones[vertex] && !wins[next];
        wins[vertex] = neighbours[vertex].iter().any(is_a_good_step);
    }
    wins
}

fn is_connected(neighbours: &[Vec<usize>]) -> bool {
    let (mut is_reached, mut pending) = (vec![false; neighbours.len()], vec![0]);
    while let Some(vertex) = pending.pop() {
        if !is_reached[vertex] {
            is_reached[vertex] = true;
            pending.extend(&neighbours[vertex]);
        }
    }
    !is_reached.contains(&false)
}

fn main() {
    let mut input = Input::stdin();
    input! { from &mut input, n: Count, stones: [u64; n] }
    let mut neighbours = vec![Vec::new(); n];
    for _ in 1..n {
        let vertex = || Within("a vertex", 1..=n);
        input! { from &mut input, a: with vertex(), b: with vertex() }
        neighbours[a - 1].push(b - 1);
        neighbours[b - 1].push(a - 1);
    }
    ensure(n > 0 && is_connected(&neighbours), "the edges are not a tree");
    let wins = winning_vertices(&stones, &neighbours);
    Output::stdout().words((1..=n).filter(|vertex| wins[vertex - 1]));
}
