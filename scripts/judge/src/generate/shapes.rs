//! Trees and graphs, each of which is the worst for some way of walking it.

use std::fmt;

use super::tree;
use crate::Rng;

/// A kind of tree. A full-sized path says nothing of a program's work for each leaf or neighbour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// The deepest recursion.
    Path,
    /// The most leaves, and the longest list of neighbours.
    Star,
    /// A path of half the vertices, with the rest at its far end. Depth times leaves is greatest.
    Broom,
    /// A path with a leaf at each vertex, so every subtree along it is joined to a tiny one.
    Caterpillar,
    /// Every join is of two equal halves.
    Binary,
    /// Each vertex hangs on any earlier one.
    Bushy,
}

impl Shape {
    pub const ALL: [Self; 6] =
        [Self::Path, Self::Star, Self::Broom, Self::Caterpillar, Self::Binary, Self::Bushy];

    /// The edges as `(parent, child)`, for the children 2, 3 and so on. The root is 1.
    #[inline]
    pub fn tree(self, rng: &mut Rng, vertices: usize) -> Vec<(usize, usize)> {
        let parent: fn(usize, usize) -> usize = match self {
            Self::Path => |child, _| child - 1,
            Self::Star => |_, _| 1,
            Self::Broom => |child, vertices| (child - 1).min(vertices / 2),
            Self::Caterpillar => |child, _| child - 1 - child % 2,
            Self::Binary => |child, _| child / 2,
            Self::Bushy => return tree(rng, vertices, vertices),
        };
        (2..=vertices).map(|child| (parent(child, vertices), child)).collect()
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// Directed edges from half of the vertices into one, and from that to the other half. A cost that
/// is a vertex's edges in times its edges out is greatest here. Every edge goes to a higher number.
#[inline]
pub fn hourglass(vertices: usize) -> Vec<(usize, usize)> {
    let waist = vertices.div_ceil(2);
    (1..waist)
        .map(|from| (from, waist))
        .chain((waist + 1..=vertices).map(|to| (waist, to)))
        .collect()
}

/// Directed edges from each vertex of a layer to each of the next, which makes more paths than a
/// search without a memo can follow. Every edge goes to a higher number.
#[inline]
pub fn layers(count: usize, width: usize) -> Vec<(usize, usize)> {
    let next_layer =
        |from: usize| (1..=width).map(move |place| from.div_ceil(width) * width + place);
    (1..=(count - 1) * width).flat_map(|from| next_layer(from).map(move |to| (from, to))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shape_is_what_its_name_says() {
        let parents = |shape: Shape| {
            Vec::from_iter(shape.tree(&mut Rng::with_seed(1), 8).into_iter().map(|edge| edge.0))
        };
        assert_eq!(parents(Shape::Path), [1, 2, 3, 4, 5, 6, 7]);
        assert_eq!(parents(Shape::Star), [1; 7]);
        assert_eq!(parents(Shape::Broom), [1, 2, 3, 4, 4, 4, 4]);
        assert_eq!(parents(Shape::Caterpillar), [1, 1, 3, 3, 5, 5, 7]);
        assert_eq!(parents(Shape::Binary), [1, 1, 2, 2, 3, 3, 4]);
        assert_eq!(hourglass(5), [(1, 3), (2, 3), (3, 4), (3, 5)]);
        assert_eq!(layers(2, 2), [(1, 3), (1, 4), (2, 3), (2, 4)]);
    }
}
