//! Readers for `input!` of the integers that size or index something.

use std::fmt::Display;
use std::io::BufRead;
use std::ops::RangeInclusive;
use std::str::FromStr;

use proconio::source::{RuntimeReadable, Source};

/// The same as plain `T`.
pub type Int<T> = T;

/// Reads the length of a list of numbers as a `usize`: `n: Count, heaps: [u64; n]`.
///
/// `input!` allocates a list before it reads it, so a count above 10^8 is refused. That many larger
/// items, such as words, would still take gigabytes: push those as they are read.
#[cfg(feature = "unbundled")]
pub enum Count {}

#[cfg(feature = "unbundled")]
impl proconio::source::Readable for Count {
    type Output = usize;

    #[inline]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
        Within("a count", 0..=100_000_000).read(source)
    }
}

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
pub struct Within<T>(pub &'static str, pub RangeInclusive<T>);

impl<T> Within<T> {
    /// Reads `length` such integers into a `Vec`.
    pub fn list(self, length: usize) -> List<Self> {
        List(self, length)
    }
}

impl Within<usize> {
    /// Counts from 0 at the start of the range, as [`tree`](crate::tree) does. Unlike proconio's
    /// `Usize1`, it lets no index through that is too large.
    pub fn index(self) -> Index {
        Index(self)
    }
}

impl<T: FromStr + PartialOrd + Display> RuntimeReadable for Within<T> {
    type Output = T;

    #[inline]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> T {
        let token = source.next_token();
        let value = token.and_then(|it| it.parse().ok()).filter(|it| self.1.contains(it));
        #[cfg(feature = "unbundled")]
        if value.is_none() {
            let (low, high) = self.1.into_inner();
            super::reword::refuse_token(self.0, format_args!("from {low} to {high}"), token)
        }
        value.expect(self.0)
    }
}

/// The reader that [`Within::index`] gives.
#[derive(Clone)]
pub struct Index(Within<usize>);

impl RuntimeReadable for Index {
    type Output = usize;

    #[inline]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> usize {
        let first = *self.0.1.start();
        self.0.read(source) - first
    }
}

/// The reader that [`Within::list`] gives.
pub struct List<T>(T, usize);

impl<T: RuntimeReadable + Clone> RuntimeReadable for List<T> {
    type Output = Vec<T::Output>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        (0..self.1).map(|_| self.0.clone().read(source)).collect()
    }
}
