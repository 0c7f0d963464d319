//! `cargo xtask VERB`: each verb takes its flags and calls a library.

mod adding;
mod flags;
mod studying;

use std::process::ExitCode;

use anyhow::Result;
use bundle::command::BundleOptions;
use catalog::Workspace;
use clap::Parser;
use flags::Verb;
use judge::tool::{
    self, BenchOptions, CasesOptions, Items, StressOptions, TableOptions, TryOptions,
};

fn main() -> ExitCode {
    let verb = Verb::parse();
    tool::interruptible(|| run(&Workspace::find()?, verb))
}

fn run(workspace: &Workspace, verb: Verb) -> Result<ExitCode> {
    let succeed = |()| ExitCode::SUCCESS;
    match verb {
        Verb::Try {
            words,
            brute,
            generator,
            seconds,
            seed,
            command,
            time_factor,
            memory_factor,
            input,
            json,
        } => {
            let options = TryOptions {
                command,
                time_factor,
                memory_factor,
                input,
                brute_force: brute,
                generator,
                duration: seconds,
                first_seed: seed,
                json,
            };
            tool::try_attempt(workspace, &words, &options)
        }
        Verb::Explain { id, file, json, game } => {
            tool::explain(workspace, &id, file.as_deref(), json, game)
        }
        Verb::Play { id, file, second } => tool::play(workspace, &id, file.as_deref(), second),
        Verb::Table {
            id,
            brute,
            input,
            n,
            m,
            array,
            string,
            sorted,
            seconds,
            grundy,
            lost,
            ..
        } => {
            let (template, n) = (input.unwrap_or_default(), n.unwrap_or(0..=0));
            let (items, duration) = (array.map(Items::Numbers).or(string), seconds);
            let options = TableOptions { template, n, m, items, sorted, grundy, lost, duration };
            match brute {
                Some(file) => tool::table_by_file(workspace, &file, options),
                None => tool::table(workspace, &id.unwrap_or_default(), options),
            }
        }
        Verb::Run { id, file, brute_force } => {
            tool::run(workspace, &id, file.as_deref(), brute_force)
        }
        Verb::Cases { id, out_dir, count, seed } => {
            tool::cases(workspace, &id, &CasesOptions { out_dir, count: count.into(), seed })
        }
        Verb::Samples { ids } => tool::samples(workspace, &ids),
        Verb::Stress { ids, seconds, seed, save } => {
            tool::stress(workspace, &ids, &StressOptions { duration: seconds, seed, save })
        }
        Verb::Bench { ids, json, scale, bundle } => {
            bundle::command::bench(workspace, &ids, &BenchOptions { scale, json, bundle })
        }
        Verb::Bundle { id, output, source, all: _, out_dir, judge, language, no_check, rustc } => {
            let judge = judge.as_deref().map(str::parse).transpose()?;
            let options =
                BundleOptions { output, out_dir, source, judge, language, no_check, rustc };
            bundle::command::bundle(workspace, &id, &options).map(succeed)
        }
        Verb::List { course, topic, judge, json } => {
            studying::list(workspace, course, topic.as_deref(), judge.as_deref(), json).map(succeed)
        }
        Verb::Show { id, hint, solution } => {
            studying::show(workspace, &id, hint, solution).map(succeed)
        }
        Verb::Index { check } => studying::index(workspace, check).map(succeed),
        Verb::Book { check } => studying::build_site(workspace, check).map(succeed),
        Verb::New { id, url } => adding::new(workspace, &id, url.as_deref()).map(succeed),
        Verb::Import { file, port, id } => {
            adding::import(workspace.clone(), file, port, id.as_deref()).map(succeed)
        }
    }
}
