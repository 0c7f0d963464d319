//! Codeforces 1149E, Election Promises: lower one vertex, and set its successors to anything.
//!
//! A vertex's level is the mex of its successors' levels. So a move changes exactly one vertex of
//! its own level, and may change one of every lower level. A position is lost exactly when each
//! level xors to 0. O(n + m).

use common::io::{Count, Input, Output, Within, ensure};
use common::mex;
use proconio::input;

/// The vertices, each before all its successors.
fn topological_order(successors: &[Vec<usize>]) -> Vec<usize> {
    let mut edges_in = vec![0; successors.len()];
    successors.iter().flatten().for_each(|&vertex| edges_in[vertex] += 1);
    let mut ready: Vec<usize> = (0..successors.len()).filter(|&v| edges_in[v] == 0).collect();
    let mut order = Vec::new();
    while let Some(vertex) = ready.pop() {
        order.push(vertex);
        for &next in &successors[vertex] {
            edges_in[next] -= 1;
            if edges_in[next] == 0 {
                ready.push(next);
            }
        }
    }
    ensure(order.len() == successors.len(), "the edges contain a cycle");
    order
}

fn levels(successors: &[Vec<usize>]) -> Vec<usize> {
    let mut level = vec![0; successors.len()];
    for vertex in topological_order(successors).into_iter().rev() {
        level[vertex] = mex(successors[vertex].iter().map(|&next| level[next]));
    }
    level
}

/// The values after a winning move, or `None` in a lost position.
fn winning_move(mut values: Vec<u32>, successors: &[Vec<usize>]) -> Option<Vec<u32>> {
    let level = levels(successors);
    let mut xor_of_level = vec![0; values.len()];
    for (&level, value) in level.iter().zip(&values) {
        xor_of_level[level] ^= value;
    }
    // Play Nim on the highest level that needs it.
    let top = xor_of_level.iter().rposition(|&xor| xor != 0)?;
    let can_balance = |&v: &usize| level[v] == top && values[v] ^ xor_of_level[top] < values[v];
    let chosen = (0..values.len()).find(can_balance)?;
    // The first successor on each lower level balances that level.
    for &vertex in [chosen].iter().chain(&successors[chosen]) {
        values[vertex] ^= xor_of_level[level[vertex]];
        xor_of_level[level[vertex]] = 0;
    }
    Some(values)
}

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    input! { from &mut input, n: Count, m: usize, values: [u32; n] }
    let mut successors = vec![Vec::new(); n];
    for _ in 0..m {
        input! { from &mut input, u: with Within("a vertex", 1..=n), v: with Within("a vertex", 1..=n) }
        successors[u - 1].push(v - 1);
    }
    match winning_move(values, &successors) {
        None => output.line("LOSE"),
        Some(values) => {
            output.line("WIN");
            output.words(values);
        }
    }
}
