//! The fast nim product: write both factors as polynomials, multiply those, and evaluate.
//!
//! With X = 2^32, each nimber is one xor of X^0, ..., X^63, as `invert` confirms: a polynomial in
//! X, held as a mask of its powers. Both conversions respect xor, so they go byte by byte.

use std::sync::OnceLock;

use super::{carryless, halves};

const X: u64 = 1 << 32;

/// A map that respects xor, as the image of every value of each input byte.
struct LinearMap(Vec<[u64; 256]>);

impl LinearMap {
    fn new(image_of_bit: &[u64]) -> Self {
        let table = |images: &[u64]| {
            let mut table = [0; 256];
            for byte in 1..table.len() {
                table[byte] = table[byte & (byte - 1)] ^ images[byte.trailing_zeros() as usize];
            }
            table
        };
        Self(image_of_bit.chunks(8).map(table).collect())
    }

    #[inline(always)]
    fn apply<const BYTES: usize>(&self, bytes: [u8; BYTES]) -> u64 {
        let tables = &self.0[..BYTES];
        (0..BYTES).fold(0, |image, index| image ^ tables[index][usize::from(bytes[index])])
    }
}

struct Conversions {
    to_polynomial: LinearMap,
    to_nimber: LinearMap,
}

impl Conversions {
    fn new() -> Self {
        let next_power = |&power: &u64| Some(halves::product(power, X, u64::BITS));
        let powers: Vec<u64> = std::iter::successors(Some(1), next_power).take(128).collect();
        Self {
            to_polynomial: LinearMap::new(&invert(&powers[..64])),
            to_nimber: LinearMap::new(&powers),
        }
    }
}

/// For each single bit, the set of `images` whose xor it is, by Gaussian elimination.
fn invert(images: &[u64]) -> Vec<u64> {
    let mut rows: Vec<(u64, u64)> = (0..images.len()).map(|i| (images[i], 1 << i)).collect();
    for bit in 0..rows.len() {
        let has_bit = |row: (u64, u64)| (row.0 >> bit) & 1 == 1;
        let pivot = (bit..rows.len()).find(|&row| has_bit(rows[row]));
        rows.swap(bit, pivot.expect("the powers of X are independent"));
        for row in 0..rows.len() {
            if row != bit && has_bit(rows[row]) {
                rows[row] = (rows[row].0 ^ rows[bit].0, rows[row].1 ^ rows[bit].1);
            }
        }
    }
    rows.into_iter().map(|(_, set)| set).collect()
}

#[inline]
pub(super) fn product(a: u64, b: u64) -> u64 {
    static CONVERSIONS: OnceLock<Conversions> = OnceLock::new();
    let Conversions { to_polynomial, to_nimber } = CONVERSIONS.get_or_init(Conversions::new);
    let (a, b) = (to_polynomial.apply(a.to_le_bytes()), to_polynomial.apply(b.to_le_bytes()));
    to_nimber.apply(carryless::product(a, b).to_le_bytes())
}
