//! Luogu P5652, Basic Game Exercise: a token walks right through a range, using up its values.
//!
//! The safe positions form a chain: the last odd value of the range, then the last odd value out
//! of that one's reach, and so on. These links make one tree, so a query asks whether one node is
//! an ancestor of another, which depth-first numbers answer at once. O(n + q).
//!
//! One trick is needed for the time limit: `checksum` takes the queries in batches.

use std::ops::Range;

use common::io::{Count, Input, Within, ensure};
use proconio::{input, read_value};

/// The tree of all chains. Positions count from 1, and 0 is the root.
struct Chains {
    /// The depth-first numbers in each position's subtree. An even value has none.
    subtree: Vec<Range<u32>>,
    /// For each r, the number of the position where its chain starts.
    start: Vec<u32>,
}

impl Chains {
    fn new(values: &[u64], reach: usize) -> Self {
        let n = values.len();
        let mut last_odd = vec![0; n + 1];
        for (position, value) in (1..).zip(values) {
            last_odd[position] = if value % 2 == 1 { position } else { last_odd[position - 1] };
        }
        let odd_positions = (1..=n).filter(|&position| last_odd[position] == position);
        let parent = |position: usize| last_odd[(position - 1).saturating_sub(reach)];

        // Parents lie left of their children, so two sweeps replace a depth-first search.
        let mut size = vec![1; n + 1];
        for position in odd_positions.clone().rev() {
            size[parent(position)] += size[position];
        }
        let mut subtree = vec![0..0; n + 1];
        // The first number in each subtree that no child has taken.
        let mut next_free = vec![1; n + 1];
        for position in odd_positions {
            let entry = next_free[parent(position)];
            subtree[position] = entry..entry + size[position];
            next_free[parent(position)] += size[position];
            next_free[position] = entry + 1;
        }
        let start = last_odd.iter().map(|&odd| subtree[odd].start).collect();
        Self { subtree, start }
    }

    /// Whether `l` is on the chain of `r`, so that the first player loses.
    fn is_safe(&self, l: usize, r: usize) -> bool {
        self.subtree[l].contains(&self.start[r])
    }
}

/// The sum of i² modulo 2^32 over the won queries, whose ends come in pairs from `next_end`.
fn checksum(chains: &Chains, queries: usize, mut next_end: impl FnMut() -> usize) -> u32 {
    // Most look-ups wait for memory. In a loop of their own, many can wait at once.
    const BATCH: usize = 1024;
    let mut sum = 0u32;
    for done in (0..queries).step_by(BATCH) {
        let batch: Vec<_> =
            (0..BATCH.min(queries - done)).map(|_| (next_end(), next_end())).collect();
        for (i, (u, v)) in (done as u32 + 1..).zip(batch) {
            let is_won = !chains.is_safe(u.min(v), u.max(v));
            sum = sum.wrapping_add(if is_won { i.wrapping_mul(i) } else { 0 });
        }
    }
    sum
}

fn main() {
    let mut input = Input::stdin();
    input! { from &mut input, n: Count, reach: usize, queries: Count, kind: u8, values: [u64; n] }
    ensure(kind <= 1, "the type must be 0 or 1");
    ensure(n > 0 && !values.contains(&0), "there must be a value, and each must be positive");
    let chains = Chains::new(&values, reach);

    let sum = if kind == 0 {
        checksum(
            &chains,
            queries,
            || read_value!(from &mut input, with Within("a position", 1..=n)),
        )
    } else {
        input! { from &mut input, a: u32, b: u32, c: u32, p: u32 }
        ensure(p > 0, "P must be positive");
        let [mut x, b, c, p] = [a, b, c, p].map(u64::from);
        checksum(&chains, queries, move || {
            x = (x * b + c) % p;
            x as usize % n + 1
        })
    };
    println!("{sum}");
}
