//! Codeforces 1149E, Election Promises: lower one vertex, and set its successors to anything.
//!
//! A vertex's level is the mex of its successors' levels. So a move changes exactly one vertex of
//! its own level, and may change one of every lower level. A position is lost exactly when each
//! level xors to 0. O(n + m).

use common::io::{Count, Input, Output, Within, refuse};
use common::{Adjacency, input, mex, tree};

fn levels(graph: &Adjacency) -> Vec<usize> {
    let order = graph.topological_order().unwrap_or_else(|| refuse("the edges contain a cycle"));
    let mut level = vec![0; order.len()];
    for vertex in order.into_iter().rev() {
        level[vertex] = mex(graph.of(vertex).map(|successor| level[successor]));
    }
    level
}

/// The values after a winning move, or `None` in a lost position.
fn winning_move(mut values: Vec<u32>, graph: &Adjacency) -> Option<Vec<u32>> {
    let level = levels(graph);
    let mut xor_of_level = vec![0; values.len()];
    for (&level, value) in level.iter().zip(&values) {
        xor_of_level[level] ^= value;
    }
    // Play Nim on the highest level that needs it.
    let top = xor_of_level.iter().rposition(|&xor| xor != 0)?;
    let can_balance = |&v: &usize| level[v] == top && values[v] ^ xor_of_level[top] < values[v];
    let chosen = (0..values.len()).find(can_balance)?;
    // The first successor on each lower level balances that level.
    for vertex in [chosen].into_iter().chain(graph.of(chosen)) {
        values[vertex] ^= xor_of_level[level[vertex]];
        xor_of_level[level[vertex]] = 0;
    }
    Some(values)
}

fn main() {
    let mut output = Output::stdout();
    input! { n: Count, m: usize, values: [u32; n] }
    let edges = tree::read_edges(&mut Input::stdin(), m, Within("a vertex", 1..=n));
    match winning_move(values, &Adjacency::new(n, edges.iter().copied())) {
        None => output.line("LOSE"),
        Some(values) => {
            output.line("WIN");
            output.words(values);
        }
    }
}
