//! Codeforces 1585G, Poachers: cut the top levels off a tree, down to its shallowest leaf at most.
//!
//! A subtree's options are a list with one Grundy value for each depth of cut. An only child
//! hands its list up, with its own value added. A fork xors its children's lists and keeps the
//! length of the shortest, so the lists it throws away pay for the work. O(n).

use common::io::{Count, Input, Output, Within, ensure};
use common::nim;
use proconio::input;

/// The Grundy values that the cuts of one subtree leave, the deepest cut first, and their mex,
/// which can only rise while the list grows.
#[derive(Default)]
struct Options {
    cuts: Vec<u32>,
    /// A value is in `cuts` when its mark equals `round`, so nothing needs clearing.
    marks: Vec<u32>,
    round: u32,
    mex: u32,
}

impl Options {
    fn restart(&mut self, cuts: &[u32]) {
        self.cuts.clear();
        self.round += 1;
        self.mex = 0;
        cuts.iter().for_each(|&value| self.push(value));
    }

    fn push(&mut self, value: u32) {
        self.cuts.push(value);
        self.marks.resize(self.marks.len().max(value as usize + 1), 0);
        self.marks[value as usize] = self.round;
        while self.marks.get(self.mex as usize) == Some(&self.round) {
            self.mex += 1;
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Vertex {
    /// The children that have yet to bring their cuts.
    awaited: u32,
    /// `store[start..end]` is the xor of the cuts brought so far. One store serves all forks,
    /// as a `Vec` for each would spend most of the time allocating.
    start: u32,
    end: u32,
}

impl Vertex {
    /// Xors in a child's cuts, depth by depth, and returns the result.
    fn merge<'a>(&mut self, child: &[u32], store: &'a mut Vec<u32>) -> &'a [u32] {
        if self.start == self.end {
            (self.start, self.end) = (store.len() as u32, (store.len() + child.len()) as u32);
            store.resize(self.end as usize, 0);
        }
        self.start = self.start.max(self.end.saturating_sub(child.len() as u32));
        let merged = &mut store[self.start as usize..self.end as usize];
        for (sum, value) in merged.iter_mut().rev().zip(child.iter().rev()) {
            *sum ^= value;
        }
        merged
    }
}

/// The Grundy value of each tree. `parents[v - 1]` is the parent of `v`, or 0 for a root.
fn tree_values(parents: &[u32], options: &mut Options) -> Vec<u64> {
    let mut vertices = vec![Vertex::default(); parents.len() + 1];
    parents.iter().for_each(|&parent| vertices[parent as usize].awaited += 1);

    let (mut values, mut store) = (Vec::new(), Vec::new());
    let mut finished = 0;
    for leaf in 1..vertices.len() {
        if vertices[leaf].awaited > 0 {
            continue;
        }
        // Climb from the leaf until a fork still awaits another child.
        options.restart(&[0]);
        let mut vertex = leaf;
        loop {
            finished += 1;
            vertex = parents[vertex - 1] as usize;
            if vertex == 0 {
                values.push(options.mex.into());
                break;
            }
            // Cutting off only the parent leaves the finished subtree whole.
            options.push(options.mex);
            let parent = &mut vertices[vertex];
            if parent.awaited > 1 {
                parent.merge(&options.cuts, &mut store);
                parent.awaited -= 1;
                break;
            }
            if parent.start != parent.end {
                options.restart(parent.merge(&options.cuts, &mut store));
            }
        }
    }
    ensure(finished == parents.len(), "the parents form a cycle, so they are not a forest");
    values
}

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    let mut options = Options::default();
    input! { from &mut input, tests: Count }
    for _ in 0..tests {
        input! { from &mut input, n: Count, parents: with Within("a parent", 0..=n as u32).list(n) }
        output.line(if nim::is_win(tree_values(&parents, &mut options)) { "YES" } else { "NO" });
    }
}
