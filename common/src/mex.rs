//! The minimum excludant: the least non-negative integer missing from a collection.

/// The mex of `values`, which may be of any size, unsorted and repeated. O(number of values).
///
/// ```
/// assert_eq!(common::mex::mex([1, 0, 3, u64::MAX, 1]), 2);
/// ```
pub fn mex(values: impl IntoIterator<Item = u64>) -> u64 {
    Mex::new().of(values)
}

/// Scratch space that saves [`mex`]'s allocations in a loop.
///
/// ```
/// let mut mex = common::mex::Mex::new();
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
