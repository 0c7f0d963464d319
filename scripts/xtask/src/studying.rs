//! The verbs that read the pages.

use std::process::ExitCode;

use anyhow::{Result, ensure};
use book::show::{self, Reveal};
use book::{Catalog, Screen, index, list, site};
use catalog::Workspace;
use plumbing::console::tell;

#[derive(clap::Args)]
pub struct List {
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

pub fn list(args: List) -> Result<ExitCode> {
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

#[derive(clap::Args)]
pub struct Show {
    /// The problem, in any usual spelling: cf1585g, 1585G, AcWing 891
    #[arg(required = true)]
    id: Vec<String>,
    /// Also print hints 1 to N
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    hint: usize,
    /// Print every hint, the worked solution and the source
    #[arg(long)]
    solution: bool,
}

pub fn show(args: Show) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    let problem = workspace.problem(&args.id.join(" "))?;
    let reveal = if args.solution { Reveal::Solution } else { Reveal::Hints(args.hint) };
    book::print(&show::render(&Catalog::load(&workspace), &problem, reveal, Screen::stdout())?)?;
    Ok(ExitCode::SUCCESS)
}

#[derive(clap::Args)]
pub struct Book {
    /// Fail on a missing page or section, or a broken link, anchor or image
    #[arg(long)]
    check: bool,
}

pub fn book(args: Book) -> Result<ExitCode> {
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

#[derive(clap::Args)]
pub struct Index {
    /// Write nothing, and fail if a table is out of date
    #[arg(long)]
    check: bool,
}

pub fn index(args: Index) -> Result<ExitCode> {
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
