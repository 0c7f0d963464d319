use std::process::ExitCode;

use anyhow::ensure;
use book::{Catalog, index};
use catalog::Workspace;
use plumbing::console::tell;

#[derive(clap::Args)]
pub struct Args {
    /// Write nothing, and fail if a table is out of date
    #[arg(long)]
    check: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let catalog = Catalog::load(&Workspace::find()?);
    for fault in catalog.skipped() {
        tell(format!("warning: left out {fault}"));
    }
    let changed = if args.check { index::stale(&catalog)? } else { index::refresh(&catalog)? };
    if changed.is_empty() {
        book::print("The tables of problems are up to date.\n")?;
    } else {
        ensure!(!args.check, "out of date: {}; run `cargo xtask index`", changed.join(", "));
        book::print(&changed.iter().map(|path| format!("Updated {path}\n")).collect::<String>())?;
    }
    Ok(ExitCode::SUCCESS)
}
