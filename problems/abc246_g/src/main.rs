//! AtCoder ABC246 G, Game on Tree 3: Aoki erases a number, and Takahashi moves a token down a tree.
//!
//! Binary search on the result. For one target, mark the numbers that reach it. A vertex's need is
//! how many marks of its subtree Aoki must have erased before the token arrives there, and Takahashi
//! gets the target if the root's need is positive. O(N log N).

use common::io::{Count, Input, Within, ensure};
use common::{input, tree};

/// `edges` are `(parent, child)`, each after the edge above it.
fn can_get(target: u32, numbers: &[u32], edges: &[(usize, usize)]) -> bool {
    // Aoki has one more turn at the vertex, which is in time for all marks but its own.
    let need = |vertex: usize, needs_of_children: u32| {
        needs_of_children.saturating_sub(1) + u32::from(numbers[vertex] >= target)
    };
    let mut needs_of_children = vec![0; numbers.len()];
    for &(parent, child) in edges.iter().rev() {
        needs_of_children[parent] += need(child, needs_of_children[child]);
    }
    need(0, needs_of_children[0]) > 0
}

fn best_score(numbers: &[u32], edges: &[(usize, usize)]) -> u32 {
    let mut targets = numbers.to_vec();
    targets.sort_unstable();
    // The root's 0 is among the targets, and he always gets that.
    targets[targets.partition_point(|&target| can_get(target, numbers, edges)) - 1]
}

fn main() {
    input! { n: Count }
    ensure(n >= 2, "the root needs a child");
    input! { mut numbers: [u32; n - 1] }
    numbers.insert(0, 0);
    let edges = tree::read(&mut Input::stdin(), Within("a vertex", 1..=n));
    println!("{}", best_score(&numbers, &edges));
}
