//! Buffered output.

use std::io::{self, Stdout, Write};
use std::sync::PoisonError;

use super::error::{STDOUT_BUFFER, refuse};

/// Half a pipe's usual capacity, so that a write seldom waits for the judge to read.
const FLUSH_AT: usize = 1 << 15;

/// Buffered output, written when the buffer fills, on [`flush`](Self::flush) and on drop.
/// `write!` works on it too.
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
    /// `None` stands for [`STDOUT_BUFFER`].
    buffer: Option<Vec<u8>>,
}

impl Output {
    /// Writes to standard output.
    pub fn stdout() -> Self {
        Self { writer: io::stdout(), buffer: None }
    }
}

impl<W: Write> Output<W> {
    /// Writes to `writer`, such as a `Vec<u8>` in a test.
    pub fn new(writer: W) -> Self {
        Self { writer, buffer: Some(Vec::new()) }
    }

    /// Prints `value` and a newline.
    pub fn line(&mut self, value: impl Print) {
        self.append(|buffer| {
            value.print(buffer);
            buffer.push(b'\n');
        });
    }

    /// Prints `values` on one line, with single spaces between them.
    pub fn words(&mut self, values: impl IntoIterator<Item = impl Print>) {
        for (index, value) in values.into_iter().enumerate() {
            self.append(|buffer| {
                buffer.extend((index > 0).then_some(b' '));
                value.print(buffer);
            });
        }
        self.append(|buffer| buffer.push(b'\n'));
    }

    /// Sends everything printed so far. An interactive solution calls it before each read.
    pub fn flush(&mut self) {
        let text = self.with_buffer(std::mem::take);
        if let Err(error) = self.writer.write_all(&text).and_then(|()| self.writer.flush()) {
            refuse(format_args!("cannot write the output: {error}"))
        }
    }

    fn append(&mut self, print: impl FnOnce(&mut Vec<u8>)) {
        let is_full = self.with_buffer(|buffer| {
            print(buffer);
            buffer.len() >= FLUSH_AT
        });
        if is_full {
            self.flush();
        }
    }

    fn with_buffer<T>(&mut self, work: impl FnOnce(&mut Vec<u8>) -> T) -> T {
        match &mut self.buffer {
            Some(buffer) => work(buffer),
            None => work(&mut STDOUT_BUFFER.lock().unwrap_or_else(PoisonError::into_inner)),
        }
    }
}

impl<W: Write> Write for Output<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.append(|buffer| buffer.extend_from_slice(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Output::flush(self);
        Ok(())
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

macro_rules! print_by_display {
    ($($type:ty),*) => {$(
        impl Print for $type {
            fn print(&self, buffer: &mut Vec<u8>) {
                _ = write!(buffer, "{self}");
            }
        }
    )*};
}
print_by_display!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize);
print_by_display!(String, char, std::fmt::Arguments<'_>);
