//! SPOJ COT3, Combat on a tree: pick a white node, and blacken the path from it to the root.
//!
//! The subtrees that hang off the path are independent games. A subtree's options are its children's
//! options, each xored with the values of the other children. Binary tries can xor a whole set, unite
//! two sets and find the mex, so they carry the options upwards. O(n log n).

use common::io::{Count, Input, Output, Within};
use common::{input, tree};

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

/// The nodes count from 0, and the edges are listed from the root down.
fn winning_nodes(colours: &[u8], edges: &[(usize, usize)]) -> Vec<usize> {
    let n = colours.len();
    let is_white = |node: usize| colours[node] == 0;
    let bits = n.ilog2() + 1; // no value is above n

    // The Grundy value of each subtree, and the xor of its children's values.
    let (mut value, mut below) = (vec![0; n], vec![0; n]);
    let mut handed_up = vec![Set::default(); n];
    for &(parent, node) in edges.iter().rev() {
        let mut options = std::mem::take(&mut handed_up[node]);
        options.xor_all(below[node]);
        if is_white(node) {
            options.insert(below[node], bits);
        }
        value[node] = options.mex(bits);
        below[parent] ^= value[node];
        // The parent will xor these with all its children's values, so cancel this child's now.
        options.xor_all(value[node]);
        handed_up[parent].unite(options, bits);
    }

    // What a move at each node leaves: its parent's, with this subtree replaced by its children.
    let mut after = vec![0; n];
    after[0] = below[0];
    for &(parent, node) in edges {
        after[node] = after[parent] ^ value[node] ^ below[node];
    }
    (0..n).filter(|&node| is_white(node) && after[node] == 0).collect()
}

fn main() {
    let mut output = Output::stdout();
    input! { n: Count, colours: with Within("a colour", 0..=1).list(n) }
    let edges = tree::read(&mut Input::stdin(), Within("a node", 1..=n));
    let winning = winning_nodes(&colours, &edges);
    if winning.is_empty() {
        output.line(-1);
    }
    winning.into_iter().for_each(|node| output.line(node + 1));
}
