//! AtCoder ABC261 Ex, Game on Graph: Takahashi wants a short, finite walk, and Aoki the opposite.
//!
//! A position is a vertex and the player to move. Settle positions backwards from the ends, the
//! least offer first, as in Dijkstra's algorithm. Takahashi's position gets an offer from each
//! settled option, and Aoki's only when all its options are settled. O((N + M) log(N + M)).

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use common::input;
use common::io::Within;

const TAKAHASHI: usize = 0;
const AOKI: usize = 1;
/// A vertex costs memory even if no edge names it.
const MOST_VERTICES: usize = 3_000_000;

#[derive(Clone, Default)]
struct Vertex {
    /// Where the edges into it stand in the sorted list.
    edges_in: Range<u32>,
    /// How many of Aoki's options here are not settled.
    unsettled: u32,
    /// His highest total over those that are.
    highest: u64,
    /// With each player to move.
    is_settled: [bool; 2],
}

/// Takahashi's score from `start`, or `None` if play never ends. An edge is (from, to, weight).
fn best_score(n: usize, mut edges: Vec<(u32, u32, u32)>, start: usize) -> Option<u64> {
    edges.sort_unstable_by_key(|&(_, to, _)| to);
    let mut vertices = vec![Vertex::default(); n];
    for (index, &(from, to, _)) in (0..).zip(&edges) {
        let edges_in = &mut vertices[to as usize].edges_in;
        *edges_in = index - edges_in.len() as u32..index + 1;
        vertices[from as usize].unsettled += 1;
    }
    let mut offers = BinaryHeap::new();
    for end in (0..n).filter(|&vertex| vertices[vertex].unsettled == 0) {
        offers.extend([TAKAHASHI, AOKI].map(|player| (Reverse(0), end, player)));
    }
    while let Some((Reverse(score), vertex, player)) = offers.pop() {
        if (vertex, player) == (start, TAKAHASHI) {
            return Some(score);
        }
        if vertices[vertex].is_settled[player] {
            continue; // an earlier offer was at least as low
        }
        vertices[vertex].is_settled[player] = true;
        for index in vertices[vertex].edges_in.clone() {
            let (from, _, weight) = edges[index as usize];
            let (from, total) = (from as usize, score + u64::from(weight));
            if player == AOKI {
                // It was Takahashi who moved here.
                offers.push((Reverse(total), from, TAKAHASHI));
            } else {
                let earlier = &mut vertices[from];
                earlier.highest = earlier.highest.max(total);
                earlier.unsettled -= 1;
                if earlier.unsettled == 0 {
                    offers.push((Reverse(earlier.highest), from, AOKI));
                }
            }
        }
    }
    None
}

fn main() {
    input! { n: with Within("N", 1..=MOST_VERTICES), m: usize }
    let vertex = || Within("a vertex", 1..=n).index();
    input! { start: with vertex() }
    let mut edges = Vec::new();
    for _ in 0..m {
        input! { a: with vertex(), b: with vertex(), weight: u32 }
        edges.push((a as u32, b as u32, weight)); // Narrow numbers leave more of the graph in the cache.
    }
    match best_score(n, edges, start) {
        Some(score) => println!("{score}"),
        None => println!("INFINITY"),
    }
}
