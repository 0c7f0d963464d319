//! Codeforces 1498F, Christmas Game: carry presents k edges towards the root, for every root.
//!
//! This is staircase Nim with a node on step ⌊depth / k⌋, and the step is odd exactly when
//! depth mod 2k is at least k. Keep the xor of the presents at each distance mod 2k, and move the
//! root along the edges. O(nk).

use common::io::{Count, Input, Output, Within, ensure};
use common::{input, nim_sum, tree};

/// Xors in a neighbour's array, whose presents are all one edge further away.
fn add_neighbour(own: &mut [u32], neighbour: &[u32]) {
    own[0] ^= neighbour[neighbour.len() - 1];
    for distance in 1..own.len() {
        own[distance] ^= neighbour[distance - 1];
    }
}

/// The edges are listed from the top of the tree down.
fn alice_wins_by_root(k: usize, edges: &[(usize, usize)], presents: &[u32]) -> Vec<bool> {
    // Entry d of a node's array is the xor of some presents at distance d, modulo 2k, from it.
    let mut entries = vec![0; presents.len() * 2 * k];
    let mut arrays: Vec<&mut [u32]> = presents.iter().map(|_| Default::default()).collect();
    // The arrays lie in the order of the edges, so that both passes go straight through memory.
    let nodes = [0].into_iter().chain(edges.iter().map(|&(_, child)| child));
    for (node, array) in nodes.zip(entries.chunks_mut(2 * k)) {
        array[0] = presents[node];
        arrays[node] = array;
    }
    let mut copy = vec![0; 2 * k];
    // Going up, each array comes to cover its node's subtree.
    for &(parent, child) in edges.iter().rev() {
        copy.copy_from_slice(arrays[child]);
        add_neighbour(arrays[parent], &copy);
    }
    // Going down, it comes to cover the whole tree.
    for &(parent, child) in edges {
        // Xoring the child's subtree in again takes it out, and leaves what is outside it.
        copy.copy_from_slice(arrays[parent]);
        add_neighbour(&mut copy, arrays[child]);
        add_neighbour(arrays[child], &copy);
    }
    arrays.iter().map(|array| nim_sum(array[k..].iter().copied()) != 0).collect()
}

fn main() {
    input! { n: Count, k: usize }
    ensure(n > 0 && k > 0, "n and k must be positive");
    let k = k.min(n); // any k from n up allows no move
    ensure(k <= 25_000_000 / n, "n times k is too large to fit in memory");
    let edges = tree::read(&mut Input::stdin(), Within("a node", 1..=n));
    input! { presents: [u32; n] }
    Output::stdout().words(alice_wins_by_root(k, &edges, &presents).into_iter().map(u8::from));
}
