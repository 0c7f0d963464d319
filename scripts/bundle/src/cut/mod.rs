//! Decides which items of the libraries the solution needs.
//!
//! Paths are resolved through modules and imports as rustc does. Types are not inferred, so a
//! method stays if its type stays and some code that can see it calls a method of that name.
//!
//! No cut may change what a program that still compiles does. So an impl of an outside trait
//! stays or goes whole, with all that it overrides, and `Drop` always stays with its type.
//!
//! The first cut guesses a little, such as that no `Debug` of a downloaded crate is needed. If it does
//! not compile, the second makes no guess, and the third keeps whole crates.

mod conditions;
mod follow;
mod guesses;
mod reach;
pub mod resolve;

pub use reach::{Cut, Kept};
