//! AtCoder AGC017 D, Game on Tree: cut an edge, and what is parted from the root is thrown away.
//!
//! This is green Hackenbush on a tree. A vertex is worth the xor of its
//! children's values, each plus 1. O(N).

use common::io::{Count, Input, Within};
use common::{input, tree};

/// The Grundy value of a tree, whose edges are listed from the root down.
fn tree_value(edges: &[(usize, usize)]) -> u32 {
    let mut value = vec![0; edges.len() + 1];
    for &(parent, child) in edges.iter().rev() {
        value[parent] ^= value[child] + 1;
    }
    value[0]
}

fn main() {
    input! { n: Count }
    let edges = tree::read(&mut Input::stdin(), Within("a vertex", 1..=n));
    println!("{}", if tree_value(&edges) != 0 { "Alice" } else { "Bob" });
}
