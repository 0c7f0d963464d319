//! Codeforces 1411G, No Game No Life: the chance that random tokens on a graph are a won position.
//!
//! Bob wins when the tokens' Grundy values xor to 0. The values are small, and the Walsh-Hadamard
//! transform turns "any number of tokens" into one geometric series for each mask.
//! O(n + m), and at most 512 modular inverses.

use common::io::{Input, Within, refuse};
use common::{Adjacency, input, mex, tree};

const MODULUS: i64 = 998_244_353;

fn grundy_values(options: &Adjacency) -> Vec<usize> {
    let order = options.topological_order().unwrap_or_else(|| refuse("the edges contain a cycle"));
    let mut values = vec![0usize; order.len()];
    for vertex in order.into_iter().rev() {
        values[vertex] = mex(options.of(vertex).map(|to| values[to]));
    }
    values
}

/// How many vertices have each value. The length is a power of two, so every xor has a place.
fn count_by_value(values: &[usize]) -> Vec<i64> {
    let largest = values.iter().max().unwrap_or(&0);
    let mut counts = vec![0; (largest + 1).next_power_of_two()];
    for &value in values {
        counts[value] += 1;
    }
    counts
}

/// The Walsh-Hadamard transform, one bit at a time.
fn transform(mut counts: Vec<i64>) -> Vec<i64> {
    for bit in (0..counts.len().ilog2()).map(|place| 1 << place) {
        for x in (0..counts.len()).filter(|x| x & bit == 0) {
            let (low, high) = (counts[x], counts[x | bit]);
            (counts[x], counts[x | bit]) = (low + high, low - high);
        }
    }
    counts
}

/// 1 / x is x^(MODULUS - 2), by Fermat's little theorem.
fn inverse(mut x: i64) -> i64 {
    let (mut power, mut exponent) = (1, MODULUS - 2);
    while exponent > 0 {
        if exponent % 2 == 1 {
            power = power * x % MODULUS;
        }
        x = x * x % MODULUS;
        exponent /= 2;
    }
    power
}

fn chance_of_xor_zero(values: &[usize]) -> i64 {
    let n = values.len() as i64;
    let signed_counts = transform(count_by_value(values));
    let sum: i64 = signed_counts.iter().map(|signed| inverse(n + 1 - signed)).sum();
    sum % MODULUS * inverse(signed_counts.len() as i64) % MODULUS
}

fn main() {
    input! { n: with Within("n", 1..=3_000_000), m: usize }
    let edges = tree::read_edges(&mut Input::stdin(), m, Within("a vertex", 1..=n));
    let options = Adjacency::new(n, edges.iter().copied());
    let bob = chance_of_xor_zero(&grundy_values(&options));
    println!("{}", (1 + MODULUS - bob) % MODULUS);
}
