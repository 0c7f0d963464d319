//! A handle to read through, and the test for the end of the input.

use std::io::{self, BufRead};

use super::{List, Stdin, Tokens};

/// Whether standard input has another token: the loop condition for "cases until end of file".
pub fn has_more() -> bool {
    let mut stdin = Stdin::lock();
    let has_more = checked(stdin.has_more()) == Some(true);
    stdin.unlock();
    has_more
}

/// A source for `input! { from &mut input, .. }`: standard input, a file or any other reader.
pub struct Input<R = io::StdinLock<'static>> {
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
        self.tokens.as_mut().map_or_else(has_more, |it| checked(it.has_more()) == Some(true))
    }

    /// The next token, or `None` at the end of the input.
    pub fn token(&mut self) -> Option<&str> {
        if let Some(tokens) = &mut self.tokens {
            return checked(tokens.token());
        }
        let mut stdin = Stdin::lock();
        let copied = checked(stdin.token()).map(|token| token.clone_into(&mut self.token));
        stdin.unlock();
        copied.and(Some(&self.token))
    }

    /// Locks standard input just once for the whole list.
    pub(crate) fn read_list(&mut self, list: List<usize>) -> Vec<usize> {
        match self.tokens {
            Some(_) => crate::read_value!(from self, with list),
            None => crate::read_value!(with list),
        }
    }
}

/// `None` at the end of the input. Any other error ends the program.
#[inline]
pub(super) fn checked<T>(read: io::Result<T>) -> Option<T> {
    match read {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => None,
        #[cfg(feature = "unbundled")]
        Err(error) => super::reword::refuse_unreadable(error),
        _ => Some(read.unwrap()),
    }
}
