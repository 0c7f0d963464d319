//! What exists: judges, ids and addresses, problems, their stored cases and the course.
//!
//! Tools find problems through a [`Workspace`]. Nothing here runs a program.
//! `docs/problem-format.md` describes the files.

mod address;
mod case_files;
mod cases;
pub mod course;
pub mod id;
mod judges;
mod problem;
mod progress;
mod workspace;

pub use address::Address;
pub use cases::Case;
pub use judges::{Fact, Gcc, Judge, ProvidedCrate, Rust};
pub use problem::note_on_files;
pub use problem::{Comparison, Problem, Unconfirmed};
pub use progress::Progress;
pub use workspace::Workspace;
