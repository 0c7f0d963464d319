//! Coin-turning games: a move turns over some coins, the last of them from heads to tails.
//!
//! A position's Grundy value is the xor of the values that its heads would have alone.
//!
//! ```
//! use common::{coin_turning, nim};
//! assert!(!nim::is_win([2, 6].map(coin_turning::ruler)));
//! ```

use crate::nimber::Nimber;

/// The value of a head at `place`, counted from 1, when a move turns any run of coins: the
/// largest power of 2 that divides `place`. Place 0 holds no coin and gives 0. O(1).
///
/// ```
/// assert_eq!([1, 2, 3, 4].map(common::coin_turning::ruler), [1, 2, 1, 4]);
/// ```
pub fn ruler(place: u64) -> u64 {
    place & place.wrapping_neg()
}

/// The value of a head at `place`, counted from 0, when a move turns up to three coins:
/// whichever of `2 * place` and `2 * place + 1` has an odd number of one bits. O(1).
///
/// # Panics
/// If `place` is 2^63 or more.
///
/// # Example
/// ```
/// assert_eq!([0, 1, 2, 3].map(common::coin_turning::mock_turtles), [1, 2, 4, 7]);
/// ```
pub fn mock_turtles(place: u64) -> u64 {
    let double = place.checked_mul(2).expect("the place must be below 2^63");
    double + u64::from(place.count_ones() % 2 == 0)
}

/// The value of a head in the product of two games, given its values in each (the Tartan
/// theorem). A move there picks rows by one game and columns by the other, and turns every
/// coin where they cross. O(1).
///
/// ```
/// use common::coin_turning::{product, ruler};
/// assert_eq!(product(ruler(2), ruler(6)), 3);
/// ```
pub fn product(row_value: u64, column_value: u64) -> u64 {
    (Nimber(row_value) * Nimber(column_value)).0
}
