//! Long multiplication without carries, which multiplies polynomials over the bits.

/// Uses the processor's instruction where there is one.
#[inline]
#[allow(unsafe_code)]
pub(super) fn product(a: u64, b: u64) -> u128 {
    #[cfg(target_arch = "x86_64")]
    if std::arch::is_x86_feature_detected!("pclmulqdq") {
        // SAFETY: the processor has the instruction.
        return unsafe { by_instruction(a, b) };
    }
    by_table(a, b)
}

/// The caller must have checked for `pclmulqdq`.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "pclmulqdq")]
#[allow(unsafe_code)]
unsafe fn by_instruction(a: u64, b: u64) -> u128 {
    use std::arch::x86_64::{__m128i, _mm_clmulepi64_si128, _mm_cvtsi64_si128};
    // SAFETY: the instruction exists here, and any 128 bits are a valid `u128`.
    unsafe {
        let (a, b) = (_mm_cvtsi64_si128(a as i64), _mm_cvtsi64_si128(b as i64));
        std::mem::transmute::<__m128i, u128>(_mm_clmulepi64_si128::<0>(a, b))
    }
}

/// Four bits of `b` at a time.
fn by_table(a: u64, b: u64) -> u128 {
    let mut multiples = [0; 16];
    for digit in 1..multiples.len() {
        multiples[digit] = (multiples[digit / 2] << 1) ^ (u128::from(a) * (digit as u128 % 2));
    }
    (0..16).fold(0, |sum, place| sum ^ (multiples[(b >> (4 * place)) as usize % 16] << (4 * place)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn both_methods_match_shifting_bit_by_bit() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let (a, b) = (rng.u64(..), rng.u64(..));
            let set_bits = (0..64).filter(|bit| (b >> bit) & 1 == 1);
            let expected = set_bits.fold(0, |sum, bit| sum ^ (u128::from(a) << bit));
            assert_eq!((super::by_table(a, b), super::product(a, b)), (expected, expected));
        }
    }
}
