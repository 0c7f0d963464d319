//! The game in which a move takes a power of some base: 1, the base, its square and so on.
//!
//! Every power of an odd base is odd, so the values alternate. A power of an even base is 1 or -1
//! modulo `base + 1`, so by induction the values are 0 1 0 1 ... 0 1 2, over and over.

pub(crate) fn period(base: u64) -> u64 {
    if base.is_multiple_of(2) { base + 1 } else { 2 }
}

pub(crate) fn value(heap: u64, base: u64) -> u64 {
    let residue = heap % period(base);
    if residue == base { 2 } else { residue % 2 }
}

/// The powers of `base` below 2^64, from 1 up.
pub(crate) fn all(base: u64) -> impl Iterator<Item = u64> {
    (0..u64::BITS).map_while(move |exponent| base.checked_pow(exponent))
}
