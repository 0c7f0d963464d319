use std::process::ExitCode;

use book::{Catalog, Screen, list};
use catalog::Workspace;
use plumbing::console::tell;

#[derive(clap::Args)]
pub struct Args {
    /// Only this topic: its slug, or part of its chapter's title
    #[arg(long, value_name = "T")]
    topic: Option<String>,
    /// Only this judge, such as codeforces or luogu
    #[arg(long, value_name = "J")]
    judge: Option<String>,
    /// Print a JSON array instead of a table
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let catalog = Catalog::load(&Workspace::find()?);
    let judge = args.judge.as_deref().map(str::parse).transpose()?;
    let problems = list::select(&catalog, args.topic.as_deref(), judge)?;
    for fault in catalog.skipped() {
        tell(format!("warning: left out {fault}"));
    }
    if args.json {
        book::print(&list::json(&problems)?)?;
    } else if problems.is_empty() {
        tell("no problem matches");
    } else {
        book::print(&list::table(&problems, Screen::stdout()))?;
    }
    Ok(ExitCode::SUCCESS)
}
