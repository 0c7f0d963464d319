//! The library and the command, against naive search and published values.

mod command;
mod guess;
mod input;
mod layouts;
mod naive;
mod published;
mod strategy;
