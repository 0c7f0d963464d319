//! Codeforces 1987D, World is Mine: Alice eats cakes of rising value, and Bob eats any.
//!
//! Alice always takes the smallest value that she may. Bob denies her a value by eating all its
//! cakes before she gets there, and has one turn for each cake of hers. He plans to deny every value,
//! and gives back the costliest whenever he is short of turns. O(n log n).

use std::collections::{BTreeMap, BinaryHeap};

use common::input;
use common::io::Count;

/// How many cakes have each value, from the smallest value up.
fn costs(values: &[u32]) -> impl Iterator<Item = usize> {
    let mut cakes = BTreeMap::new();
    for &value in values {
        *cakes.entry(value).or_insert(0) += 1;
    }
    cakes.into_values()
}

fn alices_cakes(values: &[u32]) -> usize {
    let mut denied = BinaryHeap::new();
    let (mut turns_needed, mut given_back) = (0, 0);
    for cost in costs(values) {
        denied.push(cost);
        turns_needed += cost;
        if turns_needed > given_back {
            turns_needed -= denied.pop().expect("a cost was just pushed");
            given_back += 1;
        }
    }
    given_back
}

fn main() {
    input! { games: usize }
    for _ in 0..games {
        input! { n: Count, values: [u32; n] }
        println!("{}", alices_cakes(&values));
    }
}
