//! What several tools need and no game does, each piece written once.

pub mod cargo;
pub mod console;
pub mod file;
pub mod markdown;
pub mod place;
pub mod scratch;
pub mod text;
pub mod written;
