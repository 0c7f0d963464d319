//! The studying verbs alone, so that they wait for no other tool to build.

mod flags;
mod studying;

use clap::Parser;

fn main() -> std::process::ExitCode {
    let verb = flags::Verb::parse();
    plumbing::console::finish(catalog::Workspace::find().and_then(|it| studying::run(&it, verb)))
}
