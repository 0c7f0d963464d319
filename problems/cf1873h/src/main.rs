//! Codeforces 1873H, Mad City: a chase on a connected graph with exactly one cycle.
//!
//! Valeriu is safe on the cycle and trapped anywhere else. So he escapes exactly when he wins the
//! race to his entry, the nearest vertex of the cycle. O(n).

use common::io::{Count, Input, Within, ensure};
use common::{Adjacency, input, tree};

/// The vertices of the cycle: what is left when leaves are stripped for as long as there are any.
fn cycle(graph: &Adjacency) -> Vec<usize> {
    let mut degree: Vec<usize> = graph.vertices().map(|vertex| graph.of(vertex).len()).collect();
    let mut leaves: Vec<usize> = graph.vertices().filter(|&vertex| degree[vertex] == 1).collect();
    while let Some(leaf) = leaves.pop() {
        for next in graph.of(leaf) {
            degree[next] -= 1;
            if degree[next] == 1 {
                leaves.push(next);
            }
        }
    }
    graph.vertices().filter(|&vertex| degree[vertex] >= 2).collect()
}

fn escapes(graph: &Adjacency, marcel: usize, valeriu: usize) -> bool {
    let from_marcel = graph.distances(marcel);
    let from_valeriu = graph.distances(valeriu);
    ensure(from_marcel.iter().all(Option::is_some), "the graph must be connected");
    let cycle = cycle(graph);
    ensure(cycle.len() >= 3, "the graph must have no loop and no repeated edge");
    let entry = cycle.into_iter().min_by_key(|&vertex| from_valeriu[vertex]);
    entry.is_some_and(|entry| from_valeriu[entry] < from_marcel[entry])
}

fn main() {
    input! { games: usize }
    for _ in 0..games {
        input! { n: Count }
        let vertex = || Within("a vertex", 1..=n);
        input! { marcel: with vertex().index(), valeriu: with vertex().index() }
        let edges = tree::read_edges(&mut Input::stdin(), n, vertex());
        let graph = Adjacency::undirected(n, &edges);
        println!("{}", if escapes(&graph, marcel, valeriu) { "YES" } else { "NO" });
    }
}
