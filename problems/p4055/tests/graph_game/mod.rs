//! The token on any graph, which the chapter on matching games opens with.

use itertools::Itertools;
use judge::{Mark, Picture, Rules};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Walk {
    edges: Vec<(usize, usize)>,
    token: usize,
    /// The vertices that the token has left.
    visited: Vec<usize>,
}

pub static RULES: Rules<Walk> = Rules::new(|walk: &Walk, moves| {
    for (from, to) in walk.edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
        if from == walk.token && !walk.visited.contains(&to) {
            let mut next = Walk { token: to, ..walk.clone() };
            next.visited.push(from);
            moves.at([to]).add(format_args!("go to {to}"), next);
        }
    }
})
.reader(|input| {
    let token = input.line(|input| input.int("the start", 0..=9));
    let ends = input.list("the number of ends", 2..=30, "a vertex", 0..=9);
    vec![Walk { edges: ends.into_iter().tuples().collect(), token, visited: Vec::new() }]
})
.show(|walk| walk.visited.iter().chain([&walk.token]).join(" to "))
.picture(|walk| {
    let graph = Picture::graph(0, walk.edges.iter().copied()).mark(walk.token, Mark::Token);
    let graph = walk.visited.iter().fold(graph, |graph, &vertex| graph.mark(vertex, Mark::Dark));
    graph.note(format_args!("the token is on {}; it has been on the dark vertices", walk.token))
});

/// Each is the token's vertex, and then the two ends of every edge, after the number of ends.
pub const STARTS: &[&str] = &[
    "4\n10\n0 1 1 2 2 3 3 4 1 4\n",
    "3\n10\n0 1 1 2 2 3 3 4 1 4\n",
    "0\n14\n0 1 0 2 1 3 1 4 2 4 2 5 5 6\n",
    "2\n14\n0 1 0 2 1 3 1 4 2 4 2 5 5 6\n",
    "0\n18\n0 1 0 2 0 3 1 4 2 4 2 5 3 6 5 7 6 7\n",
    "4\n18\n0 1 0 2 0 3 1 4 2 4 2 5 3 6 5 7 6 7\n",
];
