//! Solves a game by playing its rules.
//!
//! A problem's test states its game as [`Rules`], and its input as a function of a [`Validator`].
//! `judge` re-exports both. The search itself works on numbered positions, so it is compiled once and
//! not for each problem.

mod graph;
mod moves;
mod picture;
mod solver;
mod statement;
mod validator;
mod value;

pub use graph::ensure_searchable;
pub use moves::Moves;
pub use picture::{Mark, Picture};
pub use statement::Rules;
pub use validator::{Validator, parse};
pub use value::Outcome;
#[doc(hidden)]
pub use {
    graph::{SIGN_OF_WORK, SIGNS_IN_A_BUDGET, TooLarge, unless_too_large},
    picture::{Place, Shape, Spot},
    solver::{Kind, Method, Move, Position, Solver},
    statement::{AnyRules, Validation},
    validator::{Fault, Findings, Reading, inputs_by_size, validate},
    value::Value,
};

#[cfg(test)]
mod tests;
