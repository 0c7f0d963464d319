//! Makes our readers and sources ones that proconio's macros take.

use std::fmt::Display;
use std::io::BufRead;
use std::str::FromStr;

use proconio::source::{RuntimeReadable, Source};

use super::{Index, Input, List, Row, Within};

impl<R: BufRead> Source<R> for Input<R> {
    fn next_token(&mut self) -> Option<&str> {
        self.token()
    }

    fn is_empty(&mut self) -> bool {
        !self.has_more()
    }
}

impl<T: FromStr + PartialOrd + Display> Within<T> {
    #[inline]
    fn parse(&self, token: Option<&str>) -> Option<T> {
        let value = token.and_then(|token| token.parse().ok());
        #[cfg(feature = "unbundled")]
        if !value.as_ref().is_some_and(|value| self.1.contains(value)) {
            let (low, high) = (self.1.start(), self.1.end());
            super::reword::refuse_token(self.0, format_args!("from {low} to {high}"), token)
        }
        value
    }
}

impl<T: FromStr + PartialOrd + Display> RuntimeReadable for Within<T> {
    type Output = T;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> T {
        self.take(|| self.parse(source.next_token()))
    }
}

impl<T: FromStr + PartialOrd + Display> RuntimeReadable for List<T> {
    type Output = Vec<T>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Vec<T> {
        self.take(|| self.0.parse(source.next_token()))
    }
}

impl RuntimeReadable for Index {
    type Output = usize;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> usize {
        self.take(|| self.0.parse(source.next_token()))
    }
}

impl RuntimeReadable for Row {
    type Output = Vec<u8>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Vec<u8> {
        let token = source.next_token();
        #[cfg(feature = "unbundled")]
        if !token.is_some_and(|row| self.fits(row)) {
            let terms = format!("of {} characters out of {:?}", self.width, self.letters);
            super::reword::refuse_token("a row", terms, token)
        }
        self.take(|| token.map(String::from))
    }
}

/// Reads the length of a list of numbers as a `usize`: `n: Count, heaps: [u64; n]`.
///
/// `input!` allocates a list before it reads it, so a count above 10^8 is refused. That many larger
/// items, such as words, would still take gigabytes: push those as they are read.
#[cfg(feature = "unbundled")]
pub enum Count {}

#[cfg(feature = "unbundled")]
impl proconio::source::Readable for Count {
    type Output = usize;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
        Within("a count", 0..=100_000_000).read(source)
    }
}
