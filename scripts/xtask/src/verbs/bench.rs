use std::process::ExitCode;

use catalog::Workspace;
use judge::commands::{BenchOptions, bench};

#[derive(clap::Args)]
pub struct Args {
    /// Problems in any usual spelling, such as CF1585G or 1585G [default: all]
    #[arg(value_name = "ID")]
    ids: Vec<String>,
    /// Print JSON in place of a Markdown table
    #[arg(long)]
    json: bool,
    /// Make the inputs N times as large as the judge's
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100))]
    scale: u32,
}

pub fn run(Args { ids, json, scale }: Args) -> anyhow::Result<ExitCode> {
    bench(&Workspace::find()?, &ids, &BenchOptions { scale, json })
}
