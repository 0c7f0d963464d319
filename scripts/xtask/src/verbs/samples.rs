use std::process::ExitCode;

use catalog::Workspace;

#[derive(clap::Args)]
pub struct Args {
    /// Problems in any usual spelling, such as CF1585G or 1585G [default: all]
    #[arg(value_name = "ID")]
    ids: Vec<String>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    judge::commands::samples(&Workspace::find()?, &args.ids)
}
