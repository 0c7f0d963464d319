//! `cargo xtask cases`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use catalog::{Comparison, Workspace};
use plumbing::console::{print, tell};

use super::study::hear;
use super::trusted_solution;
use crate::compile::cargo::Build;
use crate::remote::protocol::{ExportTask, Task};

#[derive(Clone, Debug, Default)]
pub struct CasesOptions {
    pub out_dir: PathBuf,
    /// How many random tests come between the samples and the worst cases.
    pub count: usize,
    pub seed: u64,
}

/// Writes valid tests as `NAME.in` and `NAME.out`: all of them, or none if one name is taken.
pub fn cases(workspace: &Workspace, id: &str, options: &CasesOptions) -> Result<ExitCode> {
    let problem = workspace.problem(id)?;
    let task = ExportTask {
        solution: trusted_solution(&problem, &Build::default())?,
        folder: std::path::absolute(&options.out_dir)?,
        random_inputs: options.count,
        first_seed: options.seed,
    };
    hear(&problem, Task::Export(task), &mut |text| Ok(print(&text)?))?;
    match problem.compare {
        Comparison::Checker => tell("note: other outputs may be right too; `try` knows which"),
        Comparison::Interactor => {
            tell("note: these are for the problem's interactor, which `try` runs")
        }
        _ => {}
    }
    Ok(ExitCode::SUCCESS)
}
