//! The verb that makes the file to submit.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use bundle::command::{self, BundleOptions};
use catalog::Workspace;

#[derive(clap::Args)]
pub struct Bundle {
    /// The problem, in any usual spelling
    #[arg(value_name = "ID", required_unless_present = "all", conflicts_with = "all")]
    id: Vec<String>,
    /// Write the file here instead of printing it
    #[arg(short, long, value_name = "FILE", conflicts_with_all = ["all", "out_dir"])]
    output: Option<PathBuf>,
    /// Bundle your own .rs file in place of the workspace's solution
    #[arg(long, value_name = "FILE", conflicts_with_all = ["all", "out_dir", "lang"])]
    source: Option<PathBuf>,
    /// Bundle every problem
    #[arg(long, requires = "out_dir")]
    all: bool,
    /// Write DIR/ID.rs, and DIR/ID.cpp where there is one
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,
    /// Bundle for this judge instead of the problem's own
    #[arg(long, value_name = "NAME")]
    judge: Option<String>,
    /// Give the Rust bundle, or the problem's submit.cpp
    #[arg(long, ignore_case = true)]
    lang: Option<Language>,
    /// Compile the bundle, but do not run the problem's cases
    #[arg(long)]
    no_check: bool,
    /// The compiler that checks the bundle [default: $RUSTC, or else rustc]
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Language {
    #[value(alias = "rs")]
    Rust,
    #[value(alias = "c++")]
    Cpp,
}

pub fn bundle(args: Bundle) -> Result<ExitCode> {
    let mut options = BundleOptions::default();
    (options.output, options.out_dir) = (args.output, args.out_dir);
    (options.no_check, options.rustc) = (args.no_check, args.rustc);
    options.source = args.source;
    options.judge = args.judge.as_deref().map(str::parse).transpose()?;
    options.language = args.lang.map(|language| match language {
        Language::Rust => command::Language::Rust,
        Language::Cpp => command::Language::Cpp,
    });
    command::bundle(&Workspace::find()?, &args.id, &options)?;
    Ok(ExitCode::SUCCESS)
}
