//! Orders and repetitions that a shuffled list never has.

use std::fmt;

use crate::Rng;

/// An order of a list. A quicksort that pivots on an end is quadratic on the rising and the falling
/// one. Many that pivot on the middle are so on the valley or on the peak, if each key comes twice.
/// That depends on the direction of sorting, the rounding of the middle and the way of swapping.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Shuffled,
    Rising,
    Falling,
    /// Falling, and then rising.
    Valley,
    /// Rising, and then falling.
    Peak,
    /// Falling twice, over the whole range each time.
    TwoRuns,
}

impl Order {
    pub const ALL: [Self; 6] =
        [Self::Shuffled, Self::Rising, Self::Falling, Self::Valley, Self::Peak, Self::TwoRuns];

    /// The items in this order.
    pub fn arrange<T: Ord>(self, rng: &mut Rng, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        if self == Self::Shuffled {
            rng.shuffle(&mut items);
            return items;
        }
        items.sort_unstable();
        if self == Self::Falling {
            items.reverse();
        }
        if matches!(self, Self::Rising | Self::Falling) {
            return items;
        }
        let mut runs = [Vec::new(), Vec::new()];
        items.into_iter().enumerate().for_each(|(rank, item)| runs[rank % 2].push(item));
        let falls = [self != Self::Peak, self != Self::Valley];
        runs.iter_mut().zip(falls).filter(|(_, falls)| *falls).for_each(|(run, _)| run.reverse());
        runs.into_iter().flatten().collect()
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase().replace("two", "two-"))
    }
}

/// So many copies of each key, shuffled. Give it [`wrapping_counts`] to test a narrow counter.
pub fn equal_keys<T: Clone>(rng: &mut Rng, copies: impl IntoIterator<Item = (T, usize)>) -> Vec<T> {
    let mut items = Vec::from_iter(copies.into_iter().flat_map(|(key, count)| vec![key; count]));
    rng.shuffle(&mut items);
    items
}

/// An odd count that 16 bits hold as a negative number, whose remainder by 2 is then -1.
pub const ODD_PAST_16_BITS: usize = (1 << 15) + 1;

/// The sizes of one input's games, which add up to at most `total`: one of half of that, and then
/// as many of the `least` size as fit. Clearing what the first has grown costs most in these.
#[inline]
pub fn one_large_then_tiny(total: usize, most_games: usize, least: usize) -> Vec<usize> {
    let tiny = (total / 2 / least).min(most_games - 1);
    [vec![total / 2], vec![least; tiny]].concat()
}

/// `count` different keys up to `most`, with as few remainders by `modulus` as can be. A table that
/// hashes by that remainder puts them all together.
#[inline]
pub fn congruent_keys(count: usize, modulus: u64, most: u64) -> Vec<u64> {
    let of_remainder = move |remainder| (remainder..=most).step_by(modulus as usize);
    (1..=modulus).flat_map(of_remainder).take(count).collect()
}

/// The least counts that a narrow type cannot hold, rising and up to `most`: 2^7, 2^8, 2^15 and
/// 2^16, and those at which `count * (count - 1)`, or half of that, passes 2^31 or 2^32.
#[inline]
pub fn wrapping_counts(most: usize) -> Vec<usize> {
    let counts = [1 << 7, 1 << 8, 1 << 15, 46_342, 1 << 16, 65_537, 92_683];
    counts.into_iter().filter(|&count| count <= most).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_order_is_what_its_name_says() {
        let arranged = |order: Order| order.arrange(&mut Rng::with_seed(1), [3, 1, 4, 6, 5, 2]);
        assert_eq!(arranged(Order::Falling), [6, 5, 4, 3, 2, 1]);
        assert_eq!(arranged(Order::Valley), [5, 3, 1, 2, 4, 6]);
        assert_eq!(arranged(Order::Peak), [1, 3, 5, 6, 4, 2]);
        assert_eq!(arranged(Order::TwoRuns), [5, 3, 1, 6, 4, 2]);
    }

    #[test]
    fn sizes_and_keys_keep_to_their_bounds() {
        assert_eq!(one_large_then_tiny(12, 9, 2), [6, 2, 2, 2]);
        assert_eq!(one_large_then_tiny(12, 3, 1), [6, 1, 1]);
        assert_eq!(congruent_keys(5, 4, 9), [1, 5, 9, 2, 6]);
    }

    #[test]
    fn a_wrapping_count_is_the_first_that_overflows() {
        let first = |limit: usize| (1..).find(|n| n * (n - 1) >= limit).unwrap();
        let counts = wrapping_counts(usize::MAX);
        assert!([1 << 31, 1 << 32, 1 << 33].iter().all(|&it| counts.contains(&first(it))));
    }
}
