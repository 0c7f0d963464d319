//! Codeforces 1149E, Election Promises: lower one vertex, and set its successors to anything.
//!
//! A vertex's level is the mex of its successors' levels. So a move changes exactly one vertex of
//! its own level, and may change one of every lower level. A position is lost exactly when each
//! level xors to 0. O(n + m).

use common::io::{Count, Input, Output, Within, ensure};
use common::{input, mex, tree};

/// All the successors in one list, which is much quicker to walk than a list for each vertex.
struct Graph {
    targets: Vec<u32>,
    /// The successors of `v` are the targets from `starts[v]` up to `starts[v + 1]`.
    starts: Vec<u32>,
}

impl Graph {
    fn new(n: usize, edges: &[(usize, usize)]) -> Self {
        // A counting sort: find where each vertex's stretch ends, and fill it backwards.
        let (mut starts, mut targets) = (vec![0; n + 1], vec![0; edges.len()]);
        edges.iter().for_each(|&(from, _)| starts[from] += 1);
        (1..=n).for_each(|vertex| starts[vertex] += starts[vertex - 1]);
        for &(from, to) in edges {
            starts[from] -= 1;
            targets[starts[from] as usize] = to as u32;
        }
        Self { targets, starts }
    }

    fn successors(&self, vertex: usize) -> impl Iterator<Item = usize> + '_ {
        let out = self.starts[vertex] as usize..self.starts[vertex + 1] as usize;
        self.targets[out].iter().map(|&to| to as usize)
    }
}

/// The vertices, each before all its successors.
fn topological_order(n: usize, graph: &Graph) -> Vec<usize> {
    let mut edges_in = vec![0; n];
    graph.targets.iter().for_each(|&to| edges_in[to as usize] += 1);
    let mut ready: Vec<usize> = (0..n).filter(|&v| edges_in[v] == 0).collect();
    let mut order = Vec::new();
    while let Some(vertex) = ready.pop() {
        order.push(vertex);
        for next in graph.successors(vertex) {
            edges_in[next] -= 1;
            if edges_in[next] == 0 {
                ready.push(next);
            }
        }
    }
    ensure(order.len() == n, "the edges contain a cycle");
    order
}

fn levels(n: usize, graph: &Graph) -> Vec<usize> {
    let mut level = vec![0; n];
    for vertex in topological_order(n, graph).into_iter().rev() {
        level[vertex] = mex(graph.successors(vertex).map(|next| level[next]));
    }
    level
}

/// The values after a winning move, or `None` in a lost position.
fn winning_move(mut values: Vec<u32>, graph: &Graph) -> Option<Vec<u32>> {
    let level = levels(values.len(), graph);
    let mut xor_of_level = vec![0; values.len()];
    for (&level, value) in level.iter().zip(&values) {
        xor_of_level[level] ^= value;
    }
    // Play Nim on the highest level that needs it.
    let top = xor_of_level.iter().rposition(|&xor| xor != 0)?;
    let can_balance = |&v: &usize| level[v] == top && values[v] ^ xor_of_level[top] < values[v];
    let chosen = (0..values.len()).find(can_balance)?;
    // The first successor on each lower level balances that level.
    for vertex in [chosen].into_iter().chain(graph.successors(chosen)) {
        values[vertex] ^= xor_of_level[level[vertex]];
        xor_of_level[level[vertex]] = 0;
    }
    Some(values)
}

fn main() {
    let mut output = Output::stdout();
    input! { n: Count, m: usize, values: [u32; n] }
    let edges = tree::read_edges(&mut Input::stdin(), m, Within("a vertex", 1..=n));
    match winning_move(values, &Graph::new(n, &edges)) {
        None => output.line("LOSE"),
        Some(values) => {
            output.line("WIN");
            output.words(values);
        }
    }
}
