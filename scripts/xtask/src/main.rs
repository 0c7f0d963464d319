//! `cargo xtask VERB`, with every verb: each takes its flags and calls a library.

mod adding;
mod flags;
mod judging;
mod studying;

use std::process::ExitCode;

use anyhow::{Result, ensure};
use book::{Catalog, site};
use bundle::command::{BundleOptions, Language};
use catalog::Workspace;
use clap::Parser;
use flags::Verb;
use judge::commands::BenchOptions;
use plumbing::console::{print, tell};

fn main() -> ExitCode {
    let verb = Verb::parse();
    judge::commands::interruptible(|| run(Workspace::find()?, verb))
}

fn run(workspace: Workspace, verb: Verb) -> Result<ExitCode> {
    match verb {
        Verb::Bundle { id, output, source, all: _, out_dir, judge, lang, no_check, rustc } => {
            let mut options = BundleOptions::default();
            (options.output, options.out_dir, options.source) = (output, out_dir, source);
            (options.no_check, options.rustc) = (no_check, rustc);
            options.judge = judge.as_deref().map(str::parse).transpose()?;
            options.language = lang.map(|language| match language {
                flags::Language::Rust => Language::Rust,
                flags::Language::Cpp => Language::Cpp,
            });
            bundle::command::bundle(&workspace, &id, &options)?;
        }
        Verb::Bench { ids, json, scale, bundle: true } => {
            return bundle::command::bench(&workspace, &ids, &BenchOptions { scale, json });
        }
        Verb::Book { check } => build_site(&workspace, check)?,
        Verb::New { id, url } => adding::new(&workspace, &id, url.as_deref())?,
        Verb::Import { file, port, id } => adding::import(workspace, file, port, id.as_deref())?,
        Verb::List { .. } | Verb::Show { .. } | Verb::Index { .. } => {
            return studying::run(&workspace, verb);
        }
        _ => return judging::run(&workspace, verb),
    }
    Ok(ExitCode::SUCCESS)
}

fn build_site(workspace: &Workspace, check: bool) -> Result<()> {
    let (games, mut faults) = (judge::commands::games(workspace)?, Vec::new());
    let front_page = site::build(&Catalog::load(workspace), &games.json_by_name, &mut faults);
    faults.extend(games.failures.iter().map(site::Fault::unfinished));
    let is_error = |fault: &site::Fault| check || fault.is_broken;
    for fault in &faults {
        tell(format!("{}: {}", if is_error(fault) { "error" } else { "warning" }, fault.message));
    }
    print(&format!("Built {}\n", front_page?.display()))?;
    ensure!(!faults.iter().any(is_error), "the site has the faults listed above");
    Ok(())
}
