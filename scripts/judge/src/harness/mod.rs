//! What a problem's test binary does with its suite: the tests, and the tasks of the verbs.

pub mod attempt;
mod bad_input;
mod bench;
mod checks;
mod export;
mod failure;
mod own;
mod serve;
mod stress;
mod trials;
