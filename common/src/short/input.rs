// The reader, which `io.rs` and `proconio.rs` both include: a solution may use either without the other.

use std::io::{self, BufRead, BufReader, Write};

pub struct Input<R = BufReader<io::Stdin>> {
    reader: R,
    token: Vec<u8>,
}

impl Input {
    pub fn stdin() -> Self {
        Input { reader: BufReader::new(io::stdin()), token: Vec::new() }
    }
}

impl<R: BufRead> Input<R> {
    #[cfg(test)]
    pub fn new(reader: R) -> Self {
        Input { reader, token: Vec::new() }
    }

    pub fn has_more(&mut self) -> bool {
        loop {
            match self.reader.fill_buf().unwrap() {
                [] => return false,
                [1..=b' ', ..] => self.reader.consume(1),
                [0xEF, 0xBB, 0xBF, ..] => self.reader.consume(3),
                _ => return true,
            }
        }
    }

    /// Zero bytes stay in the token, so that UTF-16 is no run of single digits.
    pub fn token(&mut self) -> &str {
        self.token.clear();
        while let Some(&byte) = self.reader.fill_buf().unwrap().first() {
            self.reader.consume(1);
            match byte {
                1..=b' ' if self.token.is_empty() => {}
                1..=b' ' => break,
                0xBF if self.token == [0xEF, 0xBB] => self.token.clear(),
                _ => self.token.push(byte),
            }
        }
        assert!(!self.token.is_empty(), "the input ends too early");
        std::str::from_utf8(&self.token).unwrap()
    }
}
