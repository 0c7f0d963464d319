use std::process::ExitCode;
use std::time::Duration;

use catalog::Workspace;
use judge::commands::{StressOptions, stress};

#[derive(clap::Args)]
pub struct Args {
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

pub fn run(Args { ids, seconds, seed, save }: Args) -> anyhow::Result<ExitCode> {
    stress(&Workspace::find()?, &ids, &StressOptions { duration: seconds, seed, save })
}
