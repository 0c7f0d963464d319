// Splits a stream into tokens. The crate and every bundle read through this file.
//
// Checking bytes for UTF-8 is quick in bulk and slow token by token. So tokens are cut from a
// checked copy of the reader's buffer. The reader still gives up only what has been used, so
// whatever else reads it goes on from the right place.

use std::io::{self, BufRead, ErrorKind, Read};
use std::{cell::Cell, str::from_utf8};

// The `text`, `next` and `taken` of standard input, from one lock to the next.
thread_local!(static KEPT: Cell<(String, usize, usize)> = Cell::default());

/// The tokens of `R`.
pub struct Tokens<R> {
    reader: R,
    text: String,
    /// Where the unread part of `text` starts.
    next: usize,
    /// From here on, `text` is a copy of what is still in the reader.
    taken: usize,
}

impl Tokens<io::StdinLock<'_>> {
    /// Has standard input to itself until [`unlock`](Self::unlock).
    pub fn lock() -> Self {
        let (mut reader, (mut text, next, taken)) = (io::stdin().lock(), KEPT.take());
        let copy = &text.as_bytes()[taken..];
        // The copy is stale if something else has read since.
        if !copy.is_empty() && !reader.fill_buf().unwrap().starts_with(copy) {
            text.truncate(taken);
        }
        Self { reader, text, next, taken }
    }

    /// Leaves standard input just past the last token.
    pub fn unlock(mut self) {
        let taken = self.taken.max(self.next);
        self.reader.consume(taken - self.taken);
        KEPT.set((self.text, self.next, taken));
    }
}

impl<R: BufRead> Tokens<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, text: String::new(), next: 0, taken: 0 }
    }

    /// Waits for nothing past the blank that ends the token, so a dialogue cannot stall.
    #[inline]
    pub fn token(&mut self) -> io::Result<&str> {
        let (mut start, mut end) = (self.next, self.next);
        loop {
            match self.text.as_bytes().get(end).copied() {
                Some(b'!'..) => end += 1,
                Some(_) if start == end => (start, end) = (end + 1, end + 1),
                None if self.refill(start)? || start < end => (start, end) = (0, end - start),
                None => Err(ErrorKind::UnexpectedEof)?,
                _ => break,
            }
        }
        self.next = end;
        Ok(&self.text[start..end])
    }

    /// Whether a token follows. Its first character stays in the reader, unless that has only half.
    pub fn has_more(&mut self) -> io::Result<bool> {
        while self.text.as_bytes().get(self.next).unwrap_or(&b' ') <= &b' ' {
            if self.next < self.text.len() {
                self.next += 1;
                continue;
            }
            self.reader.consume(self.next - self.taken);
            self.taken = self.next;
            let bytes = self.reader.fill_buf()?;
            let start = String::from_utf8_lossy(&bytes[..bytes.len().min(4)]);
            let is_blank_or_junk = |it: char| it.is_whitespace() || "\u{feff}\u{fffd}".contains(it);
            if start.starts_with(|it| it > ' ' && !is_blank_or_junk(it)) {
                break;
            } else if start.is_empty() || !self.refill(self.next)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Swaps the `used` start of `text` for a stretch of ASCII, or else for one character. At the
    /// end of the input it adds a blank, and gives false.
    #[cold]
    fn refill(&mut self, used: usize) -> io::Result<bool> {
        self.reader.consume(self.text.len() - self.taken);
        self.text.drain(..used);
        (self.next, self.taken) = (0, self.text.len());
        #[cfg(feature = "unbundled")]
        limit(self.taken);
        let mut ascii = self.reader.fill_buf()?;
        // The copy is compared at every lock, so it stays short.
        while ascii.len() > 1024 || !ascii.is_ascii() || ascii.contains(&0) {
            ascii = &ascii[..ascii.len() / 2];
        }
        if !ascii.is_empty() {
            self.text += from_utf8(ascii).unwrap();
            return Ok(true);
        }
        // Old judges' files end in junk. Junk before more text may be UTF-16, and is an error.
        let mut odd = vec![];
        for byte in (&mut self.reader).bytes() {
            odd.push(match byte? {
                b'!'..=b'~' => Err(ErrorKind::InvalidData)?,
                0 => 0xFF, // which no UTF-8 has
                byte => byte,
            });
            #[cfg(feature = "unbundled")]
            limit(odd.len());
            if from_utf8(&odd).is_ok() {
                break;
            }
        }
        let odd = from_utf8(&odd).unwrap_or("");
        self.text += if matches!(odd.trim(), "" | "\u{feff}") { " " } else { odd };
        self.taken = self.text.len();
        Ok(!odd.is_empty())
    }
}

#[cfg(feature = "unbundled")]
fn limit(length: usize) {
    super::ensure(length <= 1 << 26, "a token is longer than 64 MiB");
}
