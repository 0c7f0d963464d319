//! Readers for `input!` of the integers that size or index something.
//!
//! Each has a method `take`, whose `next` gives the next token parsed, or `None` if it does not parse.

/// Reads an integer in a range, and names it when it is outside.
///
/// ```
/// use common::io::{Input, Within};
///
/// common::input! {
///     from Input::new("4  1 3  4".as_bytes()),
///     n: with Within("n", 1..=9),
///     cards: with Within("a card", 0..=4).list(2),
///     start: with Within("a vertex", 1..=n).index(),
/// }
/// assert_eq!((n, cards, start), (4, vec![1, 3], 3));
/// ```
#[derive(Clone, Debug)]
pub struct Within<T>(pub &'static str, pub std::ops::RangeInclusive<T>);

impl<T: PartialOrd> Within<T> {
    /// Reads `length` such integers into a `Vec`.
    pub fn list(self, length: usize) -> List<T> {
        List(self, length)
    }

    #[doc(hidden)]
    pub fn take(&self, next: impl FnOnce() -> Option<T>) -> T {
        next().filter(|it| self.1.contains(it)).expect(self.0)
    }
}

impl Within<usize> {
    /// Counts from 0 at the start of the range, as [`tree`](crate::tree) does. Unlike proconio's
    /// `Usize1`, it lets no index through that is too large.
    pub fn index(self) -> Index {
        Index(self)
    }
}

/// The reader that [`Within::list`] gives.
pub struct List<T>(pub Within<T>, usize);

impl<T: PartialOrd> List<T> {
    #[doc(hidden)]
    pub fn take(&self, mut next: impl FnMut() -> Option<T>) -> Vec<T> {
        (0..self.1).map(|_| next()).map(|it| self.0.take(|| it)).collect()
    }
}

/// The reader that [`Within::index`] gives.
pub struct Index(pub Within<usize>);

impl Index {
    #[doc(hidden)]
    pub fn take(&self, next: impl FnOnce() -> Option<usize>) -> usize {
        self.0.take(next) - self.0.1.start()
    }
}
