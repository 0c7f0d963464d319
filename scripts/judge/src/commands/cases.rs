//! `cargo xtask cases`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use plumbing::console::tell;

use super::{print_from_suite, trusted_solution};
use crate::protocol::{ExportTask, Task};
use crate::{Comparison, Workspace};

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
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
        solution: trusted_solution(&problem)?,
        folder: std::path::absolute(&options.out_dir)?,
        random_inputs: options.count,
        first_seed: options.seed,
    };
    let printed = print_from_suite(&problem, Task::Export(task))?;
    match problem.compare {
        Comparison::Checker => tell("note: other outputs may be right too; `try` knows which"),
        Comparison::Interactor => {
            tell("note: these are for the problem's interactor, which `try` runs")
        }
        _ => {}
    }
    Ok(printed)
}
