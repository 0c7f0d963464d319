//! Codeforces 1585G, Poachers: cut the top levels off a tree, down to its shallowest leaf at most.
//!
//! A subtree's depth array holds the Grundy value that each of its cuts leaves. An only child hands
//! its array up, with its own value on top. A fork xors its children's arrays and keeps the length
//! of the shortest, so the entries that it throws away pay for the work. O(n log n).

use common::io::{Count, Input, Output, Within, ensure};
use common::{MexSet, nim};
use proconio::input;

/// The Grundy values that a subtree's cuts leave, the deepest cut first.
#[derive(Clone, Default)]
struct DepthArray {
    entries: Vec<u64>,
    options: MexSet,
}

impl DepthArray {
    /// The only cut of a leaf leaves nothing.
    fn of_leaf() -> Self {
        Self::default().with_top(0)
    }

    /// The Grundy value of the subtree.
    fn value(&self) -> u64 {
        self.options.mex()
    }

    fn with_top(mut self, entry: u64) -> Self {
        self.entries.push(entry);
        self.options.insert(entry);
        self
    }

    /// Two siblings' arrays, lined up at the top and xored as deep as the shorter goes.
    fn beside(self, other: Self) -> Self {
        let (ours, theirs) = (self.entries, other.entries);
        let mut both = Self::default();
        for depth in (1..=ours.len().min(theirs.len())).rev() {
            both = both.with_top(ours[ours.len() - depth] ^ theirs[theirs.len() - depth]);
        }
        both
    }
}

/// The vertices, each after all its children. `parent[v]` is 0 for a root, and `parent[0]` is unused.
fn children_first(parent: &[usize]) -> Vec<usize> {
    let mut children_left = vec![0; parent.len()];
    for &above in &parent[1..] {
        children_left[above] += 1;
    }
    let mut ready: Vec<usize> = (1..parent.len()).filter(|&v| children_left[v] == 0).collect();
    let mut order = Vec::new();
    while let Some(vertex) = ready.pop() {
        order.push(vertex);
        let above = parent[vertex];
        children_left[above] -= 1;
        if above != 0 && children_left[above] == 0 {
            ready.push(above);
        }
    }
    ensure(order.len() == parent.len() - 1, "the parents form a cycle, so they are not a forest");
    order
}

/// The Grundy value of each tree.
fn tree_values(parent: &[usize]) -> Vec<u64> {
    // For each vertex, the array made from its children so far.
    let mut arrays: Vec<Option<DepthArray>> = vec![None; parent.len()];
    let mut values = Vec::new();
    for vertex in children_first(parent) {
        let array = arrays[vertex].take().unwrap_or_else(DepthArray::of_leaf);
        let (value, above) = (array.value(), parent[vertex]);
        if above == 0 {
            values.push(value);
            continue;
        }
        // Cutting off only the parent leaves this subtree whole.
        let handed_up = array.with_top(value);
        arrays[above] = Some(match arrays[above].take() {
            Some(siblings) => siblings.beside(handed_up),
            None => handed_up,
        });
    }
    values
}

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    input! { from &mut input, tests: usize }
    for _ in 0..tests {
        input! { from &mut input, n: Count, mut parent: with Within("a parent", 0..=n).list(n) }
        parent.insert(0, 0); // vertices count from 1
        output.line(if nim::is_win(tree_values(&parent)) { "YES" } else { "NO" });
    }
}
