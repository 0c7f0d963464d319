use std::process::ExitCode;

use book::{Catalog, index};
use catalog::Workspace;
use plumbing::console::{print, tell};

#[derive(clap::Args)]
pub struct Args {
    /// The name of its folders and its crate, such as cf1234a or coin_game
    id: String,
    /// The address of its statement, which also tells the judge
    #[arg(long)]
    url: Option<String>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let workspace = Workspace::find()?;
    let created = scaffold::new_problem(&workspace, &args.id, args.url.as_deref())?;
    refresh_and_report(&workspace, &created);
    Ok(ExitCode::SUCCESS)
}

/// The problem is made by now, so neither a stale table nor a closed pipe is a failure.
pub fn refresh_and_report(workspace: &Workspace, news: &impl std::fmt::Display) {
    if let Err(error) = index::refresh(&Catalog::load(workspace)) {
        tell(format!("warning: the tables of problems are not updated: {error:#}"));
    }
    _ = print(&format!("{news}\n"));
}
