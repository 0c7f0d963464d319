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
/// for more than the next token, so it also serves interactive problems. Any white space, a byte
/// order mark and control bytes such as 0x1A separate tokens. Bytes that are no text are refused only
/// if a token is wanted from among or after them, since old judges' files end in junk.
pub struct Input<R = StdinLock<'static>> {
    reader: R,
    buffer: Vec<u8>,
    /// `buffer[next..complete]` is valid UTF-8 and, unless empty, ends with a separator.
    next: usize,
    complete: usize,
    /// `buffer[complete..filled]` is the start of a token that is still arriving.
    filled: usize,
    ended: bool,
    /// Whether a zero byte or invalid UTF-8 has come.
    has_junk: bool,
    /// Whether all after `complete` is unreadable.
    is_spoiled: bool,
}

impl Input {
    /// Reads standard input, and makes proconio's panics on bad input one-line errors.
    ///
    /// It must be the program's only reader of standard input.
    pub fn stdin() -> Self {
        reword_proconio_panics();
        #[cfg(feature = "unbundled")]
        super::error::shut_out_other_readers();
        Self::new(io::stdin().lock())
    }
}

impl<R: BufRead> Input<R> {
    /// Reads from `reader`, such as a byte slice in a test.
    pub fn new(reader: R) -> Self {
        let buffer = vec![0; WINDOW + PADDING];
        let (ended, has_junk, is_spoiled) = (false, false, false);
        Self { reader, buffer, next: 0, complete: 0, filled: 0, ended, has_junk, is_spoiled }
    }

    /// Whether another token follows: the loop condition for "cases until end of file".
    #[inline(never)]
    pub fn has_more(&mut self) -> bool {
        loop {
            while self.next < self.complete {
                if !is_separator(self.buffer[self.next]) {
                    return true;
                }
                self.next += 1;
            }
            ensure(!self.is_spoiled, "the input is not UTF-8 text");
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
        (self.next, self.complete) = (0, 0);
        self.complete = loop {
            let start = self.filled;
            self.read_more();
            let arrived = &self.buffer[start..self.filled];
            if let Some(last) = arrived.iter().rposition(|&byte| is_separator(byte)) {
                break start + last + 1;
            }
        };
        // With no early exit this loop is vectorised, and it settles nearly every input.
        let window = self.buffer[..self.complete].iter();
        if self.has_junk || !window.fold(true, |plain, byte| plain & (1..128).contains(byte)) {
            self.clean();
        }
    }

    /// Turns unusual blanks into spaces, and keeps junk out of the tokens.
    #[cold]
    fn clean(&mut self) {
        // Zero bytes are no text: they may mean UTF-16, whose digits would each pass for a number.
        let window = &self.buffer[..if self.has_junk { 0 } else { self.complete }];
        let before_zero = window.split(|&byte| byte == 0).next().unwrap_or_default();
        let valid = std::str::from_utf8(before_zero).map_or_else(|it| it.valid_up_to(), str::len);
        let text = String::from_utf8_lossy(&window[..valid]).into_owned();
        for (at, blank) in text.match_indices(|c: char| c.is_whitespace() || c == '\u{feff}') {
            self.buffer[at..at + blank.len()].fill(b' ');
        }
        self.has_junk |= valid < self.complete;
        self.is_spoiled =
            self.has_junk && self.buffer[valid..self.filled].iter().any(u8::is_ascii_graphic);
        if self.is_spoiled {
            let last_separator = self.buffer[..valid].iter().rposition(|&byte| is_separator(byte));
            self.complete = last_separator.map_or(0, |at| at + 1);
        } else {
            self.buffer[valid..self.complete].fill(b' ');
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
            // `min` keeps the padding free even if a reader overstates its count.
            Ok(count) => self.filled += count.min(end - self.filled),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => refuse(format_args!("cannot read the input: {error}")),
        }
    }
}

impl<R: BufRead> Source<R> for Input<R> {
    // proconio calls this through a wrapper that is inlined only while this stays tiny. Bounds
    // checks or a second UTF-8 check would prevent that, and double the cost of a short token.
    #[inline]
    #[allow(unsafe_code)]
    fn next_token(&mut self) -> Option<&str> {
        // SAFETY: `next <= complete`, and `PADDING` keeps `complete` inside the buffer.
        let first = unsafe { *self.buffer.get_unchecked(self.next) };
        if (self.next == self.complete || is_separator(first)) && !self.has_more() {
            return None;
        }
        // SAFETY: a token starts at `next`. A separator follows it before `complete`, and
        // `PADDING` follows that. `refill` validated the bytes, and separators are ASCII.
        unsafe {
            let start = self.buffer.as_ptr().add(self.next);
            let length = token_length(start);
            self.next += length + 1;
            Some(std::str::from_utf8_unchecked(std::slice::from_raw_parts(start, length)))
        }
    }

    fn is_empty(&mut self) -> bool {
        !self.has_more()
    }
}

#[inline]
fn is_separator(byte: u8) -> bool {
    byte <= b' '
}

/// The distance to the next separator, found eight bytes at a time.
///
/// One must follow `start`, and the bytes up to seven past it must be readable.
#[inline(always)]
#[allow(unsafe_code)]
unsafe fn token_length(start: *const u8) -> usize {
    // SAFETY: no load begins after the separator.
    let word_at =
        |offset| u64::from_le(unsafe { start.add(offset).cast::<u64>().read_unaligned() });
    // In a run of single digits this branch lets the processor start on the next token early.
    if is_separator(word_at(1) as u8) {
        return 1;
    }
    let mut length = 0;
    loop {
        let word = word_at(length);
        // Subtracting 0x21 sets the top bit of the first byte that is below it.
        let separators = word.wrapping_sub(each_byte(0x21)) & !word & each_byte(0x80);
        if separators != 0 {
            return length + separators.trailing_zeros() as usize / 8;
        }
        length += 8;
    }
}

#[inline(always)]
pub(super) const fn each_byte(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}
