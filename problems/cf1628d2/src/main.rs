//! Codeforces 1628D2, Game on Sum: Alice names numbers up to k, and Bob must add m of the n.
//!
//! Alice names the number that leaves Bob indifferent, so each score is the average of the two that
//! can follow. As in Pascal's triangle, the averages add up to binomials: the score is k times the sum
//! of (m - j) · C(n, j) over j < m, divided by 2^(n - 1). O(m + log n) a game, after the tables.

use common::input;
use common::io::{Output, Within, ensure};

const MODULUS: u64 = 1_000_000_007;
const MOST_ROUNDS: usize = 1_000_000;

fn power(base: u64, exponent: u64) -> u64 {
    match exponent {
        0 => 1,
        _ if exponent % 2 == 0 => power(base * base % MODULUS, exponent / 2),
        _ => base * power(base, exponent - 1) % MODULUS,
    }
}

/// What to multiply by in order to divide by `x`, by Fermat's little theorem.
fn inverse(x: u64) -> u64 {
    power(x, MODULUS - 2)
}

/// Remainders fit in 32 bits, which halves the tables.
fn times(a: u32, b: u32) -> u32 {
    (u64::from(a) * u64::from(b) % MODULUS) as u32
}

struct Factorials {
    plain: Vec<u32>,
    inverse: Vec<u32>,
}

impl Factorials {
    fn up_to(n: usize) -> Self {
        let mut plain = vec![1; n + 1];
        for i in 1..=n {
            plain[i] = times(plain[i - 1], i as u32);
        }
        // One division is enough, since 1/(i - 1)! is i/i!.
        let mut inverse = vec![inverse(plain[n].into()) as u32; n + 1];
        for i in (1..=n).rev() {
            inverse[i - 1] = times(inverse[i], i as u32);
        }
        Self { plain, inverse }
    }

    fn choose(&self, n: usize, j: usize) -> u64 {
        times(times(self.plain[n], self.inverse[j]), self.inverse[n - j]).into()
    }
}

/// The score for k = 1.
fn unit_score(n: usize, m: usize, factorials: &Factorials) -> u64 {
    let sum: u64 = (0..m).map(|j| (m - j) as u64 * factorials.choose(n, j) % MODULUS).sum();
    let half = MODULUS.div_ceil(2);
    sum % MODULUS * power(half, n as u64 - 1) % MODULUS
}

fn main() {
    let mut output = Output::stdout();
    input! { count: usize }
    let mut games = Vec::new();
    for _ in 0..count {
        input! { n: with Within("n", 1..=MOST_ROUNDS), m: usize, k: u64 }
        ensure(m <= n, "m must be at most n");
        games.push((n, m, k));
    }
    let longest = games.iter().map(|&(n, _, _)| n).max().unwrap_or(0);
    let factorials = Factorials::up_to(longest);
    for (n, m, k) in games {
        output.line(k % MODULUS * unit_score(n, m, &factorials) % MODULUS);
    }
}
