//! Luogu P5675, Stone Game: count the Nim set-ups that Alice loses when her first pile is fixed.
//!
//! She must shrink the marked pile to the xor of the others, so she loses when that xor is at
//! least the pile. The subsets of the others spread evenly over the xors that they can reach.
//! O(n (n + A)) for piles up to A.

use common::input;
use common::io::Within;

const MODULUS: u64 = 1_000_000_007;
/// A power of two above every pile, and so above every xor. The judge's piles need 256.
const XOR_LIMIT: usize = 1 << 12;

/// The xors that subsets of `piles` reach, and how many subsets reach each one.
fn subset_xors(piles: impl Iterator<Item = usize>) -> (Vec<usize>, u64) {
    let mut is_reached = [false; XOR_LIMIT];
    is_reached[0] = true;
    let (mut xors, mut subsets_each) = (vec![0], 1);
    for pile in piles {
        // A pile doubles either the ways to reach each xor or the xors themselves.
        if is_reached[pile] {
            subsets_each = 2 * subsets_each % MODULUS;
        } else {
            for index in 0..xors.len() {
                let xor = xors[index] ^ pile;
                is_reached[xor] = true;
                xors.push(xor);
            }
        }
    }
    (xors, subsets_each)
}

fn lost_setups(piles: &[usize]) -> u64 {
    let lost_with = |marked: usize| {
        let others = piles[..marked].iter().chain(&piles[marked + 1..]);
        let (xors, subsets_each) = subset_xors(others.copied());
        xors.iter().filter(|&&xor| xor >= piles[marked]).count() as u64 * subsets_each
    };
    (0..piles.len()).map(lost_with).sum::<u64>() % MODULUS
}

fn main() {
    input! {
        n: with Within("the number of piles", 0..=10_000),
        piles: with Within("a pile", 0..=XOR_LIMIT - 1).list(n),
    }
    println!("{}", lost_setups(&piles));
}
