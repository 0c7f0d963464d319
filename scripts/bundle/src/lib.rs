//! Turns a crate into one source file that a judge accepts.
