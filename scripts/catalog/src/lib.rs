//! What exists: judges, ids and addresses, problems and their stored cases.
//!
//! Tools find problems through a [`Workspace`]. Nothing here runs a program.
//! `docs/problem-format.md` describes the files.

mod address;
mod case_files;
mod cases;
#[doc(hidden)]
pub mod course;
pub mod id;
mod judges;
mod problem;
mod workspace;

pub use address::Address;
pub use cases::Case;
pub use judges::{Fact, Judge, ProvidedCrate, Rust};
#[doc(hidden)]
pub use problem::note_on_files;
pub use problem::{Comparison, Problem, Unconfirmed};
pub use workspace::Workspace;
