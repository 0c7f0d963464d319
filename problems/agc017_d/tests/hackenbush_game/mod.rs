//! Green Hackenbush on any graph, which the chapter on games on trees opens with.

use itertools::Itertools;
use judge::{Mark, Picture, Rules};

const GROUND: usize = 0;

type Edges = Vec<(usize, usize)>;

pub static RULES: Rules<Edges> = Rules::new(|edges: &Edges, moves| {
    for (index, (a, b)) in edges.iter().enumerate() {
        let mut rest = edges.clone();
        rest.remove(index);
        moves.edge(*a, *b).add(format_args!("cut {a}-{b}"), still_standing(rest));
    }
})
.reader(|input| {
    let ends = input.list("the number of ends", 2..=24, "a vertex", 0..=12);
    vec![ends.into_iter().tuples().collect()]
})
.show(|edges| edges.iter().map(|(a, b)| format!("{a}-{b}")).join(" "))
.picture(|edges| {
    Picture::graph(GROUND, edges.iter().copied()).mark(GROUND, Mark::Dark).note("0 is the ground")
});

fn still_standing(mut edges: Edges) -> Edges {
    let mut joined = vec![GROUND];
    while let Some(&(a, b)) = edges.iter().find(|(a, b)| joined.contains(a) != joined.contains(b)) {
        joined.extend([a, b]);
    }
    edges.retain(|(a, _)| joined.contains(a));
    edges
}

/// Each lists the two ends of every edge, after the number of ends.
pub const STARTS: &[&str] = &[
    "10\n0 1 1 2 1 3 0 4 4 5\n",
    "8\n0 1 1 2 1 3 0 4\n",
    "14\n0 1 1 2 1 3 3 4 0 5 5 6 5 7\n",
    "16\n0 1 1 2 1 3 3 4 0 5 5 6 6 7 7 8\n",
    "8\n0 1 1 2 0 2 1 3\n",
    "14\n0 1 1 2 2 3 0 3 2 4 0 5 5 6\n",
];
