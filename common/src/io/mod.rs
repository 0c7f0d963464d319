//! Streaming input for [`input!`](crate::input), buffered output, and one-line errors.
//!
//! ```no_run
//! use common::input;
//! use common::io::{Count, Output, has_more};
//!
//! let mut output = Output::stdout();
//! while has_more() {
//!     input! { n: Count, heaps: [u64; n] }
//!     output.line(if common::nim::is_win(heaps) { "Yes" } else { "No" });
//! }
//! ```
//!
//! # Reading
//! `input!` and [`read_value!`](crate::read_value) take proconio's syntax. They hold one token and
//! not a whole line, and wait for no more than they need, so they serve interactive problems too.
//!
//! Write plain types, such as `u64` and `Bytes`. [`Count`], [`Within`] and [`Row`] are for values
//! that size or index something, and [`tree::read`](crate::tree::read) is for edges.
//!
//! CRLF, a UTF-8 byte order mark, no-break and wide spaces, blank lines and a missing final newline
//! change nothing. Nor does the junk that old judges' files end in, such as 0x1A or zero bytes.
//! UTF-16, which Windows PowerShell's `>` writes, is refused.
//!
//! Any mix of these macros, [`Input`] handles and proconio's own macros reads on in order. So does
//! `std::io::stdin()`, which like C++'s `getline` first meets the rest of the last token's line.
//! Once proconio's own macros have read, though, the input is theirs, and is split by their rules.
//! Never read standard input inside another read of it, as in `[u64; read_value!(usize)]`. Our macros
//! refuse that, but in a bundle or inside proconio's own macros it can hang.
//!
//! # Printing
//! Use `println!`, unless the statement allows more than 1000 lines or the answer is a list of
//! numbers. Then print everything through [`Output`].
//!
//! # Bad input
//! The program prints the answers found so far, then a line such as
//! `error: expected a parent from 0 to 4, found "7"` on stderr, and exits with code 1. [`ensure`]
//! and [`refuse`] do the same for a problem's own rules. A bundle, whose judge sends valid input,
//! leaves the wording out and panics.

mod error;
mod input;
mod output;
mod row;
mod within;

pub use error::{ensure, refuse};
pub use input::{Input, has_more};
pub use output::{Output, Print};
pub use row::Row;
pub use within::{Index, List, Within};

/// The same as plain `T`.
pub type Int<T> = T;

// The checks and the wording that only bad input needs.
#[cfg(feature = "unbundled")]
mod reword;
#[cfg(feature = "unbundled")]
pub use readers::Count;
/// A bundle trusts the judge's counts.
#[cfg(not(feature = "unbundled"))]
pub type Count = usize;

// With the real proconio. Its short form has these files' work done, and includes `tokens.rs` itself.
#[cfg(not(feature = "short-proconio"))]
mod macros;
#[cfg(not(feature = "short-proconio"))]
mod readers;
#[cfg(not(feature = "short-proconio"))]
mod tokens;
#[cfg(feature = "short-proconio")]
use proconio::{Tokens, Tokens as Stdin};
#[cfg(not(feature = "short-proconio"))]
use tokens::Tokens;
#[cfg(not(feature = "short-proconio"))]
#[doc(hidden)]
pub use {macros::Stdin, proconio};
