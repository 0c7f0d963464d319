//! Buffered output with fast integers.

use std::io::{self, Stdout, Write};

use super::error::refuse;
use super::input::each_byte;

/// Half a pipe's usual capacity, so that a write seldom waits for the judge to read.
const FLUSH_AT: usize = 1 << 15;

/// Buffered output, written when the buffer fills, on [`flush`](Self::flush) and on drop.
///
/// ```
/// let mut printed = Vec::new();
/// let mut output = common::io::Output::new(&mut printed); // a solution uses Output::stdout()
/// output.line("YES");
/// output.words([3, -1]);
/// output.line(format_args!("{:.2}", 0.5));
/// drop(output);
/// assert_eq!(printed, b"YES\n3 -1\n0.50\n");
/// ```
pub struct Output<W: Write = Stdout> {
    writer: W,
    buffer: Vec<u8>,
}

impl Output {
    /// Writes to standard output.
    pub fn stdout() -> Self {
        Self::new(io::stdout())
    }
}

impl<W: Write> Output<W> {
    /// Writes to `writer`, such as a `Vec<u8>` in a test.
    pub fn new(writer: W) -> Self {
        Self { writer, buffer: Vec::new() }
    }

    /// Prints `value` and a newline.
    #[inline]
    pub fn line(&mut self, value: impl Print) {
        self.print(value);
        self.buffer.push(b'\n');
    }

    /// Prints `values` on one line, with single spaces between them.
    pub fn words(&mut self, values: impl IntoIterator<Item = impl Print>) {
        for (index, value) in values.into_iter().enumerate() {
            if index > 0 {
                self.buffer.push(b' ');
            }
            self.print(value);
        }
        self.buffer.push(b'\n');
    }

    /// Sends everything printed so far. An interactive solution calls it before each read.
    pub fn flush(&mut self) {
        if let Err(error) = self.writer.write_all(&self.buffer).and_then(|()| self.writer.flush()) {
            refuse(format_args!("cannot write the output: {error}"))
        }
        self.buffer.clear();
    }

    #[inline]
    fn print(&mut self, value: impl Print) {
        if self.buffer.len() >= FLUSH_AT {
            self.flush();
        }
        value.print(&mut self.buffer);
    }
}

impl<W: Write> Drop for Output<W> {
    fn drop(&mut self) {
        self.flush();
    }
}

/// What [`Output`] can print: text, integers of up to 64 bits, and `format_args!` for the rest.
pub trait Print {
    /// Appends the value's text to `buffer`.
    fn print(&self, buffer: &mut Vec<u8>);
}

impl<T: Print + ?Sized> Print for &T {
    #[inline]
    fn print(&self, buffer: &mut Vec<u8>) {
        (**self).print(buffer);
    }
}

impl Print for str {
    #[inline]
    fn print(&self, buffer: &mut Vec<u8>) {
        buffer.extend_from_slice(self.as_bytes());
    }
}

impl Print for String {
    fn print(&self, buffer: &mut Vec<u8>) {
        self.as_str().print(buffer);
    }
}

impl Print for char {
    fn print(&self, buffer: &mut Vec<u8>) {
        self.encode_utf8(&mut [0; 4]).print(buffer);
    }
}

impl Print for std::fmt::Arguments<'_> {
    fn print(&self, buffer: &mut Vec<u8>) {
        self.to_string().print(buffer);
    }
}

macro_rules! print_integers {
    ($($integer:ty)*) => {$(
        impl Print for $integer {
            #[inline]
            fn print(&self, buffer: &mut Vec<u8>) {
                let value = *self as i128;
                if value < 0 {
                    buffer.push(b'-');
                }
                print_digits(value.unsigned_abs() as u64, buffer);
            }
        }
    )*};
}
print_integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

#[inline]
fn print_digits(value: u64, buffer: &mut Vec<u8>) {
    const BLOCK: u64 = 100_000_000;
    let blocks = [value / (BLOCK * BLOCK), value / BLOCK % BLOCK, value % BLOCK];
    let first = usize::from(value < BLOCK * BLOCK) + usize::from(value < BLOCK);

    // Only the first block drops its leading zeros, and the number 0 keeps one.
    let digits = digit_bytes(blocks[first]);
    let zeros = (digits.trailing_zeros() as usize / 8).min(7);
    buffer.extend_from_slice(&((digits + each_byte(b'0')) >> (8 * zeros)).to_le_bytes());
    buffer.truncate(buffer.len() - zeros);
    for &block in &blocks[first + 1..] {
        buffer.extend_from_slice(&(digit_bytes(block) + each_byte(b'0')).to_le_bytes());
    }
}

/// The eight decimal digits of `block < 10^8`, one to a byte, the leading digit lowest.
#[inline]
fn digit_bytes(block: u64) -> u64 {
    static FOUR_DIGITS: [u32; 10_000] = {
        let mut table = [0; 10_000];
        let mut n = 1;
        while n < table.len() {
            table[n] = (table[n / 10] >> 8) + ((n as u32 % 10) << 24);
            n += 1;
        }
        table
    };
    let four_digits = |n: u32| u64::from(FOUR_DIGITS[n as usize]);
    four_digits(block as u32 / 10_000) + (four_digits(block as u32 % 10_000) << 32)
}
