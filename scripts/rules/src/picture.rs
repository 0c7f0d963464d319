//! How a position looks, for the terminal and for the site.

use std::collections::{BTreeSet, VecDeque};
use std::fmt::Display;

/// A position as heaps, cells, a ring or a graph, each of whose places may have a mark and a label.
///
/// A place is named by its index from 0, in a grid row after row, or else by its vertex's number.
/// A move says which places it is [at](crate::Moves::at), so that a touch on the site finds it.
///
/// ```
/// # use rules::{Mark, Picture};
/// let heaps = Picture::heaps([3, 5]).label(1, "top").note("take at most 3");
/// let board = Picture::grid(["B.".chars(), ".W".chars()]).paint("B", Mark::Dark);
/// let tree = Picture::graph(1, [(1, 2), (1, 3)]).mark(3, Mark::Token);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Picture {
    #[doc(hidden)]
    pub shape: Shape,
    #[doc(hidden)]
    pub places: Vec<Place>,
    #[doc(hidden)]
    pub note: String,
}

/// A colour. The terminal shows only the token, so let a text or a label tell what matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The first player's.
    Blue,
    /// The second player's.
    Red,
    Green,
    White,
    /// Black, blocked or used up.
    Dark,
    /// Where a shared token stands, or whatever else the next move depends on.
    Token,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Heaps,
    Row,
    Ring,
    Grid {
        width: usize,
        /// What stands to the left of each row, if anything does.
        rows: Vec<String>,
        /// What stands above each column, if anything does.
        columns: Vec<String>,
    },
    /// The places are a spanning tree in depth-first order. An edge joins two of their indices.
    Graph {
        depths: Vec<usize>,
        edges: Vec<(usize, usize)>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub text: String,
    pub mark: Option<Mark>,
    pub label: String,
}

/// Where in a picture a move is, or a piece of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    Place(usize),
    /// The top ones.
    Stones {
        heap: usize,
        count: usize,
    },
    /// By the numbers of its ends.
    Edge(usize, usize),
}

// What is generic is compiled again in every suite, so it only hands its work on.
impl Picture {
    fn new(shape: Shape, texts: Vec<String>) -> Self {
        let place = |text: String| Place { text, mark: None, label: String::new() };
        Self { shape, places: texts.into_iter().map(place).collect(), note: String::new() }
    }

    /// Heaps of stones, by their sizes.
    pub fn heaps(sizes: impl IntoIterator<Item: Display>) -> Self {
        Self::new(Shape::Heaps, texts(sizes))
    }

    /// Cells, cards or coins, each with a short text. A `.` is an empty cell.
    pub fn row(cells: impl IntoIterator<Item: Display>) -> Self {
        Self::new(Shape::Row, texts(cells))
    }

    /// Such cells in a circle, clockwise from the top.
    pub fn ring(cells: impl IntoIterator<Item: Display>) -> Self {
        Self::new(Shape::Ring, texts(cells))
    }

    /// Rows of such cells, from the top. A short row is filled up with gaps, as an empty text is one.
    /// Rows and columns are numbered from 1, unless [`axes`](Self::axes) names them.
    pub fn grid(rows: impl IntoIterator<Item: IntoIterator<Item: Display>>) -> Self {
        Self::of_rows(rows.into_iter().map(texts).collect())
    }

    fn of_rows(mut rows: Vec<Vec<String>>) -> Self {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0).max(1);
        rows.iter_mut().for_each(|row| row.resize(width, String::new()));
        let shape = Shape::Grid { width, rows: texts(1..=rows.len()), columns: texts(1..=width) };
        Self::new(shape, rows.concat())
    }

    /// Names a grid's rows from the top and its columns from the left, as the moves do: `0..` numbers
    /// them from 0, and the empty `0..0` leaves them bare.
    pub fn axes(
        mut self,
        row_names: impl IntoIterator<Item: Display>,
        column_names: impl IntoIterator<Item: Display>,
    ) -> Self {
        if let Shape::Grid { width, rows, columns } = &mut self.shape {
            *rows = texts(row_names.into_iter().take(self.places.len() / *width));
            *columns = texts(column_names.into_iter().take(*width));
        }
        self
    }

    /// A tree or any other graph, hanging from `root`. What `root` does not reach is left out.
    pub fn graph(root: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Self {
        Self::of_edges(root, Vec::from_iter(edges))
    }

    fn of_edges(root: usize, edges: Vec<(usize, usize)>) -> Self {
        // Breadth first, so that a cycle hangs as two arms whose ends are near each other.
        let (mut tree, mut seen, mut queue) =
            (Vec::new(), BTreeSet::from([root]), VecDeque::from([root]));
        while let Some(parent) = queue.pop_front() {
            let ends = edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
            let neighbours = BTreeSet::from_iter(ends.filter(|it| it.0 == parent).map(|it| it.1));
            for child in neighbours.into_iter().filter(|&it| seen.insert(it)) {
                tree.push((parent, child));
                queue.push_back(child);
            }
        }
        let (mut vertices, mut depths, mut stack) = (Vec::new(), Vec::new(), vec![(root, 0)]);
        while let Some((vertex, depth)) = stack.pop() {
            vertices.push(vertex);
            depths.push(depth);
            stack.extend(tree.iter().rev().filter(|it| it.0 == vertex).map(|it| (it.1, depth + 1)));
        }
        let index = |vertex| vertices.iter().position(|&it| it == vertex);
        let edges = edges.into_iter().filter_map(|(a, b)| index(a).zip(index(b))).collect();
        Self::new(Shape::Graph { depths, edges }, texts(vertices))
    }

    pub fn mark(self, place: usize, mark: Mark) -> Self {
        self.change(place, &|place| place.mark = Some(mark))
    }

    /// Marks every place that has this text.
    pub fn paint(mut self, text: &str, mark: Mark) -> Self {
        self.places.iter_mut().filter(|it| it.text == text).for_each(|it| it.mark = Some(mark));
        self
    }

    /// A word or a number beside a place, after any that it has.
    pub fn label(self, place: usize, label: impl Display) -> Self {
        self.change(place, &|it| it.label = format!("{} {label}", it.label).trim().to_owned())
    }

    /// A label for each place in turn, such as `1..` to number them. Not for a graph.
    pub fn labels(self, labels: impl IntoIterator<Item: Display>) -> Self {
        let numbered = (0..self.places.len()).zip(labels);
        numbered.fold(self, |picture, (place, label)| picture.label(place, label))
    }

    /// A line under the picture, for the rest of the position.
    pub fn note(self, note: impl Display) -> Self {
        Self { note: note.to_string(), ..self }
    }

    /// Where in `places` the place with this name is.
    #[doc(hidden)]
    pub fn index_of(&self, place: usize) -> Option<usize> {
        match self.shape {
            Shape::Graph { .. } => self.places.iter().position(|it| it.text == place.to_string()),
            _ => (place < self.places.len()).then_some(place),
        }
    }

    /// A place that is not in the picture is passed over.
    fn change(mut self, place: usize, change: &dyn Fn(&mut Place)) -> Self {
        if let Some(index) = self.index_of(place) {
            change(&mut self.places[index]);
        }
        self
    }
}

fn texts(items: impl IntoIterator<Item: Display>) -> Vec<String> {
    let mut texts = Vec::new();
    for item in items {
        texts.push(format!("{item}"));
    }
    texts
}
