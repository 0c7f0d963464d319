//! Wythoff's game: a move takes any amount from one of two heaps, or the same amount from both.
//!
//! The lost pairs are (⌊kφ⌋, ⌊kφ⌋ + k), with φ the golden ratio. `f64` gets some wrong below
//! 10^9, so everything here is integer arithmetic, exact for all of `u64`.

/// Whether the player to move wins. The heaps come in either order. O(1): a few 64-step searches.
///
/// ```
/// assert!(!common::wythoff::is_win(165_580_140, 267_914_295));
/// ```
pub fn is_win(a: u64, b: u64) -> bool {
    u128::from(a.min(b)) != times_phi(a.abs_diff(b))
}

/// The heaps that a winning move leaves, in the order given, or `None` in a lost position.
/// O(1): a few 64-step searches.
///
/// ```
/// assert_eq!(common::wythoff::winning_move(8, 4), Some((7, 4)));
/// ```
pub fn winning_move(a: u64, b: u64) -> Option<(u64, u64)> {
    let (small, difference) = (a.min(b), a.abs_diff(b));
    match u128::from(small).checked_sub(times_phi(difference)) {
        Some(0) => None,
        // Taking from both keeps the difference, and reaches the lost pair that has it.
        Some(excess) => Some((a - excess as u64, b - excess as u64)),
        // The heaps are too far apart for that, so the larger shrinks to the smaller one's partner.
        None if a == small => Some((a, partner(a))),
        None => Some((partner(b), b)),
    }
}

/// The other heap of the one lost pair that contains `heap`. The caller knows that it fits.
///
/// If `heap` is the smaller, ⌊kφ⌋, then k = ⌊heap/φ⌋ + 1, and the other is k larger. If not, `heap`
/// is ⌊kφ⌋ + k, and dividing it by φ gives ⌊kφ⌋.
fn partner(heap: u64) -> u64 {
    let below = over_phi(heap);
    let is_the_smaller = times_phi(below + 1) == u128::from(heap);
    if is_the_smaller { heap + below + 1 } else { below }
}

/// ⌊kφ⌋, using φ = 1 + 1/φ.
fn times_phi(k: u64) -> u128 {
    u128::from(k) + u128::from(over_phi(k))
}

/// ⌊k/φ⌋, bit by bit: k/φ is the positive root of x(x + k) = k².
fn over_phi(k: u64) -> u64 {
    let k = u128::from(k);
    let mut floor = 0;
    for bit in (0..u64::BITS).rev() {
        let x: u128 = floor + (1 << bit);
        if x.saturating_mul(x + k) <= k * k {
            floor = x;
        }
    }
    floor as u64
}
