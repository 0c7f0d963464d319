//! Combinatorial game theory and fast I/O for judge solutions, one theorem or tool to a module.
//!
//! Games are impartial and the player with no move loses, unless a module says otherwise.
//! `is_win` always speaks of the player about to move. Heaps and Grundy values are `u64`.
//!
//! ```
//! use common::{nim, subtraction};
//!
//! // Three heaps, and a move takes 1, 3 or 4 stones from one of them.
//! let grundy = subtraction::table(&[1, 3, 4], 8);
//! assert!(nim::is_win([5, 6, 7].map(|heap| grundy[heap])));
//! ```

#![warn(missing_docs)]

pub mod anti_sg;
pub mod bash;
pub mod coin_turning;
pub mod every_sg;
pub mod fibonacci_nim;
pub mod graph;
pub mod io;
pub mod lasker;
pub mod mex;
pub mod misere_nim;
pub mod moore;
pub mod nim;
pub mod nimber;
pub mod period;
pub mod sprague_grundy;
pub mod staircase;
pub mod subtraction;
pub mod wythoff;
