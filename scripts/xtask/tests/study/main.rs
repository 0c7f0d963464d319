//! `list`, `show`, `index` and `book`, run as users run them, in temporary workspaces.

mod book;
mod browser;
mod fixture;
mod index;
mod list;
mod show;
