//! Codeforces 1585G, Poachers: cut the top levels off a tree, down to its shallowest leaf at most.
//!
//! A subtree's options are a list with one Grundy value for each depth of cut. An only child
//! hands its list up, with its own value added. A fork xors its children's lists and keeps the
//! length of the shortest, so the lists it throws away pay for the work. O(n).

use std::mem;

use common::io::{Count, Input, Output, Within, ensure};
use common::nim;
use proconio::input;

/// The Grundy values that the cuts of one subtree leave, the deepest cut first.
type Cuts = Vec<u32>;

/// A list of cuts with its mex, which can only rise while the list grows.
#[derive(Default)]
struct Options {
    cuts: Cuts,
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

/// Xors a child's cuts into its siblings', depth by depth, in time linear in the shorter list.
fn merge(siblings: &mut Cuts, child: &[u32]) {
    if siblings.is_empty() {
        return siblings.extend(child);
    }
    siblings.drain(..siblings.len().saturating_sub(child.len()));
    for (sum, value) in siblings.iter_mut().rev().zip(child.iter().rev()) {
        *sum ^= value;
    }
}

#[derive(Clone, Default)]
struct Vertex {
    children: u32,
    finished_children: u32,
    merged: Cuts,
}

/// The Grundy value of each tree. `parents[v - 1]` is the parent of `v`, or 0 for a root.
fn tree_values(parents: &[u32], options: &mut Options) -> Vec<u64> {
    let mut vertices = vec![Vertex::default(); parents.len() + 1];
    parents.iter().for_each(|&parent| vertices[parent as usize].children += 1);

    let mut values = Vec::new();
    let mut finished = 0;
    for leaf in 1..vertices.len() {
        if vertices[leaf].children > 0 {
            continue;
        }
        // Climb from the leaf until a fork still waits for another child.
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
            if parent.children > 1 {
                merge(&mut parent.merged, &options.cuts);
                parent.finished_children += 1;
                if parent.finished_children < parent.children {
                    break;
                }
                options.restart(&mem::take(&mut parent.merged));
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
