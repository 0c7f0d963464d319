//! Luogu P2490, Black and White Pieces: count the placements that white wins.
//!
//! The gaps inside the k/2 facing pairs are the heaps of Moore's Nim-d. Count the lost lists of
//! heaps by their total, one binary digit at a time, and subtract from all placements. O(nk/d).

use common::io::{Within, ensure};
use common::{input, moore};

const MODULUS: u64 = 1_000_000_007;

/// Binomial coefficients modulo `MODULUS`.
struct Binomials {
    factorials: Vec<u64>,
    inverses: Vec<u64>,
}

impl Binomials {
    fn up_to(n: usize) -> Self {
        let mut factorials = vec![1; n + 1];
        for i in 2..=n {
            factorials[i] = factorials[i - 1] * i as u64 % MODULUS;
        }
        // Modulo a prime p, dividing by x is multiplying by x^(p - 2): Fermat's little theorem.
        let mut inverses = vec![power(factorials[n], MODULUS - 2); n + 1];
        for i in (1..=n).rev() {
            inverses[i - 1] = inverses[i] * i as u64 % MODULUS;
        }
        Self { factorials, inverses }
    }

    fn choose(&self, n: usize, k: usize) -> u64 {
        self.factorials[n] * self.inverses[k] % MODULUS * self.inverses[n - k] % MODULUS
    }
}

fn power(base: u64, exponent: u64) -> u64 {
    if exponent == 0 {
        return 1;
    }
    let even = power(base * base % MODULUS, exponent / 2);
    if exponent % 2 == 0 { even } else { even * base % MODULUS }
}

/// The number of lost lists of `heaps` heaps with each total in `0..=max_total`.
fn lost_by_total(heaps: usize, d: usize, max_total: usize, binomials: &Binomials) -> Vec<u64> {
    if max_total == 0 {
        return vec![1];
    }
    // Halving every heap keeps a list lost. Put the lowest digits back in every balanced way.
    let halved = lost_by_total(heaps, d, max_total / 2, binomials);
    let mut lost = vec![0; max_total + 1];
    for ones in (0..=heaps).filter(|&ones| moore::is_balanced(ones, d)) {
        let ways = binomials.choose(heaps, ones);
        for total in (ones..=max_total).step_by(2) {
            lost[total] = (lost[total] + ways * halved[(total - ones) / 2]) % MODULUS;
        }
    }
    lost
}

fn winning_placements(cells: usize, pieces: usize, d: usize) -> u64 {
    let binomials = Binomials::up_to(cells);
    let pairs = pieces / 2;
    let lost_lists = lost_by_total(pairs, d, cells - pieces, &binomials);
    // Shrink each pair, with its gap, to one cell. Then choose those cells.
    let placements =
        |(total, lists)| binomials.choose(cells - pairs - total, pairs) * lists % MODULUS;
    let lost: u64 = lost_lists.into_iter().enumerate().map(placements).sum();
    (binomials.choose(cells, pieces) + MODULUS - lost % MODULUS) % MODULUS
}

fn main() {
    // These bounds keep the tables quick. The statement needs only 10^4 and 100.
    input! {
        n: with Within("n", 0..=1_000_000usize),
        k: with Within("k", 0..=n.min(1000)),
        d: usize,
    }
    ensure(d > 0, "d must be positive");
    ensure(k % 2 == 0, "k must be even");
    println!("{}", winning_placements(n, k, d));
}
