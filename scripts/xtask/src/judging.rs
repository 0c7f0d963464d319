//! The verbs that run solutions.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use catalog::Workspace;
use judge::commands::{self, BenchOptions, StressOptions};

#[derive(clap::Args)]
pub struct Samples {
    /// Problems in any usual spelling, such as CF1585G or 1585G [default: all]
    #[arg(value_name = "ID")]
    ids: Vec<String>,
}

pub fn samples(args: Samples) -> Result<ExitCode> {
    commands::samples(&Workspace::find()?, &args.ids)
}

#[derive(clap::Args)]
pub struct Stress {
    /// Problems in any usual spelling, such as CF1585G or 1585G [default: all]
    #[arg(value_name = "ID")]
    ids: Vec<String>,
    /// How long to try random inputs, for each problem; 0 tries exactly one
    #[arg(long, value_name = "N", default_value = "5", value_parser = seconds)]
    seconds: Duration,
    /// The seed of the first input [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Add a failing input to testdata/, with the brute force's output
    #[arg(long)]
    save: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=1e9).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds, from 0 to 10^9")
}

pub fn stress(Stress { ids, seconds, seed, save }: Stress) -> Result<ExitCode> {
    commands::stress(&Workspace::find()?, &ids, &StressOptions { duration: seconds, seed, save })
}

#[derive(clap::Args)]
pub struct Bench {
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

pub fn bench(Bench { ids, json, scale }: Bench) -> Result<ExitCode> {
    commands::bench(&Workspace::find()?, &ids, &BenchOptions { scale, json })
}
