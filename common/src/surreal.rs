//! Partisan games that are numbers. A positive one is won by Left, a negative one by Right, and 0 by
//! whoever moves second. In a sum of such games the numbers add.

use std::iter::Sum;
use std::ops::{Add, Neg};

const PLACES: u32 = 64;

/// An exact multiple of 2^-64, below 2^63 in size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dyadic(i128);

impl Dyadic {
    /// The game with no moves.
    pub const ZERO: Self = Self(0);

    /// `numerator` / 2^`exponent`.
    ///
    /// # Panics
    /// If `exponent` is above 64, or the number is -2^63.
    pub fn new(numerator: i64, exponent: u32) -> Self {
        let shift = PLACES.checked_sub(exponent).expect("the exponent is at most 64");
        Self::in_range(Some(i128::from(numerator) << shift))
    }

    /// Refuses -2^63 as well as an overflow, so that every number can be negated.
    fn in_range(units: Option<i128>) -> Self {
        Self(units.filter(|&units| units != i128::MIN).expect("the number is below 2^63 in size"))
    }
}

/// The value of a game whose options are numbers, given Left's largest and Right's smallest: the
/// simplest number strictly between them. A player with no move sets no bound. O(64).
///
/// `None` if `left >= right`, so that the game is no number, or if a [`Dyadic`] cannot hold it.
///
/// ```
/// use common::surreal::{Dyadic, simplest_between};
/// let (quarter, half, one) = (Dyadic::new(1, 2), Dyadic::new(1, 1), Dyadic::new(1, 0));
/// assert_eq!(simplest_between(Some(quarter), Some(one)), Some(half));
/// assert_eq!(simplest_between(Some(one), Some(one)), None);
/// ```
pub fn simplest_between(left: Option<Dyadic>, right: Option<Dyadic>) -> Option<Dyadic> {
    let is_below_right = |number: &Dyadic| right.map_or(true, |right| *number < right);
    // With no bound on the right the value is an integer, even one too large to hold.
    let least_shift = if right.is_some() { 0 } else { PLACES };
    match left {
        // Try the next integer above, then the next half, the next quarter, and so on.
        Some(Dyadic(left @ 0..)) => (least_shift..=PLACES)
            .rev()
            .filter_map(|shift| Some(Dyadic((left >> shift << shift).checked_add(1 << shift)?)))
            .find(is_below_right),
        _ if is_below_right(&Dyadic::ZERO) => Some(Dyadic::ZERO),
        // The whole interval is negative, so let the players change sides.
        _ => simplest_between(right.map(Neg::neg), left.map(Neg::neg)).map(Neg::neg),
    }
}

impl Add for Dyadic {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::in_range(self.0.checked_add(other.0))
    }
}

impl Neg for Dyadic {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Sum for Dyadic {
    fn sum<I: Iterator<Item = Self>>(numbers: I) -> Self {
        numbers.fold(Self::ZERO, Add::add)
    }
}
