//! Numbers on the borders that chance never hits.

use std::iter::successors;
use std::ops::RangeInclusive;

use super::pick;
use crate::Rng;

/// Where the integer types end, and where `float` (24) and `double` (53) begin to round.
const WIDTHS: [u32; 9] = [7, 8, 15, 16, 24, 31, 32, 53, 63];

/// The ends of `range` and each power of two in it at which a type ends, with their neighbours.
#[inline]
pub fn borders(range: RangeInclusive<u64>) -> Vec<u64> {
    let (least, most, mut near) = (*range.start(), *range.end(), Vec::new());
    // They come in rising order, as a sort would be compiled again in every suite.
    let mut add = |number: u64| {
        if range.contains(&number) && near.last() < Some(&number) {
            near.push(number);
        }
    };
    add(least);
    add(least.saturating_add(1));
    for width in WIDTHS {
        ((1 << width) - 1..most.saturating_sub(1).min((1 << width) + 2)).for_each(&mut add);
    }
    add(most.saturating_sub(1));
    add(most);
    near
}

/// Half the time one of the [`borders`], and else a number whose every length is as likely. So two
/// of them are often far apart, which two uniform numbers never are.
#[inline]
pub fn awkward(rng: &mut Rng, range: RangeInclusive<u64>) -> u64 {
    if rng.bool() {
        return pick(borders(range), rng);
    }
    let (least, most) = range.into_inner();
    let spans = Vec::from_iter(successors(Some(most - least), |&it| (it > 1).then_some(it / 2)));
    let span = pick(spans, rng);
    least + rng.u64(span / 2..=span)
}

/// `count` random numbers in `range` that add up to `total`. Use it to make two large totals tie or
/// nearly tie, or to bring one to exactly 2^31 or 2^32.
///
/// # Panics
///
/// If there are no such numbers.
#[inline]
pub fn summing_to(rng: &mut Rng, total: u64, count: usize, range: RangeInclusive<u64>) -> Vec<u64> {
    let (least, most) = range.into_inner();
    let (mut numbers, mut left) = (Vec::new(), total);
    for later in (0..count as u64).rev() {
        let low = least.max(left.saturating_sub(later.saturating_mul(most)));
        let high = most.min(left.saturating_sub(later * least));
        assert!(low <= high, "{count} numbers in {least}..={most} cannot add up to {total}");
        // Around the mean of what is left, so that the last ones are not forced to an end.
        let mean = left / (later + 1);
        let spread = (mean - low).min(high - mean);
        numbers.push(rng.u64(mean - spread..=mean + spread));
        left -= numbers[numbers.len() - 1];
    }
    rng.shuffle(&mut numbers);
    numbers
}

/// The primes up to `most`, falling. The first is the costliest number to factor by trial, and the
/// product of two near a bound's root is the costliest composite.
#[inline]
pub fn falling_primes(most: u64) -> impl Iterator<Item = u64> {
    (2..=most).rev().filter(|&n| (2..=n.isqrt()).all(|divisor| n % divisor != 0))
}

/// Pairs `(x, y)` with `x * x - 2 * y * y` equal to 1 or -1, up to `x = most`. No other fractions of
/// their size come so near the root of 2, so a rounded root puts them on the wrong side.
#[inline]
pub fn near_root_of_two(most: u64) -> impl Iterator<Item = (u64, u64)> {
    successors(Some((1, 1)), |&(x, y)| Some((x + 2 * y, x + y))).take_while(move |it| it.0 <= most)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn borders_lie_at_the_ends_of_the_range_and_of_the_types() {
        assert_eq!(borders(1..=300), [1, 2, 127, 128, 129, 255, 256, 257, 299, 300]);
        let rng = &mut Rng::with_seed(1);
        for range in [0..=0, 5..=6, 1..=1 << 40, 0..=u64::MAX] {
            assert!((0..200).all(|_| range.contains(&awkward(rng, range.clone()))));
        }
    }

    #[test]
    fn numbers_come_to_any_total_that_they_can() {
        let rng = &mut Rng::with_seed(1);
        for total in 14..=63 {
            let numbers = summing_to(rng, total, 7, 2..=9);
            assert_eq!((numbers.len(), numbers.iter().sum()), (7, total));
            assert!(numbers.iter().all(|number| (2..=9).contains(number)));
        }
    }

    #[test]
    fn the_costly_numbers_are_the_known_ones() {
        assert_eq!(Vec::from_iter(falling_primes(12)), [11, 7, 5, 3, 2]);
        assert_eq!(near_root_of_two(50_000).last(), Some((47_321, 33_461)));
    }
}
