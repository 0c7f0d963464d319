//! Luogu P5652, Basic Game Exercise: a token walks right through a range, using up its values.
//!
//! The safe positions form a chain: the last odd value of the range, then the last odd value out
//! of that one's reach, and so on. These links make one tree, so a query asks whether one node is
//! an ancestor of another, which depth-first numbers answer at once. O(n + q).
//!
//! Waiting for memory would take most of the time of 10^7 queries. So they first try a rough copy
//! of the numbers, which is a quarter of the size.

use common::input;
use common::io::{Count, Within, ensure};

/// A position's subtree in the tree of chains, as a block of depth-first numbers.
#[derive(Clone, Copy, Default)]
struct Block {
    /// Its own number. An even value borrows that of the last odd one, where its chain starts.
    entry: u32,
    /// It is 0 for an even value, which is on no chain.
    size: u32,
}

/// The block of each position, counted from 1. Position 0 is the root.
fn blocks(values: &[u64], reach: usize) -> Vec<Block> {
    let n = values.len();
    let mut last_odd = vec![0; n + 1];
    for (position, value) in (1..).zip(values) {
        last_odd[position] = if value % 2 == 1 { position } else { last_odd[position - 1] };
    }
    let odd_positions = (1..=n).filter(|&position| last_odd[position] == position);
    let parent = |position: usize| last_odd[(position - 1).saturating_sub(reach)];

    // Parents lie left of their children, so two sweeps replace a depth-first search.
    let mut blocks = vec![Block::default(); n + 1];
    for position in odd_positions.clone().rev() {
        blocks[position].size += 1;
        blocks[parent(position)].size += blocks[position].size;
    }
    // The first number in each block that no child has taken.
    let mut next_free = vec![1; n + 1];
    for position in odd_positions {
        blocks[position].entry = next_free[parent(position)];
        next_free[parent(position)] += blocks[position].size;
        next_free[position] = blocks[position].entry + 1;
    }
    for position in 1..=n {
        blocks[position].entry = blocks[last_odd[position]].entry;
    }
    blocks
}

/// Whether `l` is on the chain of `r`, so that the first player loses.
fn is_safe(l: Block, r: Block) -> bool {
    // An entry before the block wraps round to a huge number.
    r.entry.wrapping_sub(l.entry) < l.size
}

/// The sum of i² modulo 2^32 over the won queries.
fn checksum(blocks: &[Block], queries: impl Iterator<Item = (usize, usize)>) -> u32 {
    // Where each block starts and ends, on a scale of one byte.
    let scale = |number: u32| (number / (blocks.len() as u32 / 256 + 1)) as u8;
    let rough =
        Vec::from_iter(blocks.iter().map(|it| (scale(it.entry), scale(it.entry + it.size))));
    let is_lost = |l: usize, r: usize| {
        let ((start, end), (entry, _)) = (rough[l], rough[r]);
        if entry == start || entry == end {
            is_safe(blocks[l], blocks[r])
        } else {
            start < entry && entry < end
        }
    };
    (1u32..).zip(queries).fold(0, |sum, (i, (u, v))| {
        sum.wrapping_add(i.wrapping_mul(i) * u32::from(!is_lost(u.min(v), u.max(v))))
    })
}

fn main() {
    input! { n: Count, reach: usize, queries: Count, kind: u8, values: [u64; n] }
    ensure(kind <= 1, "the type must be 0 or 1");
    ensure(n > 0 && !values.contains(&0), "there must be a value, and each must be positive");
    let blocks = blocks(&values, reach);

    let sum = if kind == 0 {
        let end = || Within("a position", 1..=n);
        let query = |_| {
            input! { l: with end(), r: with end() }
            (l, r)
        };
        checksum(&blocks, (0..queries).map(query))
    } else {
        input! { mut x: u32, b: u32, c: u32, p: u32 }
        ensure(p > 0, "P must be positive");
        let mut end = || {
            x = ((u64::from(x) * u64::from(b) + u64::from(c)) % u64::from(p)) as u32;
            x as usize % n + 1
        };
        checksum(&blocks, (0..queries).map(|_| (end(), end())))
    };
    println!("{sum}");
}
