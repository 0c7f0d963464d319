//! The shapes that most inputs are made of, each in one call.

use std::ops::RangeInclusive;

use super::{Integer, Validator};

impl Validator<'_> {
    /// What `read` finds on a line, and then that line's end.
    pub fn line<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let value = read(self);
        self.end_line();
        value
    }

    /// A line with a count, and then that many games, each read by `game`.
    pub fn games<T>(
        &mut self,
        name: &str,
        counts: RangeInclusive<usize>,
        game: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        let count = self.line(|input| input.count(name, counts));
        self.repeat(count, game)
    }

    /// A line with a length, and then a line with that many integers.
    pub fn list<T: Integer>(
        &mut self,
        length_name: &str,
        lengths: RangeInclusive<usize>,
        item_name: &str,
        items: RangeInclusive<T>,
    ) -> Vec<T> {
        let length = self.line(|input| input.count(length_name, lengths));
        self.line(|input| input.ints(item_name, length, items))
    }

    /// `count` lines, each with two of the vertices `1..=vertices`.
    pub fn edges(&mut self, count: usize, vertices: usize) -> Vec<(usize, usize)> {
        let vertex = |input: &mut Self| input.one_of("a vertex", 1..=vertices);
        self.repeat(count, |input| input.line(|input| (vertex(input), vertex(input))))
    }

    /// The edges of a tree on `1..=vertices`, hung from vertex 1: each comes back as
    /// `(parent, child)`, after the edge above it.
    pub fn tree(&mut self, vertices: usize) -> Vec<(usize, usize)> {
        let edges = self.edges(vertices.checked_sub(1).expect("a tree has a vertex"), vertices);
        let mut neighbours = vec![Vec::new(); vertices + 1];
        for (a, b) in edges {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        let (mut hung, mut pending) = (Vec::new(), vec![1]);
        let mut is_reached = Vec::from_iter((0..=vertices).map(|vertex| vertex == 1));
        while let Some(parent) = pending.pop() {
            for &child in &neighbours[parent] {
                if !std::mem::replace(&mut is_reached[child], true) {
                    hung.push((parent, child));
                    pending.push(child);
                }
            }
        }
        self.ensure(hung.len() + 1 == vertices, "the edges must form a tree");
        hung
    }
}
