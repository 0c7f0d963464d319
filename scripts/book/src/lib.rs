//! Lists, shows and publishes the worked solutions and the guide.
//!
//! Everything is made from the problems' metadata and the workspace's Markdown files.
//! `docs/studying.md` describes the commands.

mod contents;
mod facts;
pub mod index;
mod layout;
mod links;
pub mod list;
mod markdown;
mod maths;
mod mixed_set;
mod page;
mod practice;
pub mod progress;
mod screen;
mod seal;
pub mod show;
pub mod site;
mod terminal;

pub use contents::load;
pub use screen::Screen;
