//! AtCoder TTPC2015 M, Coins and an Undirected Graph: carry coins one edge nearer to vertex 0.
//!
//! The distances from vertex 0 are the steps of a staircase. So this is Nim on the vertices at an
//! odd distance, each as a heap of its own. O(N + M).

use common::io::{Input, Within};
use common::{Adjacency, input, nim, tree};

fn first_player_wins(coins: &[u64], graph: &Adjacency) -> bool {
    let distances = graph.distances(0);
    // A vertex with no path to 0 has no distance, and its coins never move.
    let is_odd = |&vertex: &usize| distances[vertex].is_some_and(|distance| distance % 2 == 1);
    nim::is_win(graph.vertices().filter(is_odd).map(|vertex| coins[vertex]))
}

fn main() {
    input! { n: with Within("N", 1..=100_000_000), m: usize, coins: [u64; n] }
    let edges = tree::read_edges(&mut Input::stdin(), m, Within("a vertex", 0..=n - 1));
    let graph = Adjacency::undirected(n, &edges);
    println!("{}", if first_player_wins(&coins, &graph) { "First" } else { "Second" });
}
