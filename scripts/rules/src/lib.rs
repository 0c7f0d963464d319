//! Solves a game by playing its rules.
//!
//! A problem's test states its game as [`Rules`], which `judge` re-exports. The search itself works
//! on numbered positions, so it is compiled once and not for each problem.

mod graph;
mod moves;
mod solver;
mod statement;

#[doc(hidden)]
pub use graph::TooLarge;
pub use moves::Moves;
pub use solver::Outcome;
#[doc(hidden)]
pub use solver::{Method, Move, Position, Solver, Value};
#[doc(hidden)]
pub use statement::AnyRules;
pub use statement::Rules;

#[cfg(test)]
mod tests;
