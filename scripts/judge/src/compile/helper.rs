//! Builds a user's brute force or generator.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use catalog::Problem;

use super::{Job, Language, advice};
use crate::run::{Limits, MB, Program};

/// A brute force remembers far more than a solution.
const LEAST_MEMORY: u64 = 1024 * MB;

/// Builds `source` in the temporary `folder`. The judge's `limits` are eased so that they only end a hang.
pub fn build(problem: &Problem, source: &Path, folder: &Path, limits: Limits) -> Result<Program> {
    let name = source.display().to_string();
    ensure!(source.is_file(), "there is no file {name}");
    let language = Language::of(source)
        .map_err(|_| anyhow!("{name} ends in none of {}", Language::endings()))?;
    let limits = Limits { memory_bytes: limits.memory_bytes.max(LEAST_MEMORY), ..limits.untimed() };
    let job = Job { problem, source, folder, limits, is_submitted: false };
    let built = super::run(job)?.map_err(|report| {
        let advice = advice::on(&report.detail).map(|advice| format!("\nadvice: {advice}"));
        anyhow!("{name}: {}{}", report.detail, advice.unwrap_or_default())
    })?;
    let mut helper = Program::launched(problem, built.launch, language.widen(limits));
    helper.files.are_optional = true;
    Ok(helper.unmeasured().labelled(&name))
}
