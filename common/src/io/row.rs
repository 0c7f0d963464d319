//! A reader for one row of a character grid.

/// Reads a token of exactly `width` bytes, each one of `letters`, as a `Vec<u8>`:
/// `row: with Row { width: 3, letters: "LRX" }`.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// The number of cells.
    pub width: usize,
    /// The ASCII characters that a cell may hold.
    pub letters: &'static str,
}

impl Row {
    pub(super) fn fits(&self, row: &str) -> bool {
        // With no early exit, a random row costs no wrong guesses of a branch.
        let is_letter = |cell| self.letters.bytes().fold(false, |is, it| is | (it == cell));
        row.len() == self.width && row.bytes().all(is_letter)
    }

    #[doc(hidden)]
    pub fn take(&self, next: impl FnOnce() -> Option<String>) -> Vec<u8> {
        next().filter(|row| self.fits(row)).expect("a row").into()
    }
}
