//! `cargo xtask samples` without the other verbs, so that `scripts/check.sh` builds little.

use std::process::ExitCode;

use catalog::Workspace;
use clap::Parser;
use judge::tool;

/// Run solutions on their cases in testdata/
#[derive(Parser)]
#[command(bin_name = "scripts/check.sh")]
struct Args {
    /// Problems in any usual spelling, such as CF1585G or 1585G [default: all]
    #[arg(value_name = "ID")]
    ids: Vec<String>,
}

fn main() -> ExitCode {
    let Args { ids } = Args::parse();
    tool::interruptible(|| tool::samples(&Workspace::find()?, &ids))
}
