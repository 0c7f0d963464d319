//! The verbs that need only `judge`: they run solutions, or play a problem's rules.

use std::process::ExitCode;

use anyhow::{Result, bail};
use catalog::Workspace;
use judge::commands::{self, BenchOptions, CasesOptions, StressOptions, TableOptions, TryOptions};

use crate::flags::Verb;

pub fn run(workspace: &Workspace, verb: Verb) -> Result<ExitCode> {
    match verb {
        Verb::Try { id, file, command, time_factor, memory_factor, input, json } => {
            let mut options = TryOptions::default();
            (options.file, options.command) = (file, command);
            (options.time_factor, options.memory_factor) = (time_factor, memory_factor);
            (options.input, options.json) = (input, json);
            commands::try_attempt(workspace, &id, &options)
        }
        Verb::Explain { id, file, json, game } => {
            commands::explain(workspace, &id, file.as_deref(), json, game)
        }
        Verb::Play { id, file, second } => commands::play(workspace, &id, file.as_deref(), second),
        Verb::Table { id, input, n, m, grundy, lost, labels: _ } => {
            let mut options = TableOptions::new(input.unwrap_or_default(), n.unwrap_or(0..=0));
            (options.m, options.grundy, options.lost) = (m, grundy, lost);
            commands::table(workspace, &id, &options)
        }
        Verb::Run { id, file, brute_force } => commands::run(workspace, &id, file, brute_force),
        Verb::Cases { id, out_dir, count, seed } => {
            let mut options = CasesOptions::default();
            (options.out_dir, options.count, options.seed) = (out_dir, count.into(), seed);
            commands::cases(workspace, &id, &options)
        }
        Verb::Samples { ids } => commands::samples(workspace, &ids),
        Verb::Stress { ids, seconds, seed, save } => {
            commands::stress(workspace, &ids, &StressOptions { duration: seconds, seed, save })
        }
        Verb::Bench { ids, json, scale, bundle: false } => {
            commands::bench(workspace, &ids, &BenchOptions { scale, json })
        }
        _ => bail!("this binary lacks that verb; run it with `cargo xtask`"),
    }
}
