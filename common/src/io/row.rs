//! A reader for one row of a character grid.

use std::io::BufRead;

use proconio::source::{RuntimeReadable, Source};

use super::error::{ENDED_EARLY, refuse, refuse_token};

/// Reads a token of exactly `width` bytes, each one of `letters`.
///
/// ```
/// use common::io::{Input, Row};
///
/// let mut input = Input::new("LRX".as_bytes());
/// proconio::input! { from &mut input, row: with Row { width: 3, letters: "LRX" } }
/// assert_eq!(row, b"LRX");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// The number of cells.
    pub width: usize,
    /// The ASCII characters that a cell may hold.
    pub letters: &'static str,
}

impl RuntimeReadable for Row {
    type Output = Vec<u8>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Vec<u8> {
        let Row { width, letters } = self;
        let token = source.next_token().unwrap_or_else(|| refuse(ENDED_EARLY));
        let is_letter =
            |cell| letters.bytes().fold(false, |found, letter| found | (letter == cell));
        if token.len() != width || !token.bytes().all(is_letter) {
            refuse_token(format_args!("a row of {width} characters out of {letters:?}"), token)
        }
        token.as_bytes().to_vec()
    }
}
