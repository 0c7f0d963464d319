//! Lets proconio's readers, and ours, take their tokens from [`Tokens`].

use std::io::{self, BufRead};

use proconio::source::Source;

use super::Tokens;

impl<R: BufRead> Source<R> for Tokens<R> {
    #[inline]
    fn next_token(&mut self) -> Option<&str> {
        match self.token() {
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => None,
            #[cfg(feature = "unbundled")]
            Err(error) => super::reword::refuse_unreadable(error),
            token => Some(token.unwrap()),
        }
    }

    fn is_empty(&mut self) -> bool {
        let has_more = self.has_more();
        #[cfg(feature = "unbundled")]
        let has_more = has_more.map_err(super::reword::refuse_unreadable);
        !has_more.unwrap()
    }
}
