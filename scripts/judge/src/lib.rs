//! Runs solutions under limits, compares, interacts and stresses.

mod judges;
mod lookup;
mod problem;
pub mod search;
mod workspace;

pub use judges::{Fact, Judge, ProvidedCrate, Rust};
pub use problem::{Comparison, Problem, Unconfirmed};
pub use workspace::Workspace;
