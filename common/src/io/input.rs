//! Splits a stream into tokens, holding only a small window of it.

use std::io::{self, BufRead, ErrorKind, Read, StdinLock};

use proconio::source::Source;

use super::error::{ensure, refuse, reword_proconio_panics};

const WINDOW: usize = 1 << 16;
const LONGEST_TOKEN: usize = 1 << 26;
/// Spare bytes after the window, so that eight can be loaded from anywhere in it.
const PADDING: usize = 8;

/// A streaming source for `proconio::input!`.
///
/// It keeps 64 KiB of the input (more only for a longer token, up to 64 MiB) and never waits
/// for more than the next token, so it also serves interactive problems. Spaces and control
/// bytes such as CR and 0x1A separate tokens, and a UTF-8 byte order mark is skipped.
pub struct Input<R = StdinLock<'static>> {
    reader: R,
    buffer: Vec<u8>,
    /// `buffer[next..complete]` is valid UTF-8 and, unless empty, ends with a separator.
    next: usize,
    complete: usize,
    /// `buffer[complete..filled]` is the start of a token that is still arriving.
    filled: usize,
    ended: bool,
}

impl Input {
    /// Reads standard input, and makes proconio's panics on bad input one-line errors.
    pub fn stdin() -> Self {
        reword_proconio_panics();
        Self::new(io::stdin().lock())
    }
}

impl<R: BufRead> Input<R> {
    /// Reads from `reader`, such as a byte slice in a test.
    pub fn new(reader: R) -> Self {
        let buffer = vec![0; WINDOW + PADDING];
        Self { reader, buffer, next: 0, complete: 0, filled: 0, ended: false }
    }

    /// Whether another token follows: the loop condition for "cases until end of file".
    #[inline]
    pub fn has_more(&mut self) -> bool {
        loop {
            while self.next < self.complete {
                if !is_separator(self.buffer[self.next]) {
                    return true;
                }
                self.next += 1;
            }
            if self.ended {
                return false;
            }
            self.refill();
        }
    }

    /// Replaces the tokens already read with at least one more separator's worth of input.
    #[cold]
    fn refill(&mut self) {
        self.buffer.copy_within(self.complete..self.filled, 0);
        self.filled -= self.complete;
        self.complete = loop {
            let start = self.filled;
            self.read_more();
            let arrived = &self.buffer[start..self.filled];
            if let Some(last) = arrived.iter().rposition(|&byte| is_separator(byte)) {
                break start + last + 1;
            }
        };
        // A zero byte means UTF-16, whose digits would each pass for a number.
        match std::str::from_utf8(&self.buffer[..self.complete]) {
            Ok(text) if !text.contains('\0') => {
                self.next = text.len() - text.trim_start_matches('\u{feff}').len();
            }
            _ => refuse("the input is not UTF-8 text"),
        }
    }

    fn read_more(&mut self) {
        if self.filled + PADDING == self.buffer.len() {
            ensure(self.filled < LONGEST_TOKEN, "a token is longer than 64 MiB");
            self.buffer.resize(2 * self.filled + PADDING, 0);
        }
        let end = self.buffer.len() - PADDING;
        match Read::read(&mut self.reader, &mut self.buffer[self.filled..end]) {
            Ok(0) => {
                // The last token needs its separator too.
                self.buffer[self.filled] = b'\n';
                self.filled += 1;
                self.ended = true;
            }
            Ok(count) => self.filled += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => refuse(format_args!("cannot read the input: {error}")),
        }
    }
}

impl<R: BufRead> Source<R> for Input<R> {
    #[inline(always)]
    #[allow(unsafe_code)]
    fn next_token(&mut self) -> Option<&str> {
        if !self.has_more() {
            return None;
        }
        let rest = &self.buffer[self.next..];
        let token = &rest[..token_length(rest)];
        self.next += token.len() + 1;
        // SAFETY: `refill` validated these bytes, and they are cut only at character boundaries.
        // Validating each short token again would cost as much as finding it.
        Some(unsafe { std::str::from_utf8_unchecked(token) })
    }

    fn is_empty(&mut self) -> bool {
        !self.has_more()
    }
}

#[inline]
fn is_separator(byte: u8) -> bool {
    byte <= b' '
}

/// The index of the first separator, found eight bytes at a time.
#[inline(always)]
fn token_length(bytes: &[u8]) -> usize {
    let mut length = 0;
    loop {
        let word = word_at(bytes, length);
        // Subtracting 0x21 sets the top bit of the first byte that is below it.
        let separators = word.wrapping_sub(each_byte(0x21)) & !word & each_byte(0x80);
        if separators != 0 {
            return length + separators.trailing_zeros() as usize / 8;
        }
        length += 8;
    }
}

/// Eight bytes as one number, the first byte lowest.
#[inline(always)]
pub(super) fn word_at(bytes: &[u8], start: usize) -> u64 {
    let mut word = [0; 8];
    word.copy_from_slice(&bytes[start..start + 8]);
    u64::from_le_bytes(word)
}

#[inline(always)]
pub(super) const fn each_byte(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}
