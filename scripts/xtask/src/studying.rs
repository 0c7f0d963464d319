//! The verbs that need only `book`, and not its site.

use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use book::show::{self, Reveal};
use book::{Catalog, Screen, index, list};
use catalog::Workspace;
use plumbing::console::{print, tell};

use crate::flags::Verb;

pub fn run(workspace: &Workspace, verb: Verb) -> Result<ExitCode> {
    let catalog = Catalog::load(workspace);
    let text = match verb {
        Verb::List { topic, judge, json } => {
            list(&catalog, topic.as_deref(), judge.as_deref(), json)?
        }
        Verb::Show { id, hint, solution } => {
            let reveal = if solution { Reveal::Solution } else { Reveal::Hints(hint) };
            show::render(&catalog, &workspace.problem(&id.join(" "))?, reveal, Screen::stdout())?
        }
        Verb::Index { check } => index(&catalog, check)?,
        _ => bail!("this binary lacks that verb; run it with `cargo xtask`"),
    };
    print(&text)?;
    Ok(ExitCode::SUCCESS)
}

fn list(catalog: &Catalog, topic: Option<&str>, judge: Option<&str>, json: bool) -> Result<String> {
    let problems = list::select(catalog, topic, judge.map(str::parse).transpose()?)?;
    warn_of_skipped(catalog);
    if json {
        list::json(&problems)
    } else if problems.is_empty() {
        tell("no problem matches");
        Ok(String::new())
    } else {
        Ok(list::table(&problems, Screen::stdout()))
    }
}

fn index(catalog: &Catalog, check: bool) -> Result<String> {
    warn_of_skipped(catalog);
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
