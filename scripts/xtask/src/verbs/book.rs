use std::process::ExitCode;

use anyhow::ensure;
use book::{Catalog, site};
use catalog::Workspace;
use plumbing::console::tell;

#[derive(clap::Args)]
pub struct Args {
    /// Fail on a missing page or section, or a broken link, anchor or image
    #[arg(long)]
    check: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut faults = Vec::new();
    let front_page = site::build(&Catalog::load(&Workspace::find()?), &mut faults);
    let is_error = |fault: &site::Fault| args.check || fault.is_bad_formula;
    for fault in &faults {
        tell(format!("{}: {}", if is_error(fault) { "error" } else { "warning" }, fault.message));
    }
    book::print(&format!("Built {}\n", front_page?.display()))?;
    ensure!(!faults.iter().any(is_error), "the site has the faults listed above");
    Ok(ExitCode::SUCCESS)
}
