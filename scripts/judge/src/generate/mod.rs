//! A small kit for generators. Every text ends with a line break, and vertices count from 1.
//!
//! ```
//! use judge::generate::{games, list, pick};
//!
//! fn generate(rng: &mut judge::Rng, size: usize) -> String {
//!     games((0..size).map(|_| list((0..3).map(|_| pick([0, 1, rng.usize(..=size)], rng)))))
//! }
//! assert_eq!(games([list([5, 6]), list([7])]), "2\n2\n5 6\n1\n7\n");
//! ```

// All is generic or inlined so that the problem's test, which is optimised, compiles it.

mod lists;
mod numbers;
mod shapes;

use std::fmt::{Display, Write};

pub use lists::{
    ODD_PAST_16_BITS, Order, congruent_keys, equal_keys, one_large_then_tiny, wrapping_counts,
};
pub use numbers::{awkward, borders, falling_primes, near_root_of_two, summing_to};
pub use shapes::{Shape, hourglass, layers};

use crate::Rng;

/// One of `options`, each as likely. `rng` comes last, so the options may draw on it too.
pub fn pick<T: Clone>(options: impl AsRef<[T]>, rng: &mut Rng) -> T {
    rng.choice(options.as_ref()).expect("there is something to pick").clone()
}

/// The items on one line.
pub fn line(items: impl IntoIterator<Item: Display>) -> String {
    let mut line = String::new();
    for item in items {
        _ = write!(line, "{item} ");
    }
    line.pop();
    line + "\n"
}

/// A line with the number of items, and then a line with the items.
pub fn list(items: impl IntoIterator<Item: Display>) -> String {
    let items = Vec::from_iter(items);
    format!("{}\n{}", items.len(), line(items))
}

/// A line with the number of games, and then the lines of each.
pub fn games(games: impl IntoIterator<Item = String>) -> String {
    let (mut count, mut text) = (0, String::new());
    for game in games {
        (count, text) = (count + 1, text + &game);
    }
    format!("{count}\n{text}")
}

/// A random tree as `(parent, child)`, for the children 2, 3 and so on. Each hangs on one of the
/// `reach` vertices before it, so a reach of 1 makes a path, and a great one a shallow tree.
#[inline]
pub fn tree(rng: &mut Rng, vertices: usize, reach: usize) -> Vec<(usize, usize)> {
    (2..=vertices).map(|child| (child - rng.usize(1..=reach.min(child - 1)), child)).collect()
}

/// New numbers for a graph's vertices, which hide the order in which it was built.
pub struct Labels(Vec<usize>);

impl Labels {
    /// The first `kept` vertices keep their numbers, as a root must. So does 0.
    #[inline]
    pub fn shuffled(rng: &mut Rng, vertices: usize, kept: usize) -> Self {
        let mut labels = Vec::from_iter(0..=vertices);
        rng.shuffle(&mut labels[kept + 1..]);
        Self(labels)
    }

    #[inline]
    pub fn of(&self, vertex: usize) -> usize {
        self.0[vertex]
    }

    /// The values of the vertices 1, 2 and so on, put in the order of their new numbers.
    pub fn arrange<T>(&self, values: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut labelled = Vec::from_iter(self.0[1..].iter().zip(values));
        labelled.sort_unstable_by_key(|&(label, _)| label);
        labelled.into_iter().map(|(_, value)| value).collect()
    }

    /// A line for each undirected edge. The edges come in a random order, and so do their two ends.
    #[inline]
    pub fn edges(&self, rng: &mut Rng, edges: &[(usize, usize)]) -> String {
        let mut edges = Vec::from_iter(edges.iter().map(|&(a, b)| (self.of(a), self.of(b))));
        rng.shuffle(&mut edges);
        let line = |(a, b)| if rng.bool() { format!("{a} {b}\n") } else { format!("{b} {a}\n") };
        edges.into_iter().map(line).collect()
    }
}
