//! The nim product from Conway's rules. It is slow, and only fills the fast method's tables.

/// The product of `a` and `b`, both of at most `bits` bits, a power of 2.
///
/// With F = 2^(bits/2): F times a smaller nimber is the ordinary product, and F·F = F + F/2.
pub(super) fn product(a: u64, b: u64, bits: u32) -> u64 {
    if a.min(b) <= 1 {
        return a * b;
    }
    let half = bits / 2;
    let split = |x: u64| (x >> half, x % (1 << half));
    let ((a_high, a_low), (b_high, b_low)) = (split(a), split(b));
    let low = product(a_low, b_low, half);
    let high = product(a_high, b_high, half);
    // Karatsuba's trick: this one product, less `low`, holds both cross terms and `high`.
    let all = product(a_high ^ a_low, b_high ^ b_low, half);
    ((all ^ low) << half) + (low ^ product(high, 1 << (half - 1), half))
}

#[cfg(test)]
mod tests {
    use crate::nimber::Nimber;

    /// The tables use only products with a power of 2, so other factors need their own test.
    #[test]
    fn any_two_factors_agree_with_the_fast_method() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..100 {
            let (a, b) = (rng.u64(..), rng.u64(..));
            assert_eq!(Nimber(super::product(a, b, 64)), Nimber(a) * Nimber(b));
        }
    }
}
