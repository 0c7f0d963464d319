//! POJ 3710, Christmas Game: green Hackenbush on several trees, with cycles hung on them.
//!
//! By the fusion principle a cycle of odd length is worth one edge, and one of even length nothing.
//! What is left are trees, where an edge adds 1 and branches xor. O(m + k) each.

use common::io::{Input, Output, Within, has_more};
use common::{hackenbush, input, nim, tree};

/// Reads one picture, and gives its Grundy value.
fn picture_value() -> u64 {
    // The nodes size the tables. The statement needs 99.
    input! { nodes: with Within("the number of nodes", 1..=1_000_000), k: usize }
    hackenbush::value(nodes, &tree::read_edges(&mut Input::stdin(), k, Within("a node", 1..=nodes)))
}

fn main() {
    let mut output = Output::stdout();
    while has_more() {
        input! { pictures: usize }
        let sally_wins = nim::is_win((0..pictures).map(|_| picture_value()));
        output.line(if sally_wins { "Sally" } else { "Harry" });
    }
}
