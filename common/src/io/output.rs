//! Buffered output.

use std::io::{self, Write};
use std::sync::Mutex;

/// All handles of standard output fill one buffer, so that their lines stay in order.
static SHARED: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Half a pipe's usual capacity, so that a write seldom waits for the judge to read.
const FULL: usize = 1 << 15;

/// Buffered output, written when the buffer fills, on [`flush`](Self::flush) and on drop.
/// `write!` works on it too. `println!` does not wait its turn, so use one or the other.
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
pub struct Output<W: Write = io::Stdout>(W, Option<Mutex<Vec<u8>>>);

impl Output {
    /// Writes to standard output.
    pub fn stdout() -> Self {
        Self(io::stdout(), None)
    }
}

impl<W: Write> Output<W> {
    /// Writes to `writer`, such as a file.
    pub fn new(writer: W) -> Self {
        Self(writer, Some(Mutex::default()))
    }

    /// Prints `value` and a newline.
    pub fn line(&mut self, value: impl Print) {
        self.put(value, b"\n", FULL);
    }

    /// Prints `values` on one line, with single spaces between them.
    pub fn words(&mut self, values: impl IntoIterator<Item = impl Print>) {
        let mut values = values.into_iter().peekable();
        while let Some(value) = values.next() {
            self.put(value, if values.peek().is_some() { b" " } else { b"" }, FULL);
        }
        self.line("");
    }

    /// Sends everything printed so far. An interactive solution calls it before each read.
    pub fn flush(&mut self) {
        self.put("", b"", 0);
    }

    #[inline]
    fn put(&mut self, value: impl Print, end: &[u8], send_at: usize) {
        let mut buffer = self.1.as_ref().unwrap_or(&SHARED).lock().unwrap();
        value.print(&mut buffer);
        buffer.extend(end);
        if buffer.len() >= send_at {
            let sent = self.0.write_all(&buffer).and(self.0.flush());
            buffer.clear();
            #[cfg(feature = "unbundled")]
            let sent = sent.map_err(|it| super::refuse(format!("cannot write the output: {it}")));
            sent.unwrap();
        }
    }
}

impl<W: Write> Write for Output<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.put("", bytes, FULL);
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

/// For a program that ends without dropping its `Output`.
#[cfg(feature = "unbundled")]
pub(super) fn save_answers() {
    if let Ok(answers) = SHARED.try_lock() {
        _ = io::stdout().write_all(&answers).and_then(|()| io::stdout().flush());
    }
}

/// What [`Output`] can print: text, integers of up to 64 bits, and `format_args!` for the rest.
pub trait Print {
    /// Appends the value's text to `buffer`.
    fn print(&self, buffer: &mut Vec<u8>);
}

impl<T: Print + ?Sized> Print for &T {
    fn print(&self, buffer: &mut Vec<u8>) {
        (**self).print(buffer);
    }
}

// Copying is several times quicker than formatting.
impl Print for str {
    fn print(&self, buffer: &mut Vec<u8>) {
        buffer.extend(self.as_bytes());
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
