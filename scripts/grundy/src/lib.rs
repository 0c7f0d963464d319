//! Tabulates impartial games, proves their periods, guesses patterns, and solves positions.
//!
//! ```
//! use grundy::{Game, period, table};
//!
//! let kayles: Game = "kayles".parse()?;
//! let values = table::values(&kayles, 7, &grundy::no_progress)?;
//! assert!(values.iter().eq([0, 1, 2, 3, 1, 4, 3, 2]));
//!
//! let found = period::find(&kayles, None, &grundy::no_progress)?;
//! assert_eq!(found.proved(), Some(period::Period { preperiod: 71, period: 12 }));
//! # anyhow::Ok(())
//! ```

mod amounts;
mod fibonacci;
mod game;
pub mod graph;
pub mod guess;
mod memory;
mod number;
pub mod period;
mod powers;
mod primes;
mod proof;
mod search;
pub mod solve;
mod splitting;
pub mod table;
mod text;
mod values;
pub mod wythoff;

pub use game::Game;
pub use number::parse_number;
pub use splitting::{Rules, Sequence};
pub use values::Values;

/// Called now and then during a long run, with the work done and the most there can be.
pub type Progress<'a> = &'a dyn Fn(u64, u64);

/// A [`Progress`] that shows nothing.
pub fn no_progress(_done: u64, _total: u64) {}
