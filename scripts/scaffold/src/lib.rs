//! Adds a problem to the workspace, from a template or from Competitive Companion.
//!
//! [`new_problem`] and [`import`] never overwrite a file of the user's code or cases, and a
//! problem appears whole or not at all. `docs/problem-format.md` is the manual.

mod create;
#[cfg(test)]
mod fuzz;
mod import;
mod listener;
mod payload;
mod samples;
mod template;
mod text;
mod title;

pub use create::{Created, new_problem};
pub use import::{Imported, import};
pub use listener::{DEFAULT_PORT, Listener};
pub use payload::Payload;
