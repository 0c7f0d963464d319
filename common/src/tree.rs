//! Reading edges, and walking a tree with no recursion. Vertices count from 0.
//!
//! ```
//! use common::io::{Input, Within};
//!
//! let mut input = Input::new("3 2  1 2  2 4".as_bytes());
//! let edges = common::tree::read(&mut input, Within("a vertex", 1..=4));
//! // Backwards, each vertex is finished before its parent needs it.
//! let mut size = [1; 4];
//! for &(parent, child) in edges.iter().rev() {
//!     size[parent] += size[child];
//! }
//! assert_eq!(size, [4, 3, 1, 1]);
//! ```

use std::io::BufRead;

use crate::Adjacency;
use crate::io::{Input, Within, ensure};

/// Reads the edges of a tree, and gives them [`top_down`] from its first vertex.
///
/// `vertex` is as for [`read_edges`]. An empty range is refused, as are edges that are no tree.
pub fn read(input: &mut Input<impl BufRead>, vertex: Within<usize>) -> Vec<(usize, usize)> {
    ensure(!vertex.1.is_empty(), "the tree needs a root");
    let count = vertex.1.end() - vertex.1.start();
    top_down(&read_edges(input, count, vertex), 0)
}

/// Reads `count` edges of any graph, each as its two ends.
///
/// `vertex` says what the input calls a vertex and how it numbers them. One outside that range is
/// refused, and the first of the range becomes vertex 0.
///
/// ```
/// use common::io::{Input, Within};
///
/// let mut input = Input::new("1 2  3 3".as_bytes());
/// let edges = common::tree::read_edges(&mut input, 2, Within("a town", 1..=3));
/// assert_eq!(edges, [(0, 1), (2, 2)]);
/// ```
pub fn read_edges(
    input: &mut Input<impl BufRead>,
    count: usize,
    vertex: Within<usize>,
) -> Vec<(usize, usize)> {
    // The list grows as edges arrive, since a wrong count must not size an allocation.
    let (mut edges, first) = (Vec::new(), vertex.1.start());
    while edges.len() < count {
        let ends = input.read_list(vertex.clone().list(2 * (count - edges.len()).min(1000)));
        edges.extend(ends.chunks(2).map(|ends| (ends[0] - first, ends[1] - first)));
    }
    edges
}

/// The edges of a tree that hangs from `root`, as `(parent, child)` in depth-first order: each is
/// followed at once by all those below it. Siblings may come in any order. O(edges).
///
/// The vertices are `0..=edges.len()`. Edges that are no tree are [refused](crate::io::refuse).
///
/// # Panics
/// If `root` or an end of an edge is not a vertex, or there are 2^31 edges or more.
///
/// # Example
/// ```
/// assert_eq!(common::tree::top_down(&[(0, 1), (1, 2)], 2), [(2, 1), (1, 0)]);
/// ```
pub fn top_down(edges: &[(usize, usize)], root: usize) -> Vec<(usize, usize)> {
    assert!(root <= edges.len() && edges.len() < 1 << 31);
    depth_first(&peel_leaves(edges, root))
}

/// The edges as `(parent, child)`, each after those below it. A leaf has one neighbour left, so the
/// xor of its neighbours is its parent, and no lists of neighbours are needed.
fn peel_leaves(edges: &[(usize, usize)], root: usize) -> Vec<(u32, u32)> {
    // With 32 bits more of the table stays in the cache.
    let mut degree_and_xor = vec![(0u32, 0u32); edges.len() + 1];
    for &(a, b) in edges {
        for (vertex, neighbour) in [(a, b), (b, a)] {
            degree_and_xor[vertex].0 += 1;
            degree_and_xor[vertex].1 ^= neighbour as u32;
        }
    }
    let mut order = Vec::with_capacity(edges.len());
    for mut leaf in 0..=edges.len() {
        while leaf != root && degree_and_xor[leaf].0 == 1 {
            let parent = std::mem::take(&mut degree_and_xor[leaf]).1 as usize;
            degree_and_xor[parent].0 -= 1;
            degree_and_xor[parent].1 ^= leaf as u32;
            order.push((parent as u32, leaf as u32));
            leaf = parent;
        }
    }
    ensure(order.len() == edges.len(), "the edges contain a cycle, so they are not a tree");
    order
}

/// Turns a children-first list round, and gathers the edges of each subtree into one block.
/// A solution then finishes one subtree before it starts another, and its data stay in the cache.
fn depth_first(bottom_up: &[(u32, u32)]) -> Vec<(usize, usize)> {
    let edges = bottom_up.iter().map(|&(parent, child)| (parent as usize, child as usize));
    let mut edges_below = vec![0u32; bottom_up.len() + 1];
    // Each edge's place in its parent's block.
    let mut offsets = Vec::with_capacity(bottom_up.len());
    for (parent, child) in edges.clone() {
        offsets.push(edges_below[parent]);
        edges_below[parent] += edges_below[child] + 1;
    }
    // Where the block of the edges below each vertex starts.
    let mut start = vec![0u32; bottom_up.len() + 1];
    let mut order = vec![(0, 0); bottom_up.len()];
    for ((parent, child), offset) in edges.zip(offsets).rev() {
        start[child] = start[parent] + offset + 1;
        order[start[child] as usize - 1] = (parent, child);
    }
    order
}

/// The neighbours of each of `0..vertices` in any undirected graph, once for each edge's end.
///
/// # Panics
/// If an edge names a vertex outside `0..vertices`.
pub fn neighbours(vertices: usize, edges: &[(usize, usize)]) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); vertices];
    for &(a, b) in edges {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    neighbours
}

/// [`Adjacency::distances`], for a graph that has a list for each vertex.
///
/// # Panics
/// If a list has a vertex outside `0..neighbours.len()`.
///
/// # Example
/// ```
/// use common::tree::{distances, neighbours};
///
/// let graph = neighbours(4, &[(0, 1), (1, 2)]);
/// assert_eq!(distances(&graph, 2), [Some(2), Some(1), Some(0), None]);
/// ```
pub fn distances(neighbours: &[Vec<usize>], start: usize) -> Vec<Option<usize>> {
    let from = |vertex: usize| neighbours[vertex].iter().map(move |&next| (vertex, next));
    let graph = Adjacency::new(neighbours.len(), (0..neighbours.len()).flat_map(from));
    graph.distances(start).into_iter().map(|distance| Some(distance? as usize)).collect()
}
