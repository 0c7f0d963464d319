//! Matching games: a move takes a token along an undirected edge, and no vertex is visited twice.
//!
//! The player to move wins exactly when every maximum matching covers the token's vertex. That holds
//! in any graph, but the search here needs a bipartite one.

/// A bipartite graph, with a maximum matching of the vertices that have not been removed.
///
/// ```
/// // On a path of three vertices, the player to move wins only from the middle.
/// let path = [vec![1], vec![0, 2], vec![1]];
/// let mut game = common::matching::Game::new(&path).unwrap();
/// assert_eq!(game.winning_starts(), [false, true, false]);
/// ```
#[derive(Clone, Debug)]
pub struct Game<'a> {
    neighbours: &'a [Vec<usize>],
    partner: Vec<Option<usize>>,
    is_removed: Vec<bool>,
}

impl<'a> Game<'a> {
    /// `neighbours` lists each edge at both its ends. `None` if the graph is not bipartite.
    /// O(vertices · edges), and far less on most graphs.
    pub fn new(neighbours: &'a [Vec<usize>]) -> Option<Self> {
        let n = neighbours.len();
        let mut game = Self { neighbours, partner: vec![None; n], is_removed: vec![false; n] };
        is_bipartite(neighbours).then(|| {
            game.search_from_uncovered();
            game
        })
    }

    /// For each vertex, whether the player to move wins with the token there, and `false` for one that
    /// has been removed. O(vertices + edges).
    pub fn winning_starts(&mut self) -> Vec<bool> {
        // Swapping the edges along a path to a vertex that is reached would uncover it.
        let reached_from = self.search_from_uncovered();
        reached_from
            .iter()
            .zip(&self.is_removed)
            .map(|(from, is_removed)| from.is_none() && !is_removed)
            .collect()
    }

    /// Removes `vertex`, and tells whether the player to move won with the token there.
    /// O(vertices + edges).
    pub fn leave(&mut self, vertex: usize) -> bool {
        self.is_removed[vertex] = true;
        let Some(partner) = self.partner[vertex].take() else { return false };
        self.partner[partner] = None;
        // If the matching can make up for its lost edge, it never needed this vertex.
        !self.augment(partner, &mut vec![None; self.partner.len()])
    }

    /// Makes the matching maximum. Returns the marks of the searches that could not enlarge it.
    fn search_from_uncovered(&mut self) -> Vec<Option<usize>> {
        let mut reached_from = vec![None; self.partner.len()];
        for start in 0..self.partner.len() {
            if self.partner[start].is_none() && !self.is_removed[start] {
                self.augment(start, &mut reached_from);
            }
        }
        reached_from
    }

    /// Searches from an uncovered vertex, to a neighbour and on to its partner, for another uncovered
    /// one. A search that fails keeps its marks, since no later one can succeed through them.
    fn augment(&mut self, start: usize, reached_from: &mut [Option<usize>]) -> bool {
        reached_from[start] = Some(start);
        let (mut queue, mut done) = (vec![start], 0);
        while let Some(&vertex) = queue.get(done) {
            done += 1;
            for &next in self.neighbours[vertex].iter().filter(|&&next| !self.is_removed[next]) {
                let Some(beyond) = self.partner[next] else {
                    swap_along_path(&mut self.partner, reached_from, vertex, next);
                    queue.iter().for_each(|&reached| reached_from[reached] = None);
                    return true;
                };
                if reached_from[beyond].is_none() {
                    reached_from[beyond] = Some(vertex);
                    queue.push(beyond);
                }
            }
        }
        false
    }
}

/// Matches `vertex` to the uncovered `end`, its old partner to the vertex before, and so on back.
fn swap_along_path(
    partner: &mut [Option<usize>],
    reached_from: &[Option<usize>],
    vertex: usize,
    end: usize,
) {
    let mut pair = Some((vertex, end));
    while let Some((vertex, end)) = pair {
        // Only the path's start had no partner, so the loop ends there.
        pair = reached_from[vertex].zip(partner[vertex]);
        (partner[vertex], partner[end]) = (Some(end), Some(vertex));
    }
}

fn is_bipartite(neighbours: &[Vec<usize>]) -> bool {
    let mut colour = vec![None; neighbours.len()];
    for start in 0..neighbours.len() {
        let mut pending = vec![(start, colour[start].unwrap_or(false))];
        while let Some((vertex, wanted)) = pending.pop() {
            match colour[vertex].replace(wanted) {
                None => pending.extend(neighbours[vertex].iter().map(|&next| (next, !wanted))),
                Some(earlier) if earlier != wanted => return false,
                Some(_) => {}
            }
        }
    }
    true
}
