//! SPOJ COT3, Combat on a tree: pick a white node, and blacken the path from it to the root.
//!
//! The subtrees that hang off the path are independent games. A subtree's options are its children's
//! options, each xored with the values of the other children. Binary tries can xor a whole set, unite
//! two sets and find the mex, so they carry the options upwards. O(n log n).

use common::io::{Count, Input, Output, Within, ensure};
use proconio::input;

/// A set of numbers, as the index of a node in `Tries`. A node for `bits` bits has the numbers whose
/// highest bit is 0 in its first half, and the others in its second.
type Set = u32;
const EMPTY: Set = 0;

#[derive(Clone, Copy, Default)]
struct Node {
    halves: [Set; 2],
    /// What every number in the set has yet to be xored with.
    pending_xor: u32,
    is_full: bool,
}

struct Tries(Vec<Node>);

impl Tries {
    fn node(&mut self, set: Set) -> &mut Node {
        &mut self.0[set as usize]
    }

    fn only(&mut self, number: u32, bits: u32) -> Set {
        let mut halves = [EMPTY; 2];
        if bits > 0 {
            halves[(number >> (bits - 1)) as usize % 2] = self.only(number, bits - 1);
        }
        self.0.push(Node { halves, pending_xor: 0, is_full: bits == 0 });
        self.0.len() as Set - 1
    }

    fn xor_all(&mut self, set: Set, number: u32) {
        self.node(set).pending_xor ^= number;
    }

    /// The two halves, once the pending xor has been applied to the highest bit and handed down.
    fn halves(&mut self, set: Set, bits: u32) -> [Set; 2] {
        let Node { mut halves, pending_xor, is_full } = *self.node(set);
        if (pending_xor >> (bits - 1)) % 2 == 1 {
            halves.reverse();
        }
        halves.into_iter().for_each(|half| self.xor_all(half, pending_xor));
        *self.node(set) = Node { halves, pending_xor: 0, is_full };
        halves
    }

    /// Uses up both sets. Each step that goes deeper frees a node for good, which pays for it.
    fn union(&mut self, a: Set, b: Set, bits: u32) -> Set {
        if a == EMPTY || b == EMPTY || bits == 0 {
            return if a == EMPTY { b } else { a };
        }
        let (of_a, of_b) = (self.halves(a, bits), self.halves(b, bits));
        let halves = [0, 1].map(|half| self.union(of_a[half], of_b[half], bits - 1));
        let is_full = halves.iter().all(|&half| self.node(half).is_full);
        *self.node(a) = Node { halves, pending_xor: 0, is_full };
        a
    }

    /// The set must not be full.
    fn mex(&mut self, set: Set, bits: u32) -> u32 {
        if set == EMPTY {
            return 0;
        }
        match self.halves(set, bits) {
            [low, high] if self.node(low).is_full => (1 << (bits - 1)) + self.mex(high, bits - 1),
            [low, _] => self.mex(low, bits - 1),
        }
    }
}

/// Turns lists of neighbours into lists of children. Returns the nodes, each before its children.
fn hang_from_root(neighbours: &mut [Vec<usize>]) -> Vec<usize> {
    let mut is_reached = vec![false; neighbours.len()];
    let (mut order, mut pending) = (Vec::new(), vec![0]);
    while let Some(node) = pending.pop() {
        ensure(!is_reached[node], "the edges contain a cycle, so they are not a tree");
        is_reached[node] = true;
        order.push(node);
        neighbours[node].retain(|&next| !is_reached[next]);
        pending.extend(&neighbours[node]);
    }
    ensure(order.len() == neighbours.len(), "the edges contain a cycle, so they are not a tree");
    order
}

/// For each node, the Grundy value of its subtree, and the xor of its children's values.
fn values(order: &[usize], children: &[Vec<usize>], is_white: &[bool]) -> (Vec<u32>, Vec<u32>) {
    let n = order.len();
    let bits = n.ilog2() + 1; // no value is above n
    let mut tries = Tries(vec![Node::default()]);
    let (mut value, mut below, mut options) = (vec![0; n], vec![0; n], vec![EMPTY; n]);
    for &node in order.iter().rev() {
        below[node] = common::nim_sum(children[node].iter().map(|&child| value[child]));
        if is_white[node] {
            options[node] = tries.only(below[node], bits);
        }
        for &child in &children[node] {
            tries.xor_all(options[child], below[node] ^ value[child]);
            options[node] = tries.union(options[node], options[child], bits);
        }
        value[node] = tries.mex(options[node], bits);
    }
    (value, below)
}

fn winning_nodes(mut children: Vec<Vec<usize>>, is_white: &[bool]) -> Vec<usize> {
    let order = hang_from_root(&mut children);
    let (value, below) = values(&order, &children, is_white);
    // What a move at each node leaves: its parent's, with this subtree replaced by its children.
    let mut leaves = below.clone();
    for &node in &order {
        for &child in &children[node] {
            leaves[child] = leaves[node] ^ value[child] ^ below[child];
        }
    }
    (0..order.len()).filter(|&node| is_white[node] && leaves[node] == 0).collect()
}

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    input! { from &mut input, n: Count, colours: with Within("a colour", 0..=1).list(n) }
    ensure(n > 0, "the tree needs a root");
    let mut neighbours = vec![Vec::new(); n];
    for _ in 1..n {
        input! { from &mut input, u: with Within("a node", 1..=n), v: with Within("a node", 1..=n) }
        neighbours[u - 1].push(v - 1);
        neighbours[v - 1].push(u - 1);
    }
    let is_white: Vec<bool> = colours.iter().map(|&colour| colour == 0).collect();
    let winning = winning_nodes(neighbours, &is_white);
    if winning.is_empty() {
        output.line(-1);
    }
    winning.into_iter().for_each(|node| output.line(node + 1));
}
