//! A handle to read through, and the test for the end of the input.

use std::io::{BufRead, StdinLock};

use proconio::source::{RuntimeReadable, Source};

use super::{Stdin, Tokens};

/// Whether standard input has another token: the loop condition for "cases until end of file".
pub fn has_more() -> bool {
    let mut stdin = Stdin::lock();
    let is_empty = stdin.is_empty();
    stdin.unlock();
    !is_empty
}

/// A source for `input! { from &mut input, .. }`: standard input, a file or any other reader.
pub struct Input<R = StdinLock<'static>> {
    /// `None` stands for standard input, which is locked only while a token is read.
    tokens: Option<Tokens<R>>,
    token: String,
}

impl Input {
    /// Reads standard input. There may be any number of these, beside a plain `input!`.
    pub fn stdin() -> Self {
        Self { tokens: None, token: String::new() }
    }
}

impl<R: BufRead> Input<R> {
    /// Reads from `reader`, such as a byte slice in a test.
    pub fn new(reader: R) -> Self {
        Self { tokens: Some(Tokens::new(reader)), token: String::new() }
    }

    /// Whether another token follows.
    pub fn has_more(&mut self) -> bool {
        self.tokens.as_mut().map_or_else(has_more, |tokens| !tokens.is_empty())
    }

    /// As `with reader` in `input!`, but standard input is locked just once.
    #[doc(hidden)]
    pub fn with<T: RuntimeReadable>(&mut self, reader: T) -> T::Output {
        match &mut self.tokens {
            Some(tokens) => reader.read(tokens),
            None => crate::read_value!(with reader),
        }
    }

    #[cfg(feature = "short-proconio")]
    pub fn token(&mut self) -> Option<&str> {
        self.next_token()
    }
}

impl<R: BufRead> Source<R> for Input<R> {
    #[inline]
    fn next_token(&mut self) -> Option<&str> {
        if let Some(tokens) = &mut self.tokens {
            return tokens.next_token();
        }
        let mut stdin = Stdin::lock();
        let copied = stdin.next_token().map(|token| token.clone_into(&mut self.token));
        stdin.unlock();
        copied.and(Some(&self.token))
    }

    fn is_empty(&mut self) -> bool {
        !self.has_more()
    }
}
