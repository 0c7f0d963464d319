//! Runs solutions under limits, compares, interacts and stresses.
//!
//! A problem's `tests/judge.rs` describes its evidence with a [`Suite`]. Tools find problems
//! through a [`Workspace`], and try a program on one with [`check_program`].
//! `docs/checking.md` is the manual.

mod cargo;
mod cases;
mod check;
pub mod commands;
mod compare;
mod cpp;
mod dialogue;
mod excerpt;
mod judges;
mod lookup;
mod problem;
mod process;
mod protocol;
mod referee;
mod report;
pub mod search;
mod suite;
mod workspace;

pub use cases::Case;
pub use check::{check_cpp, check_program};
pub use dialogue::Dialogue;
pub use fastrand::Rng;
pub use judges::{Fact, Judge, ProvidedCrate, Rust};
pub use problem::{Comparison, Problem, Unconfirmed};
pub use suite::{Solution, Suite};
pub use workspace::Workspace;
