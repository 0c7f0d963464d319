//! Combinatorial game theory and fast I/O for judge solutions.

pub mod io;
pub mod nim;
