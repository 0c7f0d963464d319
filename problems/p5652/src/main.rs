//! Luogu P5652, Basic Game Exercise: a token walks right through a range, using up its values.
//!
//! The lost starts form a chain: the last odd value of the range, then the last odd value out
//! of that one's reach, and so on. These links make a forest, so a query asks whether one node
//! is an ancestor of another, which entry times answer at once. O(n + q).

use common::io::{Count, Input, Int, Within};
use proconio::{input, read_value};

/// A position in the forest, whose subtrees are ranges of entry times.
#[derive(Clone, Copy, Default)]
struct Node {
    /// The entry time of the last odd position up to this one.
    entry: u32,
    /// The size of the subtree. It is 0 for an even value, which is never a lost start.
    size: u32,
}

/// The nodes of the positions from 1 on. Node 0 is a root above all the chains.
fn forest(is_odd: &[bool], reach: usize) -> Vec<Node> {
    let n = is_odd.len();
    let mut last_odd = vec![0u32; n + 1];
    for position in 1..=n {
        last_odd[position] =
            if is_odd[position - 1] { position as u32 } else { last_odd[position - 1] };
    }
    let parent = |position: usize| last_odd[(position - 1).saturating_sub(reach)] as usize;

    // A parent comes before its children, so two sweeps replace a depth-first search.
    let mut nodes = vec![Node::default(); n + 1];
    for position in (1..=n).rev().filter(|position| is_odd[position - 1]) {
        nodes[position].size += 1;
        let siblings = nodes[parent(position)].size;
        nodes[position].entry = 1 + siblings; // for now, counted from the parent's entry
        nodes[parent(position)].size += nodes[position].size;
    }
    for position in 1..=n {
        let earlier = if is_odd[position - 1] { parent(position) } else { position - 1 };
        nodes[position].entry += nodes[earlier].entry;
    }
    nodes
}

/// The sum of i² modulo 2^32 over the won queries, whose ends come in pairs from `next_end`.
fn checksum(nodes: &[Node], queries: usize, mut next_end: impl FnMut() -> usize) -> u32 {
    // Lookups miss the cache. In a loop of their own, many misses overlap.
    const BATCH: usize = 1024;
    let mut ranges = Vec::new();
    let mut sum = 0u32;
    for done in (0..queries).step_by(BATCH) {
        ranges.extend((0..BATCH.min(queries - done)).map(|_| {
            let (u, v) = (next_end(), next_end());
            (u.min(v), u.max(v))
        }));
        for (i, (l, r)) in (done as u32 + 1..).zip(ranges.drain(..)) {
            let is_lost = nodes[r].entry.wrapping_sub(nodes[l].entry) < nodes[l].size;
            sum = sum.wrapping_add(i.wrapping_mul(i) * u32::from(!is_lost));
        }
    }
    sum
}

/// The map x -> (x·b + c) mod p without a division, of which each query would need four.
///
/// It keeps b/p and c/p as 64-bit fractions. Wrapping drops the whole part of (x·b + c)/p, and
/// p times the rest is the remainder. Rounding up adds less than (x + 1)·p/2^64, which is below 1.
fn affine_mod(b: u32, c: u32, p: u32) -> impl Fn(u32) -> u32 {
    let [b, c] = [b, c].map(|term| (u128::from(term) << 64).div_ceil(p.into()) as u64);
    move |x| {
        let fraction = b.wrapping_mul(x.into()).wrapping_add(c);
        ((u128::from(fraction) * u128::from(p)) >> 64) as u32
    }
}

fn main() {
    let mut input = Input::stdin();
    input! {
        from &mut input,
        n: with Within("n", 1..=100_000_000usize),
        reach: Int<usize>,
        queries: Count,
        kind: with Within("the type", 0..=1),
    }
    let mut value = || read_value!(from &mut input, with Within("a value", 1..=u64::MAX));
    let is_odd: Vec<bool> = (0..n).map(|_| value() % 2 == 1).collect();
    let nodes = forest(&is_odd, reach);

    let sum = if kind == 0 {
        checksum(&nodes, queries, || read_value!(from &mut input, with Within("a position", 1..=n)))
    } else {
        input! { from &mut input, mut x: Int<u32>, b: Int<u32>, c: Int<u32>, p: with Within("P", 1..=u32::MAX) }
        let (next, modulo_n) = (affine_mod(b, c, p), affine_mod(1, 0, n as u32));
        checksum(&nodes, queries, move || {
            x = next(x);
            modulo_n(x) as usize + 1
        })
    };
    println!("{sum}");
}
