//! Reads the solution and its dependencies into a [`program::Program`].

pub mod cargo;
pub mod cfg;
mod fastout;
mod include;
mod items;
mod load;
pub mod macros;
pub mod metadata;
pub mod paths;
pub mod program;
pub mod source;
