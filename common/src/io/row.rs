//! A reader for one row of a character grid.

use std::io::BufRead;

use proconio::source::{RuntimeReadable, Source};

/// Reads a token of exactly `width` bytes, each one of `letters`, as a `Vec<u8>`:
/// `row: with Row { width: 3, letters: "LRX" }`.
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
        let token = source.next_token();
        let is_letter = |cell| self.letters.bytes().fold(false, |is, it| is | (it == cell));
        let row = token.filter(|row| row.len() == self.width && row.bytes().all(is_letter));
        #[cfg(feature = "unbundled")]
        if row.is_none() {
            let terms = format!("of {} characters out of {:?}", self.width, self.letters);
            super::reword::refuse_token("a row", terms, token)
        }
        row.expect("a row").into()
    }
}
