//! Combinatorial game theory and fast I/O for judge solutions, one theorem or tool to a module.
//!
//! Games are impartial and the player with no move loses, unless a module says otherwise.
//! `is_win` always speaks of the player about to move. Heaps and Grundy values are `u64`, except where
//! they index a table. [`mex()`] and [`nim_sum`] take any integer type.
//!
//! ```
//! // A move takes 1, 3 or 4 stones from one heap.
//! let mut grundy: Vec<u8> = Vec::new();
//! for heap in 0..=7 {
//!     let options = [1, 3, 4].into_iter().filter(|&take| take <= heap);
//!     grundy.push(common::mex(options.map(|take| grundy[heap - take])));
//! }
//! // Heaps of 5, 6 and 7 are won, as their values do not xor to 0.
//! assert_eq!(common::nim_sum([5, 6, 7].map(|heap| grundy[heap])), 1);
//! ```

#![warn(missing_docs)]

pub mod adjacency;
pub mod anti_sg;
pub mod bash;
pub mod coin_turning;
pub mod every_sg;
pub mod fibonacci_nim;
pub mod graph;
pub mod hackenbush;
pub mod io;
pub mod lasker;
pub mod matching;
pub mod mex;
pub mod misere_nim;
pub mod moore;
pub mod nim;
pub mod nimber;
pub mod period;
pub mod sprague_grundy;
pub mod staircase;
pub mod subtraction;
pub mod surreal;
pub mod tree;
pub mod wythoff;

pub use adjacency::Adjacency;
pub use mex::{Mex, MexSet, of as mex};
pub use nim::nim_sum;
pub use nimber::Nimber;
pub use period::Periodic;
#[cfg(feature = "short-proconio")]
pub use proconio::{input, read_value};
pub use sprague_grundy::Solver;
