//! The verbs that need only `book`, and not its site.

use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use book::show::{self, Reveal};
use book::{Catalog, Screen, index, list, progress};
use catalog::{Progress, Workspace};
use plumbing::console::{print, tell};

use crate::flags::Verb;

pub fn run(workspace: &Workspace, verb: Verb) -> Result<ExitCode> {
    let catalog = Catalog::load(workspace);
    let text = match verb {
        Verb::List { course, topic, judge, json } => {
            let progress = course.then(|| Progress::load(workspace)).transpose()?;
            list(&catalog, progress, topic.as_deref(), judge.as_deref(), json)?
        }
        Verb::Show { id, hint, solution } => {
            let reveal = if solution { Reveal::Solution } else { Reveal::Hints(hint) };
            let render = |problem| show::render(&catalog, problem, reveal, Screen::stdout());
            if id.is_empty() {
                warn_of_skipped(&catalog);
                match progress::place(&catalog, &Progress::load(workspace)?) {
                    (Some(problem), place) => format!("{place}\n{}", render(problem)?),
                    (None, place) => place,
                }
            } else {
                render(&workspace.problem(&id.join(" "))?)?
            }
        }
        Verb::Index { check } => index(&catalog, check)?,
        _ => bail!("this binary lacks that verb; run it with `cargo xtask`"),
    };
    print(&text)?;
    Ok(ExitCode::SUCCESS)
}

fn list(
    catalog: &Catalog,
    progress: Option<Progress>,
    topic: Option<&str>,
    judge: Option<&str>,
    json: bool,
) -> Result<String> {
    let mut problems = list::select(catalog, topic, judge.map(str::parse).transpose()?)?;
    if progress.is_some() && topic.is_some() {
        // That a problem of a mixed set matches would give its topic away.
        problems.retain(|problem| !catalog.is_mixed(problem));
    }
    warn_of_skipped(catalog);
    match progress {
        Some(progress) if json => progress::json(catalog, &problems, &progress),
        None if json => list::json(&problems),
        _ if problems.is_empty() => {
            tell("no problem matches");
            Ok(String::new())
        }
        Some(progress) => Ok(progress::table(catalog, &problems, &progress, Screen::stdout())),
        None => Ok(list::table(&problems, Screen::stdout())),
    }
}

fn index(catalog: &Catalog, check: bool) -> Result<String> {
    let changed = if check { index::stale(catalog)? } else { index::refresh(catalog)? };
    if changed.is_empty() {
        return Ok("The tables of problems are up to date.\n".to_owned());
    }
    ensure!(!check, "out of date: {}; run `cargo xtask index`", changed.join(", "));
    Ok(changed.iter().map(|path| format!("Updated {path}\n")).collect())
}

fn warn_of_skipped(catalog: &Catalog) {
    for fault in catalog.skipped() {
        tell(format!("warning: left out {fault}"));
    }
}
