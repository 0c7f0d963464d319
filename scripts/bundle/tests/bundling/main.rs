//! Bundles small solutions in temporary workspaces, then compiles and runs the results.

mod alike;
mod crates;
mod cutting;
mod fixture;
mod refusals;
mod solutions;
