//! Games on a directed graph: a move slides one token along an edge.

mod edge_list;
mod header;
mod line;
mod values;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};
use common::graph::Outcome;
use plumbing::console::ask_for;
pub use values::Value;

use crate::text;

/// A graph with the outcome and value of every vertex. Vertices are numbered in numerical order
/// if every name is a number, and otherwise in order of first mention.
pub struct Graph {
    names: Vec<String>,
    pub(crate) moves: Vec<Vec<usize>>,
    pub(crate) outcomes: Vec<Outcome>,
    values: Vec<Value>,
    /// The order in which the finite values were found, which steers a winner out of cycles.
    pub(crate) ranks: Vec<usize>,
}

impl Graph {
    /// Reads and solves the edge list in a file, or on stdin if the path is `-`.
    ///
    /// # Errors
    /// If the file cannot be read or is no edge list.
    pub fn open(path: &Path) -> Result<Graph> {
        const WANTED: &str = "the edges, one `FROM TO` to a line";
        if path == Path::new("-") {
            return Graph::read(ask_for(io::stdin().lock(), WANTED)).context("stdin");
        }
        let graph =
            File::open(path).map_err(Into::into).and_then(|it| Graph::read(ask_for(it, WANTED)));
        graph.with_context(|| path.display().to_string())
    }

    /// Reads and solves an edge list: on each line `FROM TO`, `FROM: TO TO ...` or a lone vertex.
    ///
    /// # Errors
    /// If the text is no edge list, or has a line that could be a header as well as an edge.
    pub fn read(source: impl Read) -> Result<Graph> {
        let edge_list::EdgeList { names, moves } = edge_list::parse(&text::read(source)?)?;
        let outcomes = common::graph::solve(&moves);
        let (values, ranks) = values::label(&moves);
        Ok(Graph { names, moves, outcomes, values, ranks })
    }

    /// The names of the vertices, in the order of their numbers.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// How a game with one token on `vertex` ends.
    pub fn outcome(&self, vertex: usize) -> Outcome {
        self.outcomes[vertex]
    }

    /// The Grundy value of `vertex`.
    pub fn value(&self, vertex: usize) -> &Value {
        &self.values[vertex]
    }
}
