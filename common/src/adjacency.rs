//! A graph in two flat lists. On large inputs it is several times quicker than a `Vec` for each
//! vertex, since it takes two allocations and far less of the cache.

/// The edges out of each of the vertices `0..n`, in no particular order. It holds under 2^32 of each.
///
/// ```
/// let graph = common::Adjacency::undirected(4, &[(0, 1), (1, 2)]);
/// assert_eq!(graph.of(1).sum::<usize>(), 0 + 2);
/// assert_eq!(graph.distances(2), [Some(2), Some(1), Some(0), None]);
/// ```
pub struct Adjacency {
    /// The edges out of `v` lead to `targets[starts[v]..starts[v + 1]]`.
    starts: Vec<u32>,
    targets: Vec<u32>,
}

impl Adjacency {
    /// Takes each edge as `(from, to)`. O(n + edges).
    ///
    /// # Panics
    /// If an edge names a vertex outside `0..n`.
    pub fn new(n: usize, edges: impl Iterator<Item = (usize, usize)> + Clone) -> Self {
        // A counting sort: find where each vertex's stretch ends, and fill it backwards.
        let mut starts = vec![0; n + 1];
        edges.clone().for_each(|(from, _)| starts[..n][from] += 1);
        (1..=n).for_each(|vertex| starts[vertex] += starts[vertex - 1]);
        let mut targets = vec![0; starts[n] as usize];
        edges.for_each(|(from, to)| {
            assert!(to < n);
            starts[from] -= 1;
            targets[starts[from] as usize] = to as u32;
        });
        Self { starts, targets }
    }

    /// As [`new`](Self::new), with each edge leading both ways.
    pub fn undirected(n: usize, edges: &[(usize, usize)]) -> Self {
        Self::new(n, edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]))
    }

    /// All the vertices.
    pub fn vertices(&self) -> std::ops::Range<usize> {
        0..self.starts.len() - 1
    }

    /// Where the edges out of `vertex` lead.
    pub fn of(&self, vertex: usize) -> impl ExactSizeIterator<Item = usize> + '_ {
        let stretch = self.starts[vertex] as usize..self.starts[vertex + 1] as usize;
        self.targets[stretch].iter().map(|&to| to as usize)
    }

    /// The fewest edges from `start` to each vertex, or `None` where no path leads. A breadth-first
    /// search, in O(n + edges).
    pub fn distances(&self, start: usize) -> Vec<Option<u32>> {
        let mut distances = vec![None; self.vertices().len()];
        distances[start] = Some(0);
        let mut queue = std::collections::VecDeque::from([(start, 0)]);
        while let Some((vertex, distance)) = queue.pop_front() {
            for next in self.of(vertex) {
                if distances[next].is_none() {
                    distances[next] = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        distances
    }

    /// The vertices in an order in which every edge leads forwards, or `None` if there is a cycle.
    /// O(n + edges).
    pub fn topological_order(&self) -> Option<Vec<usize>> {
        let mut edges_in = vec![0u32; self.vertices().len()];
        self.targets.iter().for_each(|&to| edges_in[to as usize] += 1);
        let mut order = Vec::from_iter(self.vertices().filter(|&vertex| edges_in[vertex] == 0));
        for place in self.vertices() {
            for next in self.of(*order.get(place)?) {
                edges_in[next] -= 1;
                if edges_in[next] == 0 {
                    order.push(next);
                }
            }
        }
        Some(order)
    }
}
