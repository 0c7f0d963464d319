//! Adds samples to `testdata/ID`, beside the cases that are there.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use judge::Problem;
use serde::Deserialize;

use crate::text;

#[derive(Clone, Debug, Deserialize)]
pub struct Sample {
    input: String,
    output: String,
}

impl Sample {
    pub fn tidied(&self) -> Self {
        Self { input: text::sample(&self.input), output: text::sample(&self.output) }
    }
}

/// What became of the samples, by the names of their cases.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub added: Vec<String>,
    /// Stored with a sample's input and another output, which may be the user's correction.
    pub differing: Vec<String>,
}

/// Stores each sample whose input no case has, under the first free `sample-N`.
pub fn store(problem: &Problem, samples: &[Sample]) -> Result<Tally> {
    // From an input to the name and the output of its case.
    let mut stored = HashMap::new();
    for case in problem.cases().unwrap_or_default() {
        if let Some(input) = stored_content(&case.input) {
            stored.entry(input).or_insert((case.name, stored_content(&case.expected)));
        }
    }
    let paths =
        |name: &str| ["in", "out"].map(|end| problem.testdata.join(name).with_extension(end));
    let mut free_names = (1..)
        .map(|number| format!("sample-{number}"))
        .filter(|name| paths(name).iter().all(|path| path.symlink_metadata().is_err()));

    let mut tally = Tally::default();
    for sample in samples {
        let (input, output) = (content(&sample.input), Some(content(&sample.output)));
        match stored.get(&input) {
            Some((_, stored_output)) if *stored_output == output => {}
            Some((name, _)) => tally.differing.push(name.clone()),
            None => {
                let name = free_names.next().expect("the names never run out");
                fs::create_dir_all(&problem.testdata)
                    .and_then(|()| write_pair(&paths(&name), sample))
                    .with_context(|| format!("cannot write testdata/{}/{name}", problem.id))?;
                tally.added.push(name.clone());
                stored.insert(input, (name, output));
            }
        }
    }
    Ok(tally)
}

/// Writes both files or neither, and never over another.
fn write_pair(paths: &[PathBuf; 2], sample: &Sample) -> io::Result<()> {
    let mut made = Vec::new();
    let written = paths.iter().zip([&sample.input, &sample.output]).try_for_each(|(path, text)| {
        let mut file = File::create_new(path)?;
        made.push(path);
        file.write_all(text.as_bytes())
    });
    if written.is_err() {
        made.into_iter().try_for_each(fs::remove_file)?;
    }
    written
}

fn stored_content(path: &Path) -> Option<String> {
    Some(content(&text::sample(&text::decode(&fs::read(path).ok()?)?)))
}

/// Leaves out the blanks that an editor may add or strip at the end of a line or a file.
fn content(text: &str) -> String {
    text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}
