//! Runs solutions under limits, compares, interacts and stresses.
//!
//! A problem's `tests/judge.rs` describes its evidence with a [`Suite`]. Tools find problems
//! through a [`Workspace`], and try a program on one with [`check_program`].
//! `docs/checking.md` is the manual.
//!
//! On Unix, every executable that links this crate gains a hook before `main`. It does nothing
//! unless the executable was started as the supervisor of a run; `process/supervisor.rs` says why.

mod attempt;
mod cargo;
mod check;
pub mod commands;
mod compare;
mod cpp;
mod dialogue;
mod event;
mod excerpt;
mod files;
pub mod generate;
mod interrupt;
mod process;
mod protocol;
mod referee;
mod report;
pub mod search;
mod suite;
mod watch;

#[doc(hidden)]
pub use attempt::package::Package as AttemptPackage;
pub use catalog::{
    Case, Comparison, Fact, Judge, Problem, ProvidedCrate, Rust, Unconfirmed, Workspace,
};
pub use check::{check_attempt, check_cpp, check_program};
pub use dialogue::Dialogue;
pub use fastrand::Rng;
pub use rules::{Mark, Moves, Outcome, Picture, Rules, Validator, ensure_searchable, parse};
pub use suite::{Solution, Suite};
