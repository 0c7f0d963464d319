//! Codeforces 1585G, Poachers: cut the top levels off a tree, down to its shallowest leaf at most.
//!
//! A subtree's depth array holds the Grundy value that each of its cuts leaves. An only child hands
//! its array up, with its own value on top. A fork xors its children's arrays and keeps the length
//! of the shortest, so the entries that it throws away pay for the work. O(n log n).

use common::io::{Count, Output, Within};
use common::{MexSet, input, nim, tree};

/// The Grundy values that a subtree's cuts leave, the deepest cut first.
#[derive(Clone, Default)]
struct DepthArray {
    entries: Vec<u64>,
    options: MexSet,
}

impl DepthArray {
    /// The only cut of a leaf leaves nothing.
    fn of_leaf() -> Self {
        let mut array = Self::default();
        array.put_on_top(0);
        array
    }

    /// The Grundy value of the subtree.
    fn value(&self) -> u64 {
        self.options.mex()
    }

    fn put_on_top(&mut self, entry: u64) {
        self.entries.push(entry);
        self.options.insert(entry);
    }

    /// Two siblings' arrays, lined up at the top and xored as deep as the shorter goes.
    fn beside(&self, other: &Self) -> Self {
        let (ours, theirs) = (&self.entries, &other.entries);
        let mut both = Self::default();
        for depth in (1..=ours.len().min(theirs.len())).rev() {
            both.put_on_top(ours[ours.len() - depth] ^ theirs[theirs.len() - depth]);
        }
        both
    }
}

/// The Grundy value of each tree. The roots hang from an extra vertex 0, and the edges are listed
/// from there down.
fn tree_values(edges: &[(usize, usize)]) -> Vec<u64> {
    // For each vertex, the array made from its children so far. Boxes keep this table small.
    let mut arrays: Vec<Option<Box<DepthArray>>> = vec![None; edges.len() + 1];
    let mut values = Vec::new();
    for &(parent, vertex) in edges.iter().rev() {
        let mut array = arrays[vertex].take().unwrap_or_else(|| Box::new(DepthArray::of_leaf()));
        let value = array.value();
        if parent == 0 {
            values.push(value);
            continue;
        }
        // Cutting off only the parent leaves this subtree whole.
        array.put_on_top(value);
        match &mut arrays[parent] {
            Some(siblings) => **siblings = siblings.beside(&array),
            none => *none = Some(array),
        }
    }
    values
}

fn main() {
    let mut output = Output::stdout();
    input! { tests: usize }
    for _ in 0..tests {
        input! { n: Count, parents: with Within("a parent", 0..=n).list(n) }
        let edges: Vec<_> = parents.into_iter().zip(1..).collect();
        let values = tree_values(&tree::top_down(&edges, 0));
        output.line(if nim::is_win(values) { "YES" } else { "NO" });
    }
}
