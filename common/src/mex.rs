//! The minimum excludant: the least non-negative integer missing from a collection.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The mex of `values`, which may be of any integer type, unsorted and repeated. O(number of values).
///
/// # Panics
/// If the mex does not fit the type, as for all 256 values of `u8`.
///
/// # Example
/// ```
/// assert_eq!(common::mex([1, 0, 3, u16::MAX, 1]), 2);
/// ```
pub fn of<T: TryInto<usize> + TryFrom<usize>>(values: impl IntoIterator<Item = T>) -> T {
    // Grundy values are mostly small, and those fit in one word of bits.
    let (mut small, mut large) = (0u64, Vec::new());
    values.into_iter().filter_map(|value| value.try_into().ok()).for_each(|value| match value {
        0..=63 => small |= 1 << value,
        _ => large.push(value - 64),
    });
    let mut mex = small.trailing_ones() as usize;
    if mex == 64 {
        // The mex of n values is at most n, so larger values need no place here.
        let mut seen = vec![false; large.len()];
        large.iter().filter(|&&value| value < large.len()).for_each(|&value| seen[value] = true);
        mex += seen.iter().take_while(|&&seen| seen).count();
    }
    T::try_from(mex).ok().expect("the mex fits the type of the values")
}

/// [`of`] for `u64`.
pub fn mex(values: impl IntoIterator<Item = u64>) -> u64 {
    of(values)
}

/// A set that only grows, and always knows its mex.
///
/// ```
/// let mut set = common::MexSet::new();
/// set.insert(1);
/// assert_eq!(set.mex(), 0);
/// set.insert(0);
/// assert_eq!(set.mex(), 2);
/// ```
#[derive(Clone, Debug, Default)]
pub struct MexSet {
    mex: u64,
    /// The values above the mex, the least on top.
    larger: BinaryHeap<Reverse<u64>>,
}

impl MexSet {
    /// The empty set, whose mex is 0.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a value of any size. O(log n) on average.
    pub fn insert(&mut self, value: u64) {
        if value > self.mex {
            self.larger.push(Reverse(value));
        } else if value == self.mex {
            self.mex += 1;
        }
        while let Some(&Reverse(next)) = self.larger.peek().filter(|next| next.0 <= self.mex) {
            self.mex = self.mex.max(next + 1);
            self.larger.pop();
        }
    }

    /// The least number that was never inserted. O(1).
    pub fn mex(&self) -> u64 {
        self.mex
    }
}

/// Scratch space that saves [`of`]'s allocations in a loop over large values.
///
/// ```
/// let mut mex = common::Mex::new();
/// assert_eq!(mex.of([0, 1, 2]), 3);
/// assert_eq!(mex.of([1, 2]), 0);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Mex {
    values: Vec<u64>,
    seen: Vec<bool>,
}

impl Mex {
    /// Empty scratch space, which grows as needed.
    pub fn new() -> Self {
        Self::default()
    }

    /// The mex of `values`. O(number of values), however long earlier calls were.
    pub fn of(&mut self, values: impl IntoIterator<Item = u64>) -> u64 {
        self.values.clear();
        self.values.extend(values);
        // The mex of n values is at most n, so all larger values can share one spare slot.
        let count = self.values.len();
        self.seen.clear();
        self.seen.resize(count + 1, false);
        for &value in &self.values {
            self.seen[value.min(count as u64) as usize] = true;
        }
        self.seen.iter().position(|&seen| !seen).unwrap_or(count) as u64
    }
}
