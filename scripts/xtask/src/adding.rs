//! The verbs that start a problem.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use book::{Catalog, index};
use catalog::Workspace;
use plumbing::console::{print, tell};
use scaffold::{Listener, Payload};

#[derive(clap::Args)]
pub struct New {
    /// The name of its folders and its crate, such as cf1234a or coin_game
    id: String,
    /// The address of its statement, which also tells the judge
    #[arg(long)]
    url: Option<String>,
}

pub fn new(args: New) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    let created = scaffold::new_problem(&workspace, &args.id, args.url.as_deref())?;
    refresh_and_report(&workspace, &created);
    Ok(ExitCode::SUCCESS)
}

/// The problem is made by now, so neither a stale table nor a closed pipe is a failure.
fn refresh_and_report(workspace: &Workspace, news: &impl std::fmt::Display) {
    if let Err(error) = index::refresh(&Catalog::load(workspace)) {
        tell(format!("warning: the tables of problems are not updated: {error:#}"));
    }
    _ = print(&format!("{news}\n"));
}

#[derive(clap::Args)]
pub struct Import {
    /// The JSON of one problem. Without it, listen for the browser extension until Ctrl-C
    file: Option<PathBuf>,
    /// The loopback port to listen on; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = scaffold::DEFAULT_PORT, conflicts_with = "file")]
    port: u16,
    /// The id to give it, in place of the one from its address. A listener gives it to the first problem
    #[arg(long)]
    id: Option<String>,
}

pub fn import(args: Import) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    let mut id = args.id.as_deref().map(catalog::id::from_spelling).transpose()?;
    let mut import = move |mut payload: Payload| {
        if let Some(id) = &id {
            payload = payload.with_id(id)?;
        }
        let imported = scaffold::import(&workspace, &payload)?;
        id = None;
        refresh_and_report(&workspace, &imported);
        Ok(imported.to_string())
    };
    if let Some(file) = args.file {
        import(Payload::from_file(&file)?)?;
    } else {
        let refused = |error: &anyhow::Error| tell(format!("refused: {error:#}"));
        let listener = Listener::start(args.port, import, refused)?;
        tell(format!("{listener}; Ctrl-C stops"));
        listener.wait()?;
    }
    Ok(ExitCode::SUCCESS)
}
