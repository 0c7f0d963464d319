//! Codeforces 1873H, Mad City: a chase on a connected graph with exactly one cycle.
//!
//! Valeriu is safe on the cycle and trapped anywhere else. So he escapes exactly when he wins the
//! race to his entry, the nearest vertex of the cycle. O(n).

use common::io::{Count, Input, Within, ensure};
use common::{input, tree};

/// The vertices of the cycle: what is left when leaves are stripped for as long as there are any.
fn cycle(graph: &[Vec<usize>]) -> Vec<usize> {
    let mut degree: Vec<usize> = graph.iter().map(Vec::len).collect();
    let mut leaves: Vec<usize> = (0..graph.len()).filter(|&vertex| degree[vertex] == 1).collect();
    while let Some(leaf) = leaves.pop() {
        for &next in &graph[leaf] {
            degree[next] -= 1;
            if degree[next] == 1 {
                leaves.push(next);
            }
        }
    }
    (0..graph.len()).filter(|&vertex| degree[vertex] >= 2).collect()
}

fn escapes(graph: &[Vec<usize>], marcel: usize, valeriu: usize) -> bool {
    let from_marcel = tree::distances(graph, marcel);
    let from_valeriu = tree::distances(graph, valeriu);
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
        let graph = tree::neighbours(n, &edges);
        println!("{}", if escapes(&graph, marcel, valeriu) { "YES" } else { "NO" });
    }
}
