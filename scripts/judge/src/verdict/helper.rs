//! Runs a user's brute force or generator, whose failure is an error and never a verdict.

use anyhow::{Result, bail, ensure};
use plumbing::text;

use super::excerpt;
use super::report::{Report, Verdict};
use crate::run::Program;

/// What `helper` prints for `input`. An error is one line, and starts with the file's name.
pub fn output(helper: &Program, input: &[u8]) -> Result<Vec<u8>> {
    let (run, name) = (helper.run(input)?, helper.name());
    let Report { verdict, detail, .. } = Report::of_run(&run);
    match verdict {
        Verdict::Accepted => {}
        Verdict::TimeLimit => {
            bail!("{name} had not ended after {:.0?}: it hangs, or is too slow", run.limits.cpu)
        }
        Verdict::RuntimeError => bail!("{name} {detail}{}", excerpt::cause(&run.stderr)),
        _ => bail!("{name}: {detail}"),
    }
    let output = text::as_a_judge_sends(run.stdout);
    ensure!(!output.trim_ascii().is_empty(), "{name} printed nothing");
    Ok(output)
}

/// The input that `generator` prints with `seed` as its first argument.
pub fn generate(generator: &Program, seed: u64) -> Result<Vec<u8>> {
    let mut seeded = generator.clone();
    seeded.launch.arguments.push(seed.to_string().into());
    output(&seeded, b"")
}
