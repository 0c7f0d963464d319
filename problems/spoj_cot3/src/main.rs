//! SPOJ COT3, Combat on a tree: pick a white node, and blacken the path from it to the root.
//!
//! The subtrees that hang off the path are independent games. A subtree's options are its children's
//! options, each xored with the values of the other children. Binary tries can xor a whole set, unite
//! two sets and find the mex, so they carry the options upwards. O(n log n).

use common::io::{Count, Input, Output, Within, ensure};
use proconio::input;

/// A set of numbers as a binary trie, or `None` if it is empty. Each call says how many bits count.
#[derive(Clone, Default)]
struct Set(Option<Box<Fork>>);

#[derive(Clone, Default)]
struct Fork {
    /// The numbers whose highest bit is 0, and those where it is 1, both without that bit.
    halves: [Set; 2],
    /// What every number in the set has yet to be xored with.
    pending_xor: u32,
    is_full: bool,
}

fn highest_bit(number: u32, bits: u32) -> usize {
    (number >> (bits - 1)) as usize % 2
}

impl Fork {
    /// The two halves, once the pending xor has been applied to the highest bit and handed down.
    fn open(&mut self, bits: u32) -> &mut [Set; 2] {
        let pending_xor = std::mem::take(&mut self.pending_xor);
        if highest_bit(pending_xor, bits) == 1 {
            self.halves.swap(0, 1);
        }
        self.halves.iter_mut().for_each(|half| half.xor_all(pending_xor));
        &mut self.halves
    }
}

impl Set {
    fn is_full(&self) -> bool {
        self.0.as_ref().is_some_and(|fork| fork.is_full)
    }

    fn xor_all(&mut self, number: u32) {
        if let Some(fork) = &mut self.0 {
            fork.pending_xor ^= number;
        }
    }

    fn insert(&mut self, number: u32, bits: u32) {
        let fork = self.0.get_or_insert_with(Box::default);
        if bits > 0 {
            fork.open(bits)[highest_bit(number, bits)].insert(number, bits - 1);
        }
        fork.is_full = bits == 0 || fork.halves.iter().all(Set::is_full);
    }

    /// Each step that goes deeper frees a fork of `other`, which pays for it.
    fn unite(&mut self, other: Set, bits: u32) {
        match (&mut self.0, other.0) {
            (Some(fork), Some(mut other)) if bits > 0 => {
                for (half, others) in fork.open(bits).iter_mut().zip(other.open(bits)) {
                    half.unite(std::mem::take(others), bits - 1);
                }
                fork.is_full = fork.halves.iter().all(Set::is_full);
            }
            (None, other) => self.0 = other,
            _ => {} // `other` adds nothing
        }
    }

    /// The set must not be full.
    fn mex(&mut self, bits: u32) -> u32 {
        match self.0.as_mut().map(|fork| fork.open(bits)) {
            None => 0,
            Some([low, high]) if low.is_full() => (1 << (bits - 1)) + high.mex(bits - 1),
            Some([low, _]) => low.mex(bits - 1),
        }
    }
}

/// Every node with its parent, children first. The root is node 1, and its parent is 0.
fn peel_leaves(n: usize, edges: &[(usize, usize)]) -> Vec<(usize, usize)> {
    let (mut degree, mut xor_of_neighbours) = (vec![0; n + 1], vec![0; n + 1]);
    for (node, neighbour) in edges.iter().flat_map(|&(u, v)| [(u, v), (v, u)]) {
        degree[node] += 1;
        xor_of_neighbours[node] ^= neighbour;
    }
    let mut order = Vec::new();
    for mut node in 2..=n {
        while node != 1 && degree[node] == 1 {
            let parent = xor_of_neighbours[node]; // no other neighbour is left
            order.push((node, parent));
            degree[node] -= 1;
            degree[parent] -= 1;
            xor_of_neighbours[parent] ^= node;
            node = parent;
        }
    }
    order.push((1, 0));
    ensure(order.len() == n, "the edges contain a cycle, so they are not a tree");
    order
}

fn winning_nodes(colours: &[u8], order: &[(usize, usize)]) -> Vec<usize> {
    let n = colours.len();
    let is_white = |node: usize| colours[node - 1] == 0;
    let bits = n.ilog2() + 1; // no value is above n

    // The Grundy value of each subtree, and the xor of its children's values.
    let (mut value, mut below) = (vec![0; n + 1], vec![0; n + 1]);
    let mut handed_up = vec![Set::default(); n + 1];
    for &(node, parent) in order {
        let mut options = std::mem::take(&mut handed_up[node]);
        if options.0.is_none() && is_white(node) {
            // Its one option is 0, so its value is 1, and it needs no trie of its own.
            value[node] = 1;
            handed_up[parent].insert(1, bits);
        } else {
            options.xor_all(below[node]);
            if is_white(node) {
                options.insert(below[node], bits);
            }
            value[node] = options.mex(bits);
            // The parent will xor these with all its children's values, so cancel this child's now.
            options.xor_all(value[node]);
            handed_up[parent].unite(options, bits);
        }
        below[parent] ^= value[node];
    }

    // What a move at each node leaves: its parent's, with this subtree replaced by its children.
    let mut after = vec![0; n + 1];
    after[0] = value[1];
    for &(node, parent) in order.iter().rev() {
        after[node] = after[parent] ^ value[node] ^ below[node];
    }
    (1..=n).filter(|&node| is_white(node) && after[node] == 0).collect()
}

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    input! { from &mut input, n: Count, colours: with Within("a colour", 0..=1).list(n) }
    ensure(n > 0, "the tree needs a root");
    let mut edges = Vec::new();
    for _ in 1..n {
        input! { from &mut input, u: with Within("a node", 1..=n), v: with Within("a node", 1..=n) }
        edges.push((u, v));
    }
    let winning = winning_nodes(&colours, &peel_leaves(n, &edges));
    if winning.is_empty() {
        output.line(-1);
    }
    winning.into_iter().for_each(|node| output.line(node));
}
