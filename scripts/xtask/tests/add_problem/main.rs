//! `new` and `import`, run as a user runs them.
//!
//! The ignored tests build problems in a copy of the real workspace, and follow the tutorial:
//! `cargo test -p xtask --test add_problem -- --ignored`.

mod import;
mod listener;
mod new;
mod sandbox;
mod template;
mod tutorial;
