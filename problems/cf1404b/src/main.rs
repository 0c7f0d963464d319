//! Codeforces 1404B, Tree Tag: Alice jumps up to `da` edges and chases Bob, who jumps up to `db`.
//!
//! Alice wins if she catches Bob at once, or covers the whole tree from its centre, or cannot be
//! jumped over. Otherwise he can always get out of her range. Two searches, O(n).

use common::io::{Count, Input, Output, Within};
use common::{Adjacency, input, tree};

/// A vertex with the greatest of these distances, and that distance.
fn farthest(distances: &[Option<u32>]) -> (usize, u32) {
    let distances = distances.iter().flatten().copied().enumerate();
    distances.max_by_key(|&(_, distance)| distance).unwrap_or_default()
}

fn alice_wins(graph: &Adjacency, alice: usize, bob: usize, da: u64, db: u64) -> bool {
    let from_alice = graph.distances(alice);
    // A vertex that is farthest from any other is an end of a longest path.
    let (end, _) = farthest(&from_alice);
    let (_, diameter) = farthest(&graph.distances(end));

    let catches_at_once = from_alice[bob].is_some_and(|distance| u64::from(distance) <= da);
    let covers_the_tree = u64::from(diameter) <= 2 * da;
    let cannot_be_jumped = db <= 2 * da;
    catches_at_once || covers_the_tree || cannot_be_jumped
}

fn main() {
    let mut output = Output::stdout();
    input! { games: usize }
    for _ in 0..games {
        input! {
            n: Count,
            alice: with Within("a vertex", 1..=n).index(),
            bob: with Within("a vertex", 1..=n).index(),
            da: with Within("da", 1..=u64::MAX / 2),
            db: u64,
        }
        let edges = tree::read(&mut Input::stdin(), Within("a vertex", 1..=n));
        let graph = Adjacency::undirected(n, &edges);
        output.line(if alice_wins(&graph, alice, bob, da, db) { "Alice" } else { "Bob" });
    }
}
