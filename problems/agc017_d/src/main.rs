//! AtCoder AGC017 D, Game on Tree: cut an edge, and what is parted from the root is thrown away.
//!
//! This is green Hackenbush on a tree. A vertex is worth the xor of its
//! children's values, each plus 1. O(N).

use common::hackenbush;
use common::io::{Count, Input, Within, ensure};
use proconio::input;

fn main() {
    let mut input = Input::stdin();
    input! { from &mut input, n: Count }
    ensure(n > 0, "the tree needs a root");
    let mut edges = Vec::new();
    for _ in 1..n {
        input! { from &mut input, x: with Within("a vertex", 1..=n), y: with Within("a vertex", 1..=n) }
        edges.push((x - 1, y - 1));
    }
    println!("{}", if hackenbush::value(n, &edges) != 0 { "Alice" } else { "Bob" });
}
