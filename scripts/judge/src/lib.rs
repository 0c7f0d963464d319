//! Runs solutions under limits, compares, interacts and stresses.
//!
//! A problem's `tests/judge.rs` describes its evidence with a [`Suite`], and [`tool`] has the verbs of
//! `cargo xtask` that draw on it. `docs/checking.md` is the manual.
//!
//! On Unix, every executable that links this crate gains a hook before `main`. It does nothing
//! unless the executable was started as the supervisor of a run; `run/supervisor.rs` says why.

pub mod generate;

// Each folder imports only from those under it.
pub mod tool;

mod harness;

mod study;

mod suite;

mod remote;

mod compile;

mod verdict;

mod run;

pub use fastrand::Rng;
pub use rules::{Mark, Moves, Outcome, Picture, Rules, Validator, ensure_searchable, parse};
pub use suite::{Solution, Suite};
pub use verdict::dialogue::Dialogue;
