//! The judging verbs alone, so that they wait for no other tool to build.

mod flags;
mod judging;

use clap::Parser;

fn main() -> std::process::ExitCode {
    let verb = flags::Verb::parse();
    judge::commands::interruptible(|| judging::run(&catalog::Workspace::find()?, verb))
}
