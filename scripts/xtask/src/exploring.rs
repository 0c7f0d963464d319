//! The verbs that play a problem's rules.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use catalog::Workspace;
use judge::commands::{self, TableOptions};

#[derive(clap::Args)]
pub struct Explain {
    /// The problem, in any usual spelling
    id: String,
    /// A small input in the judge's format [default: standard input]
    file: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn explain(args: Explain) -> Result<ExitCode> {
    commands::explain(&Workspace::find()?, &args.id, args.file.as_deref(), args.json)
}

#[derive(clap::Args)]
pub struct Play {
    /// The problem, in any usual spelling
    id: String,
    /// An input whose first game to play [default: a small one from the samples]
    file: Option<PathBuf>,
    /// Let the computer move first
    #[arg(long)]
    second: bool,
}

pub fn play(args: Play) -> Result<ExitCode> {
    commands::play(&Workspace::find()?, &args.id, args.file.as_deref(), args.second)
}

#[derive(clap::Args)]
pub struct Table {
    /// The problem, in any usual spelling
    id: String,
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    #[arg(help = r"An input with {n} and perhaps {m} in it, and \n for a new line")]
    input: String,
    /// The values of n, both ends included
    #[arg(short, value_name = "A..B", value_parser = range, allow_hyphen_values = true)]
    n: RangeInclusive<i64>,
    /// The values of m, for a grid
    #[arg(short, value_name = "A..B", value_parser = range, allow_hyphen_values = true)]
    m: Option<RangeInclusive<i64>>,
    /// Give Grundy values in place of the judge's answers
    #[arg(long)]
    grundy: bool,
}

fn range(text: &str) -> Result<RangeInclusive<i64>, &'static str> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let range = first.parse().and_then(|first| Ok(first..=last.trim_start_matches('=').parse()?));
    range.ok().filter(|range| !range.is_empty()).ok_or("expected A..B with A <= B, such as 1..20")
}

pub fn table(args: Table) -> Result<ExitCode> {
    let mut options = TableOptions::new(args.input, args.n);
    (options.m, options.grundy) = (args.m, args.grundy);
    commands::table(&Workspace::find()?, &args.id, &options)
}
