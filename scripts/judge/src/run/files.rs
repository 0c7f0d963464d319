//! Runs the programs of a problem that uses named files in place of the standard streams.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result};
use catalog::Problem;
use serde::{Deserialize, Serialize};

use super::{Launch, Limits, Run};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Files {
    input: Option<String>,
    output: Option<String>,
    /// Whether the standard streams will do as well, as for a brute force.
    pub are_optional: bool,
}

impl Files {
    pub fn of(problem: &Problem) -> Self {
        let (input, output) = (problem.input_file.clone(), problem.output_file.clone());
        Self { input, output, are_optional: false }
    }

    pub fn are_used(&self) -> bool {
        self.input.is_some() || self.output.is_some()
    }

    pub fn has(&self, path: &Path) -> bool {
        let path = path.strip_prefix(".").unwrap_or(path);
        self.input.iter().chain(&self.output).any(|name| path == Path::new(name))
    }

    /// What to tell a program that may have used the wrong stream.
    pub fn reminder(&self) -> Option<String> {
        catalog::note_on_files(self.input.as_deref(), self.output.as_deref())
    }

    /// As [`super::run`]. The output file becomes the run's `stdout`.
    pub fn run(&self, launch: &Launch, mut input: &[u8], limits: Limits) -> Result<Run> {
        if !self.are_used() {
            return super::run(launch, input, limits);
        }
        // A new folder each time: no file of the user's is replaced, and no old answer is read.
        let folder = plumbing::scratch::folder()?;
        if let Some(name) = &self.input {
            let path = folder.path().join(name);
            fs::write(path, input).context("cannot store the input")?;
            input = if self.are_optional { input } else { b"" };
        }
        let launch = Launch { folder: Some(folder.path().into()), ..launch.clone() };
        let mut run = super::run(&launch, input, limits)?;
        if let Some(name) = &self.output
            && (!self.are_optional || folder.path().join(name).exists())
        {
            run.stdout.clear();
            if let Ok(file) = File::open(folder.path().join(name)) {
                file.take(limits.output_bytes + 1).read_to_end(&mut run.stdout)?;
            }
            run.printed_too_much |= run.stdout.len() as u64 > limits.output_bytes;
        }
        Ok(run)
    }
}
