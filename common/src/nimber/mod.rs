//! The 64-bit nimbers: a field whose sum is xor and whose product is the nim product.

mod carryless;
mod halves;
mod polynomial;

use std::ops::{Add, Mul};

/// An element of the field of 2^64 nimbers.
///
/// The first product builds 48 KiB of tables, and each one then takes O(1).
///
/// ```
/// use common::nimber::Nimber;
///
/// assert_eq!(Nimber(5) + Nimber(6), Nimber(3));
/// assert_eq!(Nimber(5) * Nimber(6), Nimber(8));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Nimber(pub u64);

impl Nimber {
    /// The product of `exponent` copies; 1 if there are none. O(log `exponent`).
    ///
    /// ```
    /// # use common::nimber::Nimber;
    /// assert_eq!(Nimber(2).pow(3), Nimber(1));
    /// ```
    pub fn pow(self, exponent: u64) -> Self {
        let digits = u64::BITS - exponent.leading_zeros();
        (0..digits).rev().fold(Nimber(1), |power, bit| {
            if (exponent >> bit) & 1 == 1 { power * power * self } else { power * power }
        })
    }

    /// The nimber whose product with this one is 1, or `None` for 0. About 128 products.
    ///
    /// ```
    /// # use common::nimber::Nimber;
    /// assert_eq!(Nimber(4).inverse(), Some(Nimber(15)));
    /// ```
    pub fn inverse(self) -> Option<Self> {
        // The non-zero nimbers are a group of order 2^64 - 1.
        (self.0 != 0).then(|| self.pow(u64::MAX - 1))
    }
}

impl Add for Nimber {
    type Output = Self;

    #[allow(clippy::suspicious_arithmetic_impl)]
    fn add(self, other: Self) -> Self {
        Nimber(self.0 ^ other.0)
    }
}

impl Mul for Nimber {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Nimber(polynomial::product(self.0, other.0))
    }
}
