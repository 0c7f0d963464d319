//! The verbs that run solutions.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use catalog::Workspace;
use judge::commands::{self, BenchOptions, CasesOptions, StressOptions, TryOptions};

#[derive(clap::Args)]
pub struct Try {
    /// The problem, in any usual spelling
    id: String,
    /// Your .rs, .cpp or .py file
    #[arg(required_unless_present = "command")]
    file: Option<PathBuf>,
    /// A shell command to judge. FILE is added at its end, unless the command names it
    #[arg(long)]
    command: Option<String>,
    /// Multiply the time limit, for a slow language
    #[arg(long, value_name = "X", value_parser = factor)]
    time_factor: Option<f64>,
    /// Run only this input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
}

fn factor(text: &str) -> Result<f64, &'static str> {
    let factor = text.parse().ok().filter(|factor| (0.01..=1000.0).contains(factor));
    factor.ok_or("expected a number from 0.01 to 1000")
}

pub fn try_attempt(args: Try) -> Result<ExitCode> {
    let mut options = TryOptions::default();
    (options.file, options.command) = (args.file, args.command);
    (options.time_factor, options.input) = (args.time_factor, args.input);
    commands::try_attempt(&Workspace::find()?, &args.id, &options)
}

#[derive(clap::Args)]
pub struct Run {
    /// The problem, in any usual spelling
    id: String,
    /// Run the brute force, which plays the game's rules and so needs a small input
    #[arg(long)]
    brute_force: bool,
}

pub fn run(args: Run) -> Result<ExitCode> {
    let run = if args.brute_force { commands::run_brute_force } else { commands::run };
    run(&Workspace::find()?, &args.id)
}

#[derive(clap::Args)]
pub struct Cases {
    /// The problem, in any usual spelling
    id: String,
    /// The folder to write to. No file in it is replaced
    #[arg(long, value_name = "DIR")]
    out_dir: PathBuf,
    /// How many random tests to write, besides the samples and the worst cases
    #[arg(long, value_name = "N", default_value_t = 20)]
    #[arg(value_parser = clap::value_parser!(u16).range(..=1000))]
    count: u16,
    /// The seed of the first random test
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn cases(args: Cases) -> Result<ExitCode> {
    let mut options = CasesOptions::default();
    (options.out_dir, options.count, options.seed) = (args.out_dir, args.count.into(), args.seed);
    commands::cases(&Workspace::find()?, &args.id, &options)
}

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
