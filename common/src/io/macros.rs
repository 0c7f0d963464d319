//! proconio's macros, reading from our [`Tokens`].

use std::io::{self, BufReader, StdinLock};
use std::sync::MutexGuard;

use proconio::source::Source;

use super::Tokens;
use super::input::checked;

/// Reads variables from standard input, in the syntax of `proconio::input!`. See [`io`](crate::io).
#[macro_export]
macro_rules! input {
    (from $source:expr, $($fields:tt)*) => {
        $crate::io::proconio::input! { from $source, $($fields)* }
    };
    ($($fields:tt)*) => {
        let mut stdin = $crate::io::Stdin::lock();
        $crate::io::proconio::input! { from &mut stdin, $($fields)* }
        stdin.unlock();
    };
}

/// Reads one value from standard input, in the syntax of `proconio::read_value!`.
#[macro_export]
macro_rules! read_value {
    (from $source:expr, $($kind:tt)*) => {
        $crate::io::proconio::read_value!(from $source, $($kind)*)
    };
    ($($kind:tt)*) => {{
        $crate::input! { value: $($kind)* }
        value
    }};
}

/// Standard input, for the length of one `input!`.
#[doc(hidden)]
pub enum Stdin {
    Ours(Tokens<StdinLock<'static>>),
    /// proconio's own macros read ahead, so once they have been used the rest is in their buffer.
    Proconios(MutexGuard<'static, proconio::StdinSource<BufReader<io::Stdin>>>),
}

impl Stdin {
    pub fn lock() -> Self {
        #[cfg(feature = "unbundled")]
        super::reword::begin_reading();
        match proconio::STDIN_SOURCE.get() {
            None => Self::Ours(Tokens::lock()),
            Some(source) => Self::Proconios(source.lock().unwrap()),
        }
    }

    pub fn token(&mut self) -> io::Result<&str> {
        match self {
            Self::Ours(tokens) => tokens.token(),
            Self::Proconios(it) => it.next_token().ok_or(io::ErrorKind::UnexpectedEof.into()),
        }
    }

    pub fn has_more(&mut self) -> io::Result<bool> {
        match self {
            Self::Ours(tokens) => tokens.has_more(),
            Self::Proconios(source) => Ok(!source.is_empty()),
        }
    }

    pub fn unlock(self) {
        #[cfg(feature = "unbundled")]
        super::reword::IS_READING.set(false);
        if let Self::Ours(tokens) = self {
            tokens.unlock();
        }
    }
}

impl Source<StdinLock<'static>> for Stdin {
    fn next_token(&mut self) -> Option<&str> {
        checked(self.token())
    }

    fn is_empty(&mut self) -> bool {
        checked(self.has_more()) != Some(true)
    }
}
